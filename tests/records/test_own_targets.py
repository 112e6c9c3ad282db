"""A clinician's targets for one patient: where they apply, and what they can never do."""

import json
from contextlib import suppress
from dataclasses import astuple
from datetime import timedelta

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kgbot.dialogue.turn import Dialogue
from kgbot.pack.model import URGENCIES
from kgbot.records.access.merging import merge_records
from kgbot.records.errors import RecordError
from kgbot.records.exporting.formats import export_record
from kgbot.records.health.diary import add_entries
from kgbot.records.health.entries import DiaryEntry
from kgbot.records.health.own_targets import set_targets, standings
from kgbot.records.health.profile import list_targets, load_profile
from kgbot.records.health.targets import sensor_targets_of, targets_of
from kgbot.records.patients import accesses, add_patient, erase_patient
from kgbot.records.talk.memory import Visit
from tests.support.record import Life

pytestmark = pytest.mark.shared_tables

FASTING, FLOOR, AFTER = "空腹血糖目标上限", "空腹血糖目标下限", "餐后血糖目标上限"


def profile_of(life):
    return load_profile(life.db, life.id, life.bot.pack, life.now)


def order(life, **changes):
    set_targets(life.db, life.id, profile_of(life), "李医生", changes)


def test_a_target_grades_readings_until_it_is_cleared(life):
    order(life, **{FASTING: 8})
    assert (
        "空腹 7.6 达标。您的空腹、餐前目标是 4.4～8.0" in life.say("我有2型糖尿病", "空腹7.6").reply
    )
    assert f"{FASTING} 8 mmol/L（李医生于2027年1月6日设定）" in life.say("为什么").reply
    order(life, **{FASTING: None})
    assert "4.4～7.0" in life.say("空腹7.7").reply
    logged = [access.action for access in accesses(life.db, life.chat.patient)]
    assert logged == [f"取消{FASTING}", f"设定{FASTING} 8 mmol/L"]


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("我的目标是多少", "4.4～8.0（医生定的），餐后低于 11.0"),
        ("我的血糖目标是多少", "您的目标是空腹、餐前 4.4～8.0"),
        ("餐后10.6", "达标"),
        ("糖化7.4", "7.4% 达标，您的目标是低于 7.5"),
        ("血压136/82", "达标，您的目标是低于 140/85"),
        ("低密度2.2", "偏高，您要低于 2"),
        ("周一空腹7.5 餐后10.2\n周二空腹7.7 餐后10.6\n周三空腹7.4 餐后10.4", "4.4～8.0"),
        (
            "糖化血红蛋白 7.4 % 4-6\n低密度脂蛋白 2.2 mmol/L 0-3.4\n肌酐 70 umol/L 44-106",
            "低于 7.5",
        ),
        ("52岁，糖化7.4，空腹7.6，血压136/82，帮我评估一下", "140/85"),
        ("下次什么时候复诊", "医生约的复诊是 2027年3月1日。"),
    ],
)
def test_every_kind_of_reply_uses_them(sqlite_life, message, words):
    others = {"糖化目标上限": 7.5, "收缩压目标上限": 140, "舒张压目标上限": 85, "低密度目标上限": 2}
    order(sqlite_life, **{FASTING: 8, AFTER: "11", "下次复诊": "2027-03-01"}, **others)
    assert words in sqlite_life.say("我有2型糖尿病", 0, message).reply
    assert "李医生于2027年1月6日设定" in sqlite_life.say("为什么").reply


def test_why_names_only_the_targets_that_the_reply_used(sqlite_life):
    order(sqlite_life, **{FASTING: 8, "糖化目标上限": 7.5})
    for message, used in {"空腹7.6": [FASTING], "血压135/85": []}.items():
        facts = sqlite_life.say("我有2型糖尿病", message).explanation.facts
        assert [fact.name for fact in facts if fact.set_by] == used


def test_the_day_of_setting_is_the_clinics(sqlite_life):
    order(sqlite_life, **{FASTING: 8})
    (own,) = list_targets(sqlite_life.db, sqlite_life.id)
    assert own.time.utcoffset() == profile_of(sqlite_life).now.utcoffset()


