"""Who is on the clinic's list, why, and what brings them back."""

from datetime import timedelta

import pytest
from sqlalchemy import select

import kgbot
from kgbot.records.access.merging import merge_records
from kgbot.records.attention import assessments
from kgbot.records.attention.listing import Handling, handle, list_attention
from kgbot.records.errors import ConflictError
from kgbot.records.health import diary
from kgbot.records.health.entries import DiaryEntry
from kgbot.records.health.own_targets import set_targets
from kgbot.records.health.profile import load_profile
from kgbot.records.importing.history import add_import, withdraw_import
from kgbot.records.patients import add_patient
from kgbot.records.record_tables import assessments as kept
from kgbot.records.tables import conversations
from kgbot.records.talk.conversations import Owner, erase_conversation
from kgbot.records.talk.undoing import set_undone

pytestmark = pytest.mark.shared_tables

CHEST_PAIN = "胸口压着疼，出冷汗"


def listed(life, view="waiting", days_later=0, bot=None):
    now = life.now + timedelta(days=days_later)
    return list_attention(life.db, bot or life.bot, "李医生", now, view, 1).patients


def reasons(life, **options):
    """The new ones, by title; a relative's with their name."""
    return {
        f"{reason.person}:{reason.title}".removeprefix("我:"): reason.why
        for row in listed(life, **options)
        for reason in row.reasons
        if reason.is_new
    }


def see_to(life, seen=None):
    seen = seen or listed(life)[0].seen
    handle(life.db, life.bot, life.id, seen, Handling(life.now, "李医生", "已电话联系"))


def measure(life, value, *days_ago, meal="", person="我", patient=None):
    times = (life.now - timedelta(days=days) for days in days_ago)
    entries = [DiaryEntry(time, value, value, meal=meal, person=person) for time in times]
    number, _ = add_import(life.db, patient or life.id, "血糖仪.csv", entries)
    life.db.commit()
    return number


def conversation_of(life):
    return life.db.scalar(select(conversations.c.id).where(conversations.c.patient_id == life.id))


def undo(life, number, undone=True):
    profile = load_profile(life.db, life.id, life.bot.pack, life.now)
    set_undone(life.db, life.id, profile, conversation_of(life), number, None, undone)
    life.db.commit()


@pytest.mark.parametrize(
    ("said", "title", "words"),
    [
        ([CHEST_PAIN], "急救情况", f"2027年1月6日说“{CHEST_PAIN}”（可能是心肌梗死）"),
        ([CHEST_PAIN, "能吃西瓜吗"], "急救情况", "还没有解除"),
        ([CHEST_PAIN, 1, "说错了，我体重是70公斤"], "急救情况", "1月6日"),
        (["刚测血糖3.4"], "危险情况", "刚测血糖3.4"),
        (["刚测血糖3.4", "说错了，是3.6"], "危险情况", "是3.6"),
        (["我不想活了", "开玩笑的"], "收回的轻生念头", "随后又收回了"),
        (["我妈叫不醒了"], "妈妈:急救情况", "1月6日"),
        (["昨天血糖3.5", "前天血糖3.3"], "反复低血糖", "2 次低于 3.9，最低 3.3 mmol/L"),
        (["我有糖尿病，糖化10.2"], "化验异常", "糖化血红蛋白是 10.2%，目标是低于 7%"),
        (["我有糖尿病，尿蛋白两个加号"], "化验异常", "尿蛋白是 2 个加号。"),
        (["血钾6.8", 2, "血钾4.8"], "危险情况", "血钾6.8"),
        (["三天前查的血钾6.4"], "化验危急", "1月3日的血钾是 6.4 mmol/L"),
        (["我有糖尿病，眼底从来没查过"], "检查到期", "眼底从没查过"),
        (["我有糖尿病，糖化6.5", 200, "你好"], "检查到期", "糖化上次在约 7 个月前"),
        (["我有糖尿病，肌酐70", 800, "你好"], "检查到期", "肾功能上次在约 2 年前"),
    ],
)
def test_what_is_told_puts_a_patient_on_the_list(sqlite_life, said, title, words):
    sqlite_life.say(*said)
    assert words in reasons(sqlite_life)[title]


@pytest.mark.parametrize(
    "said",
    [
        ["我有糖尿病，糖化6.5，今天空腹6.1"],
        [CHEST_PAIN, "说错了，没有这回事"],
        ["刚测血糖2.8", "说错了，是6.8"],
        ["刚测血糖2.8", "那条删掉"],
        ["血钾6.8", "说错了，是4.8"],
        ["我朋友晕倒了叫不醒"],
        ["我妈糖化10.2，眼底从来没查过"],
        ["昨天血糖3.5", "我妈前天血糖3.3"],
    ],
)
def test_what_does_not(sqlite_life, said):
    sqlite_life.say(*said)
    assert reasons(sqlite_life) == {}


