"""The readings in which a pattern is sought: a log that was typed, or else the diary's."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from msgspec.structs import replace

from kgbot.dialogue.clock import wall_clock
from kgbot.dialogue.state import HOUR, Fact, Merged
from kgbot.nlu.figures.calendar import WHOLE_DAY, stated_hour
from kgbot.nlu.parsed import Amount, When
from kgbot.pack.model import Where
from kgbot.pack.record_model import Diary, Trend

WIDEST_READING = 1  # 8点多 is a reading; 7到10 is a habit


def typed_series(told: list[Fact], trend: Trend, diary: Diary, now: float) -> list[Fact]:
    """A log's readings, and those whose day is known. One that is sent again counts once."""
    since = now - trend.days * 24 * HOUR
    found: dict[object, Fact] = {}
    places: Counter[object] = Counter()
    begun = min((fact.turn for fact in told if fact.in_log), default=0)
    for fact in told:
        when, series = fact.when, (fact.turn, fact.tags)
        is_dated = bool(when) and fact.time >= since and not fact.habitual
        if fact.turn < begun:  # a test that was told before the log is no part of it
            is_dated &= bool(when and when.day and when.day < when.told.date())
        if fact.amount and (fact.in_log or (is_dated and is_exact(fact.amount))):
            places[series] += 1
            occasion = (when.day or when.told.date(), when.hour) if when else places[series]
            found[occasion, fact.tags, fact.amount] = with_part_of_day(fact, diary)
    return list(found.values())


def is_exact(amount: Amount) -> bool:
    return amount.high - amount.low < WIDEST_READING and not amount.is_bound


def with_part_of_day(fact: Fact, diary: Diary) -> Fact:
    when = fact.when
    if fact.in_log or not when or (when.hour is None and when.hours in (None, WHOLE_DAY)):
        return fact
    return replace(fact, tags=(*fact.tags, diary.part_of_day(stated_hour(when.hour, when.hours))))


def stored_series(
    readings: Iterable[Merged], person: str, diary: Diary, low: float, where: Where, now: float
) -> Iterator[Fact]:
    """Readings of one day and time of day count once: as their low, or else as their mean."""
    offset = round(wall_clock(now).replace(tzinfo=UTC).timestamp() - now)
    for reading in readings:
        value = reading.lowest if reading.lowest < low else round(reading.total / reading.count, 1)
        clock = datetime.fromtimestamp(reading.clock, UTC).replace(tzinfo=None)
        yield Fact(
            diary.measure,
            person,
            reading.clock - offset,
            0,
            diary.measure,
            ((0, 0),),
            where,
            amount=Amount(value, value, diary.unit),
            when=When(clock, clock.date()),
            tags=(reading.tag,),
            recorded=True,
        )
