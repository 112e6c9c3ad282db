"""Weighted edges, and the routes along which they are walked to suggest what comes next."""

from typing import Literal

from msgspec import Struct

Audience = Literal["clinician", "patient"]
Kind = Literal["topic", "question", "test", "drug", "diagnosis", "follow_up"]
Origin = Literal["患者有", "患者刚说", "患者说过", "医生刚提", "医生提过", "阶段"]

INVERSE = "^"  # before a relation: from its tail to its head
BLANK = "某某"  # in a follow-up question, the concept that it was reached from
BASELINE = "基准"  # the stage that every dialogue is in
ROUNDS = ("第1轮", "第2轮", "第3轮", "第4轮", "第5轮", "第6轮起")
STAGES = (BASELINE, *ROUNDS)
# The symptom inquiry's edges, as routes name them.
CAUSED_BY, RULE_OUT, SHOWS = INQUIRY_RELATIONS = ("可能由于", "先排除", "表现为")


class Edge(Struct, frozen=True, array_like=True):
    head: str
    relation: str
    tail: str
    weight: float = 0  # in log odds
    sources: tuple[str, ...] = ()
    where: str = ""
    count: int = 0  # of a learned edge: how often the tail followed the head
    seen: int = 0  # and how often the head was seen


class Route(Struct, frozen=True):
    """A chain of relations that is worth following from one part of the state."""

    id: str
    title: str
    origin: Origin
    via: tuple[str, ...]
    kind: Kind = "topic"
    weight: float = 0
    new_only: bool = False  # it skips what the dialogue has already covered
    only_adds: bool = False  # it weighs what other routes reach, and proposes nothing itself
    blocks: bool = False  # what it reaches is never suggested

    @property
    def audience(self) -> Audience:
        return "patient" if self.kind == "follow_up" else "clinician"


class Cutoff(Struct, frozen=True):
    threshold: float = 0.5
    most: int = 10


class Network(Struct, frozen=True):
    edges: tuple[Edge, ...]
    routes: tuple[Route, ...]
    cutoffs: dict[str, Cutoff]  # by audience
