"""Walk the graph from a dialogue's state, and rank what the walks reach."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from kgbot.pack.graph import Triple, path_to
from kgbot.pack.inquiry_model import InquiryGraph
from kgbot.pack.model import Ontology
from kgbot.pack.network import (
    BASELINE,
    BLANK,
    CAUSED_BY,
    INVERSE,
    ROUNDS,
    RULE_OUT,
    SHOWS,
    Audience,
    Cutoff,
    Edge,
    Kind,
    Network,
    Origin,
    Route,
)


class Said(NamedTuple):
    """The concepts of one speaker's unbroken run of turns."""

    by_patient: bool
    names: frozenset[str]


@dataclass(frozen=True)
class Situation:
    starts: Mapping[Origin, Set[str]]  # the nodes from which routes set out
    covered: Set[str]  # what has been told, denied, measured or raised


class Support(Struct, frozen=True):
    """One path to a suggestion, and what it adds to the suggestion's log odds."""

    route: str
    title: str
    weight: float
    path: list[Triple]
    sources: list[str]


class Suggestion(Struct, frozen=True):
    name: str
    kind: Kind
    score: float
    path: list[Triple]  # the one that adds most
    support: list[Support]


class Walk(NamedTuple):
    end: str
    hops: tuple[tuple[str, str, Edge], ...]  # a node, its class that holds the edge, and the edge


def starts_after(runs: Sequence[Said]) -> dict[Origin, set[str]]:
    """Who has said what, how lately, and how far the dialogue has come."""
    patient = [run.names for run in runs if run.by_patient]
    doctor = [run.names for run in runs if not run.by_patient]
    return {
        "患者刚说": set().union(*patient[-1:]),
        "患者说过": set().union(*patient),
        "医生刚提": set().union(*doctor[-1:]),
        "医生提过": set().union(*doctor),
        "阶段": {BASELINE, ROUNDS[min(len(doctor), len(ROUNDS) - 1)]},
    }


def property_edges(ontology: Ontology) -> Iterator[Edge]:
    for concept in ontology.concepts.values():
        for key, value in concept.properties.items():
            for tail in value if isinstance(value, tuple) else ():
                yield Edge(concept.name, key, tail, 0, concept.sources, str(concept.where))


def inquiry_edges(graph: InquiryGraph) -> Iterator[Edge]:
    """Each weighs as much as its grade."""
    for complaint in graph.complaints.values():
        for head in complaint.opens_on:
            for danger in complaint.dangers:
                yield Edge(head, RULE_OUT, danger, 0, complaint.sources)
            for cause, grade in complaint.causes.items():
                yield Edge(head, CAUSED_BY, cause, graph.grades[grade], complaint.sources)
    for name, diagnosis in graph.diagnoses.items():
        for finding, edge in diagnosis.edges.items():
            yield Edge(name, SHOWS, finding, edge.reported, diagnosis.sources)


class Walker:
    """The network's edges and the ontology's relations, as one graph."""

    def __init__(self, ontology: Ontology, network: Network, more: Iterable[Edge] = ()) -> None:
        self.ontology, self.network = ontology, network
        self.onward: dict[tuple[str, str], list[tuple[str, Edge]]] = defaultdict(list)
        for edge in (*network.edges, *property_edges(ontology), *more):
            self.onward[edge.head, edge.relation].append((edge.tail, edge))
            self.onward[edge.tail, INVERSE + edge.relation].append((edge.head, edge))

    def kinds(self, name: str) -> Sequence[str]:
        """A node has the edges of all that it counts as."""
        concept = self.ontology.concepts.get(name)
        return sorted(concept.kinds) if concept else [name]

    def walks(self, start: str, via: Sequence[str]) -> list[Walk]:
        walks = [Walk(start, ())]
        for relation in via:
            walks = [
                Walk(end, (*walk.hops, (walk.end, holder, edge)))
                for walk in walks
                for holder in self.kinds(walk.end)
                for end, edge in self.onward.get((holder, relation), ())
            ]
        return walks

    def follow(self, route: Route, situation: Situation) -> Iterator[tuple[str, Support]]:
        """Each first step counts once for each thing that it leads to, by its best path."""
        best: dict[tuple[str, str], tuple[float, Walk]] = {}
        for start in sorted(situation.starts.get(route.origin, ())):
            for walk in self.walks(start, route.via):
                name = walk.end.replace(BLANK, walk.hops[-1][0])
                weight = route.weight + sum(edge.weight for *_, edge in walk.hops)
                key = (walk.hops[0][1], name)
                if key not in best or weight > best[key][0]:
                    best[key] = weight, walk
        for (_, name), (weight, walk) in best.items():
            if not (route.new_only and name in situation.covered):
                yield name, self.support(route, weight, walk)

    def support(self, route: Route, weight: float, walk: Walk) -> Support:
        path: list[Triple] = []
        for node, holder, edge in walk.hops:
            path += [*path_to(self.ontology, node, holder), (edge.head, edge.relation, edge.tail)]
        sources = dict.fromkeys(source for *_, edge in walk.hops for source in edge.sources)
        citations = dict.fromkeys(self.ontology.sources[source].citation for source in sources)
        return Support(route.id, route.title, round(weight, 2), path, list(citations))

    def cutoff(self, audience: Audience) -> Cutoff:
        return self.network.cutoffs.get(audience, Cutoff())

    def rank(self, situation: Situation, audience: Audience) -> list[Suggestion]:
        """All that passes the audience's threshold, the likeliest first."""
        found: dict[str, list[tuple[Route, Support]]] = defaultdict(list)
        for route in self.network.routes:
            if route.audience == audience:
                for name, support in self.follow(route, situation):
                    found[name].append((route, support))
        blocked = {name for name in found if any(route.blocks for route, _ in found[name])}
        suggestions = (
            summed(name, paths)
            for name, paths in found.items()
            if blocked.isdisjoint(self.kinds(name))
            if not all(route.only_adds for route, _ in paths)
        )
        passing = (s for s in suggestions if s.score >= self.cutoff(audience).threshold)
        return sorted(passing, key=lambda suggestion: -suggestion.score)


def summed(name: str, found: list[tuple[Route, Support]]) -> Suggestion:
    found = sorted(found, key=lambda pair: -pair[1].weight)
    route, strongest = found[0]
    log_odds = sum(support.weight for _, support in found)
    score = round((1 + math.tanh(log_odds / 2)) / 2, 3)
    return Suggestion(name, route.kind, score, strongest.path, [support for _, support in found])
