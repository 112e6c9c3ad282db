from datetime import timedelta

import pytest

from kgbot.records.health.profile import load_profile
from kgbot.records.health.summary import MAX_POINTS, summarise

pytestmark = pytest.mark.shared_tables


def summary(life, days):
    profile = load_profile(life.db, life.id, life.bot.pack, life.now)
    return summarise(life.db, life.id, profile, "我", days, life.now.date())


def test_figures_are_against_this_persons_targets(life):
    life.say("我70岁，在打胰岛素", "前天空腹8.0", "昨天空腹9.0", "餐后12.0", "刚测血糖3.0")
    found = summary(life, 7)
    overall, (fasting, after, untimed) = found.overall, found.by_meal
    assert found.targets.group == "老年人"
    assert (overall.count, overall.days, overall.mean) == (4, 3, 8.0)
    assert (overall.below, overall.within, overall.above) == (0.25, 0.5, 0.25)
    assert (fasting.meal, fasting.high, fasting.within) == ("空腹", 8.3, 0.5)
    assert (after.above, untimed.meal) == (1, "")
    assert [low.text for low in found.lows] == ["3.0"]
    assert [point.mean for point in found.chart.points] == [8, 9, 12, 3]
    assert summary(life, 1).overall.count == 2


def test_an_empty_period_has_no_figures(life):
    found = summary(life, 30)
    assert (found.overall.count, found.overall.within, found.chart.points) == (0, None, [])


def test_a_long_chart_is_thinned_without_hiding_a_low(life):
    dip = life.now - timedelta(days=9, minutes=35)
    life.wear_sensor(20, lambda time: 2.9 if dip <= time < dip + timedelta(minutes=10) else 7.0)
    found = summary(life, 365)
    points = found.chart.points
    assert 100 < len(points) <= MAX_POINTS + 1
    assert sum(point.count for point in points) == 20 * 288
    (low,) = (point for point in points if point.min == 2.9)
    assert low.time <= dip < low.time + timedelta(minutes=found.chart.step_minutes)
    assert (found.low_count, found.lows[0].start) == (1, dip)


def test_the_page_and_the_chat_give_the_same_mean(life):
    life.say("血糖8.1", "血糖8.4", 1, "血糖8.2", "血糖8.3", 1, "血糖8.0", "血糖8.5")
    assert summary(life, 14).overall.mean == 8.3
    assert "平均 8.3" in life.say("我最近血糖怎么样").reply
