"""What a rule reads, and fingerprints that change when a rule, a row or any of that does."""

import hashlib
from collections.abc import Iterable, Sequence

import msgspec

from kgbot.pack.compiling.guards import walk
from kgbot.pack.compiling.wording import names_read
from kgbot.pack.consultation_model import Gathering
from kgbot.pack.logic import Expression, Guard, Known, Name, Test
from kgbot.pack.model import Concept, Concern, Derived, Rule, Rulebook
from kgbot.pack.record_model import RecordPlan


def names_in(trees: Iterable[Test | Expression]) -> set[str]:
    names = (node for tree in trees for node in walk(tree) if isinstance(node, Name))
    return {word for name in names for word in (name.head, *name.properties)}


def tests_of(guard: Guard) -> list[Test]:
    conditions = (condition.test for condition in guard.conditions)
    return [*map(Known, guard.each.values()), *guard.variables.values(), *conditions]


def names_behind(fact: Derived) -> set[str]:
    return names_in([*tests_of(fact.guard), *fact.gathering.expressions])


def names_of(rule: Rule) -> set[str]:
    """Those in its conditions and wording, and in each of a card's cases."""
    names: set[str] = set()
    for one in rule.variants:
        texts = (*one.wording.values(), *one.choices, *(one.line.cells if one.line else ()))
        printed = [name for wording in texts for name in names_read(wording)]
        names |= names_in([one.line.rank]) if one.line and one.line.rank else set()
        names |= names_in([*tests_of(one.guard), *printed]) | one.reads
    return names


def as_written(guard: Guard) -> object:
    selectors = {name: (has.relation, has.options) for name, has in guard.variables.items()}
    return selectors | guard.each, [(c.text.split(), c.blocks) for c in guard.conditions]


def digest(content: object) -> str:
    return hashlib.sha256(msgspec.json.encode(content, order="deterministic")).hexdigest()[:12]


def row_fingerprint(concept: Concept) -> str:
    """Of its classes and its own values. What it inherits is signed with the class."""
    return digest((concept.parents, concept.properties))


class Dependencies:
    """Follows names through derived facts, table columns and trends, down to thresholds."""

    def __init__(self, rulebook: Rulebook, record: RecordPlan) -> None:
        self.direct: dict[str, set[str]] = {}
        self.content: dict[str, object] = {}
        for name, limit in rulebook.thresholds.items():
            self.direct[name], self.content[name] = set(), (limit.value, limit.unit)
        for name, fact in rulebook.derived.items():
            self.direct[name] = names_behind(fact)
            self.content[name] = as_written(fact.guard)
            if fact.gathering != Gathering():
                self.content[name] = (self.content[name], fact.gathering)
        for name, table in rulebook.columns.items():
            cells = [(row.guard, row.values[table.columns.index(name)]) for row in table.rows]
            self.direct[name] = names_in(n for g, value in cells for n in (*tests_of(g), value))
            self.content[name] = [(as_written(guard), value) for guard, value in cells]
        for name, trend in record.trends.items():
            self.direct[name] = names_in(limit for _, limit in trend.limits)
            self.content[name] = msgspec.structs.replace(trend, sources=(), place=("", 0))

    def behind(self, words: Iterable[str]) -> set[str]:
        """The thresholds, derived facts and columns among the words, and all that they read."""
        found: set[str] = set()
        fresh = self.direct.keys() & words
        while fresh:
            found |= fresh
            fresh = {w for name in fresh for w in self.direct[name] if w in self.direct} - found
        return found

    def of_rule(self, rule: Rule) -> set[str]:
        return self.behind(names_of(rule))

    def of_concern(self, concern: Concern) -> set[str]:
        values = [*names_read(concern.why), *concern.evidence, *filter(None, [concern.rank])]
        return self.behind(names_in([*tests_of(concern.guard), *values]))

    def fingerprint(self, rule: Rule, cited: Sequence[str] = ()) -> str:
        """Titles, wordings, examples, places and sources do not count. A card's question does.

        In format 1 the sources counted; given those that were `cited` then, it is that fingerprint.
        """
        own = (as_written(rule.guard), rule.written, rule.urgency, cited, rule.asks)
        rank = (rule.about, rule.override_patterns, rule.fallback, rule.status, rule.act)
        read = [(name, self.content[name]) for name in sorted(self.of_rule(rule))]
        if not (card := rule.card):
            return digest((own, rank, read, *filter(None, (rule.opens, rule.line, rule.choices))))
        cases = map(self.fingerprint, card.cases)
        return digest((own, rank, read, rule.title, card.about, *cases, *card.attach_to))

    def signed_as(self, entry: Rule | Concept) -> str:
        """The fingerprint of anything that can be signed."""
        return self.fingerprint(entry) if isinstance(entry, Rule) else row_fingerprint(entry)
