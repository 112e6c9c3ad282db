from datetime import date

import pytest

import kgbot
from kgbot.authoring.signing import review_file

RULE = "danger.hypo.treat"


@pytest.fixture(scope="module")
def signed(bot):
    return review_file(bot.pack, [RULE], "王医生", date(2027, 1, 2))


def review_of(pack):
    chat = kgbot.Bot(pack).conversation()
    (record,) = (r for r in chat.say("血糖3.2").explanation.rules if r.id == RULE)
    return record.review, chat.why()


@pytest.mark.parametrize(
    ("edit", "status"),
    [
        ("", "reviewed"),
        ("thresholds: {高热界值: {amend: true, value: 38.5}}", "reviewed"),
        (f"rules: [{{id: {RULE}, amend: true, title: 补糖}}]", "reviewed"),
        (f"rules: [{{id: {RULE}, amend: true, then: {{next_step: 打 120。}}}}]", "lapsed"),
        ("thresholds: {低血糖界值: {amend: true, value: 4}}", "lapsed"),
        ("thresholds: {非糖尿病低血糖界值: {amend: true, value: 3}}", "lapsed"),
        ("facts: {低血糖的典型症状: {amend: true, when: 正在 心慌}}", "lapsed"),
        ("tables: {补糖的办法: {amend: true, rows: [{then: '\"吃糖\"'}]}}", "lapsed"),
    ],
)
def test_a_review_lapses_with_the_rule_and_all_that_it_reads(clinic, signed, edit, status):
    review, why = review_of(clinic(edit, **signed))
    assert (review.status, review.by, review.date) == (status, "王医生", "2027-01-02")
    assert ("已失效" in why) == (status == "lapsed")


def test_a_lapsed_review_is_renewed_by_a_further_file(clinic, signed):
    edit = "thresholds: {低血糖界值: {amend: true, value: 4}}"
    renewed = review_file(clinic(edit), [RULE], "李医生", date(2027, 1, 2))
    assert "李医生 2027-01-02 已审核" in review_of(clinic(edit, **signed, **renewed))[1]


@pytest.mark.parametrize(
    ("change", "lapsed"),
    [
        ("wordings: 能断根不", False),
        ("say: 不能。", True),
        ("question: 血糖高会好吗", True),
        ("about: 胰岛素", True),
        ("cases: [{when: 有 痛风, add: 痛风也要管。}]", True),
    ],
)
def test_a_cards_review_outlasts_only_a_change_of_wordings(bot, clinic, change, lapsed):
    signed = review_file(bot.pack, ["basics.cure"], "王医生", date(2027, 1, 2))
    pack = clinic(f"cards: [{{id: basics.cure, amend: true, {change}}}]", **signed)
    assert pack.assurance.reviews["basics.cure"].lapsed == lapsed
