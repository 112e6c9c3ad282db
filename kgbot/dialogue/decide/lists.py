"""Rank, cut and sum the things that a derived fact holds for."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct

from kgbot.dialogue.decide.evidence import Evidence
from kgbot.dialogue.decide.values import Interval, Value, interval_of, members, shown

T = TypeVar("T")


class Item(Struct, frozen=True):
    value: Value
    rank: float
    evidence: Evidence  # why it is in the list


def rank_of(value: Value) -> float:
    """What has no rank comes last."""
    interval = interval_of(value)
    return interval.high if interval else -math.inf


def ranked(items: list[Item]) -> list[Item]:
    """Equal ranks go by name, so that the order of telling changes nothing."""
    return sorted(items, key=lambda item: (-item.rank, shown(item.value)))


def cut(items: list[T], skip: Value, take: Value) -> list[T]:
    """Skipping wraps round, so that a count of days or of swaps walks through the list."""
    start, count = interval_of(skip), interval_of(take)
    first = int(start.low) % len(items) if start and items else 0
    return (items[first:] + items[:first])[: max(int(count.low), 0) if count else None]


def over_figures(combine: Callable[[Sequence[float]], float]) -> Callable[[Value], Value]:
    """Ranges are combined end by end. Items with no figure are left out."""

    def combined(value: Value) -> Value:
        figures = [figure for figure in map(interval_of, members(value)) if figure]
        if not figures:
            return None
        ends = zip(*((figure.low, figure.high) for figure in figures), strict=True)
        return Interval(*(round(combine(end), 9) for end in ends))

    return combined


TOTALS: dict[str, Callable[[Value], Value]] = {
    "个数": lambda value: float(len(members(value))),
    "合计": over_figures(math.fsum),
    "平均": over_figures(lambda figures: math.fsum(figures) / len(figures)),
    "最高": over_figures(max),
    "最低": over_figures(min),
    "第一个": lambda value: next(iter(members(value)), None),
    "其余": lambda value: members(value)[1:] or None,
}
