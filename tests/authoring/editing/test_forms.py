import pytest
from pydantic import TypeAdapter

from kgbot.authoring.editing.entry_writer import EntryWriter
from kgbot.authoring.editing.files import EMPTY_PACK, EditError
from kgbot.authoring.editing.forms import Form, compiled
from kgbot.authoring.starter import starter_files
from kgbot.bot import Bot
from kgbot.pack.decoding import text_of

CURE = {"kind": "wording", "rule": "basics.cure", "parts": {}}


def filled(files, pack, *forms):
    writer = EntryWriter(files, pack)
    for form in forms:
        TypeAdapter(Form).validate_python(form).write(writer)
    return writer.files


def say(pack, text):
    return Bot(pack).conversation().say(text)


@pytest.fixture(scope="module")
def edited(bot):
    forms = [
        {"kind": "threshold", "name": "成人空腹目标上限", "value": 6.5},
        {"kind": "synonym", "words": "番葛、地葛", "meaning": "地瓜"},
        {"kind": "food", "name": "锅边糊", "like": "米线", "properties": {"份量": "一次一小碗"}},
        {"kind": "wording", "rule": "talk.thanks", "parts": {"verdict": "不客气。\n再见。"}},
        CURE | {"parts": {"verdict": "还不能根治。"}, "cases": [{"verdict": "产后再查一次。"}]},
        {"kind": "override", "rule": "care.cgm"},
        {"kind": "disable", "rule": "lore.closed_loop"},
        {"kind": "override", "rule": "danger.hypo.treat"},
    ]
    return compiled(filled(EMPTY_PACK, bot.pack, *forms))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("我有糖尿病，空腹血糖6.8", "4.4～6.5"),
        ("番葛能吃吗", "主食"),
        ("锅边糊能吃吗", "一次一小碗"),
        ("谢谢", "再见。"),
        ("糖尿病能不能治好", "还不能根治。"),
        ("我有妊娠糖尿病，糖尿病能不能治好", "产后再查一次。"),
    ],
)
def test_each_form_changes_the_answer(edited, text, words):
    assert words in say(edited, text).reply


def test_a_rule_is_switched_off_or_copied_whole(edited, bot):
    assert "lore.closed_loop" not in edited.rulebook.rules
    assert edited.rulebook.rules["danger.hypo.treat"].where.file.startswith("本机构/")
    copy, original = (pack.rulebook.rules["care.cgm"] for pack in (edited, bot.pack))
    assert (copy.where.file[:4], copy.card.wordings) == ("本机构/", original.card.wordings)
    assert say(edited, "刚测血糖3.2").reply == say(bot.pack, "刚测血糖3.2").reply


def test_the_clinics_own_entries_are_changed_in_place_with_their_comments():
    texts = {path: text_of(content) for path, content in starter_files("我院").items()}
    for path in ("rules/cards.yaml", "rules/thresholds.yaml"):
        texts[path] = texts[path].replace("\n#  ", "\n  ")  # switches the example on
    before = {path: text.encode("gbk") for path, text in texts.items()}
    after = filled(
        before,
        compiled(before),
        {"kind": "threshold", "name": "护膝体质指数", "value": 26, "source": "本机构的诊疗常规"},
        {"kind": "wording", "rule": "my.class", "parts": {"verdict": "每周三下午上课。"}},
        {"kind": "disable", "rule": "talk.thanks"},
    )
    assert after.keys() == before.keys()
    for path, content in before.items():
        comments = (line[line.index("#") :] for line in text_of(content).split("\n") if "#" in line)
        assert all(comment in text_of(after[path]) for comment in comments)
    book = compiled(after).rulebook
    assert book.thresholds["护膝体质指数"].value == 26
    assert book.rules["my.class"].written == {"verdict": "每周三下午上课。"}
    assert "talk.thanks" not in book.rules


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        (CURE | {"parts": {"reason": "因为。"}}, "没有这一段"),
        (CURE, "和原来一样"),
        ({"kind": "threshold", "name": "低血糖界直", "value": 4}, "低血糖界值"),
        ({"kind": "food", "name": "番茄", "like": "黄瓜"}, "已经认识"),
        ({"kind": "disable", "rule": "talk.thank"}, "talk.thanks"),
    ],
)
def test_a_form_that_would_not_work_says_why(bot, form, reason):
    with pytest.raises(EditError, match=reason):
        filled(EMPTY_PACK, bot.pack, form)
