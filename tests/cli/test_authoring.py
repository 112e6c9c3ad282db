import json

import pytest
import typer
from typer.testing import CliRunner

from kgbot.cli import app
from kgbot.cli.rulebook import write_rulebook


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_init_never_overwrites(tmp_path):
    assert "pack.yaml" in json.loads(run("init", tmp_path, "--json").stdout)["files"]
    (tmp_path / "pack.yaml").write_text("mine")
    assert run("init", tmp_path).exit_code == 1
    assert run("init", tmp_path / "pack.yaml").exit_code == 1
    assert (tmp_path / "pack.yaml").read_text() == "mine"


def test_diff_explains_a_pack_that_silences_a_danger_and_leaves_it_refused(make_pack):
    folder = make_pack({"rules/a.yaml": "thresholds:\n  低血糖界值: {amend: true, value: 0.39}\n"})
    (folder / "log.txt").write_bytes("谢谢\n我血糖3.33\n".encode("gbk"))
    result = run("diff", "builtin", folder, folder / "log.txt")
    assert result.exit_code == 1
    assert result.stdout.startswith("【紧急程度降低】")
    for words in ("log.txt 第 2 行", "clinic/rules/a.yaml 第 2 行", "不会被启用"):
        assert words in result.stdout
    assert run("ask", "你好", "--pack", folder).exit_code == 1


def test_results_come_as_json():
    assert json.loads(run("test", "talk.thanks", "--json").stdout)["failures"] == []
    (use,) = json.loads(run("show", "低血糖界值", "--json").stdout)["thresholds"]
    assert "danger.hypo.treat" in use["read_by"]
    assert json.loads(run("review", "--json").stdout) == {}


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("diff 内置", 2, "缺少参数"),
        ("diff 内置 内置 nothing.txt", 1, "没有这个文件"),
        ("test --acept", 2, "没有这个选项"),
        ("test --accept 理由", 2, "--pack"),
        ("test nothing.*", 2, "kgbot show"),
        ("review talk.thanks", 2, "--by"),
        ("show 低血糖界线", 1, "低血糖界值"),
    ],
)
def test_a_wrong_call_is_explained_in_chinese(arguments, status, words):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


def test_a_report_replaces_no_file_of_the_user(bot, tmp_path):
    (tmp_path / "notes.html").write_text("mine")
    with pytest.raises(typer.Exit):
        write_rulebook(bot.pack, tmp_path / "notes.html")
    assert (tmp_path / "notes.html").read_text() == "mine"
