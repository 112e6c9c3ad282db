"""What is being supposed about one patient and message, and whether it can all be so."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from kgbot.dialogue.decide.values import Truth

Span = tuple[float, float]
ANY_NUMBER: Span = (-math.inf, math.inf)
ANY_TRUTH: frozenset[Truth] = frozenset({True, False, None})


def overlap(a: Span, b: Span) -> Span | None:
    low, high = max(a[0], b[0]), min(a[1], b[1])
    return (low, high) if low <= high else None


@dataclass(frozen=True)
class Situation:
    """Each method gives the narrower situation, or None where the supposition cannot hold."""

    truths: dict[Hashable, frozenset[Truth]] = field(default_factory=dict)
    spans: dict[str, Span] = field(default_factory=dict)  # where a known number must lie
    reaches: tuple[tuple[str, Span], ...] = ()  # what a number, if known, must at least touch
    items: dict[Hashable, frozenset[str]] = field(default_factory=dict)  # what each can be

    def where(self, claims: dict[Hashable, frozenset[Truth]]) -> "Situation | None":
        narrowed = {key: self.truths.get(key, ANY_TRUTH) & truths for key, truths in claims.items()}
        return replace(self, truths=self.truths | narrowed) if all(narrowed.values()) else None

    def among(self, item: Hashable, concepts: frozenset[str]) -> "Situation | None":
        left = self.items.get(item, concepts) & concepts
        return replace(self, items=self.items | {item: left}) if left else None

    def within(self, number: str, span: Span) -> "Situation | None":
        left = overlap(self.spans.get(number, ANY_NUMBER), span)
        if left is None or not all(overlap(left, s) for n, s in self.reaches if n == number):
            return None
        return replace(self, spans=self.spans | {number: left})

    def reaching(self, number: str, span: Span) -> "Situation | None":
        if not overlap(self.spans.get(number, ANY_NUMBER), span):
            return None
        return replace(self, reaches=(*self.reaches, (number, span)))
