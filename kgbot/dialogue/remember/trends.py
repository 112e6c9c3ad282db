"""Trends over a diary: tallies that more readings can be added to, and their figures."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from kgbot.dialogue.decide.values import OPERATORS
from kgbot.dialogue.state import HOUR, Figure, Merged
from kgbot.pack.record_model import Comparison, Diary, Trend

DAY = 24 * HOUR

Episode = tuple[int, int]
Limits = tuple[tuple[Comparison, float], ...]


class Sample(NamedTuple):
    clock: int  # seconds since the epoch on the patient's own clock
    value: float
    tag: str


class Tally(Struct, frozen=True, array_like=True):
    limits: Limits
    seen: int = 0  # the readings of the right days, hours and tags
    count: int = 0  # those of them that are within the limits
    total: float = 0
    extremes: tuple[float, ...] = ()
    spans: tuple[Episode, ...] = ()  # its days or its episodes
    latest: tuple[int, float] | None = None  # the seconds before today's end, and the value
    readings: tuple[Merged, ...] = ()


def episodes(spans: Iterable[Episode], gap: float) -> list[Episode]:
    """Join the spans that are no further apart than the gap."""
    joined: list[Episode] = []
    for start, end in sorted(spans):
        if joined and start - joined[-1][1] <= gap:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def selected(trend: Trend, samples: Sequence[Sample], today: int) -> Sequence[Sample]:
    """The samples are in order. With both tags and hours, either will do."""
    end = (today + 1 - trend.days_ago) * DAY
    start = end - trend.days * DAY
    found = samples[bisect_left(samples, (start,)) : bisect_left(samples, (end,))]
    if trend.hours is None:
        return [sample for sample in found if sample.tag in trend.tags] if trend.tags else found
    first, length = trend.hours[0] * HOUR, (trend.hours[1] - trend.hours[0]) % 24 * HOUR or DAY
    return [s for s in found if s.tag in trend.tags or (s.clock - first) % DAY < length]


def within_limits(limits: Limits, samples: Sequence[Sample]) -> Sequence[Sample]:
    for symbol, limit in limits:
        holds = OPERATORS[symbol]
        samples = [sample for sample in samples if holds(sample.value, limit)]
    return samples


def added(trend: Trend, tally: Tally, samples: Sequence[Sample], today: int, diary: Diary) -> Tally:
    seen = selected(trend, samples, today)
    matching = within_limits(tally.limits, seen)
    values = [sample.value for sample in matching]
    ends = [*tally.extremes, *values]
    spans: Iterable[Episode] = ()
    if trend.gives == "episodes":
        spans = episodes([*tally.spans, *((s.clock, s.clock) for s in matching)], diary.episode_gap)
    elif trend.gives == "days":
        days = {sample.clock // DAY for sample in matching}
        spans = sorted({*tally.spans, *zip(days, days, strict=True)})
    newest = [((today + 1) * DAY - 1 - sample.clock, sample.value) for sample in matching[-1:]]
    return Tally(
        limits=tally.limits,
        seen=tally.seen + len(seen),
        count=tally.count + len(values),
        total=tally.total + sum(values),
        extremes=(min(ends), max(ends)) if ends else (),
        spans=tuple(spans),
        latest=min(filter(None, [*newest, tally.latest]), default=None),
        readings=merged(tally.readings, matching, diary) if trend.gives == "readings" else (),
    )


def merged(old: Iterable[Merged], samples: Iterable[Sample], diary: Diary) -> tuple[Merged, ...]:
    """A sensor's readings go by the part of the day, and a tagged one by its tag and hour."""
    tags = [diary.part_of_day(hour) for hour in range(24)]
    new = (
        (clock, tag or tags[clock % DAY // HOUR], 1, value, value) for clock, value, tag in samples
    )
    groups = defaultdict(list)
    for one in (*map(astuple, old), *new):
        clock, tag = one[:2]
        groups[clock // (DAY if tag in diary.parts_of_day else HOUR), tag].append(one)
    columns = (zip(*group, strict=True) for _, group in sorted(groups.items()))
    return tuple(
        Merged(min(clocks), tags[0], sum(counts), sum(totals), min(lows))
        for clocks, tags, counts, totals, lows in columns
    )


def as_shown(mean: float) -> float:
    """To one decimal, halves up, so that a reply, its rule and the page all have one figure."""
    return round(mean + 1e-9, 1)


def figure_of(trend: Trend, tally: Tally) -> Figure | None:
    """A mean, an extreme or a share of no readings is not known."""
    match trend.gives:
        case "count" | "readings":
            value = float(tally.count)
        case "days" | "episodes":
            value = float(len(tally.spans))
        case "share" if tally.seen:
            value = 100 * tally.count / tally.seen
        case "mean" if tally.count:
            value = as_shown(tally.total / tally.count)
        case "min" | "max" if tally.count:
            value = tally.extremes[trend.gives == "max"]
        case "last" if tally.latest:
            value = tally.latest[1]
        case "days_since" if tally.latest:
            value = float(tally.latest[0] // DAY)
        case _:
            return None
    return Figure(round(value, 2), basis(tally), tally.readings)


def basis(tally: Tally) -> str:
    limits = " 且 ".join(f"{symbol} {limit:g}" for symbol, limit in tally.limits)
    return f"日记里的 {tally.seen} 个读数算" + f"，其中 {tally.count} 个 {limits}" * bool(limits)
