"""The order of the review, and how much of it is done."""

import json
from datetime import date

import pytest
from typer.testing import CliRunner

from kgbot.authoring.reviewing.plan import COMMON, DANGER, DANGER_ROWS, OTHER, STAGES, Planner
from kgbot.authoring.reviewing.usage import ENOUGH_REPLIES
from kgbot.authoring.signing import review_file, standing, to_review
from kgbot.cli import app
from kgbot.pack.model import DANGERS
from kgbot.pack.problems import PackError

COUNTS = """
usage:
  ours:
    - 70 × basics.cure
    - 20 × food.ask.may_i + concept.西瓜
    - 10 × food.ask.may_i + concept.苹果
    - 500 × talk.thanks
    - 500 × no.longer.there + concept.西瓜
"""


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def ids(plan, *stages):
    return [name for group in plan.groups if group.stage in stages for name in group.entries]


@pytest.fixture(scope="module")
def planner(bot):
    return Planner(bot.pack)


@pytest.fixture(scope="module")
def plan(planner):
    return planner.plan(set())


def test_every_entry_is_read_once_under_a_subject_and_dangers_first(bot, plan):
    assert sorted(ids(plan, *STAGES)) == sorted(to_review(bot.pack))
    stages = [group.stage for group in plan.groups]
    assert stages == sorted(stages, key=STAGES.index)
    dangers = {name for name, rule in bot.pack.reviewable.items() if rule.urgency in DANGERS}
    assert dangers <= set(ids(plan, DANGER))
    assert "concept.血钾" in ids(plan, DANGER_ROWS)
    assert not [group.entries for group in plan.groups if group.subject == OTHER]
    assert "concept.西瓜" in [n for g in plan.groups if "水果" in g.subject for n in g.entries]


def test_the_first_stages_reach_the_marks_in_the_time_that_was_estimated(planner, plan):
    first = (DANGER, DANGER_ROWS, COMMON)
    minutes = sum(group.minutes for group in plan.groups if group.stage in first)
    assert plan.coverage.minutes_to_most == pytest.approx(minutes, rel=0.01)
    assert minutes < plan.coverage.minutes_to_all / 2
    after = planner.plan(set(ids(plan, *first)))
    assert after.coverage.dangers_signed == after.coverage.dangers > 100
    assert after.coverage.share >= 0.8
    assert after.coverage.minutes_to_most == 0
    assert [group.code for group in after.groups] == [group.code for group in plan.groups]


@pytest.mark.parametrize(
    ("signed", "share"),
    [
        ({"talk.thanks"}, 0),
        ({"food.ask.may_i"}, 0),
        ({"food.ask.may_i", "concept.西瓜"}, 0.2),
        ({"basics.cure", "concept.西瓜", "concept.苹果"}, 0.7),
    ],
)
def test_a_reply_is_covered_only_by_all_that_it_rests_on(clinic, signed, share):
    assert Planner(clinic(COUNTS)).coverage(signed).share == share


def test_the_clinics_own_replies_take_the_place_of_the_packs_counts(clinic):
    pack, own = clinic(COUNTS), frozenset({"basics.signs"})
    assert Planner(pack).common == {"basics.cure", "food.ask.may_i", "concept.西瓜"}
    assert Planner(pack, {own: ENOUGH_REPLIES / 4}).coverage(set(own)).share == 0.25
    assert Planner(pack, {own: ENOUGH_REPLIES}).common == own


def test_a_count_that_cannot_be_read_is_reported(clinic):
    with pytest.raises(PackError, match="这一行读不懂"):
        clinic("usage: {ours: [很多 × basics.cure]}")


def test_a_lapsed_signature_covers_nothing(bot, clinic):
    signed = review_file(bot.pack, ["danger.hypo.treat"], "王医生", date(2027, 1, 2))
    for edit, count in (("", 1), ("thresholds: {低血糖界值: {amend: true, value: 4}}", 0)):
        pack = clinic(edit, **signed)
        assert Planner(pack).coverage(standing(pack)).dangers_signed == count


def test_counts_are_remade_from_messages_and_hold_none_of_their_words(tmp_path):
    turn = {"agentRole": "User", "utterance": "能吃西瓜吗", "annotation": ""}
    doctors = {"agentRole": "Doctor", "utterance": "糖尿病能治好吗", "annotation": ""}
    rows = [{"text": "能吃西瓜吗"}, {"utterances": [turn, doctors]}]
    (corpus := tmp_path / "asked.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert run("learn", "usage", corpus, "--out", tmp_path / "out").exit_code == 0
    written = (tmp_path / "out/rules/review/usage.yaml").read_text("utf-8")
    (line,) = (line for line in written.splitlines() if "×" in line)
    assert line.startswith("  - 2 × food.ask.may_i + concept.")
    assert "concept.西瓜" in line
    assert "能吃" not in written


def test_a_group_is_signed_by_its_code_only_while_it_is_as_it_was_read(make_pack):
    folder = make_pack({})
    groups = json.loads(run("review", "--plan", "--json", "--pack", folder).stdout)["groups"]
    first = groups[0]
    cure = next(group for group in groups if "basics.cure" in group["entries"])
    assert (
        run("review", "--group", first["code"], "--by", "王医生", "--pack", folder).exit_code == 0
    )
    assert set(json.loads(run("review", "--json", "--pack", folder).stdout)) == {*first["entries"]}
    count = len(first["entries"])
    assert f"危险情况：已审核 {count} /" in run("review", "--plan", "--pack", folder).stdout

    make_pack({"rules/a.yaml": "cards: [{id: basics.cure, amend: true, say: 不能。}]"})
    refused = run("review", "--group", cure["code"], "--by", "王医生", "--pack", folder)
    assert (refused.exit_code, "编号就会变" in refused.stderr) == (2, True)
