"""Search for a patient and a message for which some guards all pass.

What the search does not model it takes as free, so "impossible" is certain and "possible" is not.
"""

import math
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from kgbot.authoring.checks.catalogue import Catalogue
from kgbot.authoring.checks.situation import Situation, Span, overlap
from kgbot.dialogue.decide.values import Truth
from kgbot.pack.logic import (
    AllOf,
    AnyOf,
    Arithmetic,
    Compare,
    Expression,
    Guard,
    Has,
    Is,
    Known,
    Name,
    Not,
    Possibly,
    Relation,
    Test,
    Wanted,
)
from kgbot.pack.model import Pack

MAX_CHOICES = 120  # that one search makes
TRUE: frozenset[Truth] = frozenset({True})
NOT_TRUE: frozenset[Truth] = frozenset({False, None})
IMPLIES: dict[Relation, tuple[Relation, ...]] = {
    "has": ("just_had", "ever_had", "involves"),
    "having": ("has", "just_had", "ever_had", "involves"),
    "just_had": ("ever_had",),
    "asks_only": ("asks_about",),
}
MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "=": "=", "!=": "!="}
OPPOSITE = {"<": ">=", ">=": "<", ">": "<=", "<=": ">", "=": "!=", "!=": "="}

Items = Mapping[str, str]  # a rule's variables, and the items of the situation that they stand for


@dataclass(frozen=True)
class Goal:
    """A test must come out as `value`; unless `sure`, "not known" will do too."""

    test: Test
    value: bool = True
    sure: bool = True
    items: Items = field(default_factory=dict)

    def of(self, test: Test) -> "Goal":
        return Goal(test, self.value, self.sure, self.items)

    @property
    def truths(self) -> frozenset[Truth]:
        return frozenset({self.value} if self.sure else {self.value, None})


Choices = list[list[Goal]]  # one goal of each must be met
Progress = tuple[Situation, Choices]


def as_test(guard: Guard) -> Test:
    """A test that is true exactly when the guard passes."""
    return AllOf(tuple(Possibly(Not(c.test)) if c.blocks else c.test for c in guard.conditions))


def span_of(operator: str, limit: float) -> Span:
    low = {">": math.nextafter(limit, math.inf), ">=": limit, "=": limit}
    high = {"<": math.nextafter(limit, -math.inf), "<=": limit, "=": limit}
    return low.get(operator, -math.inf), high.get(operator, math.inf)


def spelled(expression: Expression, items: Items) -> str:
    if isinstance(expression, Arithmetic):
        left, right = spelled(expression.left, items), spelled(expression.right, items)
        return f"({left} {expression.operator} {right})"
    if isinstance(expression, Name):
        return ".".join((items.get(expression.head, expression.head), *expression.properties))
    return str(expression.value)


