"""Import a sheet into a clinic's files. A row is taken whole or not at all."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from kgbot.authoring.card_sheets.matching import Matching, question_of
from kgbot.authoring.card_sheets.planning import Plan, Refusals, Step
from kgbot.authoring.card_sheets.rows import Row, Table, read_table
from kgbot.authoring.card_sheets.trial import Trial
from kgbot.authoring.editing.entry_writer import EntryWriter
from kgbot.authoring.editing.files import EditError, Files, require_pack
from kgbot.pack.model import Pack

Outcome = Literal["added", "updated", "unchanged", "refused"]

OUTCOMES: dict[Outcome, str] = {
    "added": "新加",
    "updated": "更新",
    "unchanged": "没有变",
    "refused": "没导入",
}
QUOTED = 60  # characters of a question


class RowResult(Struct, frozen=True):
    sheet: str
    row: int
    place: str  # the two in words
    question: str
    outcome: Outcome
    notes: list[str]
    card: str | None = None
    wordings: list[str] = []  # that it gained


class Report(Struct, frozen=True):
    summary: str
    rows: list[RowResult]
    ignored: list[str]  # worksheets and columns that were not read


def import_sheet(files: Files, pack: Pack, content: bytes) -> tuple[Files, Report]:
    """`pack` is what the files compile to. After a refusal, the other rows are written afresh."""
    table = read_table(pack, content)
    cards = Matching(pack, table.rows).cards
    refusals: Refusals = {}
    while True:
        plan = Plan(pack, cards, [row for row in table.rows if row not in refusals])
        written, faults = attempt(files, plan)
        if not faults:
            require_pack(written, known=files)
            return written, report_on(table, plan.steps, refusals | plan.refusals)
        refusals |= faults


def attempt(files: Files, plan: Plan) -> tuple[Files, Refusals]:
    writer, faults = EntryWriter(files, plan.pack), {}
    for step in plan.steps:
        try:
            step.write(writer)
        except EditError as error:
            faults[step.row] = str(error)
    if faults or writer.files == files:
        return files, faults
    trial = Trial(writer.files, [step for step in plan.steps if step.changes])
    trial.run()
    return writer.files, trial.refusals


def report_on(table: Table, steps: list[Step], refusals: Refusals) -> Report:
    done = {step.row: step for step in steps}

    def result_of(row: Row) -> RowResult:
        heading = row.sheet, row.number, str(row), question_of(row)[:QUOTED]
        if not (step := done.get(row)):
            return RowResult(*heading, "refused", [refusals[row]])
        outcome: Outcome = "updated" if step.form.card else "added"
        outcome = outcome if step.changes else "unchanged"
        return RowResult(*heading, outcome, step.notes, step.name, step.form.wordings)

    results = list(map(result_of, table.rows))
    counts = Counter(result.outcome for result in results)
    summary = "，".join(f"{name} {counts[key]} 条" for key, name in OUTCOMES.items() if counts[key])
    return Report(f"{summary}。", results, list(dict.fromkeys(table.ignored)))
