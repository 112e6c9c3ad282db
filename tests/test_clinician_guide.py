"""Follow the clinician's guide from top to bottom, as its reader would."""

import csv
import io
import re
import shlex
from pathlib import Path

from openpyxl import load_workbook
from typer.testing import CliRunner

from kgbot.authoring import testing
from kgbot.authoring.changes import diff
from kgbot.authoring.examples import all_examples
from kgbot.cli import app

GUIDE = (Path(__file__).parents[1] / "docs" / "clinician-guide.md").read_text("utf-8")
STEP = re.compile(
    r"(?:<!-- (?P<action>\w+):? ?(?P<file>\S*) -->\n)?```(?P<kind>\w+)\n(?P<body>.*?)```"
    r"|<!-- rows: (?P<table>\S+) -->\n(?P<rows>.*?)\n\n",
    re.DOTALL,
)


def add_rows_in_excel(path, table):
    """Chinese Excel saves a CSV in GBK."""
    header, _, *rows = (
        [cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines()
    )
    if path.suffix == ".xlsx":
        book = load_workbook(path)
        assert list(book.active.values) == [tuple(header)]
        for row in rows:
            book.active.append(row)
        book.save(path)
        return
    existing = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
    assert existing[0] == header
    saved = io.StringIO()
    csv.writer(saved).writerows(existing + rows)
    path.write_bytes(saved.getvalue().encode("gbk"))


def touched_examples(pack):
    """Those of the rules that the guide's edits bear on. Other tests replay all the rest."""
    touched = (
        "my.",
        "talk.",
        "reading.",
        "record.",
        "care.outside.",
        "care.cgm",
        "lore.closed_loop",
    )
    return [example for example in all_examples(pack) if example.rule.startswith(touched)]


def test_every_step_does_what_the_guide_says(tmp_path, monkeypatch):
    for module in (diff, testing):
        monkeypatch.setattr(module, "all_examples", touched_examples)
    monkeypatch.setenv("PATH", "")  # no Java: the reasoner has tests of its own
    monkeypatch.chdir(tmp_path)
    pack, output, outputs_compared = tmp_path / "我院", "", 0
    for step in STEP.finditer(GUIDE):
        if step["table"]:
            add_rows_in_excel(pack / step["table"], step["rows"])
        elif step["kind"] == "yaml":
            with (pack / step["file"]).open(
                {"append": "ab", "write": "xb"}[step["action"]]
            ) as file:
                file.write(step["body"].replace("\n", "\r\n").encode())
        elif step["kind"] == "bat":
            for command in step["body"].splitlines():
                result = CliRunner().invoke(app, shlex.split(command)[1:], catch_exceptions=False)
                assert result.exit_code == (step["action"] == "fails"), (command, result.output)
                output = result.stdout
        else:
            for piece in re.split("……|\n", step["body"]):
                assert piece.strip() in output
            outputs_compared += 1
    assert outputs_compared == GUIDE.count("```text")
    assert "本院怎么挂号" in (tmp_path / "审核单.html").read_text("utf-8")
