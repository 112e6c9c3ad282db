"""What must be among a person's facts for a rule to fire, so that a turn tries few rules."""

from collections.abc import Mapping

from kgbot.pack.logic import (
    AllOf,
    AnyOf,
    Compare,
    Guard,
    Has,
    Is,
    Known,
    Name,
    Relation,
    Test,
    Wanted,
)
from kgbot.pack.model import Concept

# A need is a set of keys, one of which the person must have. A key is a concept's name behind
# a mark that says how it came up.
Needs = list[frozenset[str]]

NAMED, AFFIRMED, VALUED, SAID, ASKED, REPORTED = "*+#!?="
MARKS: dict[Relation, str] = {
    "suspects": NAMED,
    "mentions": SAID,
    "asks": SAID,
    "asks_only": SAID,
    "asks_about": ASKED,
    "reports": REPORTED,
    "latest": VALUED,
}
MAX_NEEDS = 3  # kept for each alternative


class NeedFinder:
    def __init__(self, concepts: Mapping[str, Concept], derived: Mapping[str, Guard]) -> None:
        self.concepts, self.derived = concepts, derived
        self.of_derived: dict[str, Needs] = {}

    def of_guard(self, guard: Guard) -> Needs:
        required = (c.test for c in guard.conditions if not c.blocks)
        gathered = (n.head for n in guard.each.values() if str(n) in self.derived)
        lists = (Has("has", (Wanted(Name(name)),)) for name in gathered)
        return self.of_test(AllOf((*lists, *guard.variables.values(), *required)))

    def of_test(self, test: Test) -> Needs:
        match test:
            case AllOf(operands):
                needs = {need for operand in operands for need in self.of_test(operand)}
                return sorted(needs, key=self.breadth)
            case AnyOf(operands):
                return either([self.of_test(operand) for operand in operands])
            case Has(relation, options) if relation != "relative_had":
                mark = MARKS.get(relation, AFFIRMED)
                return either([way for w in options for way in self.ways(mark, w)])
            case Is(Name(_, ()), options) if all(map(self.is_concept, options)):
                return [frozenset(NAMED + option.head for option in options)]
            case Compare(_, Name() as name, _) | Known(name) if self.is_concept(name):
                return [frozenset([VALUED + name.head])] * bool(self.concepts[name.head].scales)
        return []

    def is_concept(self, name: Name) -> bool:
        return not name.properties and name.head in self.concepts

    def ways(self, mark: str, wanted: Wanted) -> list[Needs]:
        """A name holds by being said, with its tags, or by being derived."""
        name = wanted.name
        tags = [frozenset([NAMED + tag]) for tag in wanted.tags if tag in self.concepts]
        ways = [[*tags, frozenset([mark + name.head])]] if self.is_concept(name) else []
        if name.head in self.derived:
            if name.head not in self.of_derived:
                self.of_derived[name.head] = []  # a cycle, reported elsewhere, ends here
                self.of_derived[name.head] = self.of_guard(self.derived[name.head])
            ways.append(self.of_derived[name.head])
        return ways or [[]]

    def breadth(self, need: frozenset[str]) -> tuple[bool, int, list[str]]:
        """Narrow needs come first; last come those that most conversations meet."""
        concepts = [self.concepts[key[1:]] for key in need]
        shallowest = min(concept.depth for concept in concepts)
        common = any(c.role in ("aspect", "measure") or c.lifelong for c in concepts)
        return common, -shallowest, sorted(need)


def either(alternatives: list[Needs]) -> Needs:
    """Whichever alternative holds, any one of its needs is met."""
    if not all(alternatives):
        return []
    nths = ([needs[min(n, len(needs) - 1)] for needs in alternatives] for n in range(MAX_NEEDS))
    return list(dict.fromkeys(frozenset().union(*nth) for nth in nths))
