import json

import pytest

from kgbot.authoring import testing
from kgbot.authoring.changes import comparison
from kgbot.authoring.changes.comparison import Transcript
from kgbot.authoring.changes.diff import changes_in, diff_packs, example_transcripts, own_wordings
from kgbot.authoring.changes.edits import edits_between
from kgbot.authoring.changes.transcripts import read_transcripts
from kgbot.pack.layers import find_layers
from kgbot.pack.loader import compile_layers
from kgbot.pack.problems import PackError

EDITS = """\
thresholds:
  低血糖界值: {amend: true, value: 0.39}
  成人空腹目标上限: {amend: true, value: 6.5}
rules:
  - {id: talk.thanks, amend: true, then: {verdict: 不用谢。}}
words:
  红薯: 番葛
concepts:
  苹果: {amend: true, 份量: 一次半个}
messages:
  not_chinese: {amend: true, text: 请说中文。}
disable:
  rules: care.outside.chores
"""


@pytest.fixture(scope="module")
def edited(clinic):
    return clinic(EDITS)


def test_each_change_is_traced_to_its_edit_with_lowered_urgency_first(bot, edited):
    lines = {
        "谢谢": 5,
        "我有糖尿病，空腹血糖6.8": 3,
        "番葛能吃吗": 7,
        "苹果能吃吗": 9,
        "what is this": 11,
        "给我写首诗": 13,
        "刚测的血糖3.2": 2,
    }
    conversations = [Transcript((text,)) for text in (*lines, "黄瓜能吃吗")]
    changes = diff_packs(bot.pack, edited, conversations).changes
    assert {c.turns[0]: [(e.file, e.line) for e in c.causes] for c in changes} == {
        text: [("clinic/rules/a.yaml", line)] for text, line in lines.items()
    }
    first = changes[0]
    assert (first.kind, first.before.urgency) == ("lowered", "act_now")
    assert str(first.causes[0].differences[0]) == "数值：3.9 mmol/L → 0.39 mmol/L"


def test_a_cards_edit_is_the_cause_and_its_new_wordings_are_replayed(bot, clinic):
    pack = clinic(
        "cards:\n"
        "  - {id: lore.closed_loop, amend: true, wordings: 人造胰管家靠得住吗}\n"
        "  - {id: basics.cure, amend: true, cases: [{when: 有 痛风, add: 痛风也要管。}]}\n"
        "  - {id: my.bus, question: 班车几点发车, say: 七点。, source: kgbot}\n"
    )
    told = Transcript(("我有痛风", "糖尿病能不能治好"))
    diff = diff_packs(bot.pack, pack, [told, *own_wordings(pack, bot.pack)])
    assert {c.turns[-1]: [(e.summary, e.line) for e in c.causes] for c in diff.changes} == {
        "人造胰管家靠得住吗": [("修改问答卡“lore.closed_loop”", 2)],
        "糖尿病能不能治好": [("修改问答卡“basics.cure”", 3)],
        "班车几点发车": [("新增问答卡“my.bus”", 4)],
    }
    differences = {edit.name: list(map(str, edit.differences)) for edit in diff.edits}
    assert differences["lore.closed_loop"] == ["问法：人造胰管家靠得住吗"]
    assert any("痛风也要管" in line for line in differences["basics.cure"])


def test_identical_conversations_are_replayed_once_and_counted(bot, edited):
    logged = [Transcript(("谢谢", "为什么"), (time, time + 9.0)) for time in (1e9, 2e9, 3e9)]
    steps = []
    diff = diff_packs(bot.pack, edited, logged, lambda *step: steps.append(step))
    assert steps == [(2, 2)]
    assert (diff.turns, [(c.turns, c.count) for c in diff.changes]) == (6, [(("谢谢",), 3)])


def test_several_processes_find_what_one_does(bot, edited):
    conversations = [Transcript((text,)) for text in ("谢谢", "黄瓜能吃吗", "血糖3.2")]
    alone, shared = (list(changes_in(bot.pack, edited, conversations, n)) for n in (1, 2))
    assert shared == alone
    assert list(map(len, alone)) == [1, 0, 1]


RESTING = """
rules:
  - {id: a, title: 晕, when: 提到 头晕, then: {verdict: %s}, source: kgbot,
     examples: {fires: 头晕, silent: 你好}}
concepts: {头晕: {is: 症状}}
"""


def test_what_a_test_has_replayed_is_not_replayed_again(make_pack, monkeypatch):
    old, new = (
        compile_layers(find_layers(make_pack({"rules/a.yaml": RESTING % verdict}, "language")))
        for verdict in ("坐下。", "躺下。")
    )
    take_turn, said, diffs = comparison.take_turn, [], []

    def noting(reader, dialogue, text, now):
        said.append(text)
        return take_turn(reader, dialogue, text, now)

    monkeypatch.setattr(comparison, "take_turn", noting)
    for tested, replays in ((None, 2), (new, 1), (old, 0)):
        assert not (tested and testing.run_tests(tested).failures)
        said.clear()
        diffs.append(diff_packs(old, new, example_transcripts(old, new)))
        assert said.count("你好") == replays
    assert diffs[0] == diffs[1] == diffs[2]
    assert [change.after.reply for change in diffs[0].changes] == ["躺下。"]

    said.clear()
    diff_packs(old, new, [Transcript(("你好",), (1e9,))])
    assert said == ["你好"] * 2


def test_moving_an_entry_is_no_edit(clinic, edited):
    assert edits_between(edited, clinic(f"# moved down\n{EDITS}")) == []


def test_a_new_concept_or_rule_is_one_edit(bot, clinic):
    added = clinic(
        "concepts:\n  讲座: {is: 话题}\nrules:\n"
        "  - {id: food.ask.talk, title: 讲座, when: 提到 讲座, then: {verdict: 周三。},\n"
        "     source: kgbot, examples: {fires: 有讲座吗, silent: 你好}}\n"
    )
    assert [(e.action, e.name) for e in edits_between(bot.pack, added)] == [
        ("added", "food.ask.talk"),
        ("added", "讲座"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_logs_are_read_in_every_shape(encoding):
    lines = [
        "我在吃药 // 血糖有点高",
        "",
        json.dumps({"turns": ["你好"], "now": "1970-01-01T08:01:00+08:00"}),
        json.dumps({"turns": [{"text": "谢谢", "reply": "不客气"}]}, ensure_ascii=False),
        json.dumps({"error": "line 4"}),
    ]
    read = read_transcripts("log", "\r\n".join(lines).encode(encoding))
    assert [(t.turns, t.times) for t in read] == [
        (("我在吃药", "血糖有点高"), ()),
        (("你好",), (60,)),
        (("谢谢",), ()),
    ]


def test_every_unreadable_line_is_named():
    with pytest.raises(PackError) as error:
        read_transcripts("log", b'{"turns": 3}\nfine\n{"other": 1}\n{broken')
    assert [problem.where.line for problem in error.value.problems] == [1, 3, 4]
