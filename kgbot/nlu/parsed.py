"""What understanding a message yields: clauses, with their mentions and cues."""

from datetime import date, datetime
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.text import Span, Text, places
from kgbot.pack.model import Concept, Cue, Where

Presence = Literal["present", "absent", "unsure"]
Mode = Literal["real", "supposed", "considered"]
Standing = Literal["高", "低", "异常", "正常"]

SPEAKER = "我"
PRONOUN = "他"
BOTH = "<都>"  # after two people or two meals, it gives both of them what follows
COPULA = "<是>"
HOURS = "小时"  # the base unit of durations
ASKABLE = ("thing", "finding", "treatment", "measure")
MEDICAL = ("finding", "treatment", "measure")
CHRONIC_HOURS = 24 * 14  # a complaint that has lasted this long is not an episode
FURTHEST_REACH = 30  # clauses that a cue reaches over, which keeps the work linear
OVER_HOURS = 24 * 365 * 20  # said to be this long ago (以前), even a lasting thing is over
UNSTATED_HOURS = 0.1  # with no word of time, a thing is now, but less so than one said to be
UNKNOWN, IS_QUESTION = attrgetter("unknown"), attrgetter("is_question")


class Amount(Struct, frozen=True):
    """A value in its measure's first unit; the ends differ for 8点多 or 3到5."""

    low: float
    high: float
    unit: str
    said_unit: str = ""
    is_guess: bool = False  # no unit was said, and the figure is implausible in the usual one
    label: str = ""  # how to say it, where two figures would not do: LO, 8点多
    is_bound: bool = False  # 20以上: one end was said, and the other is an estimate
    typed: float | None = None  # the figure, if it had neither a decimal point nor a unit


class When(Struct, frozen=True):
    """What was said of the day and hour of a value. Times are on the patient's own clock."""

    told: datetime
    day: date | None = None
    hour: float | None = None  # on a dial, so perhaps twelve hours out
    hours: tuple[int, int, int] | None = None  # of that part of the day: earliest, usual, latest


class Dose(Struct, frozen=True, omit_defaults=True):
    words: str
    daily_mg: float | None = None
    daily_tablets: float | None = None
    single_mg: float | None = None  # the largest amount that it names
    times: float | None = None  # a day; not known for what is taken more seldom
    occasions: tuple[str, ...] = ()


class Portion(Struct, frozen=True, omit_defaults=True):
    """How much of a thing is served, in the speaker's own measure."""

    words: str = ""  # empty if no amount was said
    low: float = 1
    high: float = 1
    unit: str = ""  # 碗, 个, 两
    size: str = ""  # 大, 小
    dish: str = ""  # the whole name, where several things make one: 芹菜炒牛肉
    is_ingredient: bool = False  # of that dish, whose last thing has the amount


class Printed(Struct, frozen=True):
    """A row of a lab report, as the report has it."""

    name: str
    result: str  # with its unit
    reference: str
    standing: Standing | None  # by its own range or flag
    times_limit: float | None  # the result over the top of that range


class ReportRow(Struct, frozen=True):
    span: Span  # in the original text
    printed: Printed
    tags: list[Concept]


class Placed(Struct, eq=False, kw_only=True):
    """Keyword-only, so that subclasses may add fields that have no default."""

    start: int = 0
    end: int = 0


class Match(Placed):
    """Where a name or pattern was found: one piece for each of its steps."""

    pieces: tuple[Span, ...]
    entry: Where

    def __post_init__(self) -> None:
        self.start, self.end = self.pieces[0][0], self.pieces[-1][1]


class CueMatch(Match):
    name: str
    cue: Cue
    hours_ago: float | None = None
    names: frozenset[str] = frozenset()  # the measures that a resolution is about


