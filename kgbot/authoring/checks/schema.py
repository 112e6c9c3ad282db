"""The pack's Turtle files: what they say of its concepts, and where each name stands in them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from rdflib import OWL, RDF, RDFS, BNode
from rdflib.term import Node

from kgbot.authoring.knowledge import rdf
from kgbot.pack.files.turtle import read_turtle
from kgbot.pack.layers import Layer
from kgbot.pack.model import Pack, Where
from kgbot.pack.problems import Problem, Problems

PERSONAL = ("finding", "signal")  # the roles of what a person is or suffers from


class Schema:
    def __init__(self, pack: Pack, layers: list[Layer]) -> None:
        self.concepts = pack.ontology.concepts
        self.texts = rdf.schema_texts(pack, layers)
        self.own = {file: text for file, text in self.texts.items() if file in layers[-1].files}
        self.graph = rdf.graph_of(rdf.schema_triples(self.texts))
        self.last = Where([*self.texts][-1], 1)
        self.own_files = layers[-1].files
        self.mentioned = self.concepts.keys() & {rdf.name_of(t) for ts in self.graph for t in ts}

    def disjoint_groups(self) -> Iterator[list[Node]]:
        yield from map(list, self.graph.subject_objects(OWL.disjointWith))
        for axiom in self.graph.subjects(RDF.type, OWL.AllDisjointClasses):
            for members in self.graph.objects(axiom, OWL.members):
                cells = self.graph.transitive_objects(members, RDF.rest)  # it survives a circle
                yield [kind for cell in cells for kind in self.graph.objects(cell, RDF.first)]

    def exclusions(self) -> dict[str, set[str]]:
        """What whoever has an illness or state cannot also have. Disjoint drugs can be combined."""
        personal = {name for name in self.mentioned if self.concepts[name].role in PERSONAL}
        found = defaultdict(set)
        for group in self.disjoint_groups():
            for one, other in permutations(personal.intersection(map(rdf.name_of, group)), 2):
                found[one].add(other)
        return dict(found)

    def defined(self) -> set[str]:
        """The concepts for which an axiom says what falls under them."""
        pairs = [
            *self.graph.subject_objects(RDFS.subClassOf),
            *((other, kind) for kind, other in self.graph.subject_objects(OWL.equivalentClass)),
        ]
        return self.mentioned & {rdf.name_of(kind) for of, kind in pairs if isinstance(of, BNode)}

    def mention_of(self, name: str) -> Where | None:
        """Its first place in the top layer's Turtle."""
        term = re.compile(rf":{re.escape(name)}(?![\w-])")
        for file, text in self.own.items():
            if found := term.search(text):
                return Where(file, text.count("\n", 0, found.start()) + 1)
        return None

    def place_of(self, name: str) -> Where:
        """Where the top layer speaks of it, if it does; else where it is defined."""
        concept = self.concepts.get(name)
        if concept and concept.where.file in self.own_files:
            return concept.where
        return self.mention_of(name) or (concept.where if concept else self.last)

    def ignored_imports(self) -> Iterator[Problem]:
        for file, text in self.own.items():
            for address in read_turtle(file, text, Problems()).objects(None, OWL.imports):
                line = text.count("\n", 0, max(text.find("imports"), 0)) + 1
                message = f"不会去读 owl:imports 的 {address}"
                advice = "要用其中的内容，请存成 .ttl 放进 ontology 文件夹"
                yield Problem(Where(file, line), message, "import-ignored", advice, "warning")