def test_the_charts_band_follows_them_but_not_the_sensor_reports(sqlite_life):
    order(sqlite_life, **{AFTER: 12})
    assert astuple(targets_of(profile_of(sqlite_life), "我"))[1:4] == (3.9, 12, 3.9)
    order(sqlite_life, **{FLOOR: 5})
    assert astuple(targets_of(profile_of(sqlite_life), "我"))[1:4] == (5, 12, 3.9)
    sensor = sensor_targets_of(profile_of(sqlite_life), "我")
    assert (sensor.low, sensor.high) == (3.9, 10)


def test_a_visit_is_overdue_once_its_day_is_over(sqlite_life):
    order(sqlite_life, 下次复诊="2027-01-07")
    assert "已经过了" not in sqlite_life.say(1, "下次什么时候复诊").reply
    assert "已经过了" in sqlite_life.say(1, "下次什么时候复诊").reply


def test_a_relative_keeps_the_usual_targets(sqlite_life):
    order(sqlite_life, **{FASTING: 8, "下次复诊": "2027-03-01"})
    assert "4.4～7.0" in sqlite_life.say("我姐有糖尿病，空腹7.6").reply
    assert "3月1日" not in sqlite_life.say("我姐下次什么时候复诊").reply
    profile = profile_of(sqlite_life)
    assert [targets_of(profile, who).of("空腹").high for who in ("我", "姐姐")] == [8, 7]


def test_a_target_holds_only_in_the_situation_for_which_it_was_set(sqlite_life):
    order(sqlite_life, **{FASTING: 6.5})
    assert "5.3" in sqlite_life.say("我怀孕20周了，空腹6.2").reply
    assert [s.in_force for s in standings(profile_of(sqlite_life)) if s.own] == [False]
    with pytest.raises(RecordError, match="5～7 mmol/L"):
        order(sqlite_life, **{FASTING: 8})
    order(sqlite_life, **{FASTING: 5.6})
    assert "达标" in sqlite_life.say("空腹5.5").reply
    assert "4.4～7.0" in sqlite_life.say(200, "我有2型糖尿病，空腹6.2").reply


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({FLOOR: 3.5}, "3.9～8 mmol/L"),
        ({AFTER: 13.9}, "13.8 mmol/L"),
        ({"收缩压目标上限": 180}, "110～160"),
        ({FLOOR: 6, FASTING: 6}, "6.5～11"),
        ({FLOOR: 7.5}, f"{FASTING}也要一起改"),
        ({FASTING: 8, AFTER: "nan"}, "只能定在"),
        ({FASTING: "八"}, "请用数字"),
        ({"下次复诊": "2027-01-05"}, "2027-01-06～2028-01-07"),
        ({"下次复诊": 5}, "年-月-日"),
        ({"低血糖界值": 3}, "找不到"),
    ],
)
def test_an_unsafe_or_senseless_target_is_refused_whole(sqlite_life, changes, reason):
    with pytest.raises(RecordError, match=reason):
        order(sqlite_life, **changes)
    assert not list_targets(sqlite_life.db, sqlite_life.id)


def test_a_looser_target_keeps_the_call_to_see_a_doctor(sqlite_life):
    order(sqlite_life, **{FASTING: 10})
    turn = sqlite_life.say("我有2型糖尿病", "空腹10.4")
    assert turn.urgency == "see_doctor"
    assert "4.4～10.0" in turn.reply
    assert "按一般的标准" in turn.reply


def test_a_tighter_target_counts_in_the_trends(sqlite_life):
    sqlite_life.say("今天空腹6.6", 1, "今天空腹6.7", 1, "我最近血糖怎么样")
    order(sqlite_life, **{FASTING: 6})
    assert "3 天空腹血糖高于 6.0" in sqlite_life.say("今天空腹6.8").reply


def tenths(least, most):
    return st.integers(least * 10, most * 10).map(lambda n: n / 10)


