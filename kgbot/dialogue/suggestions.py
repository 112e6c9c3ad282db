"""What might come next: for a clinician to review, and for a patient to ask."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from itertools import groupby, islice
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.decide.person import Person
from kgbot.dialogue.remember.tracking import Tracker, expectation
from kgbot.dialogue.state import Fact, State
from kgbot.dialogue.turn import MAX_MESSAGE, Dialogue, take_turn
from kgbot.nlu.acts import Speaker
from kgbot.nlu.parsed import ASKABLE, Expectation
from kgbot.nlu.understanding import Reader
from kgbot.pack.logic import TURN_NAMES
from kgbot.pack.model import DANGERS, Pack
from kgbot.reasoning.paths import Said, Situation, Suggestion, Walker, inquiry_edges, starts_after

MAX_TURNS = 300
MAX_TRIALS = 15  # of follow-up questions, each of which costs a turn


class Remark(Struct, frozen=True):
    role: Speaker
    text: Annotated[str, Meta(max_length=MAX_MESSAGE)] = ""
    entities: list[str] | None = None


class Consultation(Struct, frozen=True):
    turns: Annotated[list[Remark], Meta(max_length=MAX_TURNS)]


class Suggester:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.pack, self.concepts = reader, reader.pack, reader.pack.ontology.concepts
        self.walker = Walker(
            self.pack.ontology, self.pack.network, inquiry_edges(self.pack.inquiry)
        )
        heads = {head for head, _ in self.walker.onward}
        self.derived = heads & self.pack.rulebook.derived.keys()

    def after(self, turns: Sequence[Remark], now: datetime) -> list[Suggestion]:
        """For a clinician: what the doctor's next turn should raise."""
        runs = [
            Said(role == "patient", frozenset(name for turn in run for name in self.named(turn)))
            for role, run in groupby(turns, key=lambda turn: turn.role)
        ]
        state = State()
        if any(route.origin == "患者有" for route in self.pack.network.routes):
            for turn in (turn for turn in turns if turn.role == "patient"):
                state = self.tracked(state, turn, now.timestamp())
        return self.for_clinician(self.situation(state, runs, now))

    def tracked(self, state: State, turn: Remark, now: float) -> State:
        """A listed entity is taken to be so, unless the turn's words speak of it themselves."""
        parsed = self.reader.read(turn.text, expectation(self.pack, state, now))
        state = Tracker(self.pack, state, parsed, now).track().state
        unsaid = self.listed(turn) - {mention.concept.name for mention in parsed.mentions}
        facts = (
            Fact(name, state.person, now, state.turn, name, (), self.concepts[name].where)
            for name in sorted(unsaid)
        )
        return replace(state, facts=(*state.facts, *facts))

    def review(self, state: State, now: datetime) -> list[Suggestion]:
        return self.for_clinician(self.situation(state, runs_of(self.pack, state), now))

    def for_clinician(self, situation: Situation) -> list[Suggestion]:
        return self.walker.rank(situation, "clinician")[: self.walker.cutoff("clinician").most]

    def follow_ups(
        self, dialogue: Dialogue, said: Collection[str], now: datetime
    ) -> list[Suggestion]:
        """For the patient: questions that have been tried on this state, and were answered."""
        situation = self.situation(dialogue.state, runs_of(self.pack, dialogue.state), now)
        fresh = [s for s in self.walker.rank(situation, "patient") if s.name not in said]
        answered = self.answered(fresh[:MAX_TRIALS], dialogue, situation, now)
        return list(islice(answered, self.walker.cutoff("patient").most))

    def answered(
        self, questions: list[Suggestion], dialogue: Dialogue, situation: Situation, now: datetime
    ) -> Iterator[Suggestion]:
        heard = {rule.id for rule in dialogue.last.rules} if dialogue.last else set()
        told, had = situation.starts["患者说过"], situation.starts["患者有"]
        for question in questions:
            mentions = self.reader.read(question.name, Expectation()).mentions
            if any(m.concept.role == "treatment" and m.concept.name not in told for m in mentions):
                continue  # a drug that the patient has not named is never put to them
            outcome = take_turn(self.reader, dialogue, question.name, now)
            turn, state = outcome.turn, outcome.dialogue.state
            if turn.urgency in DANGERS and dialogue.state.dangers:
                return
            rules = {rule.id for rule in turn.explanation.rules}
            stated = {fact.concept for fact in state.facts if fact.turn == state.turn}
            is_plain = turn.urgency == "routine" and not turn.choices and stated <= had
            if turn.status == "answered" and is_plain and not rules <= heard:
                heard |= rules
                yield question

    def listed(self, turn: Remark) -> set[str]:
        """The turn's `entities` as concepts: a synonym is read as its concept."""
        names = set(turn.entities or ())
        others = (name[:MAX_MESSAGE] for name in names - self.concepts.keys())
        return (names & self.concepts.keys()).union(*map(self.mentioned, others))

    def named(self, turn: Remark) -> set[str]:
        return self.listed(turn) if turn.entities else self.mentioned(turn.text)

    def mentioned(self, text: str) -> set[str]:
        mentions = self.reader.read(text, Expectation(), mined=True).mentions
        return {mention.concept.name for mention in mentions if mention.concept.role in ASKABLE}

    def situation(self, state: State, runs: Sequence[Said], now: datetime) -> Situation:
        facts = [fact for fact in state.facts if fact.concept in self.concepts]
        person = Person(self.pack, state.person, [], facts, now.timestamp())
        evaluator = Evaluator(self.pack, person, dict.fromkeys(TURN_NAMES))
        own = [fact for fact in facts if fact.person == state.person]
        had = {fact.concept for fact in own if person.stands("has", fact)}
        had.update(name for name in self.derived if evaluator.has(name, []))
        starts = starts_after(runs)
        starts["患者有"] = had
        covered = {kind for name in had | starts["医生提过"] for kind in self.walker.kinds(name)}
        covered.update(fact.concept for fact in own if fact.status != "unsure")
        answers = {asked.name: asked for asked in state.inquired if asked.person == state.person}
        covered.update(name for name, asked in answers.items() if asked.status != "unsure")
        return Situation(starts, covered.union(self.unfitting_causes(evaluator)))

    def unfitting_causes(self, evaluator: Evaluator) -> Iterator[str]:
        """Those that the symptom inquiry would not put forward for this person."""
        for name, diagnosis in self.pack.inquiry.diagnoses.items():
            if not evaluator.holds(diagnosis.guard, {}, []):
                yield name
        for complaint in self.pack.inquiry.complaints.values():
            if not evaluator.holds(complaint.guard, {}, []):
                yield from complaint.causes


def runs_of(pack: Pack, state: State) -> list[Said]:
    """What a conversation remembers of the patient's words: all of them, then the latest."""
    concepts = pack.ontology.concepts

    def said(facts: Sequence[Fact]) -> Said:
        names = {f.concept for f in facts if f.status != "absent"} & concepts.keys()
        return Said(True, frozenset(name for name in names if concepts[name].role in ASKABLE))

    return [said(state.facts), said(state.topic)]
