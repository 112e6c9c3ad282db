"""Menus suit the person, and their figures add up."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kgbot
from kgbot.bot import Bot, Conversation
from kgbot.dialogue.consult.blocks import MAX_TEXT
from kgbot.dialogue.turn import Turn
from kgbot.pack.model import Concept

CIRCUMSTANCES = [
    "我有痛风", "我有糖尿病肾病", "血钾5.3", "我在透析", "我怀孕26周", "我有高血脂", "空腹血糖11",
    "我对虾过敏", "我对鸡蛋过敏", "我对花生过敏", "我对牛奶过敏", "我对小麦过敏", "我吃全素",
    "我是回民", "我牙口不好", "我都在食堂吃", "我不吃鱼和豆腐",
]  # fmt: skip
DAYS = ["周一", "周二", "周三", "周四", "周五", "周六", "周日"]
WARNING = re.compile("最好不吃|先别吃|不能吃|不能喝|就别吃")
PORTION = re.compile(r"(\w+)（([\d.]+) \w+）")

people = st.builds(
    "{} 身高{} 体重{}公斤 {}".format,
    st.sampled_from(["男", "女"]),
    st.integers(145, 190),
    st.integers(42, 110),
    st.sampled_from(["坐办公室", "送快递", "在工地干活"]),
)
circumstances = st.lists(st.sampled_from(CIRCUMSTANCES), max_size=3, unique=True)


@pytest.fixture(scope="module")
def bot() -> Bot:
    return kgbot.load()


def after(bot: Bot, *messages: str) -> Conversation:
    chat = bot.conversation()
    for message in messages:
        chat.say(message)
    return chat


def rows(turn: Turn) -> list[tuple[str, ...]]:
    return [row.cells for block in turn.blocks for row in block.rows if row.cells]


def dishes(bot: Bot, cells: str) -> list[Concept]:
    names = re.sub("（.*?）", "", cells).split("、")
    return [bot.pack.ontology.concepts[f"一份{name}"] for name in names if name]


def foods(dish: Concept) -> list[str]:
    values = (dish.properties.get(key) for key in ("料一", "料二"))
    return [food for value in values if isinstance(value, tuple) for food in value]


def number(concept: Concept, key: str) -> float:
    value = concept.properties.get(key, 0.0)
    assert isinstance(value, float)
    return value


def energy(bot: Bot, dish: Concept, amount: float) -> float:
    """Of a dish as the reply measures it, worked out afresh from the food table."""
    first, second = number(dish, "料一克"), number(dish, "料二克")
    if per_serving := number(dish, "一份合"):
        grams = [first * amount / per_serving, second * amount / per_serving]
    else:
        grams = [amount, second]
    table = [bot.pack.ontology.concepts[food] for food in foods(dish)]
    eaten = sum(g * number(food, "每百克热量") / 100 for g, food in zip(grams, table, strict=False))
    return eaten + 9 * number(dish, "用油克")


def figure(pattern: str, text: str) -> float:
    found = re.search(pattern, text)
    assert found, text
    return float(found[1])


@settings(max_examples=8, derandomize=True, deadline=None)
@given(told=circumstances)
def test_no_menu_holds_a_food_that_the_person_is_told_to_avoid(bot: Bot, told: list[str]) -> None:
    state = after(bot, *told).state
    week = rows(bot.conversation(state).say("排一周的食谱"))
    assert len(week) == len(DAYS)
    served = {f for day in week for meal in day[1:5] for d in dishes(bot, meal) for f in foods(d)}
    for food in served:
        reply = bot.conversation(state).say(f"{food}能吃吗").reply
        assert not WARNING.search(reply), reply


@settings(max_examples=30, derandomize=True, deadline=None)
@given(person=people, told=circumstances, day=st.sampled_from(DAYS))
def test_totals_add_up_and_keep_to_the_allowance(
    bot: Bot, person: str, told: list[str], day: str
) -> None:
    turn = after(bot, person, *told).say(f"给我{day}的食谱")
    meals, reply = rows(turn), turn.reply
    assert len(reply) <= MAX_TEXT
    if "份量必须请" in reply:
        assert "千卡" not in reply
        return
    for _, served, shown, _ in meals:
        portions = [(dishes(bot, name)[0], float(n)) for name, n in PORTION.findall(served)]
        expected = sum(energy(bot, dish, amount) for dish, amount in portions)
        assert float(shown) == pytest.approx(expected, abs=3 * len(portions))
    total, carbohydrate = figure(r"合计 (\d+)", reply), figure(r"合计.*?碳水 (\d+)", reply)
    assert total == sum(float(meal[2]) for meal in meals)
    assert carbohydrate == sum(float(meal[3]) for meal in meals)
    if "配不上" not in reply:
        assert total == pytest.approx(figure(r"每天约 (\d+)", reply), rel=0.1)
        assert figure(r"合计.*?主食 ([\d.]+)", reply) == figure(r"主食生重 ([\d.]+)", reply)
        assert carbohydrate >= (175 if "我怀孕26周" in told else 130)
    if "蛋白质每天" in reply:
        limit = figure(r"蛋白质每天 (\d+)", reply)
        assert figure(r"蛋白质约 (\d+)", reply) == pytest.approx(limit, rel=0.2)


def test_a_week_repeats_no_main_dish_and_fits_the_plain_text(bot: Bot) -> None:
    turn = bot.conversation().say("女 160 55公斤 给我排一周的食谱")
    served = [dish for day in rows(turn) for meal in day[2:4] for dish in dishes(bot, meal)]
    mains = {dish.name for dish in served if "主菜菜式" in dish.kinds}
    assert len(mains) == 2 * len(DAYS)
    assert "周日" in turn.reply
    assert len(turn.reply) <= MAX_TEXT


@pytest.mark.parametrize(
    ("earlier", "swap", "meal"),
    [
        ((), "换一个", "午餐"),
        ((), "不想吃鱼", "午餐"),
        ((), "把豆腐换掉", "晚餐"),
        ((), "早饭换一个", "早餐"),
        ((), "加餐换一个", "下午加餐"),
        (("晚饭换一个",), "再换一个", "晚餐"),
        (("晚饭换一个", "再换一个"), "午饭换一下", "午餐"),
    ],
)
def test_a_swap_keeps_the_other_meals(
    bot: Bot, earlier: tuple[str, ...], swap: str, meal: str
) -> None:
    chat = bot.conversation()
    before = [rows(chat.say(message)) for message in ("身高170 70公斤 给个食谱", *earlier)][-1]
    now = rows(chat.say(swap))
    assert [old[0] for old, new in zip(before, now, strict=True) if old != new] == [meal]


@pytest.mark.parametrize(
    ("told", "excluded"),
    [
        ("我吃全素", "鸡|鱼|虾|肉|蛋(?!白)|奶"),
        ("我吃素", "鸡(?!蛋)|鱼|虾|肉"),
        ("我是回民", "猪|肉丝|肉片|肉饼|汆丸子"),
        ("我不吃鱼 虾 羊肉", "鱼|虾|羊"),
        ("牛羊肉都不吃", "牛肉|羊"),
        ("不爱吃苦瓜和蘑菇", "苦瓜|菇"),
        ("喝牛奶就拉肚子", "奶"),
        ("我对黄豆过敏", "豆腐|豆浆|豆干|香干"),
    ],
)
def test_an_excluded_food_is_not_even_named(bot: Bot, told: str, excluded: str) -> None:
    turn = after(bot, told).say("都在服务区吃 排一周的食谱")
    at_home = after(bot, told).say("排一周的食谱")
    assert rows(turn)
    assert not re.search(excluded, turn.reply + at_home.reply + str(rows(at_home)))


@pytest.mark.parametrize("said", ["不吃鱼行吗", "能不能吃鱼", "为什么不能吃鱼", "我妈不吃鱼"])
def test_a_question_or_another_s_taste_is_no_dislike(bot: Bot, said: str) -> None:
    assert "鲈鱼" in after(bot, said).say("给我自己排个食谱").reply
