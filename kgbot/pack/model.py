"""A compiled pack: immutable plain data, which is also the format of the cache."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal, get_args

from msgspec import Struct

from kgbot.pack.card_texts import TextTerms
from kgbot.pack.consultation_model import Gathering, Line, Opening, Section
from kgbot.pack.inquiry_model import InquiryGraph
from kgbot.pack.logic import Expression, Guard, Wording
from kgbot.pack.network import Network
from kgbot.pack.record_model import GivenRecord, RecordPlan
from kgbot.pack.spellings import Spellings

Urgency = Literal["routine", "see_doctor", "act_now", "emergency"]
Part = Literal["first_aid", "verdict", "reason", "caution", "next_step", "question"]
Role = Literal["thing", "finding", "treatment", "measure", "aspect", "tag", "signal"]
Verification = Literal["confirmed", "second_hand", "unverified", "convention"]
Fallback = Literal["general", "last", "net"]
Status = Literal["answered", "asked", "unknown"]
Effect = Literal[
    "denied", "unsure", "supposed", "general", "considered", "taken", "stopped", "resolved",
    "actual", "habitual", "time", "person", "correction", "ellipsis", "act",
    "withdrawn", "allergic", "above", "below", "clock", "dismissed", "reminder", "briefly",
    "doubted", "difference", "price", "dose", "count", "range", "target", "unknown",
]  # fmt: skip
NumberKind = Literal[
    "value", "dose", "date", "hour", "duration", "count", "price", "difference", "marker",
    "range", "target", "mistake", "name", "impossible", "unknown",
]  # fmt: skip
Reach = Literal["next", "list", "clause", "sentence", "message", "previous", "before", "earlier"]
Listing = Literal["sounds", "names", "pinyin"]  # why a word is matched by sound
Gap = Literal["none", "near", "far"]
Value = float | str | tuple[str, ...]

URGENCIES: tuple[Urgency, ...] = get_args(Urgency)
PARTS: tuple[Part, ...] = get_args(Part)
DANGERS: tuple[Urgency, ...] = ("act_now", "emergency")
FOREVER = float("inf")
ROW = "concept."  # before its name, the id by which a concept's row is signed


def gravest(urgencies: Iterable[Urgency]) -> Urgency:
    return max(urgencies, key=URGENCIES.index, default="routine")


class Where(Struct, frozen=True, array_like=True, order=True):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Source(Struct, frozen=True):
    document: str
    status: Verification
    section: str = ""  # against which the statement was checked

    @property
    def citation(self) -> str:
        return f"{self.document} {self.section}".rstrip()


class Scale(Struct, frozen=True):
    """One unit that a measure is reported in, with the values plausible in it."""

    unit: str
    low: float
    high: float
    factor: float  # to the measure's first unit
    alone: bool  # the unit by itself tells the measure
    bare: bool  # a number without a unit may be in this one
    decimals: bool  # even if it has decimals


class Concept(Struct, frozen=True, omit_defaults=True):
    name: str
    where: Where
    parents: tuple[str, ...]
    lineage: tuple[str, ...]  # itself and its ancestors, nearest first
    kinds: frozenset[str]  # its lineage, and that of its active ingredients
    depth: int
    properties: dict[str, Value]
    sources: tuple[str, ...]
    role: Role
    family: str  # the ancestor that gave it its role
    lasts: float  # hours for which a statement of it stays current
    lifelong: bool = False
    whole: bool = False
    named: bool = True
    assumed_absent: bool = False
    counted: bool = False  # each turn that says it is remembered, not only the last
    slot: str = ""
    value_slot: str = ""
    act: str = ""
    overview: str = ""  # the aspect to answer when it is asked about in no particular way
    asked_of: tuple[str, ...] = ()  # for an aspect, the classes of its subject, likeliest first
    circumstance: bool = False  # an answer that does not heed it must say so
    describes: tuple[str, ...] = ()
    scales: tuple[Scale, ...] = ()
    pair: tuple[str, ...] = ()
    property_sources: dict[str, tuple[str, ...]] = {}

    def sources_of(self, key: str) -> tuple[str, ...]:
        return self.property_sources.get(key, self.sources)


class Property(Struct, frozen=True):
    range: Literal["number", "span", "text", "concept"]  # a span is kept as text: 120～180
    adds_up: bool  # gathered from every class, where others take the nearest
    counts_as: bool  # the subject counts as a kind of the object


class Ontology(Struct, frozen=True):
    concepts: dict[str, Concept]
    properties: dict[str, Property]
    sources: dict[str, Source]
    slots: frozenset[str]
    acts: frozenset[str]


class Step(Struct, frozen=True, array_like=True):
    gap: Gap  # what may lie between this step and the one before
    symbols: frozenset[str]  # words, sets of spellings, and <lists> or <classes> in brackets


class Pattern(Struct, frozen=True, array_like=True):
    target: str  # a concept or a cue
    steps: tuple[Step, ...]
    blocks: bool  # a look-alike: the target is not meant here
    where: Where
    mined: bool = False  # heard by `parse`, but never by the rules
    second: int = 0  # the rarest step after the one that it is filed under


class Cue(Struct, frozen=True):
    effect: Effect
    reach: Reach
    hours_ago: float | None
    now: bool
    person: str
    wider: str  # the word for that person which does not say which one: 孩子 for 儿子
    act: str
    speaker: str


class Numerals(Struct, frozen=True):
    digits: dict[str, int]
    powers: dict[str, int]
    point: str
    coin: str
    half: str
    several: str
    more: tuple[str, ...]
    through: tuple[str, ...]
    between: tuple[str, ...]
    counter: str


class Unit(Struct, frozen=True):
    base: str
    factor: float
    decimal: bool  # digits may follow it as its decimals, as in 一米六五
    kind: NumberKind  # of a number in it that no measure owns


class ValueWord(Struct, frozen=True):
    """A word that stands for a value, such as a meter's LO."""

    low: float
    high: float
    unit: str
    label: str


