"""What understanding a message yields: clauses, with their mentions and cues."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from kgbot.nlu.numbers import Number
from kgbot.nlu.text import Span, Text
from kgbot.pack.model import Concept, Cue, Where

Presence = Literal["present", "absent", "unsure"]
Mode = Literal["real", "supposed", "considered"]

SPEAKER = "我"
PRONOUN = "他"
HOURS = "小时"  # the base unit of durations
ASKABLE = ("thing", "finding", "treatment", "measure")
MEDICAL = ("finding", "treatment", "measure")
CHRONIC_HOURS = 24 * 14  # a complaint that has lasted this long is not an episode
FURTHEST_REACH = 30  # clauses that a cue reaches over, which keeps the work linear
OVER_HOURS = 24 * 365 * 20  # said to be this long ago (以前), even a lasting thing is over
UNSTATED_HOURS = 0.1  # with no word of time, a thing is now, but less so than one said to be


class Amount(Struct, frozen=True):
    """A value in its measure's first unit; the ends differ for 8点多 or 3到5."""

    low: float
    high: float
    unit: str
    said_unit: str = ""
    is_guess: bool = False  # no unit was said, and the figure is implausible in the usual one
    label: str = ""  # how to say it, where two figures would not do: LO, 8点多
    is_bound: bool = False  # 20以上: one end was said, and the other is an estimate


@dataclass(slots=True, eq=False)
class Match:
    """Where a name or pattern was found: one piece for each of its steps."""

    pieces: tuple[Span, ...]
    entry: Where
    start: int = field(init=False)
    end: int = field(init=False)

    def __post_init__(self) -> None:
        self.start, self.end = self.pieces[0][0], self.pieces[-1][1]


@dataclass(slots=True, eq=False)
class CueMatch(Match):
    name: str
    cue: Cue
    hours_ago: float | None = None
    names: frozenset[str] = frozenset()  # the measures that a resolution is about


@dataclass(slots=True, eq=False)
class Mention(Match):
    concept: Concept
    misspelt: bool = False
    amount: Amount | None = None
    number: Span | None = None  # where its amount is written
    grams: float | None = None
    lasted_hours: float | None = None
    status: Presence = "present"
    mode: Mode = "real"
    person: str = SPEAKER
    hours_ago: float = UNSTATED_HOURS
    ended: bool = False
    habitual: bool = False
    corrects: bool = False
    tags: list[Concept] = field(default_factory=list)
    aspects: list[str] = field(default_factory=list)
    cues: list[CueMatch] = field(default_factory=list)  # those that set its context


@dataclass(slots=True, eq=False)
class Clause:
    start: int
    end: int
    stop: int  # the end without its punctuation
    ends_sentence: bool
    mentions: list[Mention] = field(default_factory=list)  # by their last pieces, in order
    cues: list[CueMatch] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    unknown: list[Span] = field(default_factory=list)
    is_question: bool = False
    asked: list[Mention] = field(default_factory=list)  # what its question is about

    def with_role(self, *roles: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.concept.role in roles]

    def with_effect(self, *effects: str) -> list[CueMatch]:
        return [match for match in self.cues if match.cue.effect in effects]


@dataclass(frozen=True, slots=True)
class Expectation:
    """What the conversation so far lends to a short message."""

    person: str = SPEAKER
    relative: str = ""  # whom 他 or 她 would mean
    measure: str = ""  # what a bare number would be
    is_first: bool = True
    in_story: bool = False  # the last message set a scene: an exam, a drama
    prompts: tuple[str, ...] = ()  # what the other speaker has just asked and named


@dataclass(slots=True)
class Reading:
    text: Text
    edges: list[int]
    clauses: list[Clause]
    hits: dict[str, list[Span]]  # each word, <list> and <class> found
    person: str = SPEAKER  # who is being talked about at the end
    relative: str = ""
    unspent: list[CueMatch] = field(default_factory=list)  # cues that point at an earlier turn
    expected: Expectation = field(default_factory=Expectation)

    @property
    def has_unknown(self) -> bool:
        return any(clause.unknown for clause in self.clauses)

    @property
    def is_question(self) -> bool:
        return any(clause.is_question for clause in self.clauses)

    @property
    def mentions(self) -> list[Mention]:
        return [mention for clause in self.clauses for mention in clause.mentions]

    def with_effect(self, *effects: str) -> list[CueMatch]:
        return [m for clause in self.clauses for m in clause.cues if m.cue.effect in effects]
