"""Play simulated patients against a pack, and watch for faults in how kgbot conducts the talk."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Literal

from msgspec import Struct

from kgbot.bot import Bot, Turn
from kgbot.dialogue.state import HOUR, State
from kgbot.nlu.parsed import Presence
from kgbot.pack.model import DANGERS
from kgbot.research.learning.corpus import DiachatDialogue
from kgbot.research.scoring.goals import DiachatGoals, PackGoals, Phrasebook, Wish
from kgbot.research.scoring.patient import Message, Noise, Patient
from kgbot.research.scoring.scores import share

FaultKind = Literal["crash", "loop", "repeated_question", "already_answered", "dead_end"]

START = datetime(2025, 1, 1, 2, tzinfo=UTC)
PACE = timedelta(seconds=30)
MAX_QUESTIONS = 8  # in a row, about one request
MAX_SAME_REPLY = 2  # in a row, to different messages
CLOSING_QUESTION = re.compile(r"[^。！？\n]+？(?=[^？”\n]*$)")


class Fault(Struct, frozen=True):
    kind: FaultKind
    turn: int  # counted from 1
    detail: str


class Exchange(Struct, frozen=True):
    patient: str
    kgbot: str


class Transcript(Struct):
    dialogue: int
    faults: list[Fault] = []
    requests: int = 0
    unmet: list[str] = []
    questions: int = 0
    turns: list[Exchange] = []


class SimulationReport(Struct, frozen=True):
    dialogues: int
    goals_met: float  # the share of dialogues with every request answered
    requests_met: float
    turns: float  # for each dialogue
    questions: int
    repeated_questions: int
    already_answered: int
    loops: int
    crashes: int
    dead_ends: int


def asked_about(state: State) -> str:
    """The concept that the last reply asked about, if any."""
    if state.inquiry and state.inquiry.turn == state.turn and not state.inquiry.alarmed:
        return state.inquiry.asking
    question = state.question
    return question.concept if question and question.turn == state.turn else ""


class Visit:
    """One dialogue. The patient goes through their wishes, and leaves in an emergency."""

    def __init__(self, bot: Bot, patient: Patient, number: int) -> None:
        self.conversation, self.concepts = bot.conversation(), bot.pack.ontology.concepts
        self.patient, self.transcript = patient, Transcript(number)
        self.told: dict[tuple[str, str], Presence] = {}  # by person and concept
        self.questions: set[tuple[str, str]] = set()  # by person, as concepts and as words
        self.same_replies = 0

    @property
    def state(self) -> State:
        return self.conversation.state.state

    def run(self, wishes: Sequence[Wish]) -> Transcript:
        for wish in wishes:
            turns = list(self.pursue(wish))
            if wish.wants_answer:
                self.transcript.requests += 1
                if not any(turn.status == "answered" for turn in turns):
                    self.transcript.unmet.append(wish.text)
            if turns[-1].urgency == "emergency":
                break
        return self.transcript

    def pursue(self, wish: Wish) -> Iterator[Turn]:
        """Say it, again if a typo spoilt it, and answer whatever kgbot asks."""
        meant = Message(wish.text, concept=wish.concept, status=wish.status)
        yield (turn := self.send(typed := self.patient.typed(meant)))
        if turn.status != "answered" and not typed.is_clear and not asked_about(self.state):
            yield (turn := self.send(meant))
        for _ in range(MAX_QUESTIONS + 1):
            if asked := asked_about(self.state):
                answer = self.patient.answer(self.concepts[asked])
            else:
                answer = self.patient.pick() if self.state.offers and wish.wants_answer else None
            if answer is None:
                return
            answer = self.patient.typed(answer)
            yield (turn := self.send(answer))
            if answer.is_clear and (turn.status == "unknown" or self.state.offers):
                self.fault("dead_end", "患者照着回答了，kgbot 却没有听懂")
                return
        self.fault("loop", f"连着问了 {MAX_QUESTIONS} 个以上的问题")

    def send(self, message: Message) -> Turn:
        earlier = self.transcript.turns[-1:]
        turn = self.conversation.say(message.text, START + PACE * len(self.transcript.turns))
        self.transcript.turns.append(Exchange(message.text, turn.reply))
        self.note(message)
        if turn.failure:
            self.fault("crash", turn.failure)
        if not turn.reply.strip():
            self.fault("dead_end", "回复是空的")
        is_same = any(e.kgbot == turn.reply and e.patient != turn.text for e in earlier)
        is_stuck = is_same and turn.status == "asked" and turn.urgency not in DANGERS
        self.same_replies = self.same_replies + 1 if is_stuck else 0
        if self.same_replies == MAX_SAME_REPLY:
            self.fault("loop", "对不同的话连着给出同一个回复")
        self.check_question(turn)
        return turn

    def note(self, message: Message) -> None:
        """What has been told: all that the patient clearly meant, and all that kgbot heard."""
        state = self.state
        for fact in (fact for fact in state.facts if fact.turn == state.turn):
            is_vague = fact.amount is not None and fact.amount.low < fact.amount.high
            if fact.ended or is_vague or fact.status == "unsure":
                self.told.pop((fact.person, fact.concept), None)
            elif self.is_current(fact.concept, fact.time):
                self.told[fact.person, fact.concept] = fact.status
        if message.concept:
            self.told[state.person, message.concept] = message.status

    def is_current(self, concept: str, time: float) -> bool:
        return START.timestamp() - time < self.concepts[concept].lasts * HOUR

    def check_question(self, turn: Turn) -> None:
        person, asked = self.state.person, asked_about(self.state)
        words = CLOSING_QUESTION.findall(turn.reply)
        if turn.status == "unknown" and not words:
            return  # at most a reminder of how the open question can be answered
        keys = {(person, key) for key in (asked, *words) if key}
        self.transcript.questions += bool(keys)
        if keys & self.questions:
            self.fault("repeated_question", "".join(words) or asked)
        elif asked and not self.checks_a_figure():
            parts = self.state.inquiry.parts if self.state.inquiry else ()
            for name in parts or [asked]:
                if known := self.answer_to(person, name):
                    self.fault("already_answered", f"问了{name}，但患者已经说过{known}")
        self.questions |= keys

    def checks_a_figure(self) -> bool:
        """Whether the question only asks to confirm a whole number: 31, which may be 3.1."""
        question = self.state.question
        told = [f for f in question.about if f.concept == question.concept] if question else []
        return any(fact.amount and fact.amount.typed for fact in told)

    def answer_to(self, person: str, asked: str) -> str:
        """What the patient has told that settles the question: a kind of it, or a wider denial."""
        for (who, name), status in self.told.items():
            narrower = status == "present" and asked in self.concepts[name].kinds
            wider = status == "absent" and name in self.concepts[asked].lineage
            if who == person and (name == asked or narrower or wider):
                return name
        return ""

    def fault(self, kind: FaultKind, detail: str) -> None:
        self.transcript.faults.append(Fault(kind, len(self.transcript.turns), detail))


def run_dialogues(
    bot: Bot, corpus: Sequence[DiachatDialogue] | None, count: int, noise: Noise, seed: int
) -> Iterator[Transcript]:
    """Each dialogue depends only on the seed and its own number."""
    book = Phrasebook(bot.pack)
    goals = PackGoals(bot.pack, book) if corpus is None else DiachatGoals(corpus, book)
    for number in range(1, count + 1):
        random = Random(f"{seed}/{number}")
        yield Visit(bot, Patient(bot.pack, book, noise, random), number).run(goals.draw(random))


def summarise(transcripts: Sequence[Transcript]) -> SimulationReport:
    faults = Counter(fault.kind for transcript in transcripts for fault in transcript.faults)
    requests, count = sum(t.requests for t in transcripts), len(transcripts)
    return SimulationReport(
        dialogues=count,
        goals_met=share(sum(not t.unmet for t in transcripts), count),
        requests_met=share(requests - sum(len(t.unmet) for t in transcripts), requests),
        turns=share(sum(len(t.turns) for t in transcripts), count),
        questions=sum(t.questions for t in transcripts),
        repeated_questions=faults["repeated_question"],
        already_answered=faults["already_answered"],
        loops=faults["loop"],
        crashes=faults["crash"],
        dead_ends=faults["dead_end"],
    )
