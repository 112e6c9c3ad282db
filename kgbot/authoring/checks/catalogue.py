"""What the ontology alone says of the things that a rule's names can stand for."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from kgbot.authoring.checks.situation import ANY_NUMBER, Span
from kgbot.dialogue.decide.values import Truth, calculate, compare, interval_of, members
from kgbot.pack import graph
from kgbot.pack.logic import Compare, Constant, Expression, Has, Is, Known, Name, Test
from kgbot.pack.model import Pack, Value


class Catalogue:
    def __init__(self, pack: Pack) -> None:
        self.ontology, self.concepts = pack.ontology, pack.ontology.concepts
        self.thresholds, self.value_words = pack.rulebook.thresholds, pack.lexicon.values
        kinds = defaultdict(list)
        for concept in self.concepts.values():
            for kind in concept.kinds:
                kinds[kind].append(concept.name)
        self.kinds = {kind: frozenset(names) for kind, names in kinds.items()}
        self.value, self.plausible = cache(self._value), cache(self._plausible)

    def under(self, kinds: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*(self.kinds.get(kind, ()) for kind in kinds))

    def selected(self, selector: Has) -> frozenset[str]:
        return self.under(wanted.name.head for wanted in selector.options)

    def constant(self, expression: Expression) -> float | None:
        """The value of a number, a threshold, or arithmetic on those."""
        if isinstance(expression, Constant):
            return expression.value if isinstance(expression.value, float) else None
        if isinstance(expression, Name):
            threshold = self.thresholds.get(str(expression))
            return threshold.value if threshold else None
        left, right = self.constant(expression.left), self.constant(expression.right)
        result = interval_of(calculate(expression.operator, left, right))
        return result.low if result else None

    def _plausible(self, measures: frozenset[str]) -> Span:
        """The values that kgbot would take for a reading of one of these."""
        scales = [scale for name in measures for scale in self.concepts[name].scales]
        ends = [end * scale.factor for scale in scales for end in (scale.low, scale.high)]
        units = {scale.unit for scale in scales}
        ends += [e for w in self.value_words.values() if w.unit in units for e in (w.low, w.high)]
        return (min(ends), max(ends)) if ends else ANY_NUMBER

    def _value(self, name: str, key: str) -> Value | None:
        values = [holder.properties[key] for holder in graph.holders(self.ontology, name, key)]
        return graph.combined(values) if values else None

    def decided_item(self, test: Test) -> str | None:
        """The name whose concept alone decides the test, if there is one."""
        match test:
            case Is(Name(head, ()), options):
                kinds = [self.concepts.get(str(option)) for option in options]
                return head if all(kind and kind.role != "tag" for kind in kinds) else None
            case Is(Name(head, (key,)), options) if not any(o.properties for o in options):
                pass
            case Known(Name(head, (key,))):
                pass
            case Compare(_, Name(head, (key,)), limit) if self.constant(limit) is not None:
                pass
            case _:
                return None
        return head if key in self.ontology.properties else None

    def decide(self, test: Test, name: str) -> Truth:
        """The outcome of a test that has a `decided_item`, when that item is this concept."""
        match test:
            case Known(subject):
                return self.value(name, subject.properties[0]) is not None
            case Compare(operator, Name(_, (key,)), limit):
                return compare(operator, self.value(name, key), self.constant(limit))
        assert isinstance(test, Is)
        keys, options = test.subject.properties, [option.head for option in test.options]
        things = members(self.value(name, keys[0])) if keys else (name,)
        if not things:
            return None
        return any(t == o or t in self.kinds.get(o, ()) for t in things for o in options)
