"""The SPARQL checks and the OWL reasoner."""

import shutil

import psutil
import pytest

from kgbot.authoring.checks import reasoner

SCHEMA, CONCEPTS = "ontology/a.ttl", "ontology/a.yaml"
needs_java = pytest.mark.skipif(not shutil.which("java"), reason="HermiT needs Java")


def places(report):
    return [(str(problem.where), problem.code) for problem in report.problems]


@pytest.mark.parametrize(
    ("axiom", "concept", "code"),
    [
        ("", "果汁: {is: 食物, 成分: 果汁, source: kgbot}", "ingredient-cycle"),
        (
            ":成分 rdfs:range :食物 .",
            "果汁: {is: 食物, 成分: 痛风, source: kgbot}",
            "outside-range",
        ),
        (":GI rdfs:domain :食物 .", "怪病: {is: 疾病, GI: 5, source: kgbot}", "outside-domain"),
    ],
)
def test_a_graph_check_points_at_the_concept(clinic, checked, axiom, concept, code):
    clinic[SCHEMA] += axiom
    clinic[CONCEPTS] += f"  {concept}\n"
    assert places(checked(clinic)) == [("clinic/ontology/a.yaml:11", code)]


def test_a_property_has_one_kind(clinic, checked):
    clinic[SCHEMA] += ":产地 a owl:ObjectProperty, owl:DatatypeProperty ."
    assert places(checked(clinic)) == [("clinic/ontology/a.ttl:7", "property-of-two-kinds")]


@needs_java
def test_the_reasoner_finds_the_topmost_contradictions(clinic, checked):
    clinic[SCHEMA] += """
        :痛风 owl:disjointWith :肾病 .
        :主料 a owl:ObjectProperty, owl:FunctionalProperty .
        :苹果 owl:disjointWith :西瓜 .
    """
    clinic[CONCEPTS] += (
        "  痛风肾: {is: [痛风, 肾衰]}\n"
        "  晚期痛风肾: {is: [痛风肾, 肾衰]}\n"
        "  果盘: {is: 食物, 主料: [苹果, 西瓜], source: kgbot}\n"
        "  苹果泥: {is: 食物, 主料: 苹果, source: kgbot}\n"
    )
    assert checked(clinic).passed
    report = checked(clinic, reasoner=True)
    assert report.reasoned
    assert places(report) == [(f"clinic/ontology/a.yaml:{n}", "inconsistent") for n in (11, 13)]


@needs_java
def test_an_ontology_with_no_model_is_an_error(clinic, checked):
    clinic[SCHEMA] += ":老王 a :问题, :饮食 ."
    assert places(checked(clinic, reasoner=True)) == [("clinic/ontology/a.ttl:1", "inconsistent")]


@needs_java
def test_an_import_is_never_fetched(clinic, checked, listener):
    clinic[SCHEMA] += f"<urn:kgbot> owl:imports <{listener.url}> ."
    report = checked(clinic, reasoner=True)
    assert report.reasoned
    assert places(report) == [("clinic/ontology/a.ttl:7", "import-ignored")]
    assert not listener.was_called()


@needs_java
def test_a_slow_reasoner_is_stopped(clinic, checked, monkeypatch):
    monkeypatch.setattr(reasoner, "SECONDS", 0)
    before = set(psutil.Process().children())
    report = checked(clinic, reasoner=True)
    assert "已经停下" in report.not_run[0].reason
    assert set(psutil.Process().children()) <= before


def test_without_java_the_report_says_so(clinic, checked, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    report = checked(clinic, reasoner=True)
    assert report.passed
    assert not report.reasoned
    assert [(skipped.check, "Java" in skipped.reason) for skipped in report.not_run] == [
        ("inconsistent", True)
    ]
