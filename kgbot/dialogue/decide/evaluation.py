"""Evaluate guards for one person: bind their variables, and try their conditions in order."""

from collections.abc import Iterator, Mapping
from itertools import product

from kgbot.dialogue.decide.concept_tests import Trial, has_kind
from kgbot.dialogue.decide.evidence import Check, Evidence
from kgbot.dialogue.decide.lists import Item, cut, rank_of, ranked
from kgbot.dialogue.decide.lookup import Bindings, Lookups
from kgbot.dialogue.decide.person import Person
from kgbot.dialogue.decide.trials import Preparer
from kgbot.dialogue.decide.values import Match, Truth, Value, members
from kgbot.dialogue.state import Fact
from kgbot.pack.logic import Condition, Guard, Has, Name
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Concept, Derived, Pack

MAX_MATCHES = 40  # for one variable
MAX_ASSIGNMENTS = 20_000  # tried for one list; only a runaway pack gets there


@per_pack
def prepared(pack: Pack) -> dict[bool, dict[int, Trial]]:
    """The trial of each of the pack's conditions that has been used: by exactness, then by id."""
    return {False: {}, True: {}}


class Evaluator(Lookups):
    """Each test adds what it read to `evidence`, which becomes the explanation."""

    def __init__(self, pack: Pack, person: Person, turn_values: Mapping[str, Value]) -> None:
        super().__init__(pack, person, turn_values)
        self.prepared = prepared(pack)

    def matches(self, guard: Guard) -> list[dict[str, Fact]]:
        """Each way to bind the guard's variables, never two of them to the same thing."""
        if not guard.variables:
            return [{}]
        if len(guard.variables) == 1:
            ((variable, selector),) = guard.variables.items()
            return [{variable: fact} for fact in self.select(selector)]
        return [
            dict(zip(guard.variables, facts, strict=True))
            for facts in product(*map(self.select, guard.variables.values()))
            if identity(facts[0]) != identity(facts[1])
        ]

    def assignments(self, guard: Guard, outer: Bindings) -> Iterator[tuple[Bindings, Evidence]]:
        """As `matches`, over `each` too, and keeping equal readings of different times apart."""
        ways: list[tuple[Bindings, Evidence]] = [(outer, [])]
        for variable, name in guard.each.items():
            ways = [
                ({**bound, variable: item.value}, reasons + item.evidence)
                for bound, reasons in ways
                for item in self.listed(name, bound)
            ]
            if len(ways) > MAX_ASSIGNMENTS:
                raise OverflowError("the pack's lists are too long")
        found = (occasions(self.related(s), self.concepts) for s in guard.variables.values())
        for (bound, reasons), facts in product(ways, product(*found)):
            if len(set(map(id, facts))) == len(facts):
                yield {**bound, **dict(zip(guard.variables, facts, strict=True))}, reasons

    def listed(self, name: Name, bindings: Bindings) -> list[Item]:
        """An item of a gathered list has its own reasons, and not those of the whole list."""
        if str(name) not in bindings and (derived := self.rulebook.derived.get(str(name))):
            return [Item(i.value, 0, [derived, *i.evidence]) for i in self.items(derived, None)]
        read: Evidence = []
        return [Item(thing, 0, read) for thing in members(self.value(name, bindings, read))]

    def gather(self, derived: Derived, outer: Bindings) -> list[Item]:
        guard, plan, items = derived.guard, derived.gathering, []
        skip, take = (self.value(e, outer, []) if e else None for e in (plan.skip, plan.take))
        ways = list(self.assignments(guard, outer))
        if not (guard.conditions or plan.rank):  # nothing need be tried on those that are cut
            ways, skip, take = cut(ways, skip, take), None, None
        for bindings, reasons in ways:
            passes, checks = self.checks(guard, bindings)
            if passes:
                own = {name: bindings[name] for name in (*guard.each, *guard.variables)}
                read: Evidence = [thing for thing in own.values() if isinstance(thing, Fact)]
                rank = rank_of(self.value(plan.rank, bindings, read)) if plan.rank else 0
                thing = next(iter(own.values())) if len(own) == 1 else Match(own)
                items.append(Item(thing, rank, [*reasons, *read, *support(checks)]))
        return cut(ranked(items) if plan.rank else items, skip, take)

    def related(self, selector: Has) -> list[Fact]:
        facts: list[Fact] = []
        for wanted in selector.options:
            facts += self.person.related(selector.relation, wanted.name.head, wanted.tags)
        return facts

    def select(self, selector: Has) -> list[Fact]:
        facts = self.related(selector)
        return distinct(facts) if len(facts) > 1 else facts

    def checks(
        self, guard: Guard, bindings: Bindings, exact: bool = False
    ) -> tuple[bool, list[Check]]:
        """Whether the guard passes, and its conditions up to the first that stops it."""
        checks, trials = [], self.prepared[exact]
        for condition in guard.conditions:
            evidence: Evidence = []
            trial = trials.get(id(condition)) or self.trial(condition, bindings, exact)
            holds = trial(self, bindings, evidence)
            checks.append(Check(condition, holds, evidence))
            if (holds is True) is condition.blocks:  # `unless` blocks only when known to hold
                return False, checks
        return True, checks

    def made_exact(self, check: Check, bindings: Bindings) -> Check:
        """An `unless` is tried only until it cannot hold, but its record must be exact."""
        if check.holds is None:
            evidence: Evidence = []
            if self.trial(check.condition, bindings, exact=True)(self, bindings, evidence) is False:
                return Check(check.condition, False, evidence)
        return check

    def trial(self, condition: Condition, bindings: Bindings, exact: bool) -> Trial:
        trials = self.prepared[exact]
        if id(condition) not in trials:
            trials[id(condition)] = Preparer(self.pack, bindings, exact).trial(condition.test)
        return trials[id(condition)]

    def holds(
        self, guard: Guard, outer: Bindings, evidence: Evidence, exact: bool = False
    ) -> Truth:
        matches = self.matches(guard)
        outcome: Truth = False if matches else None
        for bindings in matches:
            passes, checks = self.checks(guard, {**outer, **bindings} if bindings else outer, exact)
            if passes:
                evidence += (*bindings.values(), *support(checks))
                return True
            if checks[-1].holds is None:
                outcome = None
        return outcome

    def has(self, kind: str, evidence: Evidence) -> Truth:
        """As the condition 有 would find it."""
        return has_kind(self.pack, "has", kind, (), False)(self, {}, evidence)


