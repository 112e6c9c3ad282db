"""Weigh the edges that lead from a dialogue's state to what the doctor raises next."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from kgbot.dialogue.suggestions import Consultation, Remark
from kgbot.pack.model import Ontology
from kgbot.pack.network import BASELINE, Edge, Network, Origin, Route
from kgbot.reasoning.paths import Said, Walk, Walker, starts_after
from kgbot.research.learning.weights import Floats, descend

PENALTY = 2.5  # on the size of each weight, which leaves most of them zero
ROUTE_PENALTY = 15  # higher, since one route among hundreds easily fits by chance
SMALLEST_WEIGHT = 0.05
FOLDS = 3
THRESHOLDS = np.arange(5, 51) / 100
MAX_TARGETS = 300
GRAPH_ORIGIN: Origin = "患者说过"
MAX_RELATIONS = 12  # the commonest of the graph; each pair of them is a route to try

# The relation that is learned for each part of the state, and what it means.
RELATIONS: dict[Origin, tuple[str, str]] = {
    "阶段": ("这时常提", "对话进行到这里，医生常提什么"),
    "患者刚说": ("刚说之后提", "患者刚说了起点，医生接着提终点"),
    "患者说过": ("说过之后提", "患者说过起点，医生后来提终点"),
    "医生刚提": ("刚提之后提", "医生上一轮提了起点，这一轮提终点"),
    "医生提过": ("提过之后提", "医生提过起点，后来提终点"),
}

Cue = tuple[Origin, str]


@dataclass(frozen=True)
class Case:
    dialogue: int
    cues: list[Cue]
    raised: frozenset[str]


@dataclass(frozen=True)
class Learned:
    edges: list[Edge]  # weighted by the dialogues
    graph: list[Edge]  # those of the graph that the routes walk
    routes: list[Route]
    threshold: float
    held_out_f1: float


def doctors_moves(dialogue: Consultation) -> Iterator[tuple[list[Remark], frozenset[str]]]:
    """The turns before each of the doctor's runs that names something, and what it names."""
    before: list[Remark] = []
    for role, run in groupby(dialogue.turns, key=lambda turn: turn.role):
        turns = list(run)
        if role == "doctor" and before and (raised := entities_of(turns)):
            yield before, raised
        before = before + turns


def entities_of(turns: Sequence[Remark]) -> frozenset[str]:
    return frozenset(name for turn in turns for name in turn.entities or ())


def cases_of(dialogues: Sequence[Consultation]) -> Iterator[Case]:
    for number, dialogue in enumerate(dialogues):
        for before, raised in doctors_moves(dialogue):
            runs = groupby(before, key=lambda turn: turn.role == "patient")
            starts = starts_after([Said(who, entities_of(list(run))) for who, run in runs])
            cues = [(origin, name) for origin, names in starts.items() for name in sorted(names)]
            yield Case(number, cues, raised)


