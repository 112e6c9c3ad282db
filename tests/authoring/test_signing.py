from datetime import date

import pytest

import kgbot
from kgbot.authoring.changes.diff import diff_packs
from kgbot.authoring.reviewing.usage import grounds_of
from kgbot.authoring.signing import review_file, to_review
from kgbot.pack.model import ROW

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
        (f"rules: [{{id: {RULE}, amend: true, source: [local, cds-2024#第九章]}}]", "reviewed"),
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
        ("source: [local, cds-2024#第九章]", False),
        ("urgency: see_doctor", True),
        ("attach_to: basics.signs", True),
        ("say: 不能。", True),
        ("question: 血糖高会好吗", True),
        ("about: 胰岛素", True),
        ("cases: [{when: 有 痛风, add: 痛风也要管。}]", True),
    ],
)
def test_a_cards_review_outlasts_only_a_change_of_wordings_or_sources(bot, clinic, change, lapsed):
    signed = review_file(bot.pack, ["basics.cure"], "王医生", date(2027, 1, 2))
    pack = clinic(f"cards: [{{id: basics.cure, amend: true, {change}}}]", **signed)
    assert pack.assurance.reviews["basics.cure"].lapsed == lapsed


MELON = "能吃西瓜吗"


def reviews_of(pack, text=MELON):
    return [rule.review for rule in kgbot.Bot(pack).conversation().say(text).explanation.rules]


def grounds(bot, text):
    return grounds_of(bot.pack, bot.conversation().say(text).explanation.rules)


def sign(bot, ids, by="王医生"):
    return review_file(bot.pack, ids, by, date(2027, 1, 2))


def test_a_signed_rule_does_not_vouch_for_the_rows_that_it_prints(bot, clinic):
    rows = {name for name in grounds(bot, MELON) if name.startswith(ROW)}
    assert {"concept.西瓜", "concept.中糖水果"} <= rows
    rules = sign(bot, grounds(bot, MELON) - rows)
    review = reviews_of(clinic("", **rules))[0]
    assert review.status == "unreviewed"
    assert "西瓜" in review.rows
    assert "西瓜" in str(review)
    review = reviews_of(clinic("", **rules, **sign(bot, rows, "李医生")))[0]
    assert (review.status, review.by) == ("reviewed", "王医生、李医生")


@pytest.mark.parametrize(
    ("text", "edit", "changed"),
    [
        (MELON, "西瓜: {amend: true, 份量: 一次半个}", "西瓜"),
        (MELON, "西瓜: {amend: true, is: 低糖水果}", "西瓜"),
        (MELON, "中糖水果: {amend: true, 进食时机: 半夜吃}", "中糖水果"),
        ("我二甲双胍每天吃4000毫克", "二甲双胍: {amend: true, 每日最大量: 3000}", "二甲双胍"),
        (MELON, "苹果: {amend: true, 份量: 一次两个}", None),
        (MELON, "本地瓜: {is: 高糖水果, 份量: 一小块, source: local}", None),
        (MELON, "西瓜: {amend: true, source: cds-2024#第六章}", None),
    ],
)
def test_a_reply_stops_being_reviewed_when_a_row_that_it_read_changes(
    bot, clinic, text, edit, changed
):
    reviews = reviews_of(clinic(f"concepts: {{{edit}}}", **sign(bot, grounds(bot, text))), text)
    unsigned = {(review.status, review.rows) for review in reviews if review.status != "reviewed"}
    assert reviews
    assert unsigned == ({("lapsed", (changed,))} if changed else set())


def test_a_new_dish_is_unreviewed_though_all_that_it_inherits_is_signed(bot, clinic):
    signed = sign(bot, to_review(bot.pack))
    review = reviews_of(clinic("concepts: {本地瓜: {is: 高糖水果}}", **signed), "能吃本地瓜吗")[0]
    assert (review.status, review.rows) == ("unreviewed", ("本地瓜",))


def lost(old, new):
    return [(one.by, one.reasons, set(one.entries)) for one in diff_packs(old, new, []).lapses]


def test_a_diff_says_whose_signatures_lapse_and_why(bot, clinic):
    wang = sign(bot, [RULE, "concept.西瓜", "concept.苹果", "basics.cure"])
    files = wang | review_file(bot.pack, ["concept.西瓜"], "李医生", date(2027, 1, 3))
    edits = """
thresholds: {低血糖界值: {amend: true, value: 4}, 高热界值: {amend: true, value: 38.5}}
concepts: {西瓜: {amend: true, 份量: 一次半个}}
"""
    old, new = clinic("", **files), clinic(edits, **files)
    (melon_by, (melon_why,), melon), (low_by, (low_why,), low) = lost(old, new)
    assert (melon_by, melon) == (("王医生", "李医生"), {"concept.西瓜"})
    assert melon_why.startswith("修改概念“西瓜”（份量：")
    assert melon_why.endswith("→ 一次半个）")
    assert (low_by, low) == (("王医生",), {RULE})
    assert low_why == "修改界值“低血糖界值”（数值：3.9 mmol/L → 4 mmol/L）"
    assert lost(bot.pack, new) == lost(old, new)  # signed in the draft, and then edited
    assert lost(new, new) == lost(new, old) == []


def test_a_diff_tells_a_deleted_record_from_a_disabled_card(bot, clinic):
    signed = sign(bot, ["basics.cure"])
    old, disabled = clinic("", **signed), clinic("disable: {cards: basics.cure}", **signed)
    assert lost(old, bot.pack) == [(("王医生",), ("审核的记录被删掉了",), {"basics.cure"})]
    assert lost(old, disabled) == [(("王医生",), ("去掉问答卡“basics.cure”",), {"basics.cure"})]