class Mention(Match):
    concept: Concept
    misspelt: bool = False
    amount: Amount | None = None
    number: Span | None = None  # where its amount is written
    when: When | None = None  # of its amount; None if the day cannot be told
    in_column: bool = False  # its tags are those of a heading
    printed: Printed | None = None
    in_log: bool = False  # it is one of a log of several readings
    dose: Dose | None = None
    names: tuple[str, ...] = ()  # of a drug that is listed under more than one
    allergen: str = ""  # a concept, or the speaker's word for something that the pack lacks
    grams: float | None = None
    portion: Portion | None = None
    lasted_hours: float | None = None
    status: Presence = "present"
    mode: Mode = "real"
    person: str = SPEAKER
    hours_ago: float = UNSTATED_HOURS
    ended: bool = False
    habitual: bool = False
    corrects: bool = False
    tags: list[Concept] = []
    aspects: list[str] = []
    cues: list[CueMatch] = []  # those that set its context


class Clause(Struct, eq=False):
    start: int
    end: int
    stop: int  # the end without its punctuation
    ends_sentence: bool
    line: int
    mentions: list[Mention] = []  # by their last pieces, in order
    cues: list[CueMatch] = []
    numbers: list[Number] = []
    unknown: list[Span] = []  # nouns that the pack lacks
    unread: list[Span] = []  # those, other content words, and numbers of no known kind
    is_question: bool = False
    asked: list[Mention] = []  # what its question is about

    def with_role(self, *roles: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.concept.role in roles]

    def with_effect(self, *effects: str) -> list[CueMatch]:
        return [match for match in self.cues if match.cue.effect in effects]


class Expectation(Struct, frozen=True):
    """What the conversation so far lends to a short message."""

    person: str = SPEAKER
    relative: str = ""  # whom 他 or 她 would mean
    measure: str = ""  # what a bare number would be
    values: tuple[tuple[str, float], ...] = ()  # those last told, which a correction may mean
    people: tuple[str, ...] = ()  # of whom something is known, the latest last
    now: datetime = datetime(2000, 1, 1)  # on the patient's own clock
    day: date | None = None  # of the last value, which 那天 means
    columns: tuple[tuple[str, ...], ...] = ()  # the tags of each column of the last log
    drug: bool = False  # the last message was about one
    serving: bool = False  # the last message was about a meal
    emergency: bool = False  # one is open
    in_danger: bool = False  # a danger of `person` is open
    is_first: bool = True
    in_story: bool = False  # the last message set a scene: an exam, a drama
    prompts: tuple[str, ...] = ()  # what the other speaker has just asked and named


class Parsed(Struct):
    text: Text
    edges: list[int]
    clauses: list[Clause]
    hits: dict[str, list[Span]]  # each word, <list> and <class> found
    named: list[Span]  # its whole words, the ignored ones among them
    person: str = SPEAKER  # who is being talked about at the end
    relative: str = ""
    unspent: list[CueMatch] = []  # cues that point at an earlier turn
    expected: Expectation = Expectation()
    effects: set[str] = set()  # of all its cues
    rows: list[ReportRow] = []  # of a lab report
    days: list[tuple[Span, date]] = []  # each day that it names
    unknown_drugs: list[Span] = []
    clock: When | None = None  # the last time of day that it names
    lone_portion: tuple[Portion, float | None] | None = None  # with its grams: 两碗呢
    without_own_words: "Parsed | None" = None  # its scan, if a clinic's word has claimed any of it

    @property
    def has_unknown(self) -> bool:
        return any(map(UNKNOWN, self.clauses))

    @property
    def is_question(self) -> bool:
        return any(map(IS_QUESTION, self.clauses))

    def says(self, name: str, start: int, end: int) -> bool:
        """Whether a word of this list begins in the stretch."""
        return any(start <= begins < end for begins, _ in self.hits.get(name, ()))

    def places_of(self, *lists: str) -> set[int]:
        return set(places(span for name in lists for span in self.hits.get(name, ())))

    @property
    def numbers(self) -> list[Number]:
        return [number for clause in self.clauses for number in clause.numbers]

    @property
    def mentions(self) -> list[Mention]:
        return [mention for clause in self.clauses for mention in clause.mentions]

    def with_effect(self, *effects: str) -> list[CueMatch]:
        if self.effects.isdisjoint(effects):
            return []
        return [m for clause in self.clauses for m in clause.cues if m.cue.effect in effects]
