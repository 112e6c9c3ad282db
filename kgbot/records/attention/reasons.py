"""Try the pack's rules of attention on one record, as it stands at the end of a day."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from itertools import chain
from typing import Literal

from msgspec import Struct

from kgbot.dialogue.decide.evaluation import Evaluator, support
from kgbot.dialogue.decide.evidence import Evidence, Worked
from kgbot.dialogue.decide.lists import rank_of
from kgbot.dialogue.decide.lookup import Bindings
from kgbot.dialogue.decide.person import Person
from kgbot.dialogue.decide.values import Value, members
from kgbot.dialogue.remember.recall import day_in_words, figures, limits_of, lookups_for, tallied
from kgbot.dialogue.remember.trends import DAY, Sample, Tally, selected, within_limits
from kgbot.dialogue.say.wording import UnknownValueError, fill, truth
from kgbot.dialogue.state import Fact, Recalled
from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Concept, Concern, Pack, Urgency
from kgbot.pack.record_model import DANGER, EVIDENCE_DAY, SILENCE, Trend
from kgbot.records.attention.alarms import Alarm
from kgbot.records.health.ageing import Profile
from kgbot.records.health.entries import local_zone, utc_offset

Page = Literal["conversations", "diary", "profile"]


class Reason(Struct, frozen=True, array_like=True):
    title: str
    why: str
    urgency: Urgency
    rank: float
    person: str
    day: date | None  # of its newest evidence
    page: Page  # where that can be read
    marks: list[int]  # one for each piece of its evidence


class Piece(Struct, frozen=True):
    """Of evidence. Its key is the same on any day, and under any rule that reads it."""

    key: object
    time: float | None = None
    page: Page = "profile"


@dataclass(frozen=True)
class Record:
    profile: Profile
    samples: dict[str, list[Sample]]  # by person
    alarms: list[Alarm]
    last_heard: datetime | None


@per_pack
def trends_read(pack: Pack) -> list[Trend]:
    from kgbot.pack.compiling.fingerprints import Dependencies  # the compiler is slow to import

    dependencies = Dependencies(pack.rulebook, pack.record)
    names = set().union(*map(dependencies.of_concern, pack.rulebook.attention.values()))
    return [trend for name, trend in pack.record.trends.items() if name in names]


def reasons_for(record: Record) -> list[Reason]:
    pack = record.profile.pack
    people = {SPEAKER, *record.samples, *(person for person, _ in record.profile.items)}
    people.update(alarm.leader.person for alarm in record.alarms)
    return [
        reason
        for person in sorted(people.difference(pack.record.telling["outsiders"]))
        for reason in Assessor(record, person).reasons()
    ]


def facts_of(profile: Profile) -> list[Fact]:
    """With the results that have lapsed, which still tell when a check was last done."""
    lapsed = (
        i for i in profile.items.values() if profile.is_known(i) and not profile.is_current(i)
    )
    results = (i for i in lapsed if i.value is not None and not profile.kept[i.concept].rises_every)
    return [*map(profile.fact, results), *profile.facts()]


class Assessor:
    def __init__(self, record: Record, person: str) -> None:
        self.record, self.person, self.pack = record, person, record.profile.pack
        pack, now, facts = self.pack, record.profile.now, facts_of(record.profile)
        self.day, self.offset = now.date(), utc_offset(now)
        self.today = int(now.timestamp() + self.offset) // DAY
        self.samples = sorted(record.samples.get(person, ()))
        lookups = lookups_for(pack, person, facts, now.timestamp())
        limits = {trend.name: limits_of(trend, lookups) for trend in trends_read(pack)}
        self.empty = {name: Tally(found) for name, found in limits.items() if found is not None}
        counted = figures(pack, tallied(pack, self.empty, self.samples, self.today))
        subject = Person(pack, person, [], facts, now.timestamp(), Recalled({person: counted}))
        self.evaluator = Evaluator(pack, subject, {"患者": person})

    def reasons(self) -> Iterator[Reason]:
        silence = dict(zip(SILENCE, self.silence(), strict=True))
        for concern in self.pack.rulebook.attention.values():
            if self.person != SPEAKER and not concern.relatives:
                continue
            for given, pieces in self.occasions(concern):
                for bindings, _ in self.evaluator.assignments(concern.guard, silence | given):
                    passes, checks = self.evaluator.checks(concern.guard, bindings)
                    if passes:
                        evidence = pieces or self.evidence(concern, bindings, support(checks))
                        yield self.reason(concern, bindings, evidence)

    def silence(self) -> tuple[Value, Value]:
        if self.record.last_heard is None:
            return None, None
        day = day_of(self.record.last_heard.timestamp())
        return float((self.day - day).days), day_in_words(day)

    def occasions(self, concern: Concern) -> Iterator[tuple[dict[str, Value], list[Piece]]]:
        """A rule is tried once, or once on each danger, which is then its evidence."""
        concepts = self.pack.ontology.concepts
        if not concern.dangers:
            yield {}, []
        for alarm in self.record.alarms:
            if alarm.leader.person == self.person and alarm.leader.urgency in concern.dangers:
                time = alarm.turn.at.timestamp()
                values = (
                    alarm.leader.title,
                    alarm.words,
                    tuple(concepts[f.name] for f in alarm.facts if f.name in concepts) or None,
                    float((self.day - day_of(time)).days),
                    truth(alarm.is_open),
                    truth(alarm.is_withdrawn),
                )
                pieces = [Piece(key, time, "conversations") for key in alarm.told]
                yield dict(zip(DANGER, values, strict=True)), pieces

    def evidence(self, concern: Concern, bindings: Bindings, checked: Evidence) -> list[Piece]:
        read: Evidence = [] if concern.evidence else checked
        values = [self.evaluator.value(named, bindings, read) for named in concern.evidence]
        things = [*bindings.values(), *(chain(*map(members, values)) if values else read)]
        facts = [thing for thing in things if isinstance(thing, Fact)]
        pieces = [Piece(value) for value in values if isinstance(value, str)]
        for fact in facts:  # not its amount, which for an age grows by itself
            item = self.record.profile.items.get((fact.person, fact.name))
            pieces.append(Piece((fact.name, item and item.value, day_of(fact.time)), fact.time))
        for name in {worked.name for worked in read if isinstance(worked, Worked)}:
            for clock, value, _ in self.counted(name):
                pieces.append(Piece((clock - self.offset, value), clock - self.offset, "diary"))
        return pieces or [Piece(concern.name)]

    def counted(self, name: str) -> Sequence[Sample]:
        """The readings behind it, if it is a trend."""
        if name not in self.empty:
            return ()
        seen = selected(self.pack.record.trends[name], self.samples, self.today)
        return within_limits(self.empty[name].limits, seen)

    def reason(self, concern: Concern, bindings: Bindings, pieces: list[Piece]) -> Reason:
        newest = max(pieces, key=lambda piece: piece.time or 0)
        day = day_of(newest.time) if newest.time else None
        names, why = {**bindings, EVIDENCE_DAY: day_in_words(day) if day else None}, ""
        with suppress(UnknownValueError):  # the patient is listed all the same, under its title
            why = fill(
                concern.why, names, lambda name, scope: self.evaluator.value(name, scope, [])
            )
        rank = rank_of(self.evaluator.value(concern.rank, bindings, [])) if concern.rank else 0
        about = [thing.name for thing in bindings.values() if isinstance(thing, Concept)]
        marks = sorted({mark((self.person, about, piece.key)) for piece in pieces})
        return Reason(
            concern.name, why, concern.urgency, rank, self.person, day, newest.page, marks
        )


def mark(content: object) -> int:
    return int.from_bytes(hashlib.blake2b(repr(content).encode(), digest_size=6).digest())


def day_of(time: float) -> date:
    return datetime.fromtimestamp(time, local_zone()).date()