class Respellings(Struct, frozen=True):
    """How standard words are found behind other spellings."""

    readings: dict[str, tuple[str, ...]] = {}  # each character's toneless syllables
    words: dict[str, Listing] = {}  # those that are matched by sound
    by_sound: dict[str, tuple[str, ...]] = {}  # by their blurred syllables; () for a beginning
    table: dict[str, str] = {}  # a foreign or regional spelling, and its standard word
    doubtful: frozenset[str] = frozenset()  # those of the table that need evidence


class Vocabulary(Struct, frozen=True):
    folding: dict[str, str]
    names: dict[str, tuple[str, Where]]  # whole words; an ignored word has the concept ""
    respellings: Respellings
    lists: dict[str, tuple[str, ...]]  # a word, and the <lists> that hold it
    patterns: tuple[Pattern, ...]
    anchors: dict[str, tuple[int, ...]]  # a symbol, and the patterns worth trying on it
    spellings: Spellings
    dictionary: dict[str, int]  # for the segmenter: word frequencies, and 0 for prefixes
    plain_words: frozenset[str]  # general words that name no subject of their own
    light_words: frozenset[str]  # those of them that need no reading: grammar and fillers
    rare_characters: frozenset[str]  # plain alone, but often a piece of an unknown word


class Lexicon(Vocabulary, frozen=True):
    cues: dict[str, Cue]
    numerals: Numerals
    units: dict[str, Unit]
    values: dict[str, ValueWord]


class OwnWords(Struct, frozen=True):
    """The words that a clinic has given to concepts, and what they must not displace."""

    names: frozenset[str]
    patterns: frozenset[Where]
    respells: bool
    signs: frozenset[str]  # the findings and treatments that danger rules read
    builtin_lexicon: Lexicon


class Tally(Struct, frozen=True, array_like=True):
    """A mined line: how often its cue was seen, and its weight for each slot or act."""

    seen: int
    votes: dict[str, float]
    where: Where


Tallies = dict[str, Tally]  # by cue
KEEP = "取"  # the label of a phrase that fills a slot
STATEMENT = "陈述"  # the label of a clause that asks nothing
FILLED = "有值"  # as in Inform:有值, an act that holds some phrase


class Threshold(Struct, frozen=True):
    name: str
    value: float
    unit: str
    sources: tuple[str, ...]
    where: Where


class Derived(Struct, frozen=True):
    name: str
    guard: Guard
    needs: tuple[frozenset[str], ...]
    sources: tuple[str, ...]
    where: Where
    gathering: Gathering = Gathering()


class Row(Struct, frozen=True):
    guard: Guard
    needs: tuple[frozenset[str], ...]
    values: tuple[Expression, ...]
    sources: tuple[str, ...]
    where: Where


class Table(Struct, frozen=True):
    name: str
    variable: str  # empty where the table describes the person
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


class Example(Struct, frozen=True):
    rule: str
    turns: tuple[str, ...]
    fires: bool
    urgency: Urgency | None
    says: tuple[str, ...]
    never: tuple[str, ...]
    where: Where
    record: GivenRecord | None = None  # None: the patient is a guest


