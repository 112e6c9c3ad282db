"""One person's targets for the diary, as the pack's tables give them."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from msgspec.structs import replace

from kgbot.dialogue.decide.evidence import Evidence, Worked
from kgbot.dialogue.decide.values import Value, interval_of, shown
from kgbot.dialogue.remember.recall import lookups_for, recorded_fact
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


def diary_of(pack: Pack) -> Diary:
    if pack.record.diary is None:
        raise RecordError("这个知识包没有日记")
    return pack.record.diary


def targets_of(profile: Profile, person: str) -> Targets:
    pack, diary, now = profile.pack, diary_of(profile.pack), profile.now.timestamp()
    plain = recorded_fact(pack, diary.measure, person, now, None)
    readings = {meal: replace(plain, tags=(meal,)) for meal in diary.tags}
    lookups = lookups_for(pack, person, [*profile.facts(), *readings.values()], now)
    evidence: Evidence = []

    def figure(expression: Expression, reading: Value = None) -> float:
        found = interval_of(lookups.value(expression, {READING: reading}, evidence))
        if found is None:
            raise RecordError("知识包里没有适用于这个人的目标")
        return found.low

    by_meal = [
        MealTarget(meal, figure(diary.target[0], reading), figure(diary.target[1], reading))
        for meal, reading in readings.items()
    ]
    low, high, too_low = map(figure, (*diary.band, diary.low))
    group = shown(lookups.value(diary.group, {}, evidence))
    sources = (s for item in evidence if isinstance(item, Worked | Threshold) for s in item.sources)
    citations = dict.fromkeys(pack.ontology.sources[source].citation for source in sources)
    return Targets(group, low, high, too_low, by_meal, "；".join(citations))


def usual_band(pack: Pack) -> tuple[float, float]:
    """For someone of whom nothing is known. A bound tells of a reading only if it lies outside."""
    targets = targets_of(Profile(pack, [], datetime.now(UTC)), SPEAKER)
    return targets.low, targets.high