class Solver:
    """With `exclusions`, it leaves out the patient who claims two things that cannot both be."""

    def __init__(self, pack: Pack, exclusions: Mapping[str, Collection[str]] | None = None) -> None:
        self.exclusions = exclusions or {}
        self.catalogue, self.concepts = Catalogue(pack), pack.ontology.concepts
        self.derived = pack.rulebook.derived

    def possible(self, guards: Iterable[tuple[Guard, Items]], start: Situation) -> Truth:
        """Whether the guards can all pass; None if that takes too long to find out."""
        goals: list[Goal] = []
        for guard, items in guards:
            goals.append(Goal(as_test(guard), items=items))
            for variable, selector in guard.variables.items():
                narrowed = start.among(items[variable], self.catalogue.selected(selector))
                if narrowed is None:
                    return False
                start = narrowed
                goals.append(Goal(selector))
        if (forced := self.follow(start, goals, [])) is None:
            return False
        outcome = self.search(*forced)
        # Trying choices in turn is slow to see that a late one can never be met.
        alone = (self.search(forced[0], [choice]) for choice in forced[1])
        return False if outcome is None and False in alone else outcome

    def follow(self, start: Situation, goals: list[Goal], choices: Choices) -> Progress | None:
        """Meet every goal that leaves no choice, and gather the choices."""
        situation: Situation | None = start
        seen: set[tuple[str, bool, bool]] = set()
        while goals and situation:
            goal = goals.pop()
            if parts := self.parts(goal):
                every, inner = parts
                goals, choices = (goals + inner, choices) if every else (goals, [*choices, inner])
            elif (key := (repr((goal.test, goal.items)), goal.value, goal.sure)) not in seen:
                seen.add(key)
                situation = self.suppose(situation, goal)
                goals += self.derivation(goal)
        return (situation, choices) if situation else None

    def search(self, situation: Situation, choices: Choices) -> Truth:
        """Depth first, from the narrowest choice."""
        stack = [(situation, choices)]
        for _ in range(MAX_CHOICES):
            if not stack:
                return False
            situation, choices = stack.pop()
            if not choices:
                return True
            narrowest, *others = sorted(choices, key=len)
            tried = (self.follow(situation, [goal], others) for goal in reversed(narrowest))
            stack += filter(None, tried)
        return None

    def parts(self, goal: Goal) -> tuple[bool, list[Goal]] | None:
        """The goals that meet a compound one, and whether all are needed or any will do."""
        match goal.test:
            case Not(operand):
                return True, [Goal(operand, not goal.value, goal.sure, goal.items)]
            case Possibly(operand):
                return True, [Goal(operand, goal.value, not goal.value, goal.items)]
            case AllOf(operands):
                return goal.value, [goal.of(operand) for operand in operands]
            case AnyOf(operands):
                return not goal.value, [goal.of(operand) for operand in operands]
            case Has(relation, options, 1) if len(options) > 1:
                return not goal.value, [goal.of(Has(relation, (wanted,))) for wanted in options]
            case Is(subject, options) if len(options) > 1 and not self.decided_item(goal):
                return not goal.value, [goal.of(Is(subject, (option,))) for option in options]
        return None

    def derivation(self, goal: Goal) -> list[Goal]:
        """What a derived fact's own conditions must do for the goal to be met."""
        match goal.test:
            case Has(relation, (Wanted(Name(name, ()), ()),)) if relation != "relative_had":
                fact = self.derived.get(name)
                if fact and not fact.guard.variables:
                    if not goal.value:
                        return [Goal(as_test(fact.guard), value=False, sure=False)]
                    if goal.sure and name not in self.concepts:
                        return [Goal(as_test(fact.guard))]
        return []

    def decided_item(self, goal: Goal) -> str | None:
        if isinstance(goal.test, Is) and any(o.head in goal.items for o in goal.test.options):
            return None
        return goal.items.get(self.catalogue.decided_item(goal.test) or "")

    def suppose(self, situation: Situation, goal: Goal) -> Situation | None:
        test, catalogue = goal.test, self.catalogue
        if item := self.decided_item(goal):
            truths = goal.truths
            fitting = (n for n in situation.items[item] if catalogue.decide(test, n) in truths)
            return situation.among(item, frozenset(fitting))
        match test:
            case Compare():
                return self.suppose_comparison(situation, goal, test)
            case Known(subject):
                known = ("known", spelled(subject, goal.items))
                return situation.where({known: frozenset({goal.value})})
            case Is(subject, (option,)):
                return self.suppose_class(situation, goal, subject, option)
        assert isinstance(test, Has)
        narrowed = situation.where(dict(self.claims(goal, test)))
        return narrowed and narrowed.where(self.ruled_out(goal, test))

    def ruled_out(self, goal: Goal, test: Has) -> dict[Hashable, frozenset[Truth]]:
        """Having a thing now is having nothing that is disjoint with it."""
        concept = self.concepts.get(str(test.options[0].name)) if len(test.options) == 1 else None
        if not concept or goal.truths != TRUE or test.relation not in ("has", "having"):
            return {}
        others = (other for kind in concept.lineage for other in self.exclusions.get(kind, ()))
        return {("has", "", (other,), (), 1): NOT_TRUE for other in others}

    def claims(self, goal: Goal, test: Has) -> Iterator[tuple[Hashable, frozenset[Truth]]]:
        """Having a thing is having each of its classes."""
        names = tuple(spelled(wanted.name, goal.items) for wanted in test.options)
        tags = tuple(tag for wanted in test.options for tag in wanted.tags)
        about = next(iter(goal.items.values()), "") if test.relation == "asks" else ""
        yield (test.relation, about, names, tags, test.at_least), goal.truths
        concept = self.concepts.get(names[0])
        if goal.truths == TRUE and len(names) == 1 and concept and names[0] not in self.derived:
            for relation in (test.relation, *IMPLIES.get(test.relation, ())):
                for kind in concept.kinds:
                    yield (relation, about, (kind,), (), 1), TRUE
                    yield (relation, "", (kind,), (), 1), TRUE

    def suppose_class(
        self, situation: Situation, goal: Goal, subject: Name, option: Name
    ) -> Situation | None:
        thing, kind = spelled(subject, goal.items), spelled(option, goal.items)
        tag = self.concepts.get(kind)
        if goal.truths != TRUE or not tag:
            return situation.where({("is", thing, kind): goal.truths})
        narrowed = situation.where({("is", thing, wider): TRUE for wider in tag.kinds})
        described = (self.concepts.get(name) for name in tag.describes)
        if narrowed and all(c and c.role == "measure" for c in described) and tag.describes:
            return narrowed.among((thing, tag.family), self.catalogue.under([kind]))  # only one
        return narrowed

    def suppose_comparison(
        self, situation: Situation, goal: Goal, test: Compare
    ) -> Situation | None:
        operator = test.operator if goal.value else OPPOSITE[test.operator]
        subject, other = test.left, test.right
        if self.catalogue.constant(subject) is not None:
            subject, other, operator = other, subject, MIRRORED[operator]
        number, limit = spelled(subject, goal.items), self.catalogue.constant(other)
        if limit is None:  # two unknowns: their difference is a number like any other
            number, second = sorted([number, spelled(other, goal.items)])
            operator = operator if number == spelled(subject, goal.items) else MIRRORED[operator]
            number, limit = f"{number} - {second}", 0.0
        if not goal.sure:
            return situation.reaching(number, span_of(operator, limit))
        span = overlap(span_of(operator, limit), self.usual(situation, number, subject))
        known = situation.where({("known", number): TRUE})
        return known.within(number, span) if known and span else None

    def usual(self, situation: Situation, number: str, subject: Expression) -> Span:
        if (fixed := self.catalogue.constant(subject)) is not None:
            return fixed, fixed
        measures = situation.items.get(number, frozenset(self.concepts.keys() & {number}))
        return self.catalogue.plausible(measures)
