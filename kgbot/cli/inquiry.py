"""Commands for the symptom inquiry: learn its graph, play it, and score it."""

from functools import partial
from typing import Annotated

import typer

from kgbot.cli.common import PackOption, fail, load, print_json
from kgbot.cli.data import (
    CorpusFile,
    CorpusFiles,
    MissesOption,
    OutOption,
    evaluate,
    explained_failures,
    learn,
    learning_into,
    progress,
)
from kgbot.cli.programs import InputFile

MaxQuestions = Annotated[int, typer.Option(min=0, metavar="N", help="The most questions to ask.")]


def inquire(
    file: InputFile = "-",  # type: ignore[assignment]
    max_questions: MaxQuestions = 10,
    pack: PackOption = None,
) -> None:
    """Question simulated patients: {"reported": {FINDING: "present"}, "elicited"} on each line."""
    from kgbot.cli.lines import answer_lines
    from kgbot.reasoning.inquiry import Inquirer, Patient

    try:
        inquirer = Inquirer(load(pack).pack.inquiry)
    except ValueError as error:
        fail(str(error))
    answer_lines(file, Patient, partial(inquirer.play, max_questions=max_questions))


@learn.command("diagnoses")
def learn_graph(files: CorpusFiles, out: OutOption) -> None:
    """Weight a study pack's graph from case records: {"disease", "reported", "elicited"}."""
    from kgbot.research.learning.corpus import read_records
    from kgbot.research.learning.diagnoses import Case, learn_diagnoses
    from kgbot.research.learning.writer import write_pack

    with learning_into(out):
        cases = read_records(files, Case)
        progress(f"读到 {len(cases)} 个病例、{len({case.disease for case in cases})} 种病")
        write_pack(out, "language", learn_diagnoses(cases))


@evaluate.command("diagnosis")
def evaluate_diagnosis(
    file: CorpusFile,
    pack: PackOption = None,
    folds: Annotated[int, typer.Option(min=2, help="Of the cross-validation.")] = 5,
    max_questions: MaxQuestions = 10,
    leave_out: Annotated[
        list[str] | None,
        typer.Option(metavar="FINDING", help="One more finding that only names a disease."),
    ] = None,
    misses: MissesOption = False,
) -> None:
    """Score the inquiry on case records: with --pack's graph, or else by cross-validation."""
    from kgbot.research.learning.corpus import read_records
    from kgbot.research.learning.diagnoses import Case
    from kgbot.research.scoring import diagnosis

    with explained_failures():
        cases = read_records([file], Case)
    if pack:
        trial = partial(diagnosis.with_graph, load(pack).pack.inquiry, cases, max_questions)
    else:
        progress(f"没有给 --pack，在这 {len(cases)} 个病例上做 {folds} 折交叉验证…")
        trial = partial(diagnosis.cross_validated, cases, folds, max_questions)
    left_out = diagnosis.disease_names(load(None), cases).union(leave_out or ())
    try:
        report, missed = diagnosis.score_diagnosis(cases, trial, left_out)
    except ValueError as error:
        fail(f"{file}：{error}")
    for row in [*missed, report] if misses else [report]:
        print_json(row)