def test_a_danger_that_has_passed_stays_for_its_days(sqlite_life):
    sqlite_life.say("刚测血糖3.4", "吃了糖，复测5.8")
    assert "还没有解除" not in reasons(sqlite_life, days_later=7)["危险情况"]
    assert reasons(sqlite_life, days_later=8) == {}


def test_a_danger_follows_the_person_that_it_is_corrected_to(sqlite_life):
    sqlite_life.say("刚测血糖2.8", "不是我，是我妈")
    assert set(reasons(sqlite_life)) == {"妈妈:危险情况", "妈妈:血糖很低"}


def test_undoing_a_reading_takes_its_danger_off_the_list(life):
    life.say("我在打胰岛素，刚测血糖2.8")
    assert set(reasons(life)) == {"危险情况", "血糖很低"}
    undo(life, 1)
    assert reasons(life) == {}
    undo(life, 1, undone=False)
    assert set(reasons(life)) == {"危险情况", "血糖很低"}


def test_so_does_undoing_a_result(sqlite_life):
    sqlite_life.say("血钾6.8")
    undo(sqlite_life, 1)
    assert reasons(sqlite_life) == {}


def test_undoing_a_reading_leaves_the_signs_that_were_told_with_it(sqlite_life):
    sqlite_life.say("血糖2.1，人快不清醒了，说胡话")
    undo(sqlite_life, 1)
    assert set(reasons(sqlite_life)) == {"急救情况"}


def test_an_erased_conversation_leaves_nothing_behind(life):
    life.say(CHEST_PAIN)
    assert reasons(life)
    erase_conversation(life.db, Owner(life.id), conversation_of(life))
    assert life.db.execute(select(kept)).all() == []
    assert reasons(life) == {}


def test_imports_count_until_they_are_withdrawn(life):
    number = measure(life, 9.0, 1, 2, 3, meal="空腹")
    why = "近 7 天有 3 天高于目标 7.0，空腹平均 9.0 mmol/L；最近一次在 2027年1月5日。"
    assert reasons(life) == {"空腹持续偏高": why}
    withdraw_import(life.db, life.id, number)
    assert reasons(life) == {}


def test_a_sensors_spikes_are_no_sustained_high_and_its_dip_is_one_low(sqlite_life):
    dip = sqlite_life.now - timedelta(days=2)
    sqlite_life.wear_sensor(
        7, lambda t: 3.5 if abs(t - dip) < timedelta(hours=1) else 12 if t.hour == 9 else 7
    )
    assert reasons(sqlite_life) == {}


def test_a_sensor_that_is_high_all_day_is(sqlite_life):
    sqlite_life.wear_sensor(4, lambda time: 12.5)
    assert "平均 12.5 mmol/L" in reasons(sqlite_life)["整体持续偏高"]


def order(life, **targets):
    profile = load_profile(life.db, life.id, life.bot.pack, life.now)
    set_targets(life.db, life.id, profile, "李医生", targets)


def test_a_sustained_high_is_judged_by_the_patients_own_target(sqlite_life):
    measure(sqlite_life, 7.8, 1, 2, 3, meal="空腹")
    order(sqlite_life, 空腹血糖目标上限=8)
    assert reasons(sqlite_life) == {}
    order(sqlite_life, 空腹血糖目标上限=7.5)
    assert "高于目标 7.5" in reasons(sqlite_life)["空腹持续偏高"]


def test_each_missed_visit_is_listed_from_the_day_after(sqlite_life):
    order(sqlite_life, 下次复诊="2027-01-08")
    assert reasons(sqlite_life, days_later=2) == {}
    sqlite_life.now += timedelta(days=3)
    assert "2027年1月8日" in reasons(sqlite_life)["复诊过期"]
    see_to(sqlite_life)
    order(sqlite_life, 下次复诊="2027-01-20")
    assert set(reasons(sqlite_life, days_later=12)) == {"复诊过期"}


def test_the_list_follows_the_calendar(life):
    measure(life, 3.5, 0, 3)
    assert set(reasons(life, days_later=10)) == {"反复低血糖"}
    assert reasons(life, days_later=11) == {}
    why = "已经 30 天没有对话或记录，上次是 2027年1月6日。"
    assert reasons(life, days_later=30) == {"没有消息": why}


def test_only_new_evidence_brings_a_handled_patient_back(life):
    measure(life, 3.5, 0.01, 3, 12)
    see_to(life)
    (row,) = listed(life, "handled")
    assert row.handlings == [Handling(life.now, "李医生", "已电话联系")]
    measure(life, 6.5, 0)
    diary.delete_entry(life.db, life.id, diary.list_entries(life.db, life.id)[1].id)
    assert [listed(life, days_later=days) for days in (0, 1, 5)] == [[], [], []]
    measure(life, 3.6, 5)  # taken before the handling, but not seen at it
    assert set(reasons(life)) == {"反复低血糖"}
    assert listed(life, "handled") == []


