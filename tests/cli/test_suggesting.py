import gzip
import json

import pytest
from typer.testing import CliRunner

import kgbot
from kgbot.cli import app

HABITS = {"反酸": "胃镜", "腹泻": "便常规", "头痛": "血压计"}
# Each of these comes up too seldom to earn an edge of its own, so only the graph can tell.
RARE = {
    f"怪症{a}{b}": test
    for a, test in zip("甲乙丙", HABITS.values(), strict=True)
    for b in "子丑寅卯辰巳午未申酉戌亥金木水火土日月星"
}
GRAPH = "HEAD,RELATION,TAIL\n" + "".join(
    f"{symptom},symptom_of,{test}病\n{test}病,checked_by,{test}\n" for symptom, test in RARE.items()
)


def run(*arguments, lines=()):
    text = "".join(json.dumps(line) + "\n" for line in lines)
    return CliRunner().invoke(app, list(map(str, arguments)), input=text)


def turn(role, name):
    return {"role": role, "text": f"关于{name}", "entities": [name]}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "dialogues.jsonl"
    dialogues = [
        {"turns": [turn("patient", symptom), turn("doctor", test)]}
        for symptom, test in [*HABITS.items()] * 20 + [*RARE.items()]
    ]
    path.write_text("".join(json.dumps(d) + "\n" for d in dialogues), encoding="utf-8")
    return path


@pytest.fixture(scope="module", params=["with a graph", "without"])
def pack(request, corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("learned")
    (folder / "graph.csv.gz").write_bytes(gzip.compress(GRAPH.encode("gb18030")))
    graph = [folder / "graph.csv.gz"] if request.param == "with a graph" else []
    assert run("learn", "actions", corpus, *graph, "--out", folder / "pack").exit_code == 0
    return folder / "pack", bool(graph)


def suggestions(folder, text):
    result = run(
        "suggest", "--pack", folder, lines=[{"turns": [{"role": "patient", "text": text}]}]
    )
    return json.loads(result.stdout)["suggestions"]


def test_a_learned_pack_suggests_along_its_own_edges(pack):
    folder, _ = pack
    first = suggestions(folder, "总反酸")[0]
    edges = {(e.head, e.relation, e.tail) for e in kgbot.load(folder).pack.network.edges}
    assert (first["name"], first["path"][0][0]) == ("胃镜", "反酸")
    assert {tuple(edge) for support in first["support"] for edge in support["path"]} <= edges


def test_the_graph_reaches_what_the_dialogues_seldom_show(pack):
    folder, has_graph = pack
    path = [["怪症乙寅", "symptom_of", "便常规病"], ["便常规病", "checked_by", "便常规"]]
    assert (path in [found["path"] for found in suggestions(folder, "怪症乙寅")]) == has_graph


def test_eval_scores_it(pack, corpus):
    folder, has_graph = pack
    report = json.loads(run("eval", "actions", corpus, "--pack", folder).stdout)
    assert (report["entity_f1"] == 1, report["with_path"], report["turns"]) == (has_graph, 1, 120)


def test_a_study_pack_is_not_for_patients(pack):
    result = run("suggest", "--for", "patient", "--pack", pack[0])
    assert (result.exit_code, "只能用于研究" in result.stderr) == (1, True)


def test_each_audience_gets_its_own_kinds_and_a_bad_line_costs_only_itself():
    lines = [{"turns": [{"role": "nurse"}]}, {"turns": [{"role": "patient", "text": "我有心衰"}]}]
    kinds = {}
    for audience in ("clinician", "patient"):
        result = run("suggest", "--for", audience, lines=lines)
        error, answer = map(json.loads, result.stdout.splitlines())
        assert (result.exit_code, "nurse" in error["error"]) == (1, True)
        kinds[audience] = {suggestion["kind"] for suggestion in answer["suggestions"]}
    assert kinds["clinician"] >= {"test", "question", "drug"}
    assert kinds["patient"] == {"follow_up"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a,b,c\n1,2,3\n", "找不到表头"),
        (b"title\nhead;relation;tail\nx;y\n", "graph.csv:3"),
        (gzip.compress(GRAPH.encode(), mtime=0)[:30], "gzip"),
    ],
)
def test_a_bad_graph_is_named_and_nothing_is_written(corpus, tmp_path, content, cause):
    (tmp_path / "graph.csv").write_bytes(content)
    result = run("learn", "actions", corpus, tmp_path / "graph.csv", "--out", tmp_path / "pack")
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert not (tmp_path / "pack").exists()


def test_too_few_dialogues_are_refused(tmp_path):
    (tmp_path / "one.jsonl").write_text(json.dumps({"turns": [turn("patient", "反酸")]}))
    result = run("learn", "actions", tmp_path / "one.jsonl", "--out", tmp_path / "pack")
    assert (result.exit_code, "太少" in result.stderr) == (1, True)
