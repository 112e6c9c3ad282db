"""Time the consultations: the median of several turns, each in a new conversation."""

import time
from collections.abc import Callable
from datetime import datetime
from statistics import median

import kgbot

NOW = datetime.fromisoformat("2027-01-02T10:00:00+08:00")
RUNS = 15


def a_months_log() -> list[str]:
    """Four readings a day."""
    usual = (6.0, 8.2, 7.9, 10.8)
    rows = (
        f"12.{day} " + " ".join(f"{value + day * 7 % 13 / 10:.1f}" for value in usual)
        for day in range(1, 32)
    )
    return ["\n".join(["日期 空腹 早后 午后 晚后", *rows])]


def fifteen_drugs() -> list[str]:
    drugs = (
        "二甲双胍 格列美脲 消渴丸 捷诺达 达格列净 安博诺 螺内酯 洛汀新 倍他乐克 辛伐他汀 "
        "阿司匹林 华法林 布洛芬 克拉霉素 泼尼松"
    )
    rows = (f"{n}.{drug} 10mg 每次2片 bid" for n, drug in enumerate(drugs.split(), start=1))
    return ["我72岁 有心衰 eGFR 41 血钾5.6", "\n".join(["看看这些药有没有问题", *rows])]


def a_meal_of_ten_foods() -> list[str]:
    staples = "一碗米饭、两个包子、红薯150克、半根玉米、十个饺子"
    return [f"{staples}、牛奶250毫升、菠菜一盘、鸡蛋、苹果一个、一瓶可乐，多少碳水"]


def a_weeks_menu() -> list[str]:
    return ["男 175 90公斤 有痛风 对虾过敏 不吃羊肉", "给我排一周的食谱"]


def a_report_of_forty_rows() -> list[str]:
    """A third of them are out of range."""
    tests = """
        葡萄糖 3.9 6.1|糖化血红蛋白 4 6|总胆固醇 2.8 5.2|甘油三酯 0.5 1.7|HDL-C 1 1.6|LDL-C 1 3.4
        ALT 9 50|AST 15 40|GGT 10 60|ALP 45 125|总蛋白 65 85|白蛋白 40 55|总胆红素 3 23|DBIL 1 8
        肌酐 57 111|尿素 3.1 8|尿酸 208 428|胱抑素C 0.6 1.1|UACR 1 30|钾 3.5 5|钠 137 145|氯 99 110
        钙 2.1 2.5|磷 0.9 1.5|镁 0.8 1|CK 50 310|淀粉酶 35 135|CRP 1 10|WBC 3.5 9.5|RBC 4.3 5.8
        HGB 130 175|PLT 125 350|MCV 82 100|NEUT% 40 75|TSH 0.3 4.2|FT3 3.1 6.8|FT4 12 22
        B12 200 900|叶酸 4 20|白介素6 1 7
    """
    cells = [test.split() for test in tests.strip().replace("\n", "|").split("|")]
    rows = (
        f"{n} {name} {float(high) * (0.97 if n % 3 else 1.12):.2f} {low}-{high}"
        for n, (name, low, high) in enumerate(cells, start=1)
    )
    return ["\n".join(["2型糖尿病 性别:男 年龄:60岁", *rows])]


CASES: list[Callable[[], list[str]]] = [
    a_report_of_forty_rows,
    a_weeks_menu,
    a_meal_of_ten_foods,
    fifteen_drugs,
    a_months_log,
]  # the last message of each is timed


def milliseconds(bot: kgbot.Bot, messages: list[str]) -> float:
    conversation = bot.conversation()
    for message in messages[:-1]:
        conversation.say(message, NOW)
    start = time.perf_counter()
    turn = conversation.say(messages[-1], NOW)
    if not turn.blocks:
        raise SystemExit(f"no consultation: {turn.reply}")
    return (time.perf_counter() - start) * 1000


def main() -> None:
    bot = kgbot.load()
    for case in CASES:
        taken = median(milliseconds(bot, case()) for _ in range(RUNS))
        print(f"{case.__name__.replace('_', ' ')}: {taken:.0f} ms")


if __name__ == "__main__":
    main()
