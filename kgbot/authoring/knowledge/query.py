"""Run SPARQL on the local graph. A query can neither change it nor reach beyond it."""

import threading
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from msgspec import Struct
from pyparsing import ParseBaseException
from rdflib import Graph, Literal
from rdflib.plugins.sparql.algebra import translateQuery
from rdflib.plugins.sparql.parser import parseQuery, parseUpdate
from rdflib.plugins.sparql.parserutils import CompValue
from rdflib.plugins.sparql.sparql import Query
from rdflib.term import Node

from kgbot.authoring.knowledge.rdf import PREFIXES, name_of
from kgbot.pack.problems import full_width_in

Cell = str | float | bool | None

MAX_QUERY = 20_000  # characters
OUTSIDE = {"ServiceGraphPattern": "SERVICE", "DatasetClause": "FROM"}
PARSER = threading.Lock()  # rdflib's is not thread-safe


class QueryError(ValueError):
    pass


class Answer(Struct, frozen=True):
    columns: list[str]
    rows: list[list[Cell]]


def prepare(text: str) -> Query:
    """The query, with the graph's prefixes declared. Raises QueryError."""
    if len(text) > MAX_QUERY:
        raise QueryError(f"查询超过 {MAX_QUERY} 个字。")
    with PARSER:
        try:
            tree = parseQuery(text)
        except ParseBaseException as error:
            raise QueryError(unreadable(text, error)) from error
        except (RecursionError, ValueError) as error:
            raise QueryError("查询读不懂：括号套得太深，或转义写得不对。") from error
        if outside := set(keywords(tree)):
            raise QueryError(f"只能查本地的图，不能用 {'、'.join(sorted(outside))}。")
        try:
            return translateQuery(tree, initNs={p: str(n) for p, n in PREFIXES.items()})
        except Exception as error:  # rdflib raises a bare Exception for an unknown prefix
            known = "、".join(f"{prefix}:" for prefix in PREFIXES)
            raise QueryError(f"查询读不懂（{error}）。现成的前缀有 {known}") from error


def unreadable(text: str, error: ParseBaseException) -> str:
    try:
        if parseUpdate(text).request:
            return "只能查询，不能用 LOAD、INSERT、DELETE 等改动图；要改请改知识包的文件。"
    except (ParseBaseException, RecursionError):
        pass
    hint = full_width_in(text) or "请检查括号、句点和变量前的“?”"
    return f"查询第 {error.lineno} 行第 {error.col} 个字起读不懂；{hint}。"


def keywords(tree: Any) -> Iterable[str]:
    """Those of the tree's keywords that would read from elsewhere."""
    if isinstance(tree, CompValue) and tree.name in OUTSIDE:
        yield OUTSIDE[tree.name]
    if isinstance(tree, Iterable) and not isinstance(tree, str):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from keywords(branch)


def run_query(graph: Graph, query: Query) -> Answer:
    """Rows are sorted unless the query orders them. Raises QueryError."""
    try:
        result = graph.query(query)
        if result.type == "ASK":
            return Answer(["answer"], [[bool(result.askAnswer)]])
        found: list[Any] = list(result)
    except Exception as error:  # a bad regular expression, GRAPH, and much else
        raise QueryError(f"查询做不了：{error}") from error
    columns = [str(name) for name in result.vars or ("subject", "predicate", "object")]
    rows = [[cell(term) for term in row] for row in found]
    return Answer(columns, rows if is_ordered(query.algebra) else sorted(rows, key=str))


def is_ordered(algebra: CompValue | None) -> bool:
    return algebra is not None and (algebra.name == "OrderBy" or is_ordered(algebra.p))


def cell(term: Node | None) -> Cell:
    if isinstance(term, Literal) and isinstance(term.value, int | float | Decimal):
        return float(term.value) if isinstance(term.value, Decimal) else term.value
    return None if term is None else name_of(term)
