from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_the_record_leads_from_words_to_source(bot):
    chat = bot.conversation()
    chat.say("我在吃消渴丸")
    explanation = chat.say("刚测血糖3点4").explanation
    rules = {rule.id: rule for rule in explanation.rules}
    treat, relapse = rules["danger.hypo.treat"], rules["danger.hypo.relapse"]
    assert treat.id in (ROOT / treat.file).read_text("utf-8").splitlines()[treat.line - 1]
    assert treat.conditions[0].value == "血糖 3.4 mmol/L；低血糖界值 3.9 mmol/L"
    assert "中国糖尿病防治指南" in treat.source
    assert relapse.paths[:2] == [("消渴丸", "成分", "格列本脲"), ("格列本脲", "属于", "磺脲类")]
    assert {"消渴丸", "血糖3点4"} <= {fact.words for fact in explanation.facts if fact.used}
    assert "还没有经过临床医生审核" in chat.why()


@pytest.mark.parametrize(
    ("text", "rule", "reason"),
    [
        ("血糖6.5", "danger.hypo.treat", "读数 < 低血糖界值 → 不成立"),
        ("你好", "danger.hypo.treat", "没有找到"),
        ("我吃二甲双胍", "danger.avoid.kidney", "不知道"),
        ("血糖2.5 叫不醒", "danger.hypo.treat", "禁令"),
        ("血糖22 吐了", "danger.high.reading", "danger.crisis.ketoacidosis"),
        ("血糖3.2", "danger.hypo.treat", "用上了"),
    ],
)
def test_why_not(bot, text, rule, reason):
    chat = bot.conversation()
    chat.say(text)
    assert reason in chat.why_not(rule)


def test_why_not_suggests_the_nearest_rule(bot):
    chat = bot.conversation()
    chat.say("你好")
    with pytest.raises(KeyError, match=r"danger\.hypo\.treat"):
        chat.why_not("danger.hypo.traet")


def test_an_unless_that_is_false_is_not_recorded_as_unknown(talk):
    (rule,) = talk("血钾6.5").explanation.rules
    assert [c.outcome for c in rule.conditions if c.unless] == ["false"]
