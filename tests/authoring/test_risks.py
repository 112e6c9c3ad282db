"""Edits that weaken a danger rule, whether or not any example notices."""

import pytest

from kgbot.authoring.changes.diff import diff_packs
from kgbot.authoring.changes.risks import risks
from kgbot.authoring.editing.files import EMPTY_PACK
from kgbot.authoring.editing.forms import compiled


def pack_with(text):
    return compiled(EMPTY_PACK | {"rules/a.yaml": text.encode()})


def risks_between(old, new):
    return "\n".join(risks(old, new, diff_packs(old, new, []), []))


@pytest.mark.parametrize(
    ("text", "risk"),
    [
        ("thresholds: {低血糖界值: {amend: true, value: 3.89}}", "界值或措辞变了"),
        ("disable: {complaints: [头晕]}", "不再排查"),
        ("disable: {rules: [danger.hypo.treat]}", "不再起作用"),
        ("rules: [{id: danger.hypo.treat, amend: true, urgency: routine}]", "降为“一般”"),
    ],
)
def test_a_weaker_danger_rule_is_a_risk(bot, text, risk):
    assert risk in risks_between(bot.pack, pack_with(text))


def test_adding_a_word_for_a_danger_is_no_risk_but_taking_it_back_is(bot):
    wordier = pack_with("words: {胸痛: [心窝窝扯到起]}")
    assert risks_between(bot.pack, wordier) == ""
    assert "心窝窝扯到起" in risks_between(wordier, bot.pack)
