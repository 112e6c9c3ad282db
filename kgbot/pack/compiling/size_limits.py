"""Refuse patterns, rules and derivations so many or so deep that they would stall a turn."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import chain

from kgbot.pack.compiling.fingerprints import tests_of
from kgbot.pack.compiling.guards import walk
from kgbot.pack.compiling.wording import names_read
from kgbot.pack.logic import Expression, Name, Test
from kgbot.pack.model import Pack, Rulebook, Where
from kgbot.pack.problems import Problem

MAX_DEPTH = 20  # derived facts and columns that rest on one another
MAX_TERMS = 50_000  # in one of them or in a rule, with each fact that it reads written out
MAX_PATTERNS = 300  # that one word sets going
MAX_RULES = 300  # that one fact sets going


def excesses(pack: Pack, own_rules: set[str]) -> Iterator[Problem]:
    yield from overlong_derivations(pack.rulebook, own_rules)
    for key, ids in by_narrowest_need(pack).items():
        if len(ids) > MAX_RULES:
            where = pack.rulebook.rules[max(ids, key=own_rules.__contains__)].where
            message = f"有超过 {MAX_RULES} 条规则都从“{key[1:]}”开始判断"
            yield Problem(where, message, "limit", "请合并一些，或给它们更具体的条件")
    anchors, patterns = pack.lexicon.anchors, pack.lexicon.patterns
    load = defaultdict(int, {symbol: len(numbers) for symbol, numbers in anchors.items()})
    for symbols in found_together(pack, load):
        if sum(map(load.__getitem__, symbols)) > MAX_PATTERNS:
            where = patterns[max(chain(*(anchors.get(s, ()) for s in symbols)))].where
            message = f"有超过 {MAX_PATTERNS} 条说法都靠这里的同一个词来认"
            yield Problem(where, message, "limit", "请用 (甲|乙) 合并，或加上更少见的词")
            return


def found_together(pack: Pack, load: dict[str, int]) -> Iterator[tuple[str, ...]]:
    """The symbols under which one word of a message is found: itself, its sets, lists, classes."""
    lexicon, spellings = pack.lexicon, pack.lexicon.spellings
    yield from spellings.groups
    spare = MAX_PATTERNS - max(sum(map(load.__getitem__, sets)) for sets in spellings.groups)
    for word in chain(lexicon.anchors, lexicon.lists):
        symbols = word, *lexicon.lists.get(word, ())
        if sum(map(load.__getitem__, symbols)) > spare:  # or no sets could make it too many
            yield *symbols, *(spellings.sets_of(word) if word in spellings else ())
    for concept in pack.ontology.concepts.values():
        yield tuple(f"<{kind}>" for kind in concept.kinds)


def overlong_derivations(book: Rulebook, own_rules: set[str]) -> Iterator[Problem]:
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
        terms[name] = written_out(reads[name], terms)
        depths[name] = 1 + max((depths.get(word, 0) for word in reads[name]), default=0)
        if terms[name] > MAX_TERMS or depths[name] > MAX_DEPTH:
            message = f"“{name}”套了超过 {MAX_DEPTH} 层推导，或展开后超过 {MAX_TERMS} 项"
            yield Problem(trees[name][0], message, "limit", "请写得简单些")
            return
        if name in book.columns:  # worked out once, however often it is read
            terms[name] = 1
    for rule in (variant for name in own_rules for variant in book.rules[name].variants):
        printed = (name for wording in rule.wording.values() for name in names_read(wording))
        if written_out(words_in([*tests_of(rule.guard), *printed]), terms) > MAX_TERMS:
            yield Problem(rule.where, f"这条规则展开后超过 {MAX_TERMS} 项", "limit", "请写得简单些")


def written_out(words: list[str], terms: Mapping[str, int]) -> int:
    return sum(terms.get(word, 1) for word in words)


def words_in(trees: list[Test | Expression]) -> list[str]:
    names = (node for tree in trees for node in walk(tree) if isinstance(node, Name))
    return [word for name in names for word in (name.head, *name.properties)]


def by_narrowest_need(pack: Pack) -> dict[str, list[str]]:
    """A key, and the rules that it may have tried; "" for those that need nothing."""
    ids: dict[str, list[str]] = {}
    for rule in pack.rulebook.rules.values():
        for key in rule.needs[0] if rule.needs else [""] * (rule.card is None):
            ids.setdefault(key, []).append(rule.id)
    return ids
