"""What `kgbot parse` gives."""

from typing import Literal

from msgspec import Struct

from kgbot.nlu.parsed import Amount, Presence
from kgbot.nlu.text import Span

Speaker = Literal["patient", "doctor"]

ASKED = "?"
ANSWERS = ("Assure", "Deny", "Uncertain")  # to a question of yes or no


class Slot(Struct, frozen=True, omit_defaults=True):
    domain: str
    slot: str
    value: str
    start: int | None
    end: int | None
    concept: str = ""
    amount: Amount | None = None
    entries: tuple[str, ...] = ()  # the lexicon lines that it came from


class Act(Struct, frozen=True):
    act: str
    slots: list[Slot]


class Finding(Struct, frozen=True):
    name: str
    status: Presence
    spans: list[Span]


class Understood(Struct, frozen=True):
    acts: list[Act]
    findings: list[Finding]