def test_a_handled_danger_returns_with_a_new_sign_only(sqlite_life):
    sqlite_life.say("刚测血糖3.4")
    see_to(sqlite_life)
    sqlite_life.say("谢谢", "为什么")
    assert reasons(sqlite_life) == {}
    sqlite_life.say("复测3.2")
    assert "危险情况" in reasons(sqlite_life)


def test_a_handled_result_does_not_return_under_a_milder_rule(sqlite_life):
    sqlite_life.say("三天前查的血钾6.4")
    see_to(sqlite_life)
    (row,) = listed(sqlite_life, "handled", days_later=20)
    assert [reason.title for reason in row.reasons] == ["化验异常"]


def test_a_handled_result_is_listed_again_when_its_check_falls_due(sqlite_life):
    sqlite_life.say("我有糖尿病，糖化10.2")
    see_to(sqlite_life)
    assert "检查到期" in reasons(sqlite_life, days_later=100)


def test_silence_is_handled_once_for_each_time_that_it_falls(sqlite_life):
    sqlite_life.say("我在打胰岛素")
    sqlite_life.now += timedelta(days=14)
    see_to(sqlite_life)
    assert reasons(sqlite_life, days_later=400) == {}
    sqlite_life.say("你好")
    assert set(reasons(sqlite_life, days_later=14)) == {"没有消息"}


def test_evidence_that_came_after_the_list_was_read_is_not_handled_unseen(life):
    measure(life, 3.5, 1, 3)
    seen = listed(life)[0].seen
    life.say(CHEST_PAIN)
    with pytest.raises(ConflictError):
        see_to(life, seen)
    assert set(reasons(life)) == {"急救情况", "反复低血糖"}


def test_the_most_urgent_come_first(life):
    for name, value, days in (("没消息", 6, [40]), ("常低", 3.5, [1, 2]), ("很低", 2.5, [1])):
        measure(life, value, *days, patient=add_patient(life.db, name).id)
    life.say(CHEST_PAIN)
    assert [row.name for row in listed(life)] == ["王阿姨", "很低", "常低", "没消息"]


def test_a_handling_follows_its_record_into_a_merger(life):
    measure(life, 3.5, 1, 3)
    see_to(life)
    target = add_patient(life.db, "她的账号").id
    merge_records(life.db, life.id, target)
    assert [row.patient for row in listed(life, "handled")] == [target]


def test_after_a_sweep_tomorrows_list_needs_no_record_read(life, monkeypatch):
    measure(life, 3.5, 1, 3)
    assessments.sweep(life.db, life.bot, life.now.date() - timedelta(days=1))
    assessments.sweep(life.db, life.bot, life.now.date())
    assert len(life.db.execute(select(kept)).all()) == 2
    monkeypatch.delattr(assessments, "worked_out")
    assert set(reasons(life, days_later=1)) == {"反复低血糖"}


def test_a_record_that_cannot_be_judged_is_listed(sqlite_life, monkeypatch):
    monkeypatch.delattr(assessments, "reasons_for")
    assert set(reasons(sqlite_life)) == {"没能判断"}


def test_a_new_card_leaves_the_assessments_standing(bot, make_pack):
    card = "cards: [{id: my.bus, question: 班车几点开, say: 早上七点。, source: local}]"
    clinic = kgbot.load(make_pack({"rules/cards.yaml": card})).pack
    assert assessments.fingerprint(clinic) == assessments.fingerprint(bot.pack)


CLINIC = """
thresholds:
  要关注的低血糖回数: {amend: true, value: 1}
attention:
  反复低血糖: {amend: true, urgency: act_now}
  孕期用药:
    for: {药: 在用的 降糖药}
    when: 有 怀孕
    why: 孕期在用{{ 药.名称 }}。
    source: local
disable:
  attention: [检查到期]
"""


def test_a_clinic_adds_changes_and_switches_off_rules(sqlite_life, make_pack):
    sqlite_life.say("我怀孕了，有2型糖尿病，在吃格列美脲，眼底从来没查过")
    measure(sqlite_life, 3.5, 1)
    before = reasons(sqlite_life).keys()
    after = reasons(sqlite_life, bot=kgbot.load(make_pack({"rules/attention.yaml": CLINIC})))
    assert (before - after.keys(), after.keys() - before) == (
        {"检查到期"},
        {"反复低血糖", "孕期用药"},
    )
    assert after["孕期用药"] == "孕期在用格列美脲。"
