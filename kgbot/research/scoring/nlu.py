"""Score acts and slots on Diachat dialogues, for each speaker, overall and by act and slot."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from kgbot.bot import Bot
from kgbot.nlu.acts import Speaker, Understood
from kgbot.nlu.acts.model import ASKED
from kgbot.research.learning.corpus import DiachatDialogue, SlotValue, Utterance
from kgbot.research.learning.diachat_labels import ROLES, with_history
from kgbot.research.scoring.scores import Score, micro_score


class Item(NamedTuple):
    """One slot of one act. An act without slots is one item, with blanks."""

    act: str
    domain: str = ""
    slot: str = ""
    value: str = ""


class Scored(Struct, frozen=True):
    role: Speaker
    text: str
    found: set[Item]
    wanted: set[Item]


class Miss(Struct, frozen=True):
    role: Speaker
    text: str
    extra: list[Item]
    missed: list[Item]


View = Callable[
    [set[Item]], set[tuple[str, ...]]
]  # its tuples start with what they are filed under

VIEWS: dict[str, View] = {
    "full": lambda items: set(items),
    "act": lambda items: {(item.act,) for item in items},
    "slot": lambda items: {
        (f"{item.domain}.{item.slot}", item.value)
        for item in items
        if item.value not in ("", ASKED)
    },
}


def score_nlu(
    bot: Bot, dialogues: Sequence[DiachatDialogue]
) -> tuple[dict[str, object], list[Miss]]:
    scored = [
        Scored(
            role, turn.text, found_items(bot.parse(turn.text, role, history)), wanted_items(turn)
        )
        for dialogue in dialogues
        for turn, role, history in with_history(dialogue)
    ]
    if not scored:
        raise ValueError("这些对话里没有一句标注过的话")
    figures: dict[str, object] = {}
    details: dict[str, object] = {}
    for role in ROLES.values():
        for name, view in VIEWS.items():
            pairs = [(view(s.found), view(s.wanted)) for s in scored if s.role == role]
            figures[f"{role}_{name}"] = micro_score(pairs).f1
            if name != "full":
                details[f"{role}_by_{name}"] = by_label(pairs)
    misses = [
        Miss(s.role, s.text, sorted(s.found - s.wanted), sorted(s.wanted - s.found))
        for s in scored
        if s.found != s.wanted
    ]
    return figures | details, misses


def by_label(pairs: list[tuple[set[tuple[str, ...]], set[tuple[str, ...]]]]) -> dict[str, Score]:
    labels = sorted({item[0] for found, wanted in pairs for item in found | wanted})
    return {
        label: micro_score(
            ({i for i in found if i[0] == label}, {i for i in wanted if i[0] == label})
            for found, wanted in pairs
        )
        for label in labels
    }


def item(act: str, fields: Iterable[str | None]) -> Item:
    """Width, case and spaces do not count."""
    folded = (unicodedata.normalize("NFKC", field or "").lower() for field in fields)
    return Item(act, *("".join(field.split()) for field in folded))


def found_items(understood: Understood) -> set[Item]:
    filled = {item(a.act, (s.domain, s.slot, s.value)) for a in understood.acts for s in a.slots}
    return filled | {Item(act.act) for act in understood.acts if not act.slots}


def wanted_items(utterance: Utterance) -> set[Item]:
    return {
        item(act.act_label, (slot.domain, slot.slot, slot.value))
        for act in utterance.acts
        for slot in act.slot_values or [SlotValue()]
    }
