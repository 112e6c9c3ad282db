"""Rules that can never fire, and rules that can fire together with opposite advice."""

import pytest
import yaml

FOOD = {"for": {"食物": "问到的 食物"}}
READING = {"for": {"读数": "报告的 血糖"}}
WARNING = {"act": "AdviceNot", "urgency": "see_doctor"}  # it speaks beside any answer
FACTS = {"要忌口": {"any": ["有 痛风", "有 肾病"]}}


@pytest.fixture
def found(clinic, checked):
    def check_rules(*rules, **sections):
        rest = {"title": "题", "then": {"verdict": "话。"}, "source": "kgbot"}
        written = [
            {"id": f"r{n}", **rest, "examples": {"fires": "甲", "silent": "乙"}, **rule}
            for n, rule in enumerate(rules)
        ]
        text = yaml.safe_dump(
            yaml.safe_load(repr({"rules": written, "facts": FACTS, **sections})), allow_unicode=True
        )
        return checked(clinic | {"rules/b.yaml": text}).problems

    return check_rules


@pytest.mark.parametrize(
    "rule",
    [
        {"when": ["有 痛风", "没有 痛风"]},
        {"when": "有 肾衰", "unless": "有 肾病"},
        {"when": "有 痛风", "unless": "有 要忌口"},
        {"when": ["有 要忌口", "没有 痛风", "没有 肾病"]},
        {"when": ["血糖 > 7", "未知 血糖"]},
        {"when": "报告 痛风"},
        {"when": "问到 能否"},
        {"when": "提到 没人说的话题"},
        READING | {"when": ["读数 < 3.9", "读数 >= 偏低界值"]},
        READING | {"when": "读数 < 3", "unless": "4 > 读数"},
        READING | {"when": "读数 > 200"},
        FOOD | {"when": "食物 属于 疾病"},
        FOOD | {"when": ["食物 属于 苹果", "食物.GI > 70"]},
    ],
    ids=str,
)
def test_a_rule_that_can_never_fire(found, rule):
    (problem,) = found(rule, concepts={"没人说的话题": {"is": "话题"}})
    assert problem.code == "never-fires"


@pytest.mark.parametrize(
    "rule",
    [
        {"when": "有 肾病", "unless": "有 肾衰"},
        {"when": "有 要忌口", "unless": "有 痛风"},
        {"any": ["有 痛风", "没有 痛风"]},
        READING | {"when": ["读数 <= 3.9", "读数 >= 3.9"]},
        READING | {"when": ["可能 读数 < 3.9", "读数 < 5"], "unless": "读数 < 3.9"},
        FOOD | {"when": "食物.GI > 70"},
    ],
    ids=str,
)
def test_a_narrow_rule_is_left_alone(found, rule):
    assert found(rule) == []


def test_the_conditions_at_odds_are_named(found):
    (problem,) = found(READING | {"when": ["读数 < 4", "有 痛风", "读数 > 9"]})
    assert "“读数 < 4”和“读数 > 9”不可能同时成立" in problem.message


@pytest.mark.parametrize(
    ("pro", "con"),
    [
        ({"when": "问到 西瓜"}, {"when": ["问到 水果", "有 痛风"]}),
        (FOOD | {"when": ["问 能否", "有 肾病"]}, FOOD | {"when": ["问 能否", "有 痛风"]}),
        (FOOD | {"when": "问 能否"}, {"when": ["问到 西瓜", "血糖 > 10"]}),
        ({"when": ["问到 西瓜", "血糖 <= 10"]}, {"when": ["问到 西瓜", "血糖 >= 10"]}),
    ],
    ids=str,
)
def test_opposite_advice_names_both_rules(found, pro, con):
    (problem,) = found(pro | {"act": "Advice"}, WARNING | con)
    assert problem.code == "opposite-advice"
    assert "“r1”和“r0”（clinic/rules/b.yaml:" in problem.message


