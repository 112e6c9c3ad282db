"""OWL consistency and classification, by owlready2's HermiT, in the background."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import msgspec
import psutil
from rdflib import OWL, RDF, RDFS, XSD, Graph, Namespace, URIRef

from kgbot.authoring.checks.schema import Schema
from kgbot.authoring.knowledge import rdf
from kgbot.authoring.knowledge.rdf import Triple, node
from kgbot.pack.compiling.ontology import CONCEPT
from kgbot.pack.model import Concept, Pack

SECONDS = 20
QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
AS_STATED = Namespace("urn:kgbot:as-stated:")  # a concept with just its own values
DESCRIPTIONS = (RDFS.label, RDFS.comment)
DECLARATIONS = (OWL.ObjectProperty, OWL.DatatypeProperty)


class NotReasonedError(Exception):
    """Says why, in Chinese."""


class Outcome(msgspec.Struct, frozen=True):
    """Classes are given by their addresses."""

    consistent: bool
    empty: list[str]
    classes: dict[str, list[str]]  # each possible one, and all that it falls under


def axioms(pack: Pack, schema: Schema) -> Iterator[Triple]:
    """The schema, and only the concepts that could contradict it.

    One with a single class, of which the schema says nothing, is as sound as that class.
    """
    concepts, properties = pack.ontology.concepts, pack.ontology.properties
    yield from (triple for triple in schema.graph if triple[1] not in DESCRIPTIONS)
    constrained = {key for key in properties if is_constrained(schema.graph, node(key))}
    needed: set[str] = set()
    for concept in concepts.values():
        keys = constrained.intersection(concept.properties)
        ingredients = {key for key in keys if properties[key].counts_as}
        yield from rdf.restrictions(node(concept.name), concept, ingredients)
        yield from as_stated(concept, keys - ingredients)
        if keys or len(concept.parents) > 1 or concept.name in schema.mentioned:
            values = (concept.properties[key] for key in keys)
            linked = (name for value in values if isinstance(value, tuple) for name in value)
            needed.update(concept.kinds, *(concepts[name].kinds for name in linked))
    for name in needed:
        yield node(name), RDF.type, OWL.Class
        yield from ((node(name), RDFS.subClassOf, node(p)) for p in concepts[name].parents)


def is_constrained(schema: Graph, key: URIRef) -> bool:
    """Whether the schema says more of the property than the compiler has already checked."""
    facts = schema.predicate_objects(key)
    own = (o for p, o in facts if p not in DESCRIPTIONS and not str(p).startswith(CONCEPT))
    more = any(o not in (*DECLARATIONS, XSD.decimal) for o in own)
    return more or (None, None, key) in schema


def as_stated(concept: Concept, keys: set[str]) -> Iterator[Triple]:
    """Values go on a class of their own, since the concept's members may replace them."""
    if keys:
        stated = node(concept.name, AS_STATED)
        yield stated, RDF.type, OWL.Class
        yield stated, RDFS.subClassOf, node(concept.name)
        yield from rdf.restrictions(stated, concept, keys)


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
        graph = rdf.graph_of(axioms(self.pack, self.schema))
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

    def outcome(self) -> Outcome:
        """Waits for it. Raises NotReasonedError."""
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
        return msgspec.json.decode(output.splitlines()[-1], type=Outcome)
