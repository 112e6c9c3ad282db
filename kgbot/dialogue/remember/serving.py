"""The meal last told, which a later message may ask about, add to or put right."""

from msgspec.structs import replace

from kgbot.dialogue.state import RECALLED, Fact, State
from kgbot.nlu.parsed import Parsed
from kgbot.pack.model import Pack

MAX_ITEMS = 30
SERVING_TURNS = 6  # after so many turns on other matters, 这顿 no longer means it


class Serving:
    def __init__(self, pack: Pack, state: State, parsed: Parsed) -> None:
        self.concepts, self.settings, self.parsed = pack.ontology.concepts, pack.settings, parsed
        is_recent = state.turn - state.served < SERVING_TURNS
        self.last = [fact for fact in state.serving if is_recent and fact.concept in self.concepts]

    def of_kind(self, facts: list[Fact], *kinds: str) -> list[Fact]:
        return [fact for fact in facts if not self.concepts[fact.concept].kinds.isdisjoint(kinds)]

    def items(self, message: list[Fact]) -> tuple[Fact, ...]:
        return tuple(self.of_kind(message, self.settings.served, self.settings.unserved))[
            -MAX_ITEMS:
        ]

    def recalled(self, message: list[Fact]) -> list[Fact]:
        """What this message takes up of the last meal."""
        if not self.last:
            return []
        items = self.items(message)
        signals = self.of_kind(message, self.settings.same_serving)
        kept: list[Fact] = []
        if items:
            first = min(item.spans[-1][0] for item in items)
            leading = [signal for signal in signals if signal.spans[0][0] <= first < end(signal)]
            others = [old for old in self.last if not any(self.is_same(old, n) for n in items)]
            if self.of_kind(leading, self.settings.more_serving):
                kept = self.last
            elif leading and len(others) < len(self.last):
                kept = others
        elif self.parsed.lone_portion:
            kept = self.reportioned()
        elif signals and not (self.parsed.has_unknown or self.names_another_thing(message)):
            kept = self.last
        return [replace(fact, clause=RECALLED, aspects=()) for fact in kept]

    def names_another_thing(self, message: list[Fact]) -> bool:
        """跑步怎么调整 is not about the meal."""
        concepts = (self.concepts[fact.concept] for fact in message)
        return any(c.role in ("thing", "treatment") and c.named for c in concepts)

    def is_same(self, old: Fact, new: Fact) -> bool:
        """粥 may mean the 小米粥 that was told."""
        return new.concept in self.concepts[old.concept].kinds

    def reportioned(self) -> list[Fact]:
        """两碗呢 is of the only item, or of the first that came in bowls."""
        assert self.parsed.lone_portion
        portion, grams = self.parsed.lone_portion
        alike = (old for old in self.last if old.portion and old.portion.unit == portion.unit)
        meant = next(alike, None) if self.last[1:] else self.last[0]
        changed = [replace(f, portion=portion, grams=grams) if f is meant else f for f in self.last]
        return changed if meant else []


def end(fact: Fact) -> int:
    return fact.spans[-1][1]
