"""OWL consistency, by owlready2's HermiT, in the background."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import psutil
from rdflib import OWL, RDF, RDFS, XSD, BNode, Graph, Namespace, URIRef

from kgbot.authoring.checks.schema import Schema
from kgbot.authoring.knowledge import rdf
from kgbot.authoring.knowledge.rdf import Triple, node
from kgbot.pack.compiling.ontology import CONCEPT
from kgbot.pack.model import Concept, Pack
from kgbot.pack.problems import Problem

SECONDS = 20
QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
AS_STATED = Namespace("urn:kgbot:as-stated:")  # a concept with just its own values
DESCRIPTIONS = (RDFS.label, RDFS.comment)
DECLARATIONS = (OWL.ObjectProperty, OWL.DatatypeProperty)


class NotReasonedError(Exception):
    """Says why, in Chinese."""


def axioms(pack: Pack, schema: Graph) -> Iterator[Triple]:
    """The schema, and only the concepts that could contradict it.

    One with a single class, of which the schema says nothing, is as sound as that class.
    """
    concepts = pack.ontology.concepts
    yield from (triple for triple in schema if triple[1] not in DESCRIPTIONS)
    mentioned = {rdf.name_of(term) for triple in schema for term in triple}
    constrained = {key for key in pack.ontology.properties if is_constrained(schema, node(key))}
    needed: set[str] = set()
    for concept in concepts.values():
        keys = constrained.intersection(concept.properties)
        yield from restrictions(concept, keys)
        if keys or len(concept.parents) > 1 or concept.name in mentioned:
            values = (concept.properties[key] for key in keys)
            linked = (name for value in values if isinstance(value, tuple) for name in value)
            needed.update(concept.lineage, *(concepts[name].lineage for name in linked))
    for name in needed:
        yield node(name), RDF.type, OWL.Class
        yield from ((node(name), RDFS.subClassOf, node(p)) for p in concepts[name].parents)


def is_constrained(schema: Graph, key: URIRef) -> bool:
    """Whether the schema says more of the property than the compiler has already checked."""
    facts = schema.predicate_objects(key)
    own = (o for p, o in facts if p not in DESCRIPTIONS and not str(p).startswith(CONCEPT))
    more = any(o not in (*DECLARATIONS, XSD.decimal) for o in own)
    return more or (None, None, key) in schema


def restrictions(concept: Concept, keys: Iterable[str]) -> Iterator[Triple]:
    """Values go on a class of their own, since the concept's members may replace them."""
    stated = node(concept.name, AS_STATED)
    for key in keys:
        yield stated, RDF.type, OWL.Class
        yield stated, RDFS.subClassOf, node(concept.name)
        for value in rdf.objects(concept.properties[key]):
            restriction = BNode()
            yield stated, RDFS.subClassOf, restriction
            yield restriction, RDF.type, OWL.Restriction
            yield restriction, OWL.onProperty, node(key)
            yield (
                restriction,
                OWL.someValuesFrom if isinstance(value, URIRef) else OWL.hasValue,
                value,
            )


class Reasoner:
    """Starts on entering; whatever is still running on leaving is stopped."""

    def __init__(self, pack: Pack, schema: Schema) -> None:
        self.pack, self.schema = pack, schema
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        return self

    def start(self) -> None:
        if not shutil.which("java"):
            return
        triples = Path(self.scratch.name, "axioms.nt")
        graph = rdf.graph_of(axioms(self.pack, self.schema.graph))
        triples.write_bytes(graph.serialize(format="nt", encoding="utf-8"))
        settings = {"JAVA_TOOL_OPTIONS": QUICK_START, "TMPDIR": self.scratch.name}
        with triples.open("rb") as given:
            self.process = subprocess.Popen(
                [sys.executable, "-P", str(Path(__file__).with_name("hermit.py"))],
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=os.environ | settings,
            )

    def __exit__(self, *_: object) -> None:
        if self.process and self.process.returncode is None:
            with suppress(psutil.Error):
                for child in psutil.Process(self.process.pid).children(recursive=True):
                    child.kill()
            self.process.kill()
            self.process.communicate()
        self.scratch.cleanup()

    def problems(self) -> list[Problem]:
        """Waits for the outcome. Raises NotReasonedError."""
        if self.process is None:
            raise NotReasonedError("这台电脑没有装 Java")
        try:
            output, complaints = self.process.communicate(timeout=SECONDS)
        except subprocess.TimeoutExpired as error:
            raise NotReasonedError(f"推理超过 {SECONDS} 秒，已经停下") from error
        if self.process.returncode:
            lines = complaints.decode(errors="replace").splitlines()
            cause = next((n for n in reversed(lines) if "Error" in n or "Exception" in n), "")
            raise NotReasonedError(f"推理机出错：{cause[:200]}")
        outcome = json.loads(output.splitlines()[-1])
        if not outcome["consistent"]:
            advice = "请检查 .ttl 文件里的个体、owl:disjointWith 和各种限制"
            return [Problem(self.schema.last, "本体自相矛盾", "inconsistent", advice)]
        return list(self.contradictions({rdf.name_of(URIRef(iri)) for iri in outcome["empty"]}))

    def contradictions(self, empty: set[str]) -> Iterator[Problem]:
        """Only the topmost: whatever lies under an impossible class is impossible too."""
        concepts = self.pack.ontology.concepts
        for found in sorted(empty):
            name = found.removeprefix("as-stated:")
            parents = concepts[name].parents if name in concepts else ()
            if name != found and name not in empty:
                message = f"“{name}”的属性不符合 .ttl 文件里对这些属性的规定"
            elif name == found and empty.isdisjoint(parents):
                classes = f"（它属于 {'、'.join(parents)}）" if parents else ""
                message = f"按 .ttl 文件里的规定，不可能有“{name}”这一类{classes}"
            else:
                continue
            advice = "请改掉它的 is 或属性，或改掉那条规定"
            yield Problem(self.schema.place_of(name), message, "inconsistent", advice)
