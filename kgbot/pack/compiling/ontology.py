"""Compile the OWL schema and the concepts into an ontology with inheritance worked out."""

import math
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import Any, Literal

from rdflib import OWL, RDF, RDFS, XSD, Graph, Namespace
from rdflib.term import Node

from kgbot.pack.compiling.cycles import cycles
from kgbot.pack.compiling.sources import compile_sources
from kgbot.pack.files.documents import split_list
from kgbot.pack.files.draft import Draft, Placed
from kgbot.pack.files.entries import OWN_SOURCE, ConceptEntry
from kgbot.pack.files.turtle import read_turtle
from kgbot.pack.model import FOREVER, Concept, Ontology, Pack, Property, Scale, Value, Where
from kgbot.pack.problems import PackError, Problem, Problems, full_width_in

CONCEPT = Namespace("urn:kgbot:")
MAX_KINDS = 60  # the classes and ingredients of one concept
SPAN = re.compile(r"(\d{1,6}(?:\.\d+)?)(?: ?[～~-] ?(\d{1,6}(?:\.\d+)?))?")
LIFETIMES = {"终身": FOREVER, "长期": FOREVER, "本句": 0.0}
STRUCTURE = [field.alias or name for name, field in ConceptEntry.model_fields.items()]


@lru_cache(maxsize=4)
def read_schema(*files: tuple[str, str]) -> tuple[Graph, Problems]:
    graph, problems = Graph(), Problems()
    for file, text in files:
        graph += read_turtle(file, text, problems)
    return graph, problems


def local(node: Node) -> str:
    return str(node).removeprefix(CONCEPT)


def declared_properties(schema: Graph) -> dict[str, Property]:
    def declare(node: Node, fallback: Literal["text", "concept"]) -> Property:
        is_number = (node, RDFS.range, XSD.decimal) in schema
        is_span = bool(schema.value(node, CONCEPT.isSpan))
        return Property(
            range="number" if is_number else "span" if is_span else fallback,
            adds_up=bool(schema.value(node, CONCEPT.addsUp)),
            counts_as=bool(schema.value(node, CONCEPT.countsAs)),
        )

    texts = {local(p): declare(p, "text") for p in schema.subjects(RDF.type, OWL.DatatypeProperty)}
    links = {local(p): declare(p, "concept") for p in schema.subjects(RDF.type, OWL.ObjectProperty)}
    return dict(sorted((texts | links).items()))


def compile_ontology(draft: Draft, base: Pack | None) -> Ontology:
    schema, problems = read_schema(*draft.schemas.items())
    draft.problems += problems
    ontology = Ontology(
        concepts={},
        properties=declared_properties(schema),
        sources=compile_sources(draft),
        slots=frozenset(
            f"{local(domain)}.{label}"
            for slot, domain in schema.subject_objects(CONCEPT.slotOf)
            for label in schema.objects(slot, RDFS.label)
        ),
        acts=frozenset(local(act) for act in schema.subjects(RDF.type, CONCEPT.Act)),
    )
    domains = {local(domain) for domain in schema.objects(None, CONCEPT.slotOf)}
    only_adds = base and draft.own("concepts").isdisjoint([*base.ontology.concepts, *domains])
    if base and only_adds and ontology.properties == base.ontology.properties:
        ontology.concepts.update(base.ontology.concepts)
    ConceptCompiler(draft, ontology, domains).run()
    return ontology


def nearest_first(
    starts: Iterable[str], neighbours: Callable[[str], Iterable[str]]
) -> tuple[str, ...]:
    found = list(starts)
    seen = set(found)
    for name in found:
        fresh = [n for n in dict.fromkeys(neighbours(name)) if n not in seen]
        found += fresh
        seen.update(fresh)
    return tuple(found)


