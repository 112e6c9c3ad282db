import pytest

import kgbot

THRESHOLD = (
    "thresholds:\n  {name}: {{value: {value}, unit: mmol/L, source: kgbot, override: true}}\n"
)


def test_a_layer_adds_replaces_and_disables(make_pack):
    files = {
        "rules/a.yaml": THRESHOLD.format(name="排除低血糖的界值", value=5.5)
        + "disable:\n  rules: talk.thanks\n",
        "lexicons/a.yaml": "words:\n  二甲双胍: 白药片\n",
    }
    bot = kgbot.load(make_pack(files))
    assert bot.conversation().say("心慌手抖 血糖5.2").urgency == "act_now"
    turn = bot.conversation().say("白药片有什么副作用")
    assert (turn.asks[0].subjects, "腹泻" in turn.reply) == (["二甲双胍"], True)
    assert "talk.thanks" not in bot.pack.rulebook.rules


def test_a_slip_that_silences_a_danger_never_goes_live(make_pack):
    folder = make_pack({"rules/a.yaml": THRESHOLD.format(name="低血糖界值", value=0.39)})
    for _ in range(2):  # nor from the cache
        with pytest.raises(kgbot.PackError, match=r"低血糖界值.*“刚测的血糖3"):
            kgbot.load(folder)


def test_overrides_must_be_meant_and_must_find_their_entry(make_pack):
    files = {
        "rules/a.yaml": THRESHOLD.format(name="低血糖界线", value=4),
        "rules/b.yaml": "thresholds:\n  高热界值: {value: 38.5, source: kgbot}\n",
    }
    with pytest.raises(kgbot.PackError) as error:
        kgbot.load(make_pack(files))
    assert "是否想写“低血糖界值”" in str(error.value)
    assert "override: true" in str(error.value)
