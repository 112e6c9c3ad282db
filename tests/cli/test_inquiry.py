"""Learn a graph from made-up case records, play it, and score it."""

import json

import pytest
from typer.testing import CliRunner

from kgbot.cli import app

SIGNS = {"甲病": "咳嗽", "乙病": "腹泻", "丙病": "皮疹"}


def run(*arguments, **keys):
    return CliRunner().invoke(app, list(map(str, arguments)), **keys)


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    """Each disease has a sign that only a question brings out; half the records name it too."""
    path = tmp_path_factory.mktemp("cases") / "cases.jsonl"
    records = [
        {
            "disease": disease,
            "reported": {"发热": "present"},
            "elicited": dict.fromkeys([sign, *[disease] * (number % 2)], "present"),
        }
        for number in range(12)
        for disease, sign in SIGNS.items()
    ]
    path.write_text("\n".join(json.dumps(r, ensure_ascii=False) for r in records), "gbk")
    return path


@pytest.fixture(scope="module")
def pack(cases):
    folder = cases.with_name("study")
    assert run("learn", "diagnoses", cases, "--out", folder).exit_code == 0
    return folder


def test_each_edge_is_a_line_with_its_counts(pack):
    lines = (pack / "ontology/diagnoses.yaml").read_text("utf-8").splitlines()
    assert sum("咳嗽: {reported:" in line for line in lines) == len(SIGNS)
    assert sum("咳嗽" in line and "seen: 0/12/0" in line for line in lines) == 1


def test_inquire_answers_each_line_and_marks_a_bad_one(pack):
    good = json.dumps({"reported": {"发热": "present"}, "elicited": {"腹泻": "present"}})
    result = run("inquire", "--pack", pack, input=f'{{"reported": {{"发热": "yes"}}}}\n{good}\n')
    bad, played = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, list(bad)) == (1, ["error"])
    assert played["disease"] == played["ranking"][0][0] == "乙病"
    assert "腹泻" in played["asked"]


def test_a_learned_pack_may_not_answer_patients(pack):
    result = run("ask", "咳嗽", "--pack", pack)
    assert result.exit_code == 1
    assert "只能用于研究" in result.stderr


def test_eval_cross_validates_and_leaves_out_names_of_diseases(cases):
    report = json.loads(run("eval", "diagnosis", cases, "--folds", 2).stdout)
    assert report["accuracy"] == report["without_disease_names"]["accuracy"] == 1
    assert report["left_out"] == sorted(SIGNS)


def test_eval_without_questions_is_a_guess(cases, pack):
    report = json.loads(
        run("eval", "diagnosis", cases, "--pack", pack, "--max-questions", 0).stdout
    )
    assert (report["accuracy"], report["questions"], report["symptom_recall"]) == (0.333, 0, 0)


def test_too_few_cases_are_refused(tmp_path):
    (tmp_path / "one.jsonl").write_text('{"disease": "甲病", "reported": {}}', "utf-8")
    result = run("learn", "diagnoses", tmp_path / "one.jsonl", "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "病例太少" in result.stderr
    assert not (tmp_path / "out").exists()
