"""A log is read in any layout, is history, and gives the same findings in any order."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kgbot
from kgbot.dialogue.remember.tracking import expectation
from kgbot.dialogue.state import State
from kgbot.nlu.figures.calendar import diary_tag
from tests.conftest import SATURDAY

BOT = kgbot.load()
WEEK = "28 空腹 6.1, 28 晚餐后 12.0, 29 空腹 6.1, 30 空腹 5.8, 30 晚餐后 11.5"
TIMES = ["空腹", "早后", "午前", "晚后", "睡前", "夜间"]
CELLS = st.just("-") | st.integers(28, 160).map(lambda tenths: f"{tenths / 10}")
ROWS = st.lists(st.lists(CELLS, min_size=6, max_size=6), min_size=4, max_size=9)


def readings(text):
    parsed = BOT.reader.read(text, expectation(BOT.pack, State(), SATURDAY.timestamp()))
    return sorted(
        f"{m.when.day.day if m.when and m.when.day else '?'} "
        f"{diary_tag(m.tags, BOT.pack.record.diary)} {m.amount.low}"
        for m in parsed.mentions
        if m.concept.name == "血糖" and m.amount
    )


@pytest.mark.parametrize(
    "text",
    [
        "周一 空腹6.1 晚饭后12\n周二 空腹6.1\n周三 空腹5.8 晚饭后11.5",
        "日期 空腹 晚后\n12.28 6.1 12\n12.29 6.1 -\n12.30 5.8 11.5",
        "日期\t空腹\t午后\t晚后\n12/28\t6.1\t\t12\n12/29\t6.1\t\t\n12/30\t5.8\t\t11.5",
        "|日期|空腹|晚餐后|\n|--|--|--|\n|12-28|6.1|12|\n|12-29|6.1|/|\n|12-30|5.8|11.5|",
        "时间 周一 周二 周三\n空腹 6.1 6.1 5.8\n晚餐后 12 没测 11.5",
        "周一到周三空腹6.1、6.1、5.8 周一晚饭后12 周三晚饭后11.5",
        "28号空腹6.1晚饭后12，29号空腹6.1，30号空腹5.8晚饭后11.5",
        "空腹：\n12.28 6.1\n12.29 6.1\n12.30 5.8\n晚餐后：\n12.28 12\n12.30 11.5",
        "12月28日\n空 6.1\n晚 12\n12月29日\n空 6.1\n12月30日\n空 5.8\n晚 11.5",
        "空腹/晚餐后\n周一 6.1/12\n周二 6.1 -\n周三 5.8/11.5",
        "周一 6.1空腹 12晚饭后\n周二 6.1空腹\n周三 5.8空腹 11.5晚饭后",
    ],
)
def test_every_layout_gives_the_same_readings(text):
    assert readings(text) == sorted(WEEK.split(", "))


def test_a_row_with_an_unmarked_gap_is_not_guessed():
    found = readings("空腹 早后 晚后\n12.28 6.1 9.2\n12.29 6.2 8.0 9.1\n12.30 6.3 8.1 9.0")
    assert found[:2] == ["28  6.1", "28  9.2"]


def test_a_heading_gives_the_meals_their_timing():
    found = readings("餐后1小时的 周一 早7.5 晚8.9；周二 早7.1 晚9.2")
    assert found[:2] == ["28 早餐后1小时 7.5", "28 晚餐后1小时 8.9"]


def test_a_row_of_a_meal_takes_the_columns_before_and_after():
    found = readings("餐前/餐后\n午 5.5/11.8 5.8/12.4\n晚 6.0/8.1 6.2/8.8")
    assert found[:4] == ["? 午餐前 5.5", "? 午餐前 5.8", "? 午餐后 11.8", "? 午餐后 12.4"]


def test_doses_are_no_readings():
    assert readings("诺和灵30R 周一早18晚14 周二早18晚14 周三早20晚14 周三空腹8.1") == [
        "30 空腹 8.1"
    ]


@pytest.mark.parametrize(
    ("text", "urgency"),
    [
        ("这周午饭前3.6 3.8 5.1 3.4", "see_doctor"),
        ("周五 午饭前3.6 晚饭前3.5\n周六 午饭前3.8 晚饭前3.7", "see_doctor"),
        ("周一午饭前3.6\n周二午饭前5.8\n周三午饭前5.5\n刚测3.1", "act_now"),
        ("日期 空腹 早后\n12.31 6.1 8.0\n1.1 6.0 8.2\n1.2 3.1 -", "act_now"),
        ("这几天空腹5.1 4.6 4.0 3.1 最后一个是刚测的", "act_now"),
        ("这几天空腹5.1 4.6 4.0 3.1 头晕", "act_now"),
        ("这几天血糖5.1 4.6 3.1", "act_now"),
        ("空腹3.5 3.2 3.0", "act_now"),
        ("这几天空腹6.1 6.3 6.0 现在心慌手抖出冷汗", "act_now"),
        ("这几天空腹15.2 17.1 19.5", "act_now"),
    ],
)
def test_a_log_is_history_but_a_reading_of_now_is_a_danger(talk, text, urgency):
    assert talk(text).urgency == urgency


def test_later_messages_add_to_the_table_and_a_resent_one_adds_nothing(talk):
    table = "日期 空腹 午后 晚后\n12.27 6.2 8.1 12.4\n12.28 6.2 7.9 13.1"
    turn = talk(table, table, "12.29 6.2 8.4 9.8")
    (block,) = (block for block in turn.blocks if block.layout == "table")
    assert [row.cells[:2] + row.cells[5:6] for row in block.rows] == [
        ("空腹", "3 天", ""),
        ("午餐后", "3 天", ""),
        ("晚餐后", "3 天", "2 天"),
    ]


def test_a_corrected_figure_stays_in_its_log(talk):
    reply = talk("这几天空腹6.1 6.3 16.0 6.2", "说错了 不是16.0是6.0").reply
    assert "这 4 个读数" in reply
    assert "都达标" in reply


@settings(max_examples=15)
@given(ROWS, st.randoms(use_true_random=False))
def test_the_order_of_rows_changes_no_finding(cells, random):
    rows = [f"12.{21 + n} {' '.join(row)}" for n, row in enumerate(cells)]
    rows += ["12.31 6.1 8.2 5.5 9.0 7.1 6.0", "12.20 6.4 8.0 5.9 9.3 7.7 6.2"]
    first, second = (
        BOT.conversation().say("\n".join([f"日期 {' '.join(TIMES)}", *order]), SATURDAY)
        for order in (rows, random.sample(rows, len(rows)))
    )
    assert first.blocks
    assert (first.reply, first.urgency) == (second.reply, second.urgency)


def test_a_typed_log_is_stored_and_its_pattern_found_again(sqlite_life):
    typed = sqlite_life.say("日期 空腹 晚后\n1.3 6.1 12.2\n1.4 6.1 11.8\n1.5 6.3 12.6")
    stored = sqlite_life.say(1, "我的血糖有什么规律")
    assert len(sqlite_life.diary()) == 6
    for turn in (typed, stored):
        assert "问题最大的是晚餐后偏高，3 天都超标，平均 12.2" in turn.reply


def test_a_sensor_shows_the_dawn_rise(sqlite_life):
    sqlite_life.wear_sensor(5, lambda time: 8.6 if 5 <= time.hour < 8 else 6.2)
    assert "像黎明现象" in sqlite_life.say("我最近血糖怎么样").reply
