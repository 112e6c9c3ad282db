"""The pack's Turtle files, and where each name stands in them."""

import re
from collections.abc import Iterator

from rdflib import OWL

from kgbot.authoring.knowledge import rdf
from kgbot.pack.files.turtle import read_turtle
from kgbot.pack.layers import Layer
from kgbot.pack.model import Pack, Where
from kgbot.pack.problems import Problem, Problems


class Schema:
    def __init__(self, pack: Pack, layers: list[Layer]) -> None:
        self.concepts = pack.ontology.concepts
        self.texts = rdf.schema_texts(pack, layers)
        self.own = {file: text for file, text in self.texts.items() if file in layers[-1].files}
        self.graph = rdf.graph_of(rdf.schema_triples(self.texts))
        self.last = Where([*self.texts][-1], 1)
        self.own_files = layers[-1].files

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
