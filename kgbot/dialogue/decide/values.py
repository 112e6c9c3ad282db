"""Values in conditions and wording. A number may be an interval, and anything may be unknown."""

import math
import operator
from collections.abc import Callable
from itertools import product

from msgspec import Struct

from kgbot.dialogue.state import Fact
from kgbot.pack.model import Concept


class Interval(Struct, frozen=True):
    low: float
    high: float


class Match(Struct, frozen=True):
    """An item of a list that has several variables; each is one of its properties."""

    things: dict[str, "Value"]


Truth = bool | None  # None: not known
Value = None | float | str | Interval | Fact | Concept | Match | tuple["Value", ...]

OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": math.pow,
    "取整到": lambda number, step: math.floor(number / step + 0.5) * step,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}


def members(value: Value) -> tuple[Value, ...]:
    return value if isinstance(value, tuple) else () if value is None else (value,)


def interval_of(value: Value) -> Interval | None:
    if isinstance(value, Fact):
        return Interval(value.amount.low, value.amount.high) if value.amount else None
    if isinstance(value, float):
        return Interval(value, value)
    return value if isinstance(value, Interval) else None


def at_corners(symbol: str, left: Value, right: Value) -> list[float]:
    a, b = interval_of(left), interval_of(right)
    if a is None or b is None:
        return []
    return [OPERATORS[symbol](x, y) for x, y in product((a.low, a.high), (b.low, b.high))]


def compare(symbol: str, left: Value, right: Value) -> Truth:
    """Known only when it comes out the same across both intervals."""
    if isinstance(left, Fact) and isinstance(right, float) and left.amount:  # the usual cases
        holds = OPERATORS[symbol](left.amount.low, right)
        return bool(holds) if holds == OPERATORS[symbol](left.amount.high, right) else None
    if isinstance(left, float) and isinstance(right, float):
        return bool(OPERATORS[symbol](left, right))
    if left is None or right is None:
        return None
    if isinstance(left, str) and isinstance(right, str) and symbol in ("=", "!="):
        return (left == right) == (symbol == "=")
    outcomes = set(at_corners(symbol, left, right))
    return bool(outcomes.pop()) if len(outcomes) == 1 else None


def calculate(symbol: str, left: Value, right: Value) -> Interval | None:
    if symbol == "～":
        first, last = interval_of(left), interval_of(right)
        return Interval(first.low, last.high) if first and last else None
    try:
        results = [round(result, 9) for result in at_corners(symbol, left, right)]
    except (ArithmeticError, ValueError):
        return None
    return Interval(min(results), max(results)) if results else None


def figure(number: float, places: int | None) -> str:
    if places is None:
        return f"{round(number, 2):g}"
    return f"{round(number, places):.{max(places, 0)}f}"


def shown(value: Value, places: int | None = None) -> str:
    """A known value as a reply says it."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return figure(value, places)
    if isinstance(value, tuple):
        return "、".join(dict.fromkeys(shown(member, places) for member in value))
    if isinstance(value, Match):
        return shown(tuple(value.things.values()), places)
    if isinstance(value, Fact) and (not value.amount or value.amount.label):
        return value.amount.label if value.amount else value.name
    if interval := interval_of(value):
        low, high = figure(interval.low, places), figure(interval.high, places)
        return low if low == high else f"{low}～{high}"
    return value.name if isinstance(value, Concept) else ""