class Rule(Struct, frozen=True):
    id: str
    title: str
    guard: Guard
    needs: tuple[frozenset[str], ...]  # it cannot fire without one key from each set
    reads: frozenset[str]  # the concepts that can support it, through derived facts and tables
    urgency: Urgency
    about: str
    precedence: int | None  # its place when several dangers speak
    specificity: tuple[int, int]
    answers: frozenset[str]  # the only aspects that its wording answers; empty if not stated
    overrides: tuple[str, ...]
    override_patterns: tuple[str, ...]
    fallback: Fallback | None
    status: Status
    act: str
    slots: dict[str, str]
    wording: dict[Part, Wording]
    written: dict[Part, str]  # the same, as its author wrote it
    asks: str
    sources: tuple[str, ...]
    examples: tuple[Example, ...]
    where: Where
    per_ask: bool = False  # it is tried on each ask by itself, and not on the whole message
    aspects: frozenset[str] = frozenset()  # those that its conditions require
    card: "Card | None" = None
    opens: Opening | None = None
    line: Line | None = None
    choices: tuple[Wording, ...] = ()  # ready answers for a page

    @property
    def is_tried_by_itself(self) -> bool:
        """Not so a card, a line of a section, or an opener that stands in for another rule."""
        return not (self.card or self.line or (self.opens and self.opens.in_place_of))

    @property
    def variants(self) -> "tuple[Rule, ...]":
        """Itself, and each of a card's cases."""
        return (self, *self.card.cases) if self.card else (self,)

    @property
    def section(self) -> str:
        """Under which it is written."""
        return "cards" if self.card else "rules"

    @property
    def kind(self) -> str:
        return "问答卡" if self.card else "规则"


class Card(Struct, frozen=True):
    """What makes a rule a card: it is chosen by the likeness of an ask to its wordings."""

    about: tuple[tuple[str, ...], ...]  # the ask must name one concept from each group
    wordings: tuple[str, ...]  # the first is its question
    near_misses: tuple[str, ...]
    cases: tuple[Rule, ...]  # the first that holds speaks in its place
    concepts: frozenset[str]  # the classes that it speaks for: its subjects, and its cases'
    answer: str  # its text, without blanks
    attach_to: tuple[str, ...] = ()  # ids, or patterns of ids, after whose reply it is also said

    @property
    def texts(self) -> tuple[str, ...]:
        return (*self.wordings, self.answer)


class CardTerms(Struct, frozen=True, array_like=True):
    """One card's terms. Bytes hold arrays of numbers."""

    symbols: str  # a character for each term
    shares: bytes  # how much each belongs to the card; nothing, if only a near miss has it
    gists: bytes  # its share of the words which the wordings have in common
    holders: tuple[str, ...]  # the wordings and near misses that have it, as characters from 1
    lengths: bytes  # of those texts
    length: float
    named: frozenset[str]  # the concepts that its wordings name
    themes: frozenset[str]  # those that most of them name


class CardIndex(Struct, frozen=True):
    ids: tuple[str, ...] = ()
    texts: dict[str, bytes] = {}  # each, with its terms compressed
    numbers: dict[str, int] = {}  # of each term
    weights: bytes = b""  # by a term's number
    postings: tuple[bytes, ...] = ()  # by a term's number: each card's number and score for it
    cards: dict[str, CardTerms] = {}
    own: frozenset[str] = frozenset()  # the ids of those that a clinic has added

    @property
    def terms(self) -> TextTerms:
        return TextTerms(self.texts)


class Veto(Struct, frozen=True):
    name: str
    guard: Guard
    needs: tuple[frozenset[str], ...]
    forbids: tuple[str, ...]
    where: Where


class Concern(Struct, frozen=True):
    """A rule that puts a patient on the clinic's list of who needs attention."""

    name: str
    guard: Guard
    urgency: Urgency
    dangers: tuple[Urgency, ...]  # it is tried on each such danger that a chat has raised
    relatives: bool  # it is tried on the relatives in a record too
    rank: Expression | None
    why: Wording
    evidence: tuple[Expression, ...]  # what a handling covers; if empty, all that the guard read
    sources: tuple[str, ...]
    where: Where


class Rulebook(Struct, frozen=True):
    thresholds: dict[str, Threshold]
    derived: dict[str, Derived]
    columns: dict[str, Table]
    rules: dict[str, Rule]  # in the order of their ids
    vetoes: dict[str, Veto]
    vetoes_of: dict[str, tuple[str, ...]]  # a rule, and the vetoes that can forbid it
    messages: dict[str, Wording]
    sections: dict[str, Section]
    attention: dict[str, Concern]


class Exchange(Struct, frozen=True):
    """One turn of a conversation test, and what is expected of its reply."""

    patient: str
    minutes_later: int
    urgency: Urgency | None
    status: Status | None
    fires: tuple[str, ...]
    silent: tuple[str, ...]
    says: tuple[str, ...]
    never: tuple[str, ...]
    where: Where


class Review(Struct, frozen=True):
    by: str
    date: str
    lapsed: bool  # the entry, or something that it reads, has changed since
    fingerprint: str  # of the entry as it was signed
    signers: tuple[str, ...]  # all who signed it so


