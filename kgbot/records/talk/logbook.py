"""The diary entries that one message adds and withdraws. It reads the diary, and never writes."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial

from msgspec import structs
from sqlalchemy import Connection

from kgbot.dialogue.decide.series import WIDEST_READING, is_exact
from kgbot.dialogue.state import Fact
from kgbot.nlu.figures.calendar import diary_tag, placed
from kgbot.nlu.parsed import Amount, When
from kgbot.pack.model import Pack
from kgbot.records.health.diary import by_hand_near, list_entries
from kgbot.records.health.entries import DiaryEntry, local_zone
from kgbot.records.health.repeats import (
    REPEATED_WITHIN,
    is_within,
    meals_agree,
    merged,
    twin_of,
)
from kgbot.records.health.targets import usual_band
from kgbot.records.talk.own_statements import Statements

SECOND = timedelta(seconds=1)


class Logbook:
    def __init__(self, pack: Pack, connection: Connection, patient: int) -> None:
        self.pack, self.diary, self.concepts = pack, pack.record.diary, pack.ontology.concepts
        self.record = connection, patient
        self.find = partial(list_entries, *self.record)  # a person's, from and until
        self.added: list[DiaryEntry] = []
        self.withdrawn: list[DiaryEntry] = []

    def is_a_reading(self, fact: Fact) -> bool:
        amount, diary = fact.amount, self.diary
        if not (amount and diary and fact.concept == diary.measure and fact.status == "present"):
            return False
        return fact.mode == "real" and not (fact.habitual or amount.is_guess)

    def takes(self, fact: Fact, statements: Statements) -> bool:
        amount, diary = fact.amount, self.diary
        if not (amount and diary and self.is_a_reading(fact)):
            return False
        _, _, label = self.figures(amount)
        if label and label not in diary.labels:
            return statements.is_bare(fact)
        return (bool(label) or is_exact(amount)) and not statements.says(fact, "unmeasured")

    def figures(self, amount: Amount) -> tuple[float, float, str]:
        """Of 20以上 or 不到3, only the end that was said is kept, and not the estimated one."""
        if self.diary and amount.label in self.diary.labels:
            return amount.low, amount.high, amount.label
        if amount.label or amount.is_bound:
            (low, high), floor = usual_band(self.pack), round(amount.low, 1)
            if floor > high and (amount.is_bound or amount.high - amount.low >= WIDEST_READING):
                return floor, floor, ">"
            if amount.high < low and amount.is_bound:
                ceiling = round(amount.high, 1) if round(amount.high, 1) < low else amount.high
                return ceiling, ceiling, "<"
        return amount.low, amount.high, ""

    def entry(self, fact: Fact) -> DiaryEntry:
        assert fact.amount is not None
        assert fact.when is not None
        tags = [self.concepts[tag] for tag in fact.tags if tag in self.concepts]
        moment, timed = placed(fact.when, tags, self.diary)
        moment, meal = (
            moment.replace(microsecond=0, tzinfo=local_zone()),
            diary_tag(tags, self.diary),
        )
        return DiaryEntry(
            moment, *self.figures(fact.amount), meal, "chat", fact.person, timed=timed
        )

    def near(self, entry: DiaryEntry, start: datetime, end: datetime) -> list[DiaryEntry]:
        """That person's entries as they will stand, in the span."""
        stored = [e for e in self.find(entry.person, start, end) if e not in self.withdrawn]
        return stored + [
            e for e in self.added if e.person == entry.person and start <= e.time < end
        ]

    def add(self, fact: Fact, is_remeasured: bool, has_changed: bool) -> DiaryEntry:
        """Returns the entry that holds the reading: a new one, or the one that it repeats."""
        assert fact.when is not None
        entry = self.entry(fact)
        if fact.corrects:
            entry = self.in_place_of_the_stored(entry) if fact.when.day else entry
        margin = REPEATED_WITHIN if fact.when.hour is None else SECOND
        alike = [
            other
            for other in self.near(entry, entry.time - margin, entry.time + margin)
            if other.value == entry.value and entry.meal in ("", other.meal)
        ]
        is_now = entry.timed and fact.when.hour is None
        by_hand = [e for e in by_hand_near(*self.record, entry) if e not in self.withdrawn]
        twin = twin_of(self.pack, entry, fact.when.hour is not None, by_hand)
        if twin and not (is_remeasured and is_now):
            return self.complete(twin, entry)
        is_new = is_remeasured or has_changed
        if alike and not (is_new and (is_now or any(e in self.added for e in alike))):
            return alike[0]
        while any(other.time == entry.time for other in alike):
            entry = replace(entry, time=entry.time + SECOND)
        self.added.append(entry)
        return entry

    def complete(self, twin: DiaryEntry, entry: DiaryEntry) -> DiaryEntry:
        whole = merged(self.pack, twin, entry)
        if whole != twin:
            self.withdrawn.append(twin)
            self.added.append(whole)
        return whole

    def in_place_of_the_stored(self, entry: DiaryEntry) -> DiaryEntry:
        """昨天的空腹记错了 may mean an entry from another conversation, if just one fits."""
        midnight = datetime.combine(entry.time.date(), time(), entry.time.tzinfo)
        fitting = [
            other
            for other in self.find(entry.person, midnight, midnight + timedelta(days=1))
            if other.origin in ("chat", "form") and other not in self.withdrawn
            if is_within(self.pack, other.meal, entry.meal)
        ]
        if len(fitting) != 1:
            return entry
        self.withdrawn += fitting
        return replace(entry, time=fitting[0].time, meal=fitting[0].meal, timed=fitting[0].timed)

    def holds(self, entry: DiaryEntry, fact: Fact) -> bool:
        """Whether the entry still says what this fact of a conversation made it say."""
        when = fact.when or When(entry.time.replace(tzinfo=None))  # 0.1.0 stored none
        told = self.entry(structs.replace(fact, when=when))
        is_same = (entry.person, entry.value) == (told.person, told.value)
        return is_same and meals_agree(self.pack, entry.meal, told.meal)

    def withdraw(self, fact: Fact, logged: datetime) -> None:
        assert fact.amount is not None
        low, high, _ = self.figures(fact.amount)
        stored = self.find(fact.person, logged, logged + SECOND)
        same = (e for e in stored if (e.low, e.high) == (round(low, 2), round(high, 2)))
        self.withdrawn += [entry for entry in same if entry not in self.withdrawn][:1]
