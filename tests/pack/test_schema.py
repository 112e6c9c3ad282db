import io
from pathlib import Path

import owlready2
import rdflib

from kgbot.authoring.knowledge.rdf import node

ONTOLOGY = Path(__file__).parents[2] / "ontology"
DOMAINS = {"问题", "饮食", "运动", "行为", "治疗", "基本信息"}


def test_the_schema_has_diachats_acts_and_domains(bot):
    ontology = bot.pack.ontology
    assert len(ontology.acts) == 15
    assert {slot.partition(".")[0] for slot in ontology.slots} == DOMAINS


def test_an_owl_tool_reads_the_schema(bot):
    graph = rdflib.Graph()
    for file in ONTOLOGY.rglob("*.ttl"):
        graph.parse(data=file.read_text("utf-8"), format="turtle")
    named = graph.all_nodes()
    for name in bot.pack.ontology.concepts:
        if (concept := node(name)) in named:
            graph.add((concept, rdflib.RDF.type, rdflib.OWL.Class))
    document = io.BytesIO(graph.serialize(format="xml", encoding="utf-8"))
    ontology = owlready2.World().get_ontology("urn:kgbot").load(fileobj=document)
    groups = [
        {kind.iri.removeprefix("urn:kgbot:") for kind in disjoint.entities}
        for disjoint in ontology.disjoint_classes()
    ]
    assert DOMAINS in groups
    assert {"男性", "女性"} in groups
