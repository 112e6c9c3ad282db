"""The expected figures of generated readings are those of iglu-python 0.4.3: see docs/record.md."""

from dataclasses import astuple
from datetime import date, datetime, timedelta

import pytest

from kgbot.records.health.diary import add_entries
from kgbot.records.health.entries import DiaryEntry, local_zone
from kgbot.records.health.profile import load_profile
from kgbot.records.health.sensor import sensor_report
from tests.support.sensor import sensor_readings

pytestmark = pytest.mark.shared_tables

START = datetime(2026, 10, 1, tzinfo=local_zone())

# By days and minutes apart: mean_glu, gmi, cv_glu and active_percent; below 54 and 70, in range,
# above 180 and 250; quantile_glu of the hour around 0:00, 3:00 and 13:30.
IGLU = {
    (14, 5): (
        (143.999, 6.754, 32.501, 88.393),
        (0.73, 2.694, 77.132, 20.174, 3.311),
        [(97.75, 106, 117.5, 125, 137.5), (47, 61, 91, 100, 115), (133, 165.75, 180, 201.5, 251)],
    ),
    (90, 15): (
        (146.605, 6.817, 33.262, 89.398),
        (1.696, 3.573, 75.181, 21.245, 4.35),
        [(94, 108, 121, 133, 142), (40, 52.75, 79, 101, 122), (153, 184.75, 215.5, 248, 277.25)],
    ),
}


def wear(life, readings, **details):
    details = {"origin": "sensor"} | details
    new = [DiaryEntry(time, mg / 18, mg / 18, **details) for time, mg in readings]
    add_entries(life.db, life.id, new)


def steady(mg, first, last, pace):
    """From one hour after START to another."""
    return [(START + timedelta(minutes=m), mg) for m in range(first * 60, last * 60, pace)]


def report(life):
    profile = load_profile(life.db, life.id, life.bot.pack, life.now)
    return sensor_report(life.db, life.id, profile, "我", 120, life.now.date())


def cumulative(ranges):
    very_low, low, within, high, very_high = astuple(ranges)
    return very_low, very_low + low, within, high + very_high, very_high


@pytest.mark.parametrize(("days", "pace"), IGLU)
def test_the_figures_are_iglus(life, days, pace):
    wear(life, sensor_readings(START, days, pace))
    found, ((mean, *figures), shares, percentiles) = report(life), IGLU[days, pace]
    assert (found.mean, found.gmi, found.cv, found.wear) == pytest.approx(
        (mean / 18, *figures), abs=0.01
    )
    assert cumulative(found.ranges) == pytest.approx(shares, abs=0.011)
    bands = {minute: values for minute, *values in map(astuple, found.bands)}
    for minute, expected in zip((0, 180, 810), percentiles, strict=True):
        assert bands[minute] == pytest.approx([mg / 18 for mg in expected], abs=0.01)
    assert (found.enough, len(bands), found.met["cv"]) == (True, 48, days == 14)
    assert [strip.day for strip in found.strips] == [
        found.end - timedelta(days=13 - n) for n in range(14)
    ]


@pytest.mark.parametrize(
    ("told", "shares", "unmet"),
    [
        ("我40岁", (2.694, 77.132, 20.174), set()),
        ("我78岁", (2.694, 77.132, 20.174), {"time_below"}),
        ("我怀孕28周", (1.543, 57.407, 41.049), {"time_within", "time_above"}),
    ],
)
def test_ranges_and_goals_are_this_persons(life, told, shares, unmet):
    life.say(told)
    wear(life, sensor_readings(START, 14))
    found = report(life)
    assert cumulative(found.ranges)[1:4] == pytest.approx(shares, abs=0.011)
    assert {goal for goal, is_met in found.met.items() if not is_met} == unmet


def test_each_limit_belongs_to_the_range_nearer_the_target(life):
    values = (2.9, 3.0, 3.8, 3.9, 7.0, 10.0, 10.1, 13.9, 14.0, 22.2)
    wear(life, [(START + timedelta(minutes=5 * n), v * 18) for n, v in enumerate(values)])
    assert astuple(report(life).ranges) == (10, 20, 30, 20, 20)


def test_shares_are_of_time_when_the_pace_changes_or_scans_lie_between(life):
    wear(life, steady(60, 0, 24, 15) + steady(120, 24, 48, 5))
    wear(life, [(time + timedelta(minutes=7), mg) for time, mg in steady(60, 2, 20, 120)])
    found = report(life)
    assert (found.ranges.low, found.mean, found.wear) == (50, 5, 100)


def test_finger_pricks_and_relatives_are_left_out(life):
    wear(life, steady(50, 0, 3, 7), origin="form")
    wear(life, steady(50, 0, 3, 5), person="妈妈")
    assert report(life) is None
    wear(life, steady(120, 0, 3, 5))
    assert (report(life).ranges.within, report(life).count) == (100, 36)


def test_too_little_data_is_said_to_be_so_and_gaps_stay_empty(life):
    wear(life, steady(120, 8, 12, 5) + steady(120, 56, 60, 5))
    found = report(life)
    assert (found.enough, found.days, found.end) == (False, 2, date(2026, 10, 3))
    assert [len(strip.values) for strip in found.strips] == [48, 0, 48]
    assert [band.minute for band in found.bands] == list(range(480, 721, 30))


def test_a_few_whole_days_or_a_fortnight_of_scans_are_not_enough(life):
    wear(life, steady(120, 0, 9 * 24, 15))
    assert (report(life).wear, report(life).enough) == (100, False)
    wear(life, steady(120, 9 * 24, 30 * 24, 180))
    assert (report(life).days, report(life).enough) == (30, False)
