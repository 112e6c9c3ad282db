"""Compile the sections `edges`, `routes` and `audiences`."""

import re
from collections.abc import Iterator
from typing import get_args

from kgbot.pack.files.draft import Draft, Placed
from kgbot.pack.files.entries import EdgesEntry
from kgbot.pack.model import Ontology
from kgbot.pack.network import (
    INQUIRY_RELATIONS,
    INVERSE,
    STAGES,
    Audience,
    Cutoff,
    Edge,
    Network,
    Route,
)

TAIL = re.compile(r"(?P<name>.+?)(?: (?P<weight>[+-]\d{1,3}(?:\.\d+)?))?(?: ×(?P<count>\d{1,9}))?")


def written_tail(edge: Edge) -> str:
    return f"{edge.tail} {edge.weight:+g} ×{edge.count}" if edge.seen else edge.tail


def compile_network(draft: Draft, ontology: Ontology) -> Network:
    routes = tuple(
        Route(name, **placed.entry.model_dump(include=set(Route.__struct_fields__)))
        for name, placed in draft.sections["routes"].items()
    )
    edges = tuple(EdgeCompiler(draft, routes).edges())
    relations = {*INQUIRY_RELATIONS, *(edge.relation for edge in edges)}
    relations.update(name for name, p in ontology.properties.items() if p.range == "concept")
    for route in routes:
        where = draft.sections["routes"][route.id].where("via")
        for step in route.via:
            draft.problems.require(where, "关系", step.removeprefix(INVERSE), relations)
    cutoffs = {
        name: Cutoff(placed.entry.threshold, placed.entry.most)
        for name, placed in draft.sections["audiences"].items()
        if draft.problems.require(placed.where(), "对象", name, get_args(Audience))
    }
    return Network(edges, routes, cutoffs)


class EdgeCompiler:
    def __init__(self, draft: Draft, routes: tuple[Route, ...]) -> None:
        self.draft, self.problems = draft, draft.problems
        self.concepts = draft.ids("concepts")
        self.heads = {*self.concepts, *draft.ids("facts"), *STAGES}
        self.to_questions = {route.via[-1] for route in routes if route.kind == "follow_up"}

    def edges(self) -> Iterator[Edge]:
        for name, placed in self.draft.sections["edges"].items():
            head, _, relation = name.rpartition(" ")
            if not head:
                self.problems.add(
                    placed.where(), f"“{name}”写得不对", "syntax", "应该写成“起点 关系”，中间空一格"
                )
            elif self.problems.require(placed.where(), "概念或推导事实", head, self.heads):
                yield from self.leaving(head, relation, placed)

    def leaving(self, head: str, relation: str, placed: Placed[EdgesEntry]) -> Iterator[Edge]:
        entry = placed.entry
        for n, written in enumerate(entry.to):
            where, tail = placed.where("to", n), TAIL.fullmatch(" ".join(written.split()) or "?")
            assert tail is not None  # any one line is at least a name
            if relation not in self.to_questions:
                self.problems.require(where, "概念", tail["name"], self.concepts)
            weight, count = float(tail["weight"] or 0), int(tail["count"] or 0)
            sources = tuple(entry.source)
            yield Edge(head, relation, tail["name"], weight, sources, str(where), count, entry.seen)