def distinct(facts: list[Fact]) -> list[Fact]:
    """The last of the facts that say the same, or else the last that was asked about."""
    found: dict[object, Fact] = {}
    for fact in facts:
        earlier = found.get(thing := identity(fact))
        if not (earlier and earlier.aspects and not fact.aspects):
            found[thing] = fact
    facts = list(found.values())
    if len(facts) > MAX_MATCHES:  # of very many readings, the extremes matter
        facts.sort(key=lambda fact: fact.amount.low if fact.amount else 0)
        del facts[MAX_MATCHES // 2 : -MAX_MATCHES // 2]
    return facts


def occasions(facts: list[Fact], concepts: Mapping[str, Concept]) -> list[Fact]:
    """The last telling of each thing; readings and portions that were told apart stay apart."""

    def occasion(fact: Fact) -> object:
        if concepts[fact.concept].counted:
            return fact.name, fact.turn
        is_measured = fact.amount or fact.portion
        return (identity(fact), fact.turn, fact.spans, fact.time) if is_measured else fact.name

    return list({occasion(fact): fact for fact in facts}.values())


def identity(fact: Fact) -> object:
    return (fact.concept, fact.amount, fact.tags) if fact.amount else fact.name


def support(checks: list[Check]) -> Evidence:
    """What the conditions that had to hold have read."""
    evidence: Evidence = []
    for check in checks:
        if not check.condition.blocks:
            evidence += check.evidence
    return evidence
