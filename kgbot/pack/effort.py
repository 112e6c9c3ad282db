"""Refuse conditions that, followed through derived facts and tables, would stall a turn."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from kgbot.pack.fingerprints import tests_of
from kgbot.pack.guards import walk
from kgbot.pack.logic import Expression, Name, Test
from kgbot.pack.model import Rulebook, Where
from kgbot.pack.problems import Problem

MAX_DEPTH = 12  # derived facts and columns that rest on one another
MAX_TERMS = 50_000  # in one of them, with each that it reads written out


def overlong_derivations(book: Rulebook) -> Iterator[Problem]:
    trees: dict[str, tuple[Where, list[Test | Expression]]] = {
        name: (fact.where, [*tests_of(fact.guard)]) for name, fact in book.derived.items()
    }
    for name, table in book.columns.items():
        if table.rows:
            parts = [part for row in table.rows for part in (*tests_of(row.guard), *row.values)]
            trees[name] = table.rows[0].where, parts
    reads = {name: words_in(parts) for name, (_, parts) in trees.items()}
    try:
        order = [name for name in TopologicalSorter(reads).static_order() if name in trees]
    except CycleError:  # which the rulebook has reported
        return
    terms: dict[str, int] = {}
    depths: dict[str, int] = {}
    for name in order:
        terms[name] = sum(terms.get(word, 1) for word in reads[name])
        depths[name] = 1 + max((depths.get(word, 0) for word in reads[name]), default=0)
        if terms[name] > MAX_TERMS or depths[name] > MAX_DEPTH:
            message = f"“{name}”套了超过 {MAX_DEPTH} 层推导，或展开后超过 {MAX_TERMS} 项"
            yield Problem(trees[name][0], message, "limit", "请写得简单些")
            return


def words_in(trees: list[Test | Expression]) -> list[str]:
    names = (node for tree in trees for node in walk(tree) if isinstance(node, Name))
    return [word for name in names for word in (name.head, *name.properties)]
