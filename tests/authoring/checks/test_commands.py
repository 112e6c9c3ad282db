"""`kgbot check` and `kgbot graph`, as they are typed."""

import io
import json

import owlready2
import pytest
import rdflib
from typer.testing import CliRunner

from kgbot.cli import app


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def folder(clinic, make_pack):
    return make_pack(clinic)


def test_check_passes_and_warns_of_files_that_are_not_read(clinic, make_pack):
    strays = {"mine.yaml": "", "rule/b.yaml": "", "ontology/a.xlsx": "", "rules/新建.txt": ""}
    result = run("check", make_pack(clinic | strays))
    assert result.exit_code == 0
    assert "clinic/rule/b.yaml:1 提醒：这个文件不会被读取" in result.stdout
    assert result.stdout.endswith("检查通过：0 处错误，3 处提醒。\n")


def test_check_names_every_ignored_file_with_what_to_do(clinic, make_pack):
    ignored = {"rules/a.docx": "贴进", "资料/2026/须知.pdf": "贴进", "问答.xlsx": "cards import"}
    quiet = ["rules/~$a.docx", ".git/config", "schemas/pack.json", "README.md", "rules/Thumbs.db"]
    folder = make_pack(clinic | dict.fromkeys([*ignored, *quiet], ""))
    warnings = json.loads(run("check", folder, "--json").stdout)["warnings"]
    advice = {w["file"].removeprefix("clinic/"): w["suggestion"] for w in warnings}
    assert advice.keys() == ignored.keys()
    assert all(words in advice[file] for file, words in ignored.items())


def test_check_gives_json(clinic, make_pack):
    clinic["rules/a.yaml"] = clinic["rules/a.yaml"].replace("有 痛风", "有 通风")
    result = run("check", "--pack", make_pack(clinic), "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["errors"] == [
        {
            "file": "clinic/rules/a.yaml",
            "line": 21,
            "code": "unknown-name",
            "message": "找不到名称“通风”",
            "suggestion": "是否想写“痛风”？",
        }
    ]


def test_check_of_a_folder_that_is_no_pack(tmp_path):
    (tmp_path / "pack.yaml.txt").touch()
    result = run("check", tmp_path)
    assert result.exit_code == 1
    assert "去掉文件名末尾的“.txt”" in result.stdout


def test_show_finds_a_brand_and_tells_where_each_property_comes_from():
    profile = json.loads(run("graph", "show", "二甲双胍缓释片", "--json").stdout)
    assert {"property": "eGFR禁用线", "value": 30, "stated_on": "二甲双胍"}.items() <= next(
        s for s in profile["statements"] if s["property"] == "eGFR禁用线"
    ).items()
    assert profile["rules"][0]["through"] in profile["classes"] + [profile["name"]]
    shown = run("graph", "show", "格华止").stdout
    assert shown.startswith("二甲双胍（ontology/")
    assert "已核对原文" in shown
    assert "—成分→ 它" in shown


def test_show_finds_a_pattern_and_suggests_near_names():
    assert run("graph", "show", "肚子疼").stdout.startswith("腹痛（")
    result = run("graph", "show", "阿卡波波")
    assert result.exit_code == 1
    assert "阿卡波糖" in result.stderr


def test_query_from_text_and_from_a_file(folder, tmp_path):
    text = "SELECT ?食物 ?GI { ?食物 rdfs:subClassOf+ :食物 ; :GI ?GI } ORDER BY ?GI"
    answer = json.loads(run("graph", "query", text, "--pack", folder, "--json").stdout)
    assert answer == {"columns": ["食物", "GI"], "rows": [["苹果", 36], ["西瓜", 72]]}
    (tmp_path / "q.rq").write_bytes('ASK { :西瓜 skos:altLabel "寒瓜" }'.encode("utf-8-sig"))
    assert run("graph", "query", tmp_path / "q.rq", "--pack", folder).stdout == "answer\nTrue\n"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("SELECT * { SERVICE <URL> { ?s ?p ?o } }", "SERVICE"),
        ("ASK { FILTER EXISTS { { SELECT * { SERVICE SILENT <URL> { ?s ?p ?o } } } } }", "SERVICE"),
        ("SELECT * { BIND (EXISTS { \\u0053ERVICE <URL> { ?s ?p ?o } } AS ?a) }", "SERVICE"),
        ("SELECT * FROM <URL> { ?s ?p ?o }", "FROM"),
        ("SELECT * FROM NAMED <URL> { ?s ?p ?o }", "FROM"),
        ("LOAD <URL>", "LOAD"),
        ("SELECT * { ?s ?p }", "读不懂"),
        ("SELECT * { ?s other:p ?o }", "前缀"),
    ],
)
def test_a_query_that_is_not_local_or_not_sparql_is_refused(folder, listener, text, reason):
    result = run("graph", "query", text.replace("URL", listener.url), "--pack", folder)
    assert result.exit_code == 1
    assert reason in result.stderr
    assert not listener.was_called()


def test_the_export_is_owl_and_overwrites_nothing(folder, tmp_path):
    file = tmp_path / "clinic.owl"
    assert run("graph", "export", file, "--pack", folder).exit_code == 0
    world = owlready2.World()
    world.get_ontology("urn:kgbot").load(fileobj=io.BytesIO(file.read_bytes()))
    assert world["urn:kgbot:饮食"] in world["urn:kgbot:西瓜"].ancestors()
    turtle = run("graph", "export", "--pack", folder).stdout
    assert len(rdflib.Graph().parse(data=turtle)) == len(rdflib.Graph().parse(file, format="xml"))
    assert run("graph", "export", file, "--pack", folder).exit_code == 1


def test_axioms_are_exported_for_reasoners_and_stay_out_of_a_querys_classes(clinic, make_pack):
    with_fruit = "[ a owl:Restriction ; owl:onProperty :成分 ; owl:someValuesFrom :水果 ]"
    clinic["ontology/a.ttl"] += f"{with_fruit} rdfs:subClassOf :水果 ."
    clinic["ontology/a.yaml"] += "  果泥: {is: 食物, 成分: 苹果, source: kgbot}\n"
    folder = make_pack(clinic)
    exported = rdflib.Graph().parse(data=run("graph", "export", "--pack", folder).stdout)
    filled = "{ :果泥 rdfs:subClassOf/owl:someValuesFrom :苹果 . [] owl:someValuesFrom :水果 }"
    assert exported.query(f"ASK {filled}").askAnswer
    fruit = run("graph", "query", "SELECT ?x { ?x rdfs:subClassOf :水果 }", "--pack", folder)
    assert "共 2 行" in fruit.stderr
