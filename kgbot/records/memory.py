"""A turn with the patient's record: recall it, answer, and note what the message changes."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from msgspec import structs
from sqlalchemy import Connection, and_, delete, not_

from kgbot.bot import Bot
from kgbot.dialogue.recall import Tallies, empty_tallies, figures, tallied
from kgbot.dialogue.state import ANYONE, Fact, Recalled, Receipt, State
from kgbot.dialogue.trends import DAY, Sample
from kgbot.dialogue.turn import Dialogue, Outcome, take_turn
from kgbot.records import diary
from kgbot.records.entries import DiaryEntry, local_zone, utc_offset
from kgbot.records.learning import Learner, origin
from kgbot.records.notes import with_notes
from kgbot.records.profile import load_profile, save_profile
from kgbot.records.record_tables import diary_entries
from kgbot.records.tallies import DayTallies, keep_tallies, load_tallies

REPEATED_WITHIN = 3 * 3600  # seconds: the same figure told again is the same reading


@dataclass
class Visit:
    """One message from a patient. `answer` only reads; `save` writes, and the caller commits."""

    connection: Connection
    bot: Bot
    patient: int
    now: datetime
    added: list[DiaryEntry] = field(default_factory=list)
    withdrawn: list[DiaryEntry] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.pack, self.now = self.bot.pack, self.now.astimezone(local_zone())
        self.offset = utc_offset(self.now)
        self.today = int(self.now.timestamp() + self.offset) // DAY
        self.valid_for = (self.pack.hash, self.today, self.offset)
        self.revision, self.kept = load_tallies(self.connection, self.patient)
        self.profile = load_profile(self.connection, self.patient, self.pack, self.now)
        self.facts = self.profile.facts()
        valid = self.kept and self.kept.valid_for == self.valid_for
        self.tallies = self.kept.people if self.kept and valid else self.counted()

    def answer(self, dialogue: Dialogue, text: str) -> Outcome:
        state = self.in_step(dialogue.state)
        dialogue = structs.replace(dialogue, state=state)
        outcome = self.informed(dialogue, text)
        receipts = state.record.receipts if state.record else ()
        # A question picked by its number is kgbot's wording, not the patient's.
        if outcome.heard and outcome.heard[0].text.original == text:
            reading, tracked = outcome.heard
            learner = Learner(self.bot.reader, self.profile, reading, self.find_repeat)
            learner.learn(state, tracked)
            self.added, self.withdrawn = learner.added, learner.withdrawn
            receipts = tuple(learner.receipts)
            if self.recount():  # the third high value must count in its own reply
                outcome = self.informed(dialogue, text)
            outcome = with_notes(outcome, self.profile, self.added, self.withdrawn)
        return replace(outcome, dialogue=without_record(outcome.dialogue, receipts))

    def informed(self, dialogue: Dialogue, text: str) -> Outcome:
        """The turn with the record behind it. Nothing is learnt from it."""
        state = dialogue.state
        trends = {person: figures(self.pack, found) for person, found in self.tallies.items()}
        state = structs.replace(state, facts=(*self.facts, *state.facts), record=Recalled(trends))
        return take_turn(self.bot.reader, structs.replace(dialogue, state=state), text, self.now)

    def in_step(self, state: State) -> State:
        """Forget what this conversation put in the profile, if it has been changed there since."""
        if state.record is None:
            return state
        in_danger = {person for person, _ in state.dangers}
        stale = {
            origin(receipt.fact)
            for receipt in state.record.receipts
            if receipt.logged is None and receipt.fact.person not in in_danger
            if not self.profile.agrees_with(receipt.fact)
        }
        if not stale:
            return state
        receipts = tuple(r for r in state.record.receipts if origin(r.fact) not in stale)

        def rest(facts: Iterable[Fact]) -> tuple[Fact, ...]:
            return tuple(fact for fact in facts if origin(fact) not in stale)

        question = state.question and structs.replace(
            state.question, about=rest(state.question.about)
        )
        return structs.replace(
            state,
            facts=rest(state.facts),
            topic=rest(state.topic),
            question=question,
            record=Recalled({}, receipts),
        )

    def find_repeat(self, entry: DiaryEntry) -> DiaryEntry | None:
        alike = diary.same_as(self.patient, entry, REPEATED_WITHIN)
        return next(iter(diary.fetch(self.connection, alike, limit=1)), None)

    def empty(self, person: str) -> Tallies:
        return empty_tallies(self.pack, person, self.profile.facts(), self.now.timestamp())

    def counted(self) -> dict[str, Tallies]:
        """Everyone's tallies from the diary itself, without the entries that are withdrawn."""
        days = max((t.days + t.days_ago for t in self.pack.record.trends.values()), default=0)
        recent = diary.within(self.patient, None, self.now - timedelta(days=days), None)
        wanted = and_(recent, *(not_(diary.same_as(self.patient, e)) for e in self.withdrawn))
        found = {ANYONE: [], **diary.samples(self.connection, wanted, self.offset)}
        return {
            person: tallied(self.pack, self.empty(person), samples, self.today)
            for person, samples in found.items()
        }

    def recount(self) -> bool:
        """Bring the tallies up to date with this message. Returns whether they changed."""
        before = self.tallies
        if self.withdrawn or (any(self.profile.changes()) and self.targets_moved()):
            self.tallies = self.counted()
        new = defaultdict(list)
        for entry in self.added:
            clock = int(entry.time.timestamp()) + self.offset
            new[entry.person].append(Sample(clock, entry.value, entry.meal))
        self.tallies = self.tallies | {
            who: tallied(self.pack, self.tallies.get(who) or self.empty(who), samples, self.today)
            for who, samples in new.items()
        }
        return self.tallies != before

    def targets_moved(self) -> bool:
        return any(
            limits(self.empty(person)) != limits(tallies)
            for person, tallies in self.tallies.items()
            if person != ANYONE
        )

    def save(self) -> None:
        changed = save_profile(self.connection, self.patient, self.profile)
        for entry in self.withdrawn:
            self.connection.execute(delete(diary_entries).where(diary.same_as(self.patient, entry)))
        inserted = diary.insert_entries(self.connection, self.patient, self.added)
        tallies = DayTallies(self.valid_for, self.tallies)
        if changed or self.added or self.withdrawn or tallies != self.kept:
            exact = inserted == len(self.added)
            keep_tallies(self.connection, self.patient, self.revision, tallies if exact else None)


def limits(tallies: Tallies) -> dict[str, object]:
    return {name: tally.limits for name, tally in tallies.items()}


def without_record(dialogue: Dialogue, receipts: Iterable[Receipt]) -> Dialogue:
    """The state to store. Each turn recalls the record afresh, so edits take effect at once."""
    facts = tuple(fact for fact in dialogue.state.facts if not fact.recorded)
    remembered = set(map(origin, facts))
    record = Recalled({}, tuple(r for r in receipts if origin(r.fact) in remembered))
    state = structs.replace(dialogue.state, facts=facts, record=record)
    return structs.replace(dialogue, state=state)
