"""The SPARQL checks and the OWL reasoner."""

import shutil

import psutil
import pytest

from kgbot.authoring.checks import reasoner
from kgbot.authoring.checks.conclusions import Conclusions
from kgbot.authoring.checks.schema import Schema
from kgbot.pack.layers import builtin_layers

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


FRUIT_IN_IT = """
[ a owl:Restriction ; owl:onProperty :{} ; owl:someValuesFrom :{} ] rdfs:subClassOf :水果 ."""


@needs_java
@pytest.mark.parametrize(
    ("key", "defining", "confirmed", "said"),
    [
        ("成分", "水果", 2, None),
        ("成分", "西瓜", 0, "规则按成分把“果泥”当作“水果”"),
        ("主料", "水果", 0, "规则按成分把“果泥”当作“水果”"),
    ],
)
def test_the_reasoner_confirms_only_what_the_axioms_entail(
    clinic, checked, key, defining, confirmed, said
):
    clinic[SCHEMA] += ":主料 a owl:ObjectProperty . :成分 rdfs:range :食物 ."
    clinic[SCHEMA] += FRUIT_IN_IT.format(key, defining)
    clinic[CONCEPTS] += (
        "  果泥: {is: 食物, 成分: 苹果, source: kgbot}\n"
        "  瓶装果泥: {is: 果泥, 成分: 苹果, source: kgbot}\n"
    )
    report = checked(clinic, reasoner=True)
    assert report.confirmed == confirmed
    assert places(report) == [("clinic/ontology/a.yaml:11", "inference-differs")] * bool(said)
    assert all(said in problem.message for problem in report.warnings)


@needs_java
def test_a_class_that_only_the_reasoner_infers_is_reported(clinic, checked):
    clinic[SCHEMA] += ":痛风 rdfs:subClassOf :肾衰 ."
    (problem,) = checked(clinic, reasoner=True).warnings
    assert "“痛风”属于“肾衰”，但规则不会这样看它" in problem.message


@needs_java
def test_the_reasoner_confirms_the_built_in_combinations(bot, monkeypatch):
    monkeypatch.setattr(reasoner, "SECONDS", 600)
    schema = Schema(bot.pack, list(builtin_layers()))
    with reasoner.Reasoner(bot.pack, schema) as running:
        running.start()
        found = Conclusions(bot.pack, schema, running.outcome())
    assert list(found.problems()) == []
    assert schema.defined() > {"促泌剂", "易致低血糖药"}
    assert {"促泌剂", "孕期不用的药"} <= found.classes["消渴丸"] & found.classes["二甲双胍格列本脲"]
    assert "促泌剂" not in found.classes["西格列汀二甲双胍"]


@needs_java
def test_contradictions_planted_in_the_built_in_pack_are_caught(checked, monkeypatch):
    monkeypatch.setattr(reasoner, "SECONDS", 600)
    schema = "@prefix : <urn:kgbot:> . @prefix owl: <http://www.w3.org/2002/07/owl#> ."
    concepts = """concepts:
  甲乙混合型: {is: [1型糖尿病, 2型糖尿病]}
  本院平稳药: {is: 降糖药}
  甲字号丸: {is: 本院平稳药, 成分: 格列本脲, source: local}
  乙字号丸: {is: 本院平稳药, 成分: 阿卡波糖, source: local}
"""
    files = {"pack.yaml": "format: 2\nname: clinic\n", CONCEPTS: concepts}
    files[SCHEMA] = f"{schema} :本院平稳药 owl:disjointWith :易致低血糖药 ."
    assert places(checked(files, reasoner=True)) == [
        ("clinic/ontology/a.yaml:2", "disjoint-classes"),
        ("clinic/ontology/a.yaml:4", "inconsistent"),
    ]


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
