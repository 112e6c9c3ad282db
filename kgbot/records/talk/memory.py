"""A turn with the patient's record: recall it, answer, and note what the message changes."""

import logging
from collections.abc import Iterable
from datetime import datetime
from itertools import filterfalse

from msgspec.structs import replace
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from kgbot.bot import Bot
from kgbot.dialogue.decide.decision import speaking
from kgbot.dialogue.state import Fact, Recalled, Receipt, State
from kgbot.dialogue.turn import Dialogue, Outcome, take_turn
from kgbot.records.health import diary
from kgbot.records.health.ageing import Profile
from kgbot.records.health.changes import Change, diary_changes, profile_changes
from kgbot.records.health.entries import DiaryEntry
from kgbot.records.health.profile import load_profile, save_profile
from kgbot.records.health.tallies import load_tallies
from kgbot.records.talk.counting import Trends
from kgbot.records.talk.learning import Learner, origin
from kgbot.records.talk.logbook import Logbook
from kgbot.records.talk.notes import with_notes
from kgbot.records.talk.usual_targets import is_own_figure, no_less_urgent

log = logging.getLogger("kgbot")


class Visit:
    """One message from a patient. `answer` only reads; `save` writes, and the caller commits."""

    def __init__(self, connection: Connection, bot: Bot, patient: int, now: datetime) -> None:
        self.connection, self.reader, self.patient = connection, bot.reader, patient
        revision, kept = load_tallies(connection, patient)  # first: it vouches for what follows
        self.profile = load_profile(connection, patient, bot.pack, now)
        self.facts = self.profile.facts()
        self.trends = Trends(connection, patient, self.profile, revision, kept)
        self.added: list[DiaryEntry] = []
        self.withdrawn: list[DiaryEntry] = []

    def answer(self, dialogue: Dialogue, text: str) -> Outcome:
        state = in_step(dialogue.state, self.profile, self.unlogged(dialogue.state))
        dialogue = replace(dialogue, state=state)
        outcome = self.informed(dialogue, text)
        receipts = self.learn(state, outcome, text)
        if self.trends.update(self.added, self.withdrawn):  # a reading counts in its own reply
            outcome = self.informed(dialogue, text)
        outcome = self.safeguarded(outcome, dialogue, text)
        outcome = with_notes(outcome, self.profile, self.added, self.withdrawn)
        return replace(outcome, dialogue=without_record(outcome.dialogue, receipts))

    def unlogged(self, state: State) -> list[Receipt]:
        """The conversation's readings that have since been edited in the diary, or removed."""
        logged = [(int(r.logged), r) for r in receipts_in(state) if r.logged is not None]
        stored = diary.at_times(self.connection, self.patient, [time for time, _ in logged])
        holds = Logbook(self.profile.pack, self.connection, self.patient).holds
        return [
            receipt
            for time, receipt in logged
            if not any(e.time.timestamp() == time and holds(e, receipt.fact) for e in stored)
        ]

    def learn(self, state: State, outcome: Outcome, text: str) -> Iterable[Receipt]:
        # A question picked by its number is kgbot's wording, not the patient's.
        if outcome.heard and outcome.heard[0].text.original == text:
            parsed, tracked = outcome.heard
            logbook = Logbook(self.profile.pack, self.connection, self.patient)
            try:
                learner = Learner(self.profile, logbook, parsed)
                learner.learn(state, tracked, doubted(outcome))
                learner.note_question(outcome.dialogue.state)
            except SQLAlchemyError:
                raise
            except Exception:  # the patient must still get the answer
                log.exception("kgbot failed to note a message in the record")
                self.profile.items = dict(self.profile.stored)
            else:
                self.added, self.withdrawn = logbook.added, logbook.withdrawn
                return learner.receipts
        return receipts_in(state)

    def advise(self, dialogue: Dialogue, text: str) -> Outcome:
        """As `answer`, but nothing is learnt from the message."""
        outcome = self.informed(dialogue, text)
        if self.trends.update([], []):
            outcome = self.informed(dialogue, text)
        return self.safeguarded(outcome, dialogue, text)

    def safeguarded(self, outcome: Outcome, dialogue: Dialogue, text: str) -> Outcome:
        """A patient with targets of their own is also answered by the usual ones."""
        if not any(map(is_own_figure, self.facts)):
            return outcome
        return no_less_urgent(self.profile.pack, outcome, self.informed(dialogue, text, usual=True))

    def informed(self, dialogue: Dialogue, text: str, usual: bool = False) -> Outcome:
        known = filterfalse(is_own_figure, self.facts) if usual else self.facts
        facts = (*known, *dialogue.state.facts)
        state = replace(dialogue.state, facts=facts, record=Recalled(self.trends))
        return take_turn(self.reader, replace(dialogue, state=state), text, self.profile.now)

    def save(self) -> list[Change]:
        """Returns what the message has changed."""
        changed = save_profile(self.connection, self.patient, self.profile)
        for entry in self.withdrawn:
            diary.withdraw(self.connection, self.patient, entry.id)
        inserted = diary.insert_entries(self.connection, self.patient, self.added)
        self.trends.save(changed or bool(inserted or self.withdrawn), inserted == len(self.added))
        stored = (diary.find(self.connection, self.patient, entry, 0) for entry in self.added)
        readings = diary_changes(self.withdrawn, list(filter(None, stored)))
        return [*profile_changes(self.profile), *readings]


def doubted(outcome: Outcome) -> list[Fact]:
    """Whole numbers for which the reply asks again: 28, which may be 2.8."""
    return [
        fact
        for firing in speaking(outcome.firings)
        for fact in firing.bindings.values()
        if fact.concept == firing.rule.asks and fact.amount and fact.amount.typed
    ]


def receipts_in(state: State) -> tuple[Receipt, ...]:
    return state.record.receipts if state.record else ()


def in_step(state: State, profile: Profile, unlogged: Iterable[Receipt] = ()) -> State:
    """Forget what this conversation put in the record, if it has been changed there since."""
    receipts = receipts_in(state)
    in_danger = {person for person, _ in state.dangers}
    unkept = (r for r in receipts if r.logged is None and not profile.agrees_with(r.fact))
    stale = {origin(r.fact) for r in (*unkept, *unlogged) if r.fact.person not in in_danger}
    if not stale:
        return state

    def rest(facts: Iterable[Fact]) -> tuple[Fact, ...]:
        return tuple(fact for fact in facts if origin(fact) not in stale)

    question = state.question
    return replace(
        state,
        facts=rest(state.facts),
        topic=rest(state.topic),
        question=question and replace(question, about=rest(question.about)),
        record=Recalled({}, tuple(r for r in receipts if origin(r.fact) not in stale)),
    )


def with_profile(dialogue: Dialogue, profile: Profile) -> Dialogue:
    """A stored state, with what the profile now holds."""
    state = in_step(dialogue.state, profile)
    return replace(dialogue, state=replace(state, facts=(*profile.facts(), *state.facts)))


def without_record(dialogue: Dialogue, receipts: Iterable[Receipt]) -> Dialogue:
    """The state to store. Each turn recalls the record afresh, so edits take effect at once."""
    facts = tuple(fact for fact in dialogue.state.facts if not fact.recorded)
    remembered = set(map(origin, facts))
    record = Recalled({}, tuple(r for r in receipts if origin(r.fact) in remembered))
    state = replace(dialogue.state, facts=facts, record=record)
    return replace(dialogue, state=state)
