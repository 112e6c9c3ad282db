"""Precision, recall and F1 over sets of found and wanted items."""

from collections.abc import Iterable, Set
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Score(Struct, frozen=True):
    precision: float
    recall: float
    f1: float
    support: int  # how many items were wanted


def share(part: float, whole: float) -> float:
    return round(part / whole, 3) if whole else 0.0


def micro_score(pairs: Iterable[tuple[Set[T], Set[T]]]) -> Score:
    """Pool the items of every (found, wanted) pair."""
    right = found = wanted = 0
    for got, gold in pairs:
        right, found, wanted = right + len(got & gold), found + len(got), wanted + len(gold)
    return Score(
        share(right, found), share(right, wanted), share(2 * right, found + wanted), wanted
    )
