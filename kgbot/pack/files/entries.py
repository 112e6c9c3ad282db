"""The entries of a pack's files, as their authors write them (format 2)."""

import datetime
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, FiniteFloat

from kgbot.pack.consultation_model import Layout
from kgbot.pack.model import Effect, Fallback, Reach, Role, Status, Urgency, Verification
from kgbot.pack.network import Kind, Origin

FORMAT = 2
SECTION_MARK = "#"  # cds-2024#第九章: the statement was checked against that section
OWN_SOURCE = "出处"  # 禁忌出处 gives the source of the property 禁忌 alone

T = TypeVar("T")
Text = Annotated[str, Field(min_length=1)]
Several = Annotated[list[T], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]
Texts = Several[Text]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Entry(Strict):
    override: bool = False  # replaces the entry of this id in a lower layer
    amend: bool = Field(False, exclude=True)  # changes only the keys given, and keeps the rest
    based_on: str = Field("", exclude=True)  # the fingerprint of the entry that it changed


class Manifest(Strict):
    format: int
    name: Text
    extends: Literal["diabetes", "language"] = "diabetes"
    waive: dict[Text, Text] = {}  # a built-in danger example, and why it need not hold


class SourceEntry(Entry):
    citation: Text
    status: Verification


class ScaleEntry(Strict):
    unit: Text
    low: FiniteFloat = Field(alias="from")
    high: FiniteFloat = Field(alias="to")
    factor: FiniteFloat = Field(1, gt=0)
    alone: bool = False
    bare: bool = True
    decimals: bool = True


class ConceptEntry(Entry):
    """Keys other than these are properties, which the OWL schema must declare."""

    model_config = ConfigDict(extra="allow")

    parents: Texts = Field([], alias="is")
    source: Texts = []
    role: Role | None = None
    lasts: Annotated[str, Field(pattern=r"^(终身|长期|本句|\d+(小时|天))$")] | None = None
    whole: bool | None = None
    named: bool | None = None
    assumed_absent: bool | None = None
    counted: bool | None = None
    slot: str | None = None
    value_slot: str | None = None
    act: str | None = None
    overview: str | None = None
    asked_of: Texts | None = None
    circumstance: bool | None = None
    describes: Texts | None = None
    units: Several[ScaleEntry] | None = None
    pair: Texts | None = None

    @property
    def properties(self) -> dict[str, Any]:
        return {k: v for k, v in (self.model_extra or {}).items() if not k.endswith(OWN_SOURCE)}

    @property
    def property_sources(self) -> dict[str, tuple[str, ...]]:
        return {
            key.removesuffix(OWN_SOURCE): tuple(map(str, v if isinstance(v, list) else [v]))
            for key, v in (self.model_extra or {}).items()
            if key.endswith(OWN_SOURCE)
        }


class MinedWord(Strict):
    """A word with its evidence from a corpus, which no person has adopted yet."""

    text: Text
    count: int = Field(ge=0)
    precision: FiniteFloat | None = Field(None, ge=0, le=1)


class CueEntry(Entry):
    effect: Effect
    reach: Reach = "next"
    hours_ago: FiniteFloat | None = None
    now: bool = False
    person: str = ""
    wider: str = ""
    act: str = ""
    speaker: Literal["", "patient", "doctor"] = ""
    words: Texts


class UnitEntry(Entry):
    base: Text | None = None
    factor: FiniteFloat = 1
    decimal: bool = False
    kind: Literal["dose", "duration", "count", "price", "unknown"] = "unknown"
    words: Texts = []


class ValueEntry(Entry):
    low: FiniteFloat = Field(alias="from")
    high: FiniteFloat = Field(alias="to")
    unit: Text
    words: Texts


class NumeralsEntry(Entry):
    digits: dict[Text, int]
    powers: dict[Text, int]
    point: Text
    coin: Text
    half: Text
    several: Text
    more: Texts
    through: Texts
    between: Texts = []
    counter: Text


class TextEntry(Entry):
    text: Text


class ThresholdEntry(Entry):
    value: FiniteFloat
    unit: str = ""
    source: Texts = Field(min_length=1)


class Guarded(Entry):
    variables: dict[Text, Text] = Field({}, alias="for", max_length=2)
    when: Texts = []
    any: Texts = []
    unless: Texts = []


class Listing(Guarded):
    each: dict[Text, Text] = Field({}, max_length=3)
    rank: str = ""

    @property
    def bound(self) -> list[str]:
        return [*self.each, *self.variables]


class FactEntry(Listing):
    of: str = ""
    skip: str = ""
    take: str = ""
    source: Texts = []


class RowEntry(Guarded):
    then: Texts
    source: Texts = []


class TableEntry(Entry):
    variable: str = Field("", alias="for")
    gives: Texts
    source: Texts = []
    rows: list[RowEntry]


class VetoEntry(Guarded):
    forbids: Texts


class PrecedenceEntry(Entry):
    order: Texts


ProfileLine = Annotated[str, Field(pattern=r"^\S+( [0-9]+(\.[0-9]+)?)?$")]
DiaryLine = Annotated[str, Field(pattern=r"^[0-9]+天前 [0-9]+:[0-9]+( \S+)? [0-9]+(\.[0-9]+)?$")]


