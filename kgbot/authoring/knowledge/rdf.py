"""The compiled pack as RDF. Each concept is an OWL class, and its properties are stated on it."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain
from pathlib import Path
from urllib.parse import quote, unquote

from rdflib import OWL, RDF, RDFS, SKOS, XSD, BNode, Graph, Literal, Namespace, URIRef
from rdflib.term import Node

from kgbot.authoring.knowledge.edges import all_edges
from kgbot.authoring.knowledge.words import vocabulary
from kgbot.authoring.plain.describe import sources_of
from kgbot.pack.compiling.fingerprints import Dependencies
from kgbot.pack.compiling.ontology import CONCEPT
from kgbot.pack.decoding import text_of
from kgbot.pack.files.turtle import read_turtle
from kgbot.pack.layers import Layer
from kgbot.pack.model import Card, Concept, Pack, Value
from kgbot.pack.problems import Problems

Triple = tuple[Node, Node, Node]

KG = Namespace("urn:kgbot:meta:")
EDGE = Namespace("urn:kgbot:edge:")
RULE = Namespace("urn:kgbot:rule:")
SOURCE = Namespace("urn:kgbot:source:")
THRESHOLD = Namespace("urn:kgbot:threshold:")
PREFIXES = {
    "kg": KG, "edge": EDGE, "rule": RULE, "source": SOURCE, "threshold": THRESHOLD, "": CONCEPT,
    "owl": OWL, "rdf": RDF, "rdfs": RDFS, "skos": SKOS, "xsd": XSD,
}  # fmt: skip
UNSAFE = re.compile(r"[^\w.\-]")


def node(name: str, namespace: Namespace = CONCEPT) -> URIRef:
    return namespace[UNSAFE.sub(lambda found: quote(found[0], safe=""), name)]


def name_of(term: Node) -> str:
    """A term as the pack writes it; one from elsewhere keeps its prefix or address."""
    text = str(term)
    if isinstance(term, URIRef):
        for prefix, namespace in PREFIXES.items():
            if text.startswith(str(namespace)):
                own = namespace in (EDGE, RULE, SOURCE, THRESHOLD, CONCEPT)
                return ("" if own else f"{prefix}:") + unquote(text.removeprefix(str(namespace)))
    return text


def graph_of(*triples: Iterable[Triple]) -> Graph:
    graph = Graph(store="SimpleMemory", bind_namespaces="none")
    for prefix, namespace in PREFIXES.items():
        graph.bind(prefix, str(namespace))
    for triple in chain(*triples):
        graph.add(triple)
    return graph


def schema_texts(pack: Pack, layers: list[Layer]) -> dict[str, str]:
    in_force = [layers[0], layers[-1]] if pack.extends == "language" else layers
    files = ((file, content) for layer in in_force for file, content in layer.files.items())
    return {f: text_of(content) for f, content in files if f.lower().endswith(".ttl")}


def schema_triples(texts: dict[str, str]) -> Iterator[Triple]:
    """Without `owl:imports`, so that no tool that reads the graph goes looking for one."""
    for file, text in texts.items():
        yield from (t for t in read_turtle(file, text, Problems()) if t[1] != OWL.imports)


def build_graph(pack: Pack, layers: list[Layer], for_reasoning: bool = False) -> Graph:
    """Unless it is for reasoning, `rdfs:subClassOf` joins only classes that have names."""
    terms = {"vocabulary": Path(__file__).with_name("vocabulary.ttl").read_text("utf-8")}
    concepts = pack.ontology.concepts.values()
    schema = schema_triples(schema_texts(pack, layers) | terms)
    return graph_of(
        chain(schema, ingredient_triples(pack)) if for_reasoning else filter(is_plain, schema),
        *(structure_triples(pack, concept) for concept in concepts),
        *map(description_triples, concepts),
        word_triples(pack),
        source_triples(pack),
        rule_triples(pack),
        edge_triples(pack),
    )


def is_plain(triple: Triple) -> bool:
    return triple[1] != RDFS.subClassOf or not any(isinstance(term, BNode) for term in triple)


def ingredient_triples(pack: Pack) -> Iterator[Triple]:
    keys = {key for key, declared in pack.ontology.properties.items() if declared.counts_as}
    for concept in pack.ontology.concepts.values():
        yield from restrictions(node(concept.name), concept, keys.intersection(concept.properties))


def restrictions(subject: Node, concept: Concept, keys: Iterable[str]) -> Iterator[Triple]:
    """Every member of the subject has the concept's values."""
    for key in keys:
        for value in objects(concept.properties[key]):
            restriction = BNode()
            kind = OWL.someValuesFrom if isinstance(value, URIRef) else OWL.hasValue
            yield subject, RDFS.subClassOf, restriction
            yield restriction, RDF.type, OWL.Restriction
            yield restriction, OWL.onProperty, node(key)
            yield restriction, kind, value


def number(value: float) -> Literal:
    return Literal(Decimal(repr(value)))