class ConceptCompiler:
    """Adds the draft's concepts that the ontology does not hold yet."""

    def __init__(self, draft: Draft, ontology: Ontology, domains: set[str]) -> None:
        self.draft, self.ontology, self.problems = draft, ontology, draft.problems
        self.placed: dict[str, Placed[ConceptEntry]] = draft.sections["concepts"]
        self.names, self.domains = draft.ids("concepts"), domains
        self.unit_ids = draft.ids("units")
        self.parents = {
            name: tuple(p for p in placed.entry.parents if p in self.placed)
            for name, placed in self.placed.items()
        }
        self.properties = {
            name: old.properties
            if (old := ontology.concepts.get(name))
            else self.read_properties(p)
            for name, p in self.placed.items()
        }

    def run(self) -> None:
        try:
            order = list(TopologicalSorter(self.parents).static_order())
        except CycleError:
            for circle in cycles(self.parents):
                last = max((self.placed[name] for name in circle), key=lambda placed: placed.layer)
                message = "分类绕成了圈：" + " → ".join(circle)
                self.problems.add(last.where("is"), message, "cycle", "请改掉其中一个的 is")
            order = list(self.placed)
        for name in order:
            if name not in self.ontology.concepts:
                self.check_references(self.placed[name])
                self.ontology.concepts[name] = self.concept(name)

    def read_properties(self, placed: Placed[ConceptEntry]) -> dict[str, Value]:
        values: dict[str, Value] = {}
        valid = [*self.ontology.properties, *STRUCTURE]
        for key, raw in placed.entry.properties.items():
            where = placed.where(key)
            if self.problems.require(
                placed.document.heading or where, "属性", key, valid, "unknown-key"
            ):
                value = self.read_value(key, raw, where)
                values |= {} if value is None else {key: value}
        if values.keys() - placed.entry.property_sources.keys() and not placed.entry.source:
            self.problems.add(
                placed.where(), "写了属性就要写 source", "missing-key", "请写明出处，如 local"
            )
        return values

    def read_value(self, key: str, raw: Any, where: Where) -> Value | None:
        kind = self.ontology.properties[key].range
        if kind == "concept":
            names = raw if isinstance(raw, list) else split_list(str(raw))
            valid = [n for n in names if self.problems.require(where, "概念", str(n), self.names)]
            return tuple(n for n in valid if n in self.placed)
        if kind == "text" and isinstance(raw, str):
            return raw
        ends = SPAN.fullmatch(str(raw)) if kind == "span" else None
        if ends and float(ends[1]) <= float(ends[2] or ends[1]):
            return "～".join(filter(None, ends.groups()))
        try:
            if kind == "number" and math.isfinite(float(raw)):
                return float(raw)
        except (TypeError, ValueError):
            pass
        expected = {"number": "数字", "span": "数字或从小到大的范围"}.get(kind, "一段文字")
        advice = full_width_in(str(raw)) or f"只写{expected}；不知道就空着"
        self.problems.add(where, f"“{key}”应该是{expected}，不能是“{raw}”", "wrong-type", advice)
        return None

    def check_references(self, placed: Placed[ConceptEntry]) -> None:
        entry, require = placed.entry, self.problems.require
        for parent in set(entry.parents) - self.domains:
            require(placed.where("is"), "概念", parent, self.names)
        for key in ("asked_of", "describes", "pair"):
            for name in getattr(entry, key) or ():
                require(placed.where(key), "概念", name, self.names)
        if entry.overview:
            require(placed.where("overview"), "概念", entry.overview, self.names)
        for key in entry.property_sources:
            require(placed.where(key + OWN_SOURCE), "这个概念自己的属性", key, entry.properties)
        for key in ("slot", "value_slot"):
            if slot := getattr(entry, key):
                require(placed.where(key), "槽位", slot, self.ontology.slots)
        if entry.act:
            require(placed.where("act"), "对话行为", entry.act, self.ontology.acts)
        for scale in entry.units or ():
            require(placed.where("units"), "单位", scale.unit, self.unit_ids)
        if not entry.parents and not entry.role:
            self.problems.add(placed.where(), "缺少“is”", "missing-key", "请写明它属于哪一类")

    def counted_as(self, name: str) -> Iterable[str]:
        yield from self.parents[name]
        for key, value in self.properties[name].items():
            if self.ontology.properties[key].counts_as and isinstance(value, tuple):
                yield from value

    def concept(self, name: str) -> Concept:
        placed = self.placed[name]
        kinds = frozenset(nearest_first([name], self.counted_as))
        if len(kinds) > MAX_KINDS:
            message = f"“{name}”的类别和成分，连同上级，超过 {MAX_KINDS} 个"
            raise PackError([Problem(placed.where(), message, "limit", "请少分几层")])
        lineage = nearest_first([name], self.parents.__getitem__)
        ancestry = [self.placed[ancestor].entry for ancestor in lineage]

        def inherited(key: str, default: Any) -> Any:
            return next((v for e in ancestry if (v := getattr(e, key)) is not None), default)

        lasts = inherited("lasts", "本句")
        is_circumstance = any(entry.circumstance for entry in ancestry)
        parents = [c for p in self.parents[name] if (c := self.ontology.concepts.get(p))]
        return Concept(
            name=name,
            where=placed.where(),
            parents=tuple(placed.entry.parents),
            lineage=lineage,
            kinds=kinds,
            depth=1 + max((parent.depth for parent in parents), default=0),
            properties=self.properties[name],
            sources=tuple(placed.entry.source),
            role=inherited("role", "thing"),
            family=next((n for n, e in zip(lineage, ancestry, strict=True) if e.role), name),
            lasts=hours(lasts),
            lifelong=lasts == "终身",
            whole=inherited("whole", False),
            named=is_named(ancestry) and not placed.entry.role,
            assumed_absent=bool(placed.entry.assumed_absent),
            counted=inherited("counted", False),
            slot=inherited("slot", ""),
            value_slot=inherited("value_slot", ""),
            act=inherited("act", ""),
            overview=inherited("overview", ""),
            asked_of=tuple(inherited("asked_of", ())),
            circumstance=is_circumstance and placed.entry.circumstance is not False,
            describes=tuple(inherited("describes", ())),
            scales=tuple(Scale(**scale.model_dump()) for scale in inherited("units", ())),
            pair=tuple(placed.entry.pair or ()),
            property_sources=placed.entry.property_sources,
        )


def is_named(ancestry: list[ConceptEntry]) -> bool:
    """An unnamed class passes that on only if it heads a family: its members have names."""
    deciding = (e for e in ancestry if e is ancestry[0] or e.named or e.role)
    return next((entry.named for entry in deciding if entry.named is not None), True)


def hours(lasts: str) -> float:
    if lasts in LIFETIMES:
        return LIFETIMES[lasts]
    return float(lasts.rstrip("小时天")) * (24 if lasts.endswith("天") else 1)