class ActionLearner:
    """One logistic model: each edge has a weight, and each route one that its paths share."""

    def __init__(self, cases: list[Case], graph: Sequence[Edge], ontology: Ontology) -> None:
        self.cases = cases
        often = Counter(name for case in cases for name in sorted(case.raised))
        self.targets = sorted(name for name, _ in often.most_common(MAX_TARGETS))
        self.column = {name: n for n, name in enumerate(self.targets)}
        self.truth = np.array([[t in case.raised for t in self.targets] for case in cases], float)
        self.rows: dict[Cue, list[int]] = defaultdict(list)
        for row, case in enumerate(cases):
            for cue in case.cues:
                self.rows[cue].append(row)
        self.walks = self.graph_walks(Walker(ontology, Network(tuple(graph), (), {})))
        self.terms: dict[object, int] = {}
        terms, cells = [], []
        for term, cue, target in self.sightings():
            cells.append(np.array(self.rows[cue]) * len(self.targets) + self.column[target])
            terms.append(np.full(len(self.rows[cue]), self.terms.setdefault(term, len(self.terms))))
        self.term_of, self.cell_of = np.concatenate(terms), np.concatenate(cells)

    def graph_walks(self, walker: Walker) -> dict[Route, dict[tuple[str, str], Walk]]:
        """For each route of one or two relations, one path between each pair that it joins."""
        often = Counter(edge.relation for edge in walker.network.edges)
        relations = sorted(name for name, _ in often.most_common(MAX_RELATIONS))
        starts = [name for origin, name in self.rows if origin == GRAPH_ORIGIN]
        walks: dict[Route, dict[tuple[str, str], Walk]] = defaultdict(dict)
        for via in (*product(relations), *product(relations, repeat=2)):
            route = Route(f"graph.{'.'.join(via)}", f"沿图谱：{' → '.join(via)}", GRAPH_ORIGIN, via)
            for start in starts:
                found = [w for w in walker.walks(start, via) if w.end in self.column]
                # A path by way of something that the dialogues speak of is the easier to judge.
                for walk in sorted(found, key=lambda w: w.hops[-1][0] not in self.column):
                    if walk.end != start:
                        walks[route].setdefault((start, walk.end), walk)
        return walks

    def sightings(self) -> Iterator[tuple[object, Cue, str]]:
        """Each weight, with the cue and target to whose score it adds."""
        chance = self.truth.mean(axis=0)
        for cue, rows in self.rows.items():
            # An edge is worth trying where its ends met, or should have met by chance.
            met = np.maximum(self.truth[rows].sum(axis=0), chance * len(rows))
            for target, times in zip(self.targets, met, strict=True):
                if times > PENALTY or cue[1] == BASELINE:
                    yield (cue, target), cue, target
                if cue[1] in (target, BASELINE):  # shared: all repeats; all baselines
                    yield cue[0], cue, target
        for route, pairs in self.walks.items():
            for start, target in pairs:
                yield route, (route.origin, start), target

    def fit(self, chosen: NDArray[np.bool_]) -> Floats:
        row, column = np.divmod(self.cell_of, len(self.targets))
        kept = chosen[row]
        cells = (np.cumsum(chosen) - 1)[row[kept]] * len(self.targets) + column[kept]
        terms = self.term_of[kept]
        penalties = np.array([ROUTE_PENALTY if t in self.walks else PENALTY for t in self.terms])
        weights = descend(terms, cells, self.truth[chosen], penalties[: terms.max() + 1], False)
        return np.pad(weights, (0, len(self.terms) - len(weights)))

    def best_threshold(self, progress: Callable[[str], None]) -> tuple[float, float]:
        """The threshold with the best F1 on dialogues that the weights have not seen."""
        fold_of = np.array([case.dialogue % FOLDS for case in self.cases])
        log_odds = np.zeros(self.truth.shape)
        for fold in range(FOLDS):
            progress(f"交叉验证 {fold + 1}/{FOLDS}…")
            added = self.fit(fold_of != fold)[self.term_of]
            scores = np.bincount(self.cell_of, added, self.truth.size).reshape(self.truth.shape)
            log_odds[fold_of == fold] = scores[fold_of == fold]
        wanted = sum(len(case.raised) for case in self.cases)
        choices = (log_odds >= np.log(t / (1 - t)) for t in THRESHOLDS)
        f1 = [2 * self.truth[chosen].sum() / (chosen.sum() + wanted) for chosen in choices]
        return float(THRESHOLDS[np.argmax(f1)]), round(float(max(f1)), 3)

    def learn(self, progress: Callable[[str], None]) -> Learned:
        threshold, f1 = self.best_threshold(progress)
        fitted = self.fit(np.ones(len(self.cases), bool))
        weights = dict(zip(self.terms, map(float, fitted), strict=True))
        edges = list(self.weighted_edges(weights))
        routes = [
            Route(f"dialogue.{relation}", title, origin, (relation,))
            for origin, (relation, title) in RELATIONS.items()
            if any(edge.relation == relation for edge in edges)
        ]
        graph: set[Edge] = set()
        for route, pairs in self.walks.items():
            if abs(weight := round(weights[route], 2)) >= SMALLEST_WEIGHT:
                routes.append(replace(route, weight=weight, only_adds=True))
                graph.update(edge for walk in pairs.values() for *_, edge in walk.hops)
        ordered = sorted(graph, key=lambda edge: (edge.head, edge.relation, edge.tail))
        return Learned(edges, ordered, routes, threshold, f1)

    def weighted_edges(self, weights: dict[object, float]) -> Iterator[Edge]:
        for cue, rows in sorted(self.rows.items(), key=lambda item: -len(item[1])):
            (origin, head), counts = cue, self.truth[rows].sum(axis=0)
            for target, count in zip(self.targets, map(int, counts), strict=True):
                shared = weights[origin] if head in (target, BASELINE) else 0
                weight = round(weights.get((cue, target), 0) + shared, 2)
                if abs(weight) >= SMALLEST_WEIGHT or head == BASELINE:
                    relation = RELATIONS[origin][0]
                    yield Edge(head, relation, target, weight, count=count, seen=len(rows))
