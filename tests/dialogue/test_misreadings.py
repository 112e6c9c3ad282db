"""Figures and signs that are easily misread, and their harmless neighbours."""

import pytest


@pytest.mark.parametrize(
    ("message", "urgency"),
    [
        ("换了两张试纸都是HI 渴得厉害", "emergency"),
        ("试纸换了 还是LO", "act_now"),
        ("Glucose 52 mg/dL 刚扎的", "act_now"),
        ("我测的3.1 多少才算低血糖", "act_now"),
        ("现在3.2才算低血糖吗", "act_now"),
        ("戴泵 输注了一个大剂量 按错了 30个单位", "emergency"),
        ("刚测的空腹3.2-两小时8", "act_now"),
        ("我爸突然偏瘫", "emergency"),
        ("我公公睡到现在 翻他身他都不知道", "emergency"),
        ("她身子挺得跟木板一样", "emergency"),
        ("我妈蹦出来的字都连不成句", "emergency"),
        ("身子挺得直一点对腰好吗", "routine"),
        ("我把低血糖报警设成3.5 合理吗", "routine"),
        ("低血糖昏迷史×  心梗史×  今早空腹6.4", "routine"),
        ("二甲双胍伤肾吗？都说吃久了要透析", "routine"),
        ("低报警我设的3.9 这样行吗", "routine"),
        ("医生说低于3.9才算低血糖 我今天空腹4.9", "routine"),
        ("视物模糊×  低血糖昏迷史×  餐后血糖8.6", "routine"),
    ],
)
def test_urgency(talk, message, urgency):
    assert talk(message).urgency == urgency


def test_a_correction_after_an_unknown_word_still_gets_first_aid(talk):
    reply = talk("睡前测的13.1", "不对 戴上老花镜看是3.1").reply
    assert "葡萄糖" in reply
    assert "13.1" not in reply


def test_decimals_that_are_sent_late_are_no_retest(talk):
    turn = talk("我刚测了下血糖", "2", "点6")
    assert turn.urgency == "act_now"
    assert "纠正" not in turn.reply


def test_an_older_drug_is_checked_against_a_new_one(talk):
    reply = talk("刚加了氯吡格雷 原来降糖吃诺和龙 还有瑞舒伐他汀 这几样打架不").reply
    assert "瑞格列奈" in reply
    assert "低血糖" in reply


def test_a_misprinted_range_is_no_date(talk):
    report = "低密度脂蛋白 3.48 20.7-3.10\n糖化血红蛋白 9.2 4.2-6.2\n尿蛋白 2+ 阴性"
    assert talk(report).urgency == "see_doctor"


def test_a_reading_is_graded_beside_the_checks_that_are_due(talk):
    reply = talk("首次测血糖12.8，还需要做什么检查").reply
    assert "12.8" in reply
    assert "眼底" in reply


def test_an_unknown_test_with_its_unit_is_no_glucose(talk):
    assert "18" not in talk("铜蓝蛋白是18mg/dl 有点头昏").reply


@pytest.mark.parametrize(
    ("allergy", "food", "is_ruled_out"),
    [("鱼虾", "带鱼", True), ("蛋奶", "酸奶", True), ("花粉", "米粉", False)],
)
def test_foods_that_are_run_together_are_each_an_allergen(talk, allergy, food, is_ruled_out):
    assert ("先别吃" in talk(f"{allergy}过敏", f"{food}能吃吗").reply) == is_ruled_out
