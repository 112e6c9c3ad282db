"""What must be among a person's facts for a rule to fire, so that a turn tries few rules."""

from collections.abc import Collection, Mapping

from kgbot.pack.logic import (
    AllOf,
    AnyOf,
    Compare,
    Constant,
    Expression,
    Guard,
    Has,
    Is,
    Known,
    Name,
    Relation,
    Test,
    Wanted,
)
from kgbot.pack.model import Concept, Table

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
    def __init__(
        self,
        concepts: Mapping[str, Concept],
        derived: Mapping[str, Guard],
        columns: Mapping[str, Table],
    ) -> None:
        self.concepts, self.derived, self.columns = concepts, derived, columns
        self.known: dict[int, Needs] = {}  # by the id of a derived fact's or a row's guard

    def of_guard(self, guard: Guard) -> Needs:
        required = (c.test for c in guard.conditions if not c.blocks)
        gathered = (n.head for n in guard.each.values() if str(n) in self.derived)
        lists = (Has("has", (Wanted(Name(name)),)) for name in gathered)
        return self.of_test(AllOf((*lists, *guard.variables.values(), *required)), guard.variables)

    def of_shared(self, guard: Guard) -> Needs:
        if id(guard) not in self.known:
            self.known[id(guard)] = []  # a cycle, reported elsewhere, ends here
            self.known[id(guard)] = self.of_guard(guard)
        return self.known[id(guard)]

    def of_test(self, test: Test, variables: Collection[str]) -> Needs:
        match test:
            case AllOf(operands):
                needs = {need for part in operands for need in self.of_test(part, variables)}
                return sorted(needs, key=self.breadth)
            case AnyOf(operands):
                return either([self.of_test(operand, variables) for operand in operands])
            case Has(relation, options) if relation != "relative_had":
                mark = MARKS.get(relation, AFFIRMED)
                return either([way for w in options for way in self.ways(mark, w)])
            case Is(Name(_, ()), options) if all(map(self.is_concept, options)):
                return [frozenset(NAMED + option.head for option in options)]
            case Compare(_, Name() as name, _) | Known(name) if self.is_concept(name):
                return [frozenset([VALUED + name.head])] * bool(self.concepts[name.head].scales)
            case Compare("=", Name() as name, Constant() as value):
                return self.of_cell(name, variables, value)
            case Compare(_, Name() as name, _) | Known(name) | Is(name, _):
                return self.of_cell(name, variables, None)
        return []

    def of_cell(self, name: Name, variables: Collection[str], wanted: Constant | None) -> Needs:
        """A table gives a value only by one of its rows, and a certain text by fewer still."""
        path = name.properties if name.head in variables else (name.head, *name.properties)
        if len(path) != 1 or not (table := self.columns.get(path[0])):
            return []
        place = table.columns.index(path[0])
        rows = (row for row in table.rows if may_give(row.values[place : place + 1], wanted))
        return either([self.of_shared(row.guard) for row in rows])

    def is_concept(self, name: Name) -> bool:
        return not name.properties and name.head in self.concepts

    def ways(self, mark: str, wanted: Wanted) -> list[Needs]:
        """A name holds by being said, with its tags, or by being derived."""
        name = wanted.name
        tags = [frozenset([NAMED + tag]) for tag in wanted.tags if tag in self.concepts]
        ways = [[*tags, frozenset([mark + name.head])]] if self.is_concept(name) else []
        if name.head in self.derived:
            ways.append(self.of_shared(self.derived[name.head]))
        return ways or [[]]

    def breadth(self, need: frozenset[str]) -> tuple[bool, int, list[str]]:
        """Narrow needs come first; last come those that most conversations meet."""
        concepts = [self.concepts[key[1:]] for key in need]
        shallowest = min(concept.depth for concept in concepts)
        common = any(c.role in ("aspect", "measure") or c.lifelong for c in concepts)
        return common, -shallowest, sorted(need)


def may_give(cell: tuple[Expression, ...], wanted: Constant | None) -> bool:
    """The cell is missing from a faulty row, which is reported elsewhere."""
    return any(not (wanted and isinstance(value, Constant)) or value == wanted for value in cell)


def either(alternatives: list[Needs]) -> Needs:
    """Whichever alternative holds, any one of its needs is met."""
    if not (alternatives and all(alternatives)):
        return []
    nths = ([needs[min(n, len(needs) - 1)] for needs in alternatives] for n in range(MAX_NEEDS))
    return list(dict.fromkeys(frozenset().union(*nth) for nth in nths))