def objects(value: Value) -> list[Node]:
    if isinstance(value, tuple):
        return [node(name) for name in value]
    return [Literal(value) if isinstance(value, str) else number(value)]


def structure_triples(pack: Pack, concept: Concept) -> Iterator[Triple]:
    """Its classes, and its links to other concepts."""
    subject = node(concept.name)
    yield subject, RDF.type, OWL.Class
    yield subject, KG.role, Literal(concept.role)
    yield from ((subject, RDFS.subClassOf, node(parent)) for parent in concept.parents)
    for key, value in concept.properties.items():
        for target in objects(value) if isinstance(value, tuple) else ():
            yield subject, node(key), target
            if pack.ontology.properties[key].counts_as:
                yield subject, KG.countsAs, target


def literal_triples(concept: Concept) -> Iterator[Triple]:
    for key, value in concept.properties.items():
        if not isinstance(value, tuple):
            yield node(concept.name), node(key), objects(value)[0]


def description_triples(concept: Concept) -> Iterator[Triple]:
    subject = node(concept.name)
    yield subject, RDFS.label, Literal(concept.name)
    yield subject, KG.place, Literal(str(concept.where))
    for sources in (concept.sources, *concept.property_sources.values()):
        yield from cited(subject, sources)
    yield from literal_triples(concept)


def cited(subject: Node, sources: Iterable[str]) -> Iterator[Triple]:
    return ((subject, KG.source, node(source, SOURCE)) for source in sources)


def word_triples(pack: Pack) -> Iterator[Triple]:
    for name, words in vocabulary(pack, pack.ontology.concepts).items():
        subject = node(name)
        yield from ((subject, SKOS.altLabel, Literal(word)) for word in words.names)
        yield from ((subject, KG.pattern, Literal(pattern)) for pattern in words.patterns)


def individual(subject: Node, kind: Node, label: str) -> Iterator[Triple]:
    yield subject, RDF.type, OWL.NamedIndividual
    yield subject, RDF.type, kind
    yield subject, RDFS.label, Literal(label)


def source_triples(pack: Pack) -> Iterator[Triple]:
    for name, source in pack.ontology.sources.items():
        yield from individual(node(name, SOURCE), KG.Source, source.citation)
        yield node(name, SOURCE), KG.status, Literal(source.status)


def rule_triples(pack: Pack) -> Iterator[Triple]:
    thresholds, dependencies = pack.rulebook.thresholds, Dependencies(pack.rulebook, pack.record)
    for name, threshold in thresholds.items():
        subject = node(name, THRESHOLD)
        yield from individual(subject, KG.Threshold, name)
        yield subject, KG.value, number(threshold.value)
        yield subject, KG.unit, Literal(threshold.unit)
        yield subject, KG.place, Literal(str(threshold.where))
        yield from cited(subject, threshold.sources)
    for rule in pack.rulebook.rules.values():
        subject = node(rule.id, RULE)
        yield from individual(subject, KG.Rule, rule.title)
        yield subject, KG.urgency, Literal(rule.urgency)
        yield subject, KG.place, Literal(str(rule.where))
        yield from cited(subject, sources_of(rule))
        yield from card_triples(subject, rule.card) if rule.card else ()
        read = rule.card.concepts if rule.card else rule.reads
        yield from ((subject, KG.reads, node(name)) for name in read)
        for name in dependencies.of_rule(rule) & thresholds.keys():
            yield subject, KG.reads, node(name, THRESHOLD)
    yield from override_triples(pack)


def card_triples(subject: Node, card: Card) -> Iterator[Triple]:
    yield subject, RDF.type, KG.Card
    yield from ((subject, KG.about, node(name)) for group in card.about for name in group)
    yield from ((subject, KG.wording, Literal(text)) for text in card.wordings)
    yield from ((subject, KG.nearMiss, Literal(text)) for text in card.near_misses)


def edge_triples(pack: Pack) -> Iterator[Triple]:
    for edge in all_edges(pack):
        head, relation = node(edge.head), node(edge.relation, EDGE)
        tail = node(edge.tail) if edge.tail in pack.ontology.concepts else Literal(edge.tail)
        label = f"{edge.head}-{edge.relation}-{edge.tail}"
        subject = node(label, EDGE)
        yield relation, RDF.type, OWL.AnnotationProperty
        yield head, relation, tail
        yield from individual(subject, KG.Edge, label)
        yield subject, KG.head, head
        yield subject, KG.relation, relation
        yield subject, KG.tail, tail
        yield subject, KG.weight, number(edge.weight)
        yield subject, KG.place, Literal(edge.where)
        yield from cited(subject, edge.sources)


def override_triples(pack: Pack) -> Iterator[Triple]:
    rules = pack.rulebook.rules
    for rule in rules.values():
        for other in filter(rules.__contains__, rule.overrides):
            yield node(rule.id, RULE), KG.overrides, node(other, RULE)