class ExampleEntry(Strict):
    turns: Texts = Field(min_length=1)
    urgency: Urgency | None = None
    says: Texts = []
    never: Texts = []
    profile: Several[ProfileLine] | None = None
    diary: Several[DiaryLine] | None = None


ShortExample = Annotated[
    ExampleEntry, BeforeValidator(lambda v: v if isinstance(v, dict) else {"turns": v})
]


class ExamplesEntry(Strict):
    fires: Several[ShortExample] = Field(min_length=1)
    silent: Several[ShortExample] = Field(min_length=1)


class ThenEntry(Strict):
    first_aid: Text | None = None
    verdict: Text | None = None
    reason: Text | None = None
    caution: Text | None = None
    next_step: Text | None = None
    question: Text | None = None


class SectionEntry(Entry):
    heading: str = ""
    layout: Layout = "list"
    columns: Texts = []
    gathers: Texts = []
    limit: int | None = Field(None, ge=1)
    recap: bool = False


class RuleEntry(Listing):
    id: Text
    title: Text
    urgency: Urgency = "routine"
    about: str = ""
    answers: Texts = []
    overrides: Texts = []
    involves: Texts = []
    fallback: Fallback | None = None
    status: Status = "answered"
    act: str = ""
    slots: dict[Text, Text] = {}
    shows: Texts = []
    in_place_of: Texts = []
    beside: Texts = []
    section: str = Field("", alias="in")
    cells: list[str] = []
    choices: Texts = []
    then: ThenEntry
    asks: str = ""
    source: Texts = Field(min_length=1)
    examples: ExamplesEntry


class CaseEntry(Guarded):
    say: Text | None = None
    add: Text | None = None
    then_ask: Text | None = None
    asks: str = ""
    urgency: Urgency | None = None
    act: str = ""
    source: Texts = []


class CardExamplesEntry(Strict):
    fires: Several[ShortExample] = []
    silent: Several[ShortExample] = []


class CardEntry(Entry):
    id: Text
    question: Text
    about: Texts = []
    wordings: Texts = []
    near_misses: Texts = Field([], alias="not")
    say: Text
    cases: list[CaseEntry] = []
    attach_to: Texts = []
    urgency: Urgency = "routine"
    involves: Texts = []
    status: Status = "answered"
    act: str = "Explanation"
    slots: dict[Text, Text] = {}
    source: Texts = Field(min_length=1)
    examples: CardExamplesEntry = CardExamplesEntry()


class ExchangeEntry(Strict):
    patient: Text
    minutes_later: int = Field(0, ge=0, le=10_000_000)
    urgency: Urgency | None = None
    status: Status | None = None
    fires: Texts = []
    silent: Texts = []
    says: Texts = []
    never: Texts = []


class ConversationEntry(Entry):
    turns: list[ExchangeEntry] = Field(min_length=1)


class AcceptedReply(Strict):
    turns: Texts
    urgency: Urgency
    reply: Text


class AcceptedEntry(Entry):
    """Replies that built-in examples did not expect, but that the pack's author intends."""

    reason: Text
    replies: list[AcceptedReply]


class ReviewEntry(Entry):
    by: Text
    date: datetime.date
    rules: dict[Text, Text]  # each id, and its fingerprint on that day
    cited: dict[Text, Texts] = {}  # each rule's sources, in a review that was made in format 1


class EdgesEntry(Entry):
    """Filed under "head relation". Each tail may carry a weight and a count: 胃镜 +0.8 ×120."""

    to: Texts = Field(min_length=1)
    seen: int = Field(0, ge=0)
    source: Texts = Field(min_length=1)


class RouteEntry(Entry):
    title: Text
    origin: Origin = Field(alias="from")
    via: Texts = Field(min_length=1, max_length=3)
    kind: Kind = "topic"
    weight: FiniteFloat = 0
    new_only: bool = False
    only_adds: bool = False
    blocks: bool = False


class AudienceEntry(Entry):
    threshold: FiniteFloat = Field(0.5, ge=0, le=1)
    most: int = Field(10, ge=0, le=1000)


# Sections whose entries have ids, so that a higher layer can replace or disable them.
ENTRY_SECTIONS: dict[str, type[Entry]] = {
    "sources": SourceEntry,
    "concepts": ConceptEntry,
    "cues": CueEntry,
    "units": UnitEntry,
    "values": ValueEntry,
    "numerals": NumeralsEntry,
    "settings": TextEntry,
    "characters": TextEntry,
    "messages": TextEntry,
    "thresholds": ThresholdEntry,
    "facts": FactEntry,
    "tables": TableEntry,
    "vetoes": VetoEntry,
    "sections": SectionEntry,
    "precedence": PrecedenceEntry,
    "rules": RuleEntry,
    "cards": CardEntry,
    "conversations": ConversationEntry,
    "accepted": AcceptedEntry,
    "reviews": ReviewEntry,
    "edges": EdgesEntry,
    "routes": RouteEntry,
    "audiences": AudienceEntry,
}
# Sections of words by owner, which add up across files and layers.
WORD_SECTIONS = (
    "words", "except", "lists", "ignore", "filler", "answers", "tallies", "phrasings",
    "sounds", "pinyin", "respell", "doubtful", "meanings", "subjects", "usage",
)  # fmt: skip