TARGETS = {
    FLOOR: tenths(2, 9),
    FASTING: tenths(4, 13),
    AFTER: tenths(5, 18),
    "糖化目标上限": tenths(5, 11),
    "收缩压目标上限": st.integers(100, 190),
    "舒张压目标上限": st.integers(60, 115),
    "低密度目标上限": tenths(1, 5),
}
PEOPLE = ["我有2型糖尿病", "我1型，打胰岛素", "我85岁，吃格列美脲", "我怀孕28周", "我在备孕"]
MESSAGES = st.one_of(
    st.builds(
        str.format,
        st.sampled_from(["空腹{}", "餐后{}", "睡前{}", "最近空腹都在{}左右", "发烧，血糖{}"]),
        tenths(2, 20),
    ),
    st.builds("糖化{}，帮我评估一下".format, tenths(5, 13)),
    st.builds("血压{}/{}".format, st.integers(120, 200), st.integers(70, 115)),
    st.just("我最近血糖怎么样"),
)


def test_days_within_a_relaxed_target_call_for_no_doctor(life):
    days = [life.now - timedelta(days=n) for n in (1, 2, 3)]
    add_entries(life.db, life.id, [DiaryEntry(day, 8, 8, meal="空腹") for day in days])
    order(life, **{FASTING: 9})
    turn = Visit(life.db, life.bot, life.id, life.now).answer(Dialogue(), "空腹8.2").turn
    assert turn.urgency == "routine"
    assert "达标" in turn.reply


@settings(max_examples=60)
@given(
    st.fixed_dictionaries(TARGETS),
    st.sampled_from(PEOPLE),
    st.booleans(),
    st.lists(tenths(3, 13), max_size=4),
    MESSAGES,
)
@example({FASTING: 9}, PEOPLE[0], True, [8, 8, 8], "空腹8.2")
@example({AFTER: 13.8}, PEOPLE[0], True, [], "餐后13.5")
def test_only_a_trend_can_become_less_urgent(
    bot, quick_database, targets, person, told_first, fasting, text
):
    life = Life(bot, quick_database)
    days = [life.now - timedelta(days=n + 1) for n in range(len(fasting))]
    entries = [DiaryEntry(day, v, v, meal="空腹") for day, v in zip(days, fasting, strict=True)]
    add_entries(life.db, life.id, entries)

    def urgency():
        visit = Visit(life.db, bot, life.id, life.now)
        turn = visit.answer(Dialogue(), text if told_first else f"{person}，{text}").turn
        assert not turn.failure
        return URGENCIES.index(turn.urgency)

    try:
        if told_first:
            life.say(person)
        usual = urgency()
        for name, value in reversed(targets.items()):
            with suppress(RecordError):
                order(life, **{name: value})
        rests_on_the_diary = fasting and URGENCIES[usual] == "see_doctor"
        assert urgency() >= usual or rests_on_the_diary
        graded = targets_of(profile_of(life), "我")
        for meal in ("空腹", "早餐后", ""):
            levels = [graded.level(DiaryEntry(life.now, v, v, meal=meal)) for v in (3.8, 13.95)]
            assert levels == ["low", "above"]
    finally:
        erase_patient(life.db, life.chat.patient)


def test_they_are_exported_merged_and_erased(life):
    order(life, **{FASTING: 8})
    other = add_patient(life.db, "另一份")
    later = load_profile(life.db, other.id, life.bot.pack, life.now + timedelta(days=1))
    set_targets(life.db, other.id, later, "赵医生", {FASTING: 9, "下次复诊": "2027-03-01"})
    merge_records(life.db, other.id, life.id)
    bundle = json.loads(export_record(life.db, life.bot.pack, life.chat.patient, "fhir", life.now))
    goals = {g["description"]["text"]: g for e in bundle["entry"][1:] for g in [e["resource"]]}
    assert goals[FASTING]["target"][0]["detailQuantity"]["value"] == 9
    assert goals[FASTING]["expressedBy"] == {"display": "赵医生"}
    assert goals["下次复诊"]["target"] == [{"dueDate": "2027-03-01"}]
    erase_patient(life.db, life.chat.patient)
    assert not list_targets(life.db, life.id)
