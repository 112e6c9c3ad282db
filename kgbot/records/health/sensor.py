"""A sensor's standard report, the ambulatory glucose profile (AGP). Finger-pricks are left out."""

from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from sqlalchemy import Connection, func, select

from kgbot.dialogue.remember.trends import DAY
from kgbot.records.health.ageing import Profile
from kgbot.records.health.diary import entries, within
from kgbot.records.health.entries import utc_offset
from kgbot.records.health.summary import period
from kgbot.records.health.targets import SensorTargets, diary_of, sensor_targets_of

Series = NDArray[np.float64]

MG_PER_MMOL = 18
GMI_BASE, GMI_PER_MG = 3.31, 0.02392  # Bergenstal and others, Diabetes Care 2018
PERCENTILES = (5, 25, 50, 75, 95)
HALF_HOUR = 1800  # seconds, as are the paces
QUICKEST_PACE, SLOWEST_PACE = 60, 900
NEIGHBOURS = 6  # the intervals on each side that show a sensor's pace
MAX_STRIPS = 14


@dataclass(frozen=True)
class Ranges:
    """Per cent of the time; together 100."""

    very_low: float
    low: float
    within: float
    high: float
    very_high: float


@dataclass(frozen=True)
class Band:
    minute: int  # of the day
    p5: float
    p25: float
    p50: float
    p75: float
    p95: float


@dataclass(frozen=True)
class Strip:
    day: date
    minutes: list[int]
    values: list[float]


@dataclass(frozen=True)
class SensorReport:
    person: str
    start: date  # the days of the first and the last reading
    end: date
    unit: str
    targets: SensorTargets
    count: int
    days: int  # that have readings
    wear: float  # per cent of the time from the first reading to the last
    enough: bool  # to judge by
    mean: float
    gmi: float
    cv: float
    ranges: Ranges
    met: dict[str, bool]  # by the goal's name in `targets`
    bands: list[Band]  # each half hour that has readings near it
    strips: list[Strip]  # the last days, each of them


def sensor_report(
    connection: Connection, patient: int, profile: Profile, person: str, days: int, last: date
) -> SensorReport | None:
    diary, (start, end) = diary_of(profile.pack), period(days, last)
    query = select(entries.time + utc_offset(end), func.avg(entries.value))
    query = query.where(within(patient, person, start, end), entries.origin == "sensor")
    rows = connection.execute(query.group_by(entries.time).order_by(entries.time)).all()
    if len(rows) < 2 or not diary.sensor:
        return None
    clocks, values = np.array(list(zip(*rows, strict=True)), dtype=float)
    targets, seconds = sensor_targets_of(profile, person), durations(clocks)
    wear = float(100 * seconds.sum() / (clocks[-1] + seconds[-1] - clocks[0]))
    wear_of_advised_days = float(100 * seconds.sum() / (targets.days * DAY))
    mean = float(np.average(values, weights=seconds))
    cv = round(100 * float(np.cov(values, aweights=seconds) ** 0.5) / mean, 2)
    ranges = time_in_ranges(values, seconds, targets)
    return SensorReport(
        person=person,
        start=date_of(clocks[0] // DAY),
        end=date_of(clocks[-1] // DAY),
        unit=diary.unit,
        targets=targets,
        count=len(values),
        days=len(np.unique(clocks // DAY)),
        wear=round(wear, 2),
        enough=min(wear, wear_of_advised_days) >= targets.wear,
        mean=round(mean, 2),
        gmi=round(GMI_BASE + GMI_PER_MG * MG_PER_MMOL * mean, 2),
        cv=cv,
        ranges=ranges,
        met=goals_met(ranges, cv, targets),
        bands=bands(clocks, values),
        strips=strips(clocks, values),
    )


def durations(clocks: Series) -> Series:
    """A reading stands for the time until the next; before a gap, for one step of its sensor."""
    intervals = np.append(np.diff(clocks), np.inf)
    nearby = sliding_window_view(np.pad(intervals, NEIGHBOURS, "reflect"), 2 * NEIGHBOURS + 1)
    pace = np.median(nearby, axis=1).clip(QUICKEST_PACE, SLOWEST_PACE)
    return np.where(intervals < 1.5 * pace, intervals, pace)


def time_in_ranges(values: Series, seconds: Series, targets: SensorTargets) -> Ranges:
    """Compared in whole mg/dL, as the ranges are defined: 70 is in range, though it is 3.89."""
    limits = np.array([targets.very_low, targets.low, targets.high, targets.very_high])
    levels, (very_low, low, high, very_high) = (np.rint(a * MG_PER_MMOL) for a in (values, limits))
    places = np.digitize(levels, [very_low, low, high + 1, very_high + 1])
    shares = np.bincount(places, seconds, minlength=5) * 100 / seconds.sum()
    return Ranges(*shares.round(2).tolist())


def goals_met(ranges: Ranges, cv: float, targets: SensorTargets) -> dict[str, bool]:
    """As a reply judges the same figures when they are typed."""
    return {
        "time_very_low": ranges.very_low < targets.time_very_low,
        "time_below": ranges.very_low + ranges.low < targets.time_below,
        "time_within": ranges.within >= targets.time_within,
        "time_above": ranges.high + ranges.very_high < targets.time_above,
        "time_very_high": ranges.very_high < targets.time_very_high,
        "cv": cv <= targets.cv,
    }


def bands(clocks: Series, values: Series) -> list[Band]:
    """Each is of the hour around its time, on all the days."""
    halves = (clocks // HALF_HOUR).astype(int) % (DAY // HALF_HOUR)
    groups = [values[halves == half] for half in range(DAY // HALF_HOUR)]
    hours = (np.concatenate((groups[half - 1], group)) for half, group in enumerate(groups))
    return [
        Band(half * HALF_HOUR // 60, *np.percentile(hour, PERCENTILES).round(2).tolist())
        for half, hour in enumerate(hours)
        if hour.size
    ]


def strips(clocks: Series, values: Series) -> list[Strip]:
    days, minutes = np.divmod(clocks.astype(int) // 60, DAY // 60)
    return [
        Strip(date_of(day), minutes[days == day].tolist(), values[days == day].round(2).tolist())
        for day in range(days[0], days[-1] + 1)[-MAX_STRIPS:]
    ]


def date_of(day: float) -> date:
    return date(1970, 1, 1) + timedelta(days=day)
