"""A period of the diary: its figures, its lows and its chart. The database does the counting."""

import math
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from sqlalchemy import ColumnElement, Connection, case, func, select

from kgbot.dialogue.remember.trends import DAY, as_shown, episodes
from kgbot.pack.record_model import Diary
from kgbot.records.health.ageing import Profile
from kgbot.records.health.diary import entries, fetch, within
from kgbot.records.health.entries import DiaryEntry, local_zone, utc_offset
from kgbot.records.health.targets import MealTarget, Targets, diary_of, targets_of
from kgbot.records.talk.notes import entry_text

MAX_POINTS = 400
MAX_LOWS = 50
STEPS = (15, 30, 60, 120, 180, 360, 720, 1440)  # minutes; past these, whole days


@dataclass(frozen=True)
class Figures:
    meal: str | None  # None for all readings together
    low: float  # the target that the shares are of
    high: float
    count: int = 0
    days: int = 0
    mean: float | None = None
    min: float | None = None
    max: float | None = None
    below: float | None = None
    within: float | None = None
    above: float | None = None


@dataclass(frozen=True)
class Low:
    start: datetime
    end: datetime
    lowest: float
    text: str
    timed: bool


@dataclass(frozen=True)
class Point:
    time: datetime
    mean: float
    min: float
    max: float
    count: int = 1
    meal: str = ""
    label: str = ""  # HI, LO or a bound, to show instead of the figure
    timed: bool = True


@dataclass(frozen=True)
class Chart:
    step_minutes: int  # 0 where each point is one reading
    points: list[Point]


@dataclass(frozen=True)
class DiarySummary:
    person: str
    start: date
    end: date
    unit: str
    targets: Targets
    overall: Figures
    by_meal: list[Figures]
    low_count: int
    lows: list[Low]  # the latest first
    chart: Chart


def period(days: int, last: date) -> tuple[datetime, datetime]:
    end = datetime.combine(last + timedelta(days=1), time(), local_zone())
    return end - timedelta(days=days), end


def summarise(
    connection: Connection, patient: int, profile: Profile, person: str, days: int, last: date
) -> DiarySummary:
    diary, targets = diary_of(profile.pack), targets_of(profile, person)
    start, end = period(days, last)
    wanted, offset = within(patient, person, start, end), utc_offset(end)
    overall = figures(connection, wanted, None, targets.of(""), offset)
    series = figures(
        connection, wanted & (entries.origin == "sensor"), None, targets.of(""), offset
    )
    if 2 * series.count > overall.count:  # finger-pricks would bias a sensor's shares of time
        overall = replace(overall, below=series.below, within=series.within, above=series.above)
    meals = set(connection.scalars(select(entries.meal).where(wanted).distinct()))
    timings = {
        timing: [meal for meal in meals if diary.timing(meal) == timing]
        for timing in (*diary.tags, *sorted(meals, reverse=True))
    }
    by_meal = [
        figures(connection, wanted & entries.meal.in_(own), timing, targets.of(timing), offset)
        for timing, own in timings.items()
        if own
    ]
    low_entries = fetch(connection, wanted & (entries.value < targets.too_low))
    lows = lows_among(low_entries, diary.episode_gap)
    few = overall.count <= MAX_POINTS
    return DiarySummary(
        person=person,
        start=start.date(),
        end=last,
        unit=diary.unit,
        targets=targets,
        overall=overall,
        by_meal=by_meal,
        low_count=len(lows),
        lows=lows[:MAX_LOWS],
        chart=each_reading(connection, wanted, diary)
        if few
        else buckets(connection, wanted, offset),
    )


def figures(
    connection: Connection,
    wanted: ColumnElement[bool],
    meal: str | None,
    target: MealTarget,
    offset: int,
) -> Figures:
    value = entries.value
    query = select(
        func.count(),
        func.count(((entries.time + offset) // DAY).distinct()),
        func.avg(value),
        func.min(value),
        func.max(value),
        func.count(case((value < target.low, 1))),
        func.count(case((value > target.high, 1))),
    )
    count, days, mean, least, most, below, above = connection.execute(query.where(wanted)).one()
    if not count:
        return Figures(meal, target.low, target.high)
    shares = (part / count for part in (below, count - below - above, above))
    return Figures(meal, target.low, target.high, count, days, as_shown(mean), least, most, *shares)


def lows_among(newest_first: list[DiaryEntry], gap: float) -> list[Low]:
    """A run of low readings is one low."""
    waiting, lows = list(newest_first), []
    seconds = [int(entry.time.timestamp()) for entry in waiting]
    for _, last in episodes(zip(seconds, seconds, strict=True), gap):
        run = []
        while waiting and waiting[-1].time.timestamp() <= last:
            run.append(waiting.pop())
        lowest = min(run, key=lambda entry: entry.value)
        timed = all(entry.timed for entry in run)
        lows.append(Low(run[0].time, run[-1].time, lowest.value, entry_text(lowest), timed))
    return lows[::-1]


def each_reading(connection: Connection, wanted: ColumnElement[bool], diary: Diary) -> Chart:
    points = [
        Point(
            e.time,
            e.value,
            e.value,
            e.value,
            1,
            diary.timing(e.meal),
            e.label and entry_text(e),
            e.timed,
        )
        for e in reversed(fetch(connection, wanted))
    ]
    return Chart(0, points)


def buckets(connection: Connection, wanted: ColumnElement[bool], offset: int) -> Chart:
    """Each point keeps its extremes, so that no low is averaged away."""
    ends = select(func.min(entries.time), func.max(entries.time)).where(wanted)
    first, last = connection.execute(ends).one()
    least = (last - first) / 60 / (MAX_POINTS - 1)
    minutes = next((step for step in STEPS if step >= least), math.ceil(least / 1440) * 1440)
    value, bucket = entries.value, ((entries.time + offset) // (minutes * 60)).label("bucket")
    query = select(bucket, func.avg(value), func.min(value), func.max(value), func.count())
    rows, zone = (
        connection.execute(query.where(wanted).group_by("bucket").order_by("bucket")),
        local_zone(),
    )
    points = [
        Point(
            datetime.fromtimestamp(n * minutes * 60 - offset, zone),
            round(mean, 2),
            low,
            high,
            count,
        )
        for n, mean, low, high, count in rows
    ]
    return Chart(minutes, points)
