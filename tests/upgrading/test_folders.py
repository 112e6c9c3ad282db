"""A format 1 folder opens by itself, and `kgbot upgrade` writes what was opened."""

import shutil

import pytest
from typer.testing import CliRunner

import kgbot
from kgbot.authoring.checks import check
from kgbot.authoring.editing.archive import unzipped, zipped
from kgbot.authoring.testing import run_tests
from kgbot.cli import app
from kgbot.pack.layers import find_layers, read_files
from kgbot.pack.upgrading import in_current_format


@pytest.fixture(scope="module")
def clinic(made_by_format_1):
    return kgbot.load(made_by_format_1 / "clinic")


@pytest.fixture
def folder(made_by_format_1, tmp_path):
    return shutil.copytree(made_by_format_1 / "clinic", tmp_path / "clinic")


def reply(bot, *messages):
    conversation = bot.conversation()
    return [conversation.say(message) for message in messages][-1].reply


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("谢谢", "城关门诊祝您健康"),
        ("袜子咋挑", "请穿本院发的白棉袜。每天换洗"),  # a rule that became a card
        ("糖尿病人穿什么袜子好", "白棉袜"),
        ("1型糖尿病一天测几次血糖", "本院可以借"),  # one that became a card's case
        ("体育课还让不让上", "告知卡"),  # its conditions were changed
        ("不甜的水果就能多吃吧", "营养门诊"),  # it was replaced
        ("中午眯一会好吗", "午休室"),  # the clinic's rule reads a signal that has gone
        ("搅团含糖高吗", "本院的食物表"),  # an aspect that has gone
        ("二甲双胍在哪个窗口拿", "三号窗口"),  # an aspect of its own
        ("取号机在哪儿", "大厅东侧"),  # a list and a fact whose names have been taken
        ("赶海要注意啥", "别光脚"),  # its word for a signal that has gone
        ("糖糕能吃多少", "一次半个"),  # a concept that the built-in pack has gained
        ("番瓜能吃吗", "放心吃"),  # a word that the built-in pack has given to another
        ("洋柿子能吃吗", "一次一两个"),
        ("空腹血糖6.8", "6.5"),
    ],
)
def test_the_clinics_words_are_still_said(clinic, message, words):
    assert words in reply(clinic, message)


def test_a_merged_rule_that_was_disabled_stays_silent_and_its_heir_answers(clinic, bot):
    assert "百分之几" in reply(bot, "1型糖尿病会遗传吗")
    assert "百分之几" not in reply(clinic, "1型糖尿病会遗传吗")
    assert reply(clinic, "糖尿病会遗传吗") == reply(bot, "糖尿病会遗传吗")


def test_a_veto_on_a_merged_rule_forbids_no_more_than_it_did(clinic, bot):
    assert reply(clinic, "我怀孕了", "二手烟有影响吗") != reply(bot, "我怀孕了", "二手烟有影响吗")
    assert reply(clinic, "我怀孕了", "熬夜有影响吗") == reply(bot, "我怀孕了", "熬夜有影响吗")


def test_it_passes_the_checks_and_its_own_tests(clinic, made_by_format_1):
    assert check(find_layers(made_by_format_1 / "clinic"), reasoner=False).errors == []
    for only in ("my.*", "餐后计时"):
        assert run_tests(clinic.pack, only=only).failures == []


def test_upgrade_keeps_a_copy_the_comments_and_the_untouched_files(folder, old_files, clinic):
    result = CliRunner().invoke(app, ["upgrade", str(folder)])
    assert result.exit_code == 0
    assert "habit.daily.socks：内置的现在是问答卡" in result.output
    assert read_files(folder.with_name("clinic.format-1")) == old_files
    files = read_files(folder)
    assert b"format: 2" in files["pack.yaml"]
    assert files["rules/thresholds.yaml"] == old_files["rules/thresholds.yaml"]
    for comment in ("# 足病门诊的要求", "# 三楼领", "# 改过的回复。"):
        assert comment in files["rules/replies.yaml"].decode()
    assert kgbot.load(folder).pack.hash == clinic.pack.hash
    assert "什么都没有改动" in CliRunner().invoke(app, ["upgrade", str(folder)]).output


def test_a_pack_with_a_fault_is_reported_and_left_as_it_is(make_pack):
    folder = make_pack({"pack.yaml": "format: 1\nname: c\n", "rules/a.yaml": "rules:\n  - id: a\n"})
    before = read_files(folder)
    result = CliRunner().invoke(app, ["upgrade", str(folder)])
    assert (result.exit_code, read_files(folder)) == (1, before)
    assert "rules/a.yaml:2" in result.output


@pytest.mark.parametrize("encoding", ["gb18030", "utf-8-sig", "utf-16"])
def test_files_saved_on_windows_give_the_same_pack(old_files, encoding):
    saved = {n: c.decode().replace("\n", "\r\n").encode(encoding) for n, c in old_files.items()}
    for name, content in in_current_format(saved).items():
        text = content.decode(encoding if content == saved.get(name) else "utf-8-sig")
        assert text.split() == in_current_format(old_files)[name].decode("utf-8-sig").split()


def test_an_uploaded_archive_is_upgraded(old_files):
    assert unzipped(zipped(old_files)).files == in_current_format(old_files)