class Written(Struct, frozen=True, array_like=True):
    """An entry as text, by which two packs are compared."""

    where: Where
    fields: dict[str, str]


class Assurance(Struct, frozen=True):
    conversations: dict[str, tuple[Exchange, ...]]
    accepted: frozenset[tuple[tuple[str, ...], Urgency, str]]  # turns, and their last reply
    reviews: dict[str, Review]  # by rule or row
    subjects: dict[str, str]  # the start of a file's path, and the subject that it is read under
    usage: dict[str, int]  # ids joined by " + ", and how many replies rested on just those
    inquiries: dict[str, Rule]  # each complaint's, as a rule to read and sign
    written: dict[str, dict[str, Written]]  # by section, where compiling loses place or text


def signable(rules: dict[str, Rule], ontology: Ontology) -> dict[str, Rule | Concept]:
    return {**rules, **{ROW + name: concept for name, concept in ontology.concepts.items()}}


class Settings(Struct, frozen=True):
    """The concepts that have a special job."""

    default_measure: str = ""  # what a message that is only a figure gives
    unclear_figure: str = ""  # the signal for a number that may or may not be of that measure
    impossible_value: str = ""  # the signal for a value that its measure cannot have
    lab_test: str = ""  # the class of what a lab report's rows name
    unknown_test: str = ""  # what a row becomes if the pack lacks its test
    save_request: str = ""  # the signal that confirms a report's rows for the record
    protest: str = ""  # the signal for a value that is quoted only to dispute it
    unread_news: str = ""  # the signal for unread words about someone's present state
    unclear_correction: str = ""  # the signal for a correction that names no one item
    withdrawal: str = ""  # the signal that something was taken back
    allergy: str = ""  # what a food or drug becomes when someone is allergic to it
    dislike: str = ""  # what a food becomes when someone does not eat it
    help_called: str = ""  # the signal after which no reply says to call for help again
    in_care: str = ""  # the signal that hands an open emergency over
    ruled_out: str = ""  # the signal that an emergency's cause was checked, and is not so
    explain_request: str = ""  # the signal that asks for the last reply's reasons
    more_request: str = ""  # the signal that asks for what the last reply had no room for
    permission: str = ""  # the aspect that asks "may I?"
    choice: str = ""  # the signal that picks an offered question by its number
    person_request: str = ""  # the class of signals that are told how to reach a person
    complaint: str = ""  # the signal that is told so too, unless its message gets an answer
    rejection: str = ""  # the signal that the last answer or offer was not what was asked
    question: str = ""  # the aspect of a question that has no particular one
    open_question: str = ""  # the class of signals for a question with no subject of its own
    height: str = ""  # the measure after which a bare number is a weight: 170 75
    weight: str = ""
    history: str = ""  # the class of signals that tell of standing habits and past care
    goal: str = ""  # the signal whose words are the rest of its clause: what the patient will do
    background: str = ""  # so often named that it is the subject only when nothing else is
    served: str = ""  # the class of things that come in portions
    one_dish: str = ""  # the tag under which several of them are one item
    unserved: str = ""  # the signal for unknown words that stand where one of them would
    same_serving: str = ""  # the signal that takes up the last meal, or puts an item of it right
    more_serving: str = ""  # its kind that adds to that meal

    @property
    def raised_by_reading(self) -> set[str]:
        """The concepts that need no words of their own."""
        figures = {self.unclear_figure, self.impossible_value, self.unserved}
        refusals = {self.allergy, self.dislike}
        return {*figures, *refusals, self.unread_news, self.unclear_correction, self.withdrawal}


class Pack(Struct, frozen=True, dict=True):
    name: str
    hash: str
    extends: str
    waived: frozenset[str]
    settings: Settings
    ontology: Ontology
    lexicon: Lexicon
    rulebook: Rulebook
    inquiry: InquiryGraph
    record: RecordPlan
    assurance: Assurance
    network: Network
    phrasings: dict[str, list[str]]  # how the simulated patient talks
    tallies: dict[str, Tallies]  # fitted weights; no danger rests on them
    labelling: bytes  # those that no turn reads, as `pack/labelling` packs them
    meanings: dict[str, str]  # the words for each, separated by spaces
    cards: CardIndex = CardIndex()
    own_words: OwnWords | None = None
    build: str = ""  # tells one compilation of the built-in pack from another

    @cached_property
    def memo(self) -> dict[object, Any]:
        """For `per_pack`. It is neither stored nor copied."""
        return {}

    @property
    def reviewable(self) -> dict[str, Rule]:
        """All that speaks in an explanation."""
        return self.rulebook.rules | self.assurance.inquiries

    @cached_property
    def signable(self) -> dict[str, Rule | Concept]:
        """That, and each concept's row."""
        return signable(self.reviewable, self.ontology)
