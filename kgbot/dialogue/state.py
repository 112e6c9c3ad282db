"""What a conversation remembers: plain, serialisable data of bounded size."""

from collections.abc import Mapping

from msgspec import Struct

from kgbot.nlu.parsed import SPEAKER, Amount, Dose, Mode, Portion, Presence, Printed, When
from kgbot.nlu.text import Span
from kgbot.pack.model import Where

MAX_FACTS = 120
FOLLOW_UP_TURNS = 4
HOUR = 3600
ANYONE = ""  # among trends, a person of whom the record holds nothing
RECALLED = -1  # the clause of a fact that a later message has taken up again


class Order(Struct, frozen=True):
    """How a clinician set one of the patient's own targets."""

    by: str  # who, and on which day
    situation: str  # the target's `holds_while`, as it was then


class Fact(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that was said, of one person at one time."""

    concept: str
    person: str
    time: float  # when it was so, in seconds since the epoch
    turn: int
    words: str
    spans: tuple[Span, ...]  # in that turn's text
    entry: Where  # the lexicon line that recognised it
    clause: int = RECALLED
    status: Presence = "present"
    mode: Mode = "real"
    ended: bool = False
    habitual: bool = False
    corrects: bool = False  # it puts right something that this conversation does not hold
    superseded: bool = False  # a later reading of the same measure is known
    read_as: tuple[str, str] | None = None  # a sound-alike in it, and the word that was read
    amount: Amount | None = None
    when: When | None = None
    printed: Printed | None = None
    dose: Dose | None = None
    names: tuple[str, ...] = ()  # of a drug that was listed under more than one
    allergen: str = ""
    grams: float | None = None
    portion: Portion | None = None
    lasted_hours: float | None = None
    tags: tuple[str, ...] = ()
    aspects: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()  # the words that set its denial, time or person
    in_log: bool = False  # it was told as one of a log of several readings
    recorded: bool = False  # it comes from the patient's record, not from this conversation
    order: Order | None = None

    @property
    def name(self) -> str:
        """花生过敏 is one of many facts whose concept is 过敏."""
        return self.allergen + self.concept

    @property
    def key(self) -> object:
        """The same for a fact and for an ask's own copy of it."""
        return (
            self.concept,
            self.person,
            self.turn,
            self.time,
            self.spans,
            self.amount,
            self.allergen,
        )


class Question(Struct, frozen=True):
    """A question of kgbot's that awaits its answer."""

    concept: str
    person: str
    turn: int
    about: tuple[Fact, ...]  # the message that it was asked for


class LastAsk(Struct, frozen=True):
    """What a follow-up leans on, and what 不是问这个 turns down."""

    words: str
    aspect: str
    terms: str  # separated by spaces
    answer: str  # the id of its rule or card
    guesses: tuple[str, ...]  # those that were given or offered for it so far


class Inquiry(Struct, frozen=True):
    """A symptom inquiry that is under way, and its open question."""

    complaint: str
    person: str
    asking: str = ""
    parts: tuple[str, ...] = ()  # of that finding, those that the question named
    count: int = 0  # of its questions so far
    turn: int = 0  # of the last one
    alarmed: bool = False  # a yes to the last one raised an alarm
    said: tuple[str, ...] = ()  # what the rules have said along the way


class Inquired(Struct, frozen=True, array_like=True):
    """A finding that was asked about, with its answer, or an inquiry that was begun."""

    person: str
    name: str
    status: Presence
    time: float


class Merged(Struct, frozen=True, array_like=True):
    """The diary's readings of one day and time of day."""

    clock: int  # of the first, in seconds since the epoch on the patient's own clock
    tag: str
    count: int
    total: float
    lowest: float


class Figure(Struct, frozen=True, array_like=True):
    """The value of a trend, and what was counted for it."""

    value: float
    basis: str
    readings: tuple[Merged, ...] = ()


class Receipt(Struct, frozen=True, omit_defaults=True):
    """What a fact of this conversation did to the record, so that a correction can undo it."""

    fact: Fact
    logged: float | None = None  # the time of its entry in the diary
    displaced: str = ""  # the items of the profile as they were, in JSON


class Recalled(Struct, frozen=True):
    """What the state holds of a record, beside its facts."""

    trends: Mapping[str, Mapping[str, Figure]]  # by person, then by name
    receipts: tuple[Receipt, ...] = ()


class Consulted(Struct, frozen=True):
    """The consultation that was last shown."""

    opener: str
    person: str
    turn: int
    said: tuple[int, ...]  # a mark for each of its lines
    has_asked: bool


class State(Struct, frozen=True):
    turn: int = 0
    facts: tuple[Fact, ...] = ()
    person: str = SPEAKER
    relative: str = ""
    topic: tuple[Fact, ...] = ()  # the last message that had a subject
    serving: tuple[Fact, ...] = ()  # the items of the meal last spoken of
    served: int = 0  # in this turn
    in_story: bool = False
    question: Question | None = None
    dangers: tuple[tuple[str, str], ...] = ()  # each open one, by person and rule
    emergencies: tuple[str, ...] = ()  # the people whose open danger is one
    alarmed: int = 0  # the turn that opened the latest danger
    grounds: tuple[Fact, ...] = ()  # the message that opened the latest emergency
    correcting: bool = False  # the last message said what was wrong, but not what is right
    fragment: str = ""  # the last short messages, which the next may complete
    offers: tuple[str, ...] = ()  # the known questions that the last reply offered
    last_ask: LastAsk | None = None
    asked: tuple[str, ...] = ()  # the rules whose questions have been put
    inquiry: Inquiry | None = None
    inquired: tuple[Inquired, ...] = ()
    record: Recalled | None = None  # None for a guest
    consulted: Consulted | None = None
    warned: tuple[int, ...] = ()  # a mark for each warning about a treatment that has been given

    @property
    def last_consultation(self) -> Consulted | None:
        """While a follow-up may still be about it."""
        last = self.consulted
        return last if last and self.turn - last.turn < FOLLOW_UP_TURNS else None

    @property
    def last_opener(self) -> str | None:
        return last.opener if (last := self.last_consultation) else None
