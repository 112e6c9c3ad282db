"""Numbers are compared as they stand, so both sides of a comparison must be in one unit."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kgbot.pack.compiling.guards import walk
from kgbot.pack.folding import fold_word
from kgbot.pack.logic import Arithmetic, Compare, Expression, Guard, Is, Name
from kgbot.pack.model import Concern, Derived, Pack, Row, Rule, Table, Veto, Where
from kgbot.pack.problems import Problem

OWN_UNITS = {"几小时前": "小时", "持续天数": "天", "克数": "克"}  # of a fact's own properties


@dataclass(frozen=True)
class Measured:
    name: str
    unit: str
    stated: Where | None = None  # where an author wrote the unit, and can change it


class UnitChecker:
    def __init__(self, pack: Pack) -> None:
        self.concepts, self.rulebook = pack.ontology.concepts, pack.rulebook
        self.lexicon = pack.lexicon
        self.tables = {table.name: table for table in pack.rulebook.columns.values()}

    def mismatches(self) -> Iterator[Problem]:
        book = self.rulebook
        rows = (row for table in self.tables.values() for row in table.rows)
        rules = (variant for rule in book.rules.values() for variant in rule.variants)
        owners: list[Rule | Derived | Veto | Row | Concern] = [
            *rules, *book.derived.values(), *book.vetoes.values(), *rows, *book.attention.values(),
        ]  # fmt: skip
        for owner in owners:
            yield from self.in_guard(owner.guard, owner.where)

    def in_guard(self, guard: Guard, where: Where) -> Iterator[Problem]:
        scope = {v: [w.name.head for w in has.options] for v, has in guard.variables.items()}
        for node in (node for condition in guard.conditions for node in walk(condition.test)):
            if isinstance(node, Compare) or (isinstance(node, Arithmetic) and is_sum(node)):
                left, right = self.measured(node.left, scope), self.measured(node.right, scope)
                if left and right:
                    yield from self.between(left, right, where)

    def between(self, left: list[Measured], right: list[Measured], at: Where) -> Iterator[Problem]:
        """A variable may range over several units, but each threshold must fit one of them."""
        if any(m.stated for m in left) and not any(m.stated for m in right):
            left, right = right, left
        sizes = {self.size(m.unit) for m in left}
        odd = [m for m in right if self.size(m.unit) not in sizes]
        for wrong in (m for m in odd if m.stated or odd == right):
            unit = left[0].unit
            message = f"“{wrong.name}”以 {wrong.unit} 计，却要和以 {unit} 计的“{left[0].name}”比较"
            advice = f"请把数值换算成 {unit}，单位也写 {unit}"
            yield Problem(wrong.stated or at, message, "unit-mismatch", advice)

    def measured(self, expression: Expression, scope: Mapping[str, list[str]]) -> list[Measured]:
        """The units that the expression may be in; none if that is not known."""
        if isinstance(expression, Arithmetic) and is_sum(expression):
            return self.measured(expression.left, scope) or self.measured(expression.right, scope)
        if not isinstance(expression, Name):
            return []
        keys = [key for key in expression.properties if key != "数值"]
        last = keys[-1] if keys else expression.head
        if keys and last in OWN_UNITS:
            return [Measured(str(expression), OWN_UNITS[last])]
        if table := self.rulebook.columns.get(last):
            return self.of_column(table, last, scope.get(expression.head, [expression.head]))
        if keys:
            return []
        if last not in scope and (threshold := self.of_threshold(last)):
            return threshold
        concepts = (self.concepts.get(name) for name in scope.get(last, [last]))
        return [Measured(c.name, c.scales[0].unit) for c in concepts if c and c.scales]

    def of_threshold(self, name: str) -> list[Measured]:
        limit = self.rulebook.thresholds.get(name)
        return [Measured(name, limit.unit, limit.where)] if limit and limit.unit else []

    def of_column(self, table: Table, column: str, owners: list[str]) -> list[Measured]:
        place = table.columns.index(column)
        rows = (row for row in table.rows if any(self.may_suit(row, owner) for owner in owners))
        cells = (cell for row in rows for cell in row.values[place : place + 1])
        return [m for cell in cells if isinstance(cell, Name) for m in self.of_threshold(str(cell))]

    def may_suit(self, row: Row, owner: str) -> bool:
        """A row for other measures (项 属于 肌酐) is in their units."""
        tests = (condition.test for condition in row.guard.conditions if not condition.blocks)
        return not any(
            all(self.are_other_measures(owner, str(option)) for option in test.options)
            for test in tests
            if isinstance(test, Is) and not test.subject.properties
        )

    def are_other_measures(self, *names: str) -> bool:
        one, other = map(self.concepts.get, names)
        if not (one and other and one.role == other.role == "measure"):
            return False
        return one.name not in other.kinds and other.name not in one.kinds

    def size(self, unit: str) -> object:
        word = fold_word(self.lexicon.folding, unit)
        known = self.lexicon.units.get(word)
        return (known.base, known.factor) if known else word


def is_sum(node: Arithmetic) -> bool:
    return node.operator in ("+", "-")
