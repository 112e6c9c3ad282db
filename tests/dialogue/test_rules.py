"""The rule language, on a small pack that has nothing to do with diabetes."""

import pytest

import kgbot
from kgbot.authoring.testing import run_tests

ONTOLOGY = """
concepts:
  咳嗽: {is: 症状}
  干咳: {is: 咳嗽}
  发热: {is: 症状}
  哮喘: {is: 疾病, assumed_absent: true}
  指标: {role: measure, whole: true, lasts: 1天}
  体温: {is: 指标, units: {unit: 度, from: 35, to: 43}}
"""


def rule(name, then, example="干咳", **keys):
    extra = "".join(f", {key.rstrip('_')}: {value}" for key, value in keys.items())
    examples = f"examples: {{fires: {example}, silent: 好}}"
    return (
        f"  - {{id: {name}, title: {name}, then: {{{then}}}, source: kgbot, {examples}{extra}}}\n"
    )


@pytest.fixture
def load(make_pack):
    def build(*rules):
        files = {"ontology/a.yaml": ONTOLOGY, "rules/a.yaml": "rules:\n" + "".join(rules)}
        return kgbot.load(make_pack(files, "language"))

    return build


def test_three_valued_logic(load):
    conditions = {
        "或": "有 咳嗽 或 有 发热",
        "且": "有 咳嗽 且 有 发热",
        "非": "没有 发热",
        "默认": "没有 哮喘",
        "未知": "未知 发热",
        "高": "体温 >= 38.5",
        "可能高": "可能 体温 >= 38.5 且 已知 体温",
    }
    bot = load(*(rule(name, f"verdict: {name}。", when=c) for name, c in conditions.items()))

    def holding(text):
        return {record.id for record in bot.conversation().say(text).explanation.rules}

    assert holding("干咳") == {"或", "默认", "未知"}
    assert holding("咳嗽，没有发热") == {"或", "非", "默认"}
    assert holding("体温38到39，有哮喘，发热") == {"或", "可能高"}


def test_the_specific_verdict_wins_and_cautions_add_up(load):
    rules = [
        rule("general", "verdict: 泛。, next_step: 看看。", for_="{症: 提到的 症状}"),
        rule("specific", "verdict: 专。", for_="{症: 提到的 咳嗽}"),
        rule("first", "caution: 甲。", for_="{症: 提到的 症状}"),
        rule("second", "caution: 乙。甲。", for_="{症: 提到的 症状}"),
    ]
    for ordered in (rules, rules[::-1]):
        assert load(*ordered).conversation().say("干咳").reply == "专。甲。乙。"


def test_a_tie_fails_the_examples(load):
    bot = load(*(rule(name, "verdict: 好。", for_="{症: 提到的 咳嗽}") for name in "ab"))
    assert any("不分先后" in fault for f in run_tests(bot.pack).failures for fault in f.faults)


@pytest.mark.parametrize(("answer", "reply"), [("有", "去医院。"), ("没有", "多喝水。")])
def test_a_yes_or_no_answers_the_open_question(load, answer, reply):
    chat = load(
        rule("ask", "question: 发热吗？", when="[提到 咳嗽, 未知 发热]", asks="发热"),
        rule("hot", "verdict: 去医院。", when="[提到 咳嗽, 有 发热]"),
        rule("cool", "verdict: 多喝水。", when="[提到 咳嗽, 没有 发热]"),
    ).conversation()
    assert chat.say("咳嗽").status == "asked"
    assert chat.say(answer).reply == reply


def test_a_rule_does_not_pass_for_an_answer_to_another_aspect(load):
    bot = load(rule("cough", "verdict: 多喝水。", when="提到 咳嗽", answers="怎么办"))
    assert bot.conversation().say("咳嗽怎么办").status == "answered"
    assert bot.conversation().say("咳嗽要持续多久").status == "unknown"
