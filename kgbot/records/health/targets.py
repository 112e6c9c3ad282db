"""One person's targets for the diary, as the pack's tables give them."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from msgspec.structs import replace

from kgbot.dialogue.decide.evidence import Evidence, Worked
from kgbot.dialogue.decide.values import Value, interval_of, shown
from kgbot.dialogue.remember.recall import lookups_for, recorded_fact
from kgbot.dialogue.state import Fact
from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.logic import Expression
from kgbot.pack.model import Pack, Threshold
from kgbot.pack.record_model import READING, Diary
from kgbot.records.errors import RecordError
from kgbot.records.health.ageing import Profile
from kgbot.records.health.entries import DiaryEntry

Level = Literal["low", "below", "in", "above"]


@dataclass(frozen=True)
class MealTarget:
    meal: str  # empty for a reading whose time was not stated
    low: float
    high: float


@dataclass(frozen=True)
class Targets:
    group: str
    low: float  # from `low` to `high` is the band for all readings together
    high: float
    too_low: float  # a reading under this is a low
    by_meal: list[MealTarget]
    source: str
    set_by: str  # the clinicians and days, if any of these are the patient's own

    def of(self, meal: str) -> MealTarget:
        own = (target for target in self.by_meal if target.meal == meal)
        return next(own, MealTarget(meal, self.low, self.high))

    def level(self, entry: DiaryEntry) -> Level:
        target = self.of(entry.meal)
        if entry.value < self.too_low:
            return "low"
        return (
            "below" if entry.value < target.low else "above" if entry.value > target.high else "in"
        )


@dataclass(frozen=True)
class SensorTargets:
    group: str
    source: str
    very_low: float  # the four limits between the five ranges
    low: float
    high: float
    very_high: float
    time_very_low: float  # the goals, in per cent
    time_below: float  # very low included
    time_within: float
    time_above: float  # very high included
    time_very_high: float
    cv: float
    days: float  # a report should rest on so many days,
    wear: float  # with readings for so many per cent of the time


def diary_of(pack: Pack) -> Diary:
    if pack.record.diary is None:
        raise RecordError("这个知识包没有日记")
    return pack.record.diary


class PersonsTables:
    """Looks up one person's values, and remembers where they came from."""

    def __init__(self, profile: Profile, person: str) -> None:
        pack, diary, now = profile.pack, diary_of(profile.pack), profile.now.timestamp()
        self.plain = plain = recorded_fact(pack, diary.measure, person, now, None)
        self.readings = {meal: replace(plain, tags=(meal,)) for meal in diary.tags}
        self.lookups = lookups_for(pack, person, [*profile.facts(), *self.readings.values()], now)
        self.sources = pack.ontology.sources
        self.evidence: Evidence = []

    def figure(self, expression: Expression, reading: Value = None) -> float:
        found = interval_of(self.lookups.value(expression, {READING: reading}, self.evidence))
        if found is None:
            raise RecordError("知识包里没有适用于这个人的目标")
        return found.low

    def is_own(self, expression: Expression) -> bool:
        """Whether a clinician has set it, for a reading with no meal."""
        value = self.lookups.value(expression, {READING: self.plain}, [])
        return isinstance(value, Fact) and value.order is not None

    def text(self, expression: Expression) -> str:
        return shown(self.lookups.value(expression, {}, self.evidence))

    def citations(self) -> str:
        used = (item for item in self.evidence if isinstance(item, Worked | Threshold))
        cited = (self.sources[source].citation for item in used for source in item.sources)
        return "；".join(dict.fromkeys(cited))

    def setters(self) -> str:
        orders = (item.order for item in self.evidence if isinstance(item, Fact))
        return "、".join(dict.fromkeys(order.by for order in orders if order))


def targets_of(profile: Profile, person: str) -> Targets:
    diary, tables = diary_of(profile.pack), PersonsTables(profile, person)
    by_meal = [
        MealTarget(meal, *(tables.figure(end, reading) for end in diary.target))
        for meal, reading in tables.readings.items()
    ]
    low, high = (
        tables.figure(end, tables.plain) if tables.is_own(end) else tables.figure(usual)
        for end, usual in zip(diary.target, diary.band, strict=True)
    )
    too_low = tables.figure(diary.low)
    group = tables.text(diary.group)
    return Targets(group, low, high, too_low, by_meal, tables.citations(), tables.setters())


def sensor_targets_of(profile: Profile, person: str) -> SensorTargets:
    diary, tables = diary_of(profile.pack), PersonsTables(profile, person)
    wanted = diary.sensor | {"low": diary.band[0], "high": diary.band[1]}
    group = tables.text(wanted.pop("group"))
    figures = {key: tables.figure(expression) for key, expression in wanted.items()}
    return SensorTargets(group=group, source=tables.citations(), **figures)


def usual_band(pack: Pack) -> tuple[float, float]:
    """For someone of whom nothing is known. A bound tells of a reading only if it lies outside."""
    targets = targets_of(Profile(pack, [], datetime.now(UTC)), SPEAKER)
    return targets.low, targets.high
