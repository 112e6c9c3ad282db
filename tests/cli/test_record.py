import json
from importlib import import_module

import pytest
from typer.testing import CliRunner

from kgbot.cli import app

FILE = "日期,空腹,睡前\n2024-03-14,5.6,7.7\n"


@pytest.fixture
def record(bot, tmp_path, monkeypatch):
    """Run `kgbot record` in a folder that holds a.csv, on a database of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("kgbot.load", lambda pack: bot)

    def run(*arguments, file=FILE, typed=None):
        (tmp_path / "a.csv").write_text(file, encoding="gbk")
        return CliRunner().invoke(app, ["record", *arguments, "--db", "k.db"], input=typed)

    return run


def test_import_then_export(record, tmp_path):
    first = record("import", "王芳", "a.csv")
    assert (first.exit_code, first.stdout[:19]) == (0, "新建了“王芳”的档案。导入了 2 条。")
    assert "导入了 0 条。2 条已经有了" in record("import", "王芳", "a.csv").stdout
    assert "2024-03-14,22:00:00,7.7,睡前" in record("export", "王芳").stdout
    assert record("export", "王芳", "--out", "b.json").exit_code == 0
    assert json.loads((tmp_path / "b.json").read_bytes())["resourceType"] == "Bundle"
    assert (tmp_path / "b.json").stat().st_mode & 0o077 == 0


def test_unread_rows_are_listed_and_the_status_is_1(record):
    result = record("import", "王芳", "a.csv", file=FILE + "2024-03-15,五,6\n")
    assert result.exit_code == 1
    assert "第 3 行：看不懂数值“五”" in result.stdout
    assert "导入了 3 条" in result.stdout


def test_an_ambiguous_file_names_the_option_and_makes_no_patient(record):
    file = "日期,空腹\n01/02/2024,5.6\n"
    result = record("import", "王芳", "a.csv", file=file)
    assert result.exit_code == 1
    assert "--date-order dmy 或 --date-order mdy" in result.stderr
    assert "没有“王芳”的档案" in record("export", "王芳").stderr
    assert record("import", "王芳", "a.csv", "--date-order", "dmy", file=file).exit_code == 0


def test_files_that_are_missing_or_in_the_way(record, tmp_path):
    assert "读不了 b.csv" in record("import", "王芳", "b.csv").stderr
    record("import", "王芳", "a.csv")
    assert "没有覆盖" in record("export", "王芳", "--out", "a.csv").stderr
    assert (tmp_path / "a.csv").read_text(encoding="gbk") == FILE


@pytest.mark.parametrize(
    ("options", "typed", "erased"),
    [([], "", False), ([], "n\n", False), ([], "y\n", True), (["--yes"], "", True)],
)
def test_erase_asks_first(record, tmp_path, options, typed, erased):
    for name in ("王芳", "李明"):
        record("import", name, "a.csv")
    assert record("erase", "王芳", *options, typed=typed).exit_code == (not erased)
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("k.db*"))
    assert ("王芳".encode() not in stored) == erased
    assert "7.7" in record("export", "李明").stdout


def test_a_preview_stores_nothing(record):
    shown = record("import", "王芳", "a.csv", "--preview")
    assert shown.exit_code == 0
    assert all(part in shown.stdout for part in ("血糖：第 3 列“睡前”（7.7）", "将导入 2 条"))
    assert "没有“王芳”的档案" in record("imports", "王芳").stderr


@pytest.mark.parametrize(
    ("options", "typed", "stored"), [([], "n\n", False), ([], "y\n", True), (["--yes"], "", True)]
)
def test_at_a_terminal_an_import_asks_first(record, monkeypatch, options, typed, stored):
    monkeypatch.setattr(import_module("kgbot.cli.record"), "is_attended", lambda: True)
    assert ("将导入" in record("import", "王芳", "a.csv", *options, typed=typed).stdout) != bool(
        options
    )
    assert ("7.7" in record("export", "王芳").stdout) == stored


def test_an_import_is_listed_and_withdrawn(record):
    assert "kgbot record withdraw id:1 1" in record("import", "王芳", "a.csv").stderr
    assert "a.csv  2 条" in record("imports", "王芳").stdout
    assert "删除了 2 条" in record("withdraw", "王芳", "1").stdout
    assert "7.7" not in record("export", "王芳").stdout
    assert "没有这次导入" in record("withdraw", "王芳", "1").stderr
