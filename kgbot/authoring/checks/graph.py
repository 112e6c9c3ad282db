"""Graph checks: each SPARQL file in queries/ is one, and each row that it finds is a fault.

A file's name is the code. Its first line is `# error: …` or `# warning: …`, its second is
`# suggestion: …`, and both may name the query's variables in braces. ?subject gives the place.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from rdflib import OWL, RDF, Graph, Variable
from rdflib.plugins.sparql.sparql import Query

from kgbot.authoring.checks.clinic import Clinic
from kgbot.authoring.checks.schema import Schema
from kgbot.authoring.knowledge import rdf
from kgbot.authoring.knowledge.query import prepare
from kgbot.authoring.knowledge.rdf import Triple
from kgbot.pack.compiling.fingerprints import Dependencies, names_in, tests_of
from kgbot.pack.model import Pack, Where
from kgbot.pack.problems import Problem, Severity

QUERIES = Path(__file__).with_name("queries")
HEADING = re.compile(r"# (error|warning): (.+)\n# suggestion: (.+)\n")


@cache
def graph_checks() -> list[tuple[str, re.Match[str], Query]]:
    checks = []
    for path in sorted(QUERIES.glob("*.rq")):
        heading = HEADING.match(text := path.read_text("utf-8"))
        assert heading, f"{path.name} lacks its two lines of heading"
        checks.append((path.stem, heading, prepare(text)))
    return checks


def graph_problems(pack: Pack, schema: Schema, clinic: Clinic) -> Iterator[Problem]:
    graph = touched_part(pack, schema, clinic)
    for code, heading, query in graph_checks():
        severity: Severity = "error" if heading[1] == "error" else "warning"
        for row in graph.query(query).bindings:
            names = {str(variable): rdf.name_of(term) for variable, term in row.items()}
            message, advice = heading[2].format_map(names), heading[3].format_map(names)
            where = place_of(pack, schema, str(row[Variable("subject")]), names["subject"])
            yield Problem(where, message, code, advice, severity)


def place_of(pack: Pack, schema: Schema, address: str, name: str) -> Where:
    if address.startswith(rdf.THRESHOLD):
        return pack.rulebook.thresholds[name].where
    return schema.place_of(name)


def touched_part(pack: Pack, schema: Schema, clinic: Clinic) -> Graph:
    """The structure, without words or texts, of what the top layer can have spoiled."""
    concepts = pack.ontology.concepts
    own = {name for name, concept in concepts.items() if clinic.owns(concept.where)}
    touched = [c for c in concepts.values() if schema.own or not own.isdisjoint(c.kinds)]
    links = (v for c in touched for v in c.properties.values() if isinstance(v, tuple))
    names = {*(concept.name for concept in touched), *(name for link in links for name in link)}
    kinds = {kind for name in names for kind in concepts[name].kinds}
    return rdf.graph_of(
        schema.graph,
        ((rdf.node(name), RDF.type, OWL.Class) for name in schema.mentioned),
        *(rdf.structure_triples(pack, concepts[name]) for name in kinds),
        *(rdf.literal_triples(concept) for concept in touched if not clinic.is_builtin),
        threshold_triples(pack, clinic),
    )


def threshold_triples(pack: Pack, clinic: Clinic) -> Iterator[Triple]:
    """The top layer's thresholds, each with one of its readers."""
    book, inquiry, diary = pack.rulebook, pack.inquiry, pack.record.diary
    own = {name for name, threshold in book.thresholds.items() if clinic.owns(threshold.where)}
    dependencies = Dependencies(book, pack.record) if own else None
    if dependencies is None:
        return
    guards = [
        *(veto.guard for veto in book.vetoes.values()),
        *(diagnosis.guard for diagnosis in inquiry.diagnoses.values()),
        *(complaint.guard for complaint in inquiry.complaints.values()),
    ]
    read = names_in(test for guard in guards for test in tests_of(guard))
    read |= names_in(
        [diary.low, *diary.band, *diary.target, *diary.sensor.values()] if diary else []
    )
    for target in pack.record.targets.values():
        read |= names_in([*target.at_least, *target.at_most])
    read = read.union(*map(dependencies.of_concern, book.attention.values()))
    read = read.union(
        *dependencies.direct.values(), *map(dependencies.of_rule, book.rules.values())
    )
    for name in own:
        yield rdf.node(name, rdf.THRESHOLD), RDF.type, rdf.KG.Threshold
        if name in read:
            yield rdf.KG.Rule, rdf.KG.reads, rdf.node(name, rdf.THRESHOLD)
