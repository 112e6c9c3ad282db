"""Warnings about a treatment that this conversation has already given."""

from collections.abc import Iterable
from zlib import crc32

from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.state import State

MAX_WARNED = 60


def mark_of_warning(firing: Firing) -> int | None:
    """It goes by the words, so a warning with a new figure or drug in it is a new one."""
    rule, concepts = firing.rule, firing.evaluator.concepts
    words = firing.parts.get("verdict") or firing.parts.get("caution")
    warns = rule.urgency == "see_doctor" or firing.parts.keys() == {"caution"}
    is_of_a_treatment = any(
        concepts[f.concept].role == "treatment" for f in firing.bindings.values()
    )
    if not (words and warns and is_of_a_treatment) or firing.is_danger or rule.per_ask:
        return None
    return crc32(f"{firing.person} {words}".encode())


def is_repeat(state: State, firing: Firing) -> bool:
    return bool(state.warned) and mark_of_warning(firing) in state.warned


def warned_after(state: State, spoke: Iterable[Firing]) -> tuple[int, ...]:
    marks = filter(None, map(mark_of_warning, spoke))
    return tuple(dict.fromkeys((*state.warned, *marks)))[-MAX_WARNED:]
