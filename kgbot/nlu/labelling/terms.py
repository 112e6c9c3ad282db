"""The mined terms: texts that have filled a slot before."""

from collections.abc import Mapping
from typing import NamedTuple

from kgbot.pack.model import Where


class Term(NamedTuple):
    usual: str  # the slot that it fills most often
    grade: int  # how often it fills a slot at all, in tenths
    chance: float  # the least with which it fills its usual slot: half its own rate
    entries: tuple[Where, ...]


def term_of(seen: int, fills: Mapping[str, float], *entries: Where) -> Term:
    """More sightings are assumed, so that a term seen once is not taken for certain."""
    usual, filled = max(fills, key=fills.__getitem__), sum(fills.values())
    return Term(
        usual, int(10 * filled / (seen + 1)), min(fills[usual] / (seen + 2), 1) / 2, entries
    )
