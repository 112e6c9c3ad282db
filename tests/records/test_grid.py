from datetime import timedelta

import pytest

from kgbot.records.health.diary import add_entries
from kgbot.records.health.entries import DiaryEntry
from kgbot.records.health.grid import meal_grid
from kgbot.records.health.profile import load_profile
from kgbot.records.importing.outcome import Options
from kgbot.records.importing.reader import read_diary

pytestmark = pytest.mark.shared_tables


def grid(life):
    profile = load_profile(life.db, life.id, life.bot.pack, life.now)
    return meal_grid(life.db, life.id, profile, "我", 7, life.now.date())


def filled(found):
    return {
        (row.day.day, column.meal): [(prick.text, prick.level) for prick in cell]
        for row in found.days
        for column, cell in zip(found.columns, row.cells, strict=True)
        if cell
    }


def test_readings_stand_under_their_meal_and_are_judged_by_this_persons_targets(life):
    life.say("我70岁，在打胰岛素", "前天空腹8.0", "昨天空腹9.0", "昨天晚饭后2小时血糖3.5")
    life.say("我妈昨天空腹6.0")
    found = grid(life)
    assert filled(found) == {
        (4, "空腹"): [("8.0", "in")],
        (5, "空腹"): [("9.0", "above")],
        (5, "晚餐后"): [("3.5", "low")],
    }
    fasting = found.columns[0]
    assert (fasting.high, fasting.count, fasting.within, fasting.mean) == (8.3, 2, 1, 8.5)


def test_a_meal_is_told_from_the_hour_only_if_it_is_that_of_the_measurement(life):
    cases = [
        (6.5, {"meal": "餐前"}, "空腹"),
        (10.5, {"meal": "餐前"}, "午餐前"),
        (14, {"meal": "餐后2小时"}, "午餐后"),
        (3, {"meal": "餐后"}, ""),
        (14, {"meal": "餐后", "timed": False}, ""),
        (20, {"meal": "餐后", "origin": "chat"}, ""),
        (7, {}, ""),
        (7, {"meal": "已从知识包删除"}, ""),
        (7, {"origin": "sensor"}, None),
    ]
    midnight = life.now.replace(hour=0) - timedelta(days=1)
    for value, (hour, details, _) in enumerate(cases, 4):
        time = midnight + timedelta(hours=hour)
        add_entries(life.db, life.id, [DiaryEntry(time, value, value, **details)])
    columns = {text: meal for (_, meal), cell in filled(grid(life)).items() for text, _ in cell}
    assert [columns.get(f"{n}.0") for n, _ in enumerate(cases, 4)] == [case[2] for case in cases]


@pytest.mark.parametrize(
    ("headings", "columns"),
    [
        (
            "空腹,早餐后,午餐前,午餐后,晚餐前,晚餐后,睡前",
            "空腹,早餐后,午餐前,午餐后,晚餐前,晚餐后,睡前",
        ),
        ("空腹,早餐后2小时,凌晨3点", "空腹,早餐后,夜间"),
        ("空腹,餐后2小时,餐前,睡前", "空腹,,,睡前"),
    ],
)
def test_an_imported_sheet_keeps_its_meals_and_is_given_none(life, headings, columns):
    values = [f"{5 + n}.1" for n, _ in enumerate(headings.split(","))]
    content = f"日期,{headings}\n2027-01-04,{','.join(values)}".encode()
    add_entries(life.db, life.id, read_diary(life.bot.pack, content, Options(), life.now).entries)
    placed = {text: meal for (_, meal), cell in filled(grid(life)).items() for text, _ in cell}
    assert ",".join(placed[value] for value in values) == columns