@pytest.mark.parametrize(
    ("pro", "con"),
    [
        ({"when": "问到 苹果"}, {"when": "问到 西瓜"}),
        ({"when": ["问到 西瓜", "血糖 < 10"]}, {"when": ["问到 西瓜", "血糖 >= 10"]}),
        ({"when": "问到 西瓜", "unless": "有 要忌口"}, {"when": ["问到 西瓜", "有 肾衰"]}),
        ({"when": ["问到 西瓜", "没有 痛风"]}, {"when": ["问到 西瓜", "有 痛风"]}),
        (FOOD | {"when": "食物.GI < 55"}, FOOD | {"when": "食物 属于 西瓜", "about": "别的"}),
        ({"when": ["问到 西瓜", "问 何时"]}, {"when": ["问到 西瓜", "问 能否"]}),
        ({"when": "问到 西瓜"}, {"when": "问到 西瓜", "overrides": "r0"}),
        ({"when": "问到 西瓜"}, {"when": "问到 西瓜", "urgency": "act_now"}),
        ({"when": "问到 西瓜", "fallback": "general"}, {"when": "问到 西瓜"}),
        (FOOD | {"when": "问 能否"}, FOOD | {"when": ["问 能否", "有 痛风"], "urgency": "routine"}),
        ({"when": "问到 西瓜"}, {"when": ["问到 水果", "有 痛风"], "urgency": "routine"}),
        ({"when": "提到 西瓜"}, {"when": ["问到 水果", "有 痛风"], "urgency": "routine"}),
    ],
    ids=str,
)
def test_rules_that_exclude_each_other_or_are_settled_are_left_alone(found, pro, con):
    assert found(pro | {"act": "Advice"}, WARNING | con) == []


@pytest.mark.parametrize(
    ("pro", "con"),
    [
        ({"when": "提到 西瓜"}, {"when": ["提到 水果", "有 痛风"]}),
        (FOOD | {"when": "问 能否"}, {"when": ["问到 西瓜", "血糖 > 10"]}),
    ],
    ids=["two comments", "a warning on no item"],
)
def test_routine_advice_that_the_engine_does_not_settle(found, pro, con):
    (problem,) = found(pro | {"act": "Advice"}, con | {"act": "AdviceNot"})
    assert problem.code == "opposite-advice"


DISJOINT = ":痛风 owl:disjointWith :肾病 ."


@pytest.mark.parametrize(
    ("axiom", "ours", "theirs", "can_meet"),
    [
        ("", "有 痛风", "有 肾病", True),
        (DISJOINT, "有 痛风", "有 肾病", False),
        (DISJOINT, "有 肾衰", "正在 痛风", False),
        ("[] a owl:AllDisjointClasses ; owl:members (:肾病 :痛风) .", "有 痛风", "有 肾衰", False),
        (DISJOINT, "有 要忌口", "有 肾病", True),
        (DISJOINT, "有 痛风、肾衰", "有 肾病", True),
        (DISJOINT, "有过 痛风", "有 肾病", True),
        (DISJOINT, "怀疑 痛风", "有 肾病", True),
        (":苹果 owl:disjointWith :西瓜 .", "有 苹果", "有 西瓜", True),
    ],
)
def test_no_patient_has_two_disjoint_illnesses(clinic, found, axiom, ours, theirs, can_meet):
    clinic["ontology/a.ttl"] += axiom
    pro, con = ({"when": ["问到 西瓜", condition]} for condition in (ours, theirs))
    problems = found(pro | {"act": "Advice"}, WARNING | con)
    assert [problem.code for problem in problems] == ["opposite-advice"] * can_meet


def test_a_rule_for_someone_who_claims_both_can_still_fire(clinic, found):
    clinic["ontology/a.ttl"] += DISJOINT
    assert found({"when": ["有 痛风", "有 肾病"]}) == []


def test_a_veto_keeps_two_rules_apart(found):
    pro = {"when": "问到 西瓜", "act": "Advice"}
    con = {"when": ["问到 西瓜", "有 肾衰"], **WARNING}
    assert found(pro, con, vetoes={"肾病不劝吃": {"when": "有 肾病", "forbids": "r0"}}) == []


def test_every_circle_is_found(found):
    rules = [{"when": "有 痛风", "overrides": other} for other in ("r1", "r0")]
    facts = {a: {"when": f"有 {b}"} for a, b in ("甲乙", "乙甲", "丙丁", "丁丙")}
    assert [problem.code for problem in found(*rules, facts=facts)] == ["cycle"] * 3


def test_a_faulty_condition_raises_no_false_alarm(found):
    pro = {"when": ["问到 西瓜", "没有 通风"], "act": "Advice"}
    con = {"when": ["问到 西瓜", "有 痛风"], **WARNING}
    assert [problem.code for problem in found(pro, con)] == ["unknown-name"]


def test_a_threshold_that_nothing_reads_is_a_warning(found):
    (problem,) = found(thresholds={"偏低介值": {"value": "4", "source": "kgbot"}})
    assert (problem.code, problem.severity) == ("unused-threshold", "warning")
