"""What evaluating a condition leaves behind: its outcome, and all that it read."""

from msgspec import Struct

from kgbot.dialogue.decide.values import Truth, Value
from kgbot.dialogue.state import Fact
from kgbot.pack.graph import Triple
from kgbot.pack.logic import Condition
from kgbot.pack.model import Derived, Threshold, Where


class Membership(Struct, frozen=True):
    """A concept was found to count as a kind; the path is traced when it is shown."""

    concept: str
    kind: str


class Lookup(Struct, frozen=True):
    """A property of a concept, read from the class that holds it."""

    concept: str
    triple: Triple
    sources: tuple[str, ...]


class Worked(Struct, frozen=True):
    """A value from a table, a formula or a trend."""

    name: str
    value: Value
    sources: tuple[str, ...]
    where: Where
    basis: str = ""  # for a trend, the readings that were counted


class Assumed(Struct, frozen=True):
    """Nothing was said of this concept, and it is taken to be absent."""

    concept: str


Evidence = list[Fact | Threshold | Derived | Membership | Lookup | Worked | Assumed]


class Check(Struct, frozen=True):
    condition: Condition
    holds: Truth
    evidence: Evidence


def once_each(evidence: Evidence) -> Evidence:
    return list(dict(zip(map(id, evidence), evidence, strict=True)).values())


def leading_to(name: str, evidence: Evidence) -> Evidence:
    """Of the several objects of a property, keep the edge to the one that mattered."""
    if not evidence:
        return evidence
    keys = [item.triple[1] for item in evidence if isinstance(item, Lookup)]
    return [
        item
        for item in evidence
        if not isinstance(item, Lookup) or item.triple[1] != keys[-1] or item.triple[2] == name
    ]
