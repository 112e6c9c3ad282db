"""`kgbot record`: import, export and erase a patient's record."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from kgbot.cli.common import PackOption, fail, load
from kgbot.cli.storage import DbOption, connected, explaining

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from kgbot.records.importing.report import Preview
    from kgbot.records.patients import Patient

record = typer.Typer(help="Import, export and erase a patient's record.")

Name = Annotated[str, typer.Argument(metavar="PATIENT", help="The patient's name, or id:N.")]
Out = Annotated[
    Path | None, typer.Option("--out", "-o", help="A new file. By default, standard output.")
]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


@record.command("import")
def import_file(
    name: Name,
    file: Annotated[Path, typer.Argument(help="A CSV or Excel file of glucose readings.")],
    unit: Annotated[
        str | None, typer.Option(help="mmol/L or mg/dL, where the file does not say.")
    ] = None,
    date_order: Annotated[
        Literal["ymd", "dmy", "mdy"] | None, typer.Option(help="How to read 01/02/2024.")
    ] = None,
    year: Annotated[
        int | None, typer.Option(help="The first row's year, where the file does not say.")
    ] = None,
    person: Annotated[
        str | None, typer.Option(help="Whose readings they are: 我, or a relative such as 妈妈.")
    ] = None,
    clock: Annotated[
        Literal["12", "24"] | None, typer.Option(help="12 if 2:00 may mean the afternoon.")
    ] = None,
    time_columns: Annotated[
        str | None, typer.Option(help="The columns of dates and times, by number: 1,2.")
    ] = None,
    glucose_columns: Annotated[
        str | None, typer.Option(help="The columns of readings, by number: 3.")
    ] = None,
    preview: Annotated[
        bool, typer.Option("--preview", help="Only show what would be read.")
    ] = False,
    yes: Yes = False,
    db: DbOption = None,
    pack: PackOption = None,
) -> None:
    """Add a file's readings to the diary; at a terminal, after a preview.

    Exits with 1 if any row cannot be read.
    """
    from kgbot.records.errors import RecordError
    from kgbot.records.importing.outcome import AmbiguousError, Options
    from kgbot.records.importing.reader import read_diary
    from kgbot.records.importing.report import import_diary, preview_diary
    from kgbot.records.patients import clinic_record, find_clinic_record
    from kgbot.sheets.reading import MAX_BYTES

    options = Options(unit, date_order, year, person, clock, time_columns, glucose_columns)
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
        diary = read_diary(load(pack).pack, content, options, datetime.now(UTC))
    except OSError as error:
        fail(f"读不了 {file}：{error.strerror}")
    except AmbiguousError as error:
        flag = f"--{error.option.replace('_', '-')}"
        meanings = "".join(f"\n  {flag} {c}：{meaning}" for c, meaning in error.choices.items())
        flags = " 或 ".join(f"{flag} {choice}" for choice in error.choices)
        fail(f"{error}没有导入。请加上 {flags}。{meanings}")
    except RecordError as error:
        fail(f"{error}没有导入。")
    for unread in diary.unread:
        typer.echo(unread)
    if not diary.entries:
        fail("没有一条能读的记录，没有导入。")
    with connected(db) as connection:
        if preview or (is_attended() and not yes):
            known = find_clinic_record(connection, name)
            show_preview(preview_diary(connection, known.id if known else None, diary))
            if preview:
                raise typer.Exit(bool(diary.unread))
            confirm("要导入吗？", "没有导入。")
        patient, news = clinic_record(connection, name)
        report = import_diary(connection, patient.id, diary, file.name)
    typer.echo(news + report.message)
    if report.id:
        typer.echo(f"要撤回：kgbot record withdraw id:{patient.id} {report.id}", err=True)
    raise typer.Exit(bool(diary.unread))


def is_attended() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def show_preview(preview: "Preview") -> None:
    uses = {"time": "时间", "glucose": "血糖", "": "其他"}
    for table in preview.tables:
        for column in table.columns:
            if column.use or column.examples:
                typer.echo(f"{uses[column.use]}：{table.sheet}{column}")
    typer.echo(f"表里的单位：{'、'.join(preview.units)}。读到的记录（mmol/L），例如：")
    for each in preview.examples:
        clock = f"{each.time:%H:%M}" if each.timed else ""
        typer.echo(f"  {each.time:%Y-%m-%d} {clock:5} {each.text:>5} {each.person} {each.meal}")
    typer.echo(preview.message)


@record.command()
def imports(name: Name, db: DbOption = None) -> None:
    """List the imports that can be withdrawn, by number."""
    from kgbot.records.importing.history import list_imports

    with connected(db) as connection:
        made = list_imports(connection, existing(connection, name).id)
    for each in made:
        days = f"{each.first:%Y-%m-%d} 到 {each.last:%Y-%m-%d}"
        typer.echo(f"{each.id}  {each.at:%Y-%m-%d %H:%M}  {each.name}  {each.count} 条，{days}")
    if not made:
        typer.echo("没有可以撤回的导入。")


@record.command()
def withdraw(
    name: Name,
    number: Annotated[int, typer.Argument(help="As `kgbot record imports` lists it.")],
    db: DbOption = None,
) -> None:
    """Remove every reading that an import added."""
    from kgbot.records.importing.history import withdraw_import

    with connected(db) as connection:
        removed = withdraw_import(connection, existing(connection, name).id, number)
    typer.echo(f"已撤回，删除了 {removed} 条。")


@record.command("export")
def export_file(
    name: Name,
    form: Annotated[
        Literal["csv", "fhir"] | None,
        typer.Option("--format", help="By default fhir if --out ends in .json, and else csv."),
    ] = None,
    out: Out = None,
    person: Annotated[
        str | None, typer.Option(help="Only this person's: 我, or a relative such as 妈妈.")
    ] = None,
    db: DbOption = None,
    pack: PackOption = None,
) -> None:
    """Write the diary as CSV for Excel, or the profile and diary as a FHIR R4 bundle."""
    from kgbot.records.exporting.formats import export_record

    form = form or ("fhir" if out and out.suffix.lower() == ".json" else "csv")
    with connected(db) as connection:
        patient = existing(connection, name)
        now = datetime.now(UTC)
        content = export_record(connection, load(pack).pack, patient, form, now, person)
    deliver(content, out)


@record.command("labels")
def export_labels(
    form: Annotated[
        Literal["diachat", "spacy"] | None,
        typer.Option("--format", help="By default spacy if --out ends in .spacy, else diachat."),
    ] = None,
    out: Out = None,
    db: DbOption = None,
) -> None:
    """Write the conversations labelled in the workbench, as Diachat's JSON or a spaCy DocBin."""
    from kgbot.records.exporting.labelled import export_labelled

    form = form or ("spacy" if out and out.suffix.lower() == ".spacy" else "diachat")
    with connected(db) as connection:
        content = export_labelled(connection, form, "管理员", "导出标注过的对话")
    deliver(content, out)


def deliver(content: bytes, out: Path | None) -> None:
    from kgbot.records.private_files import new_private_file

    if out is None:
        sys.stdout.buffer.write(content)
        return
    with explaining(), new_private_file(out) as file:
        file.write_bytes(content)
    typer.echo(f"已导出到 {out}。", err=True)


@record.command()
def erase(
    name: Name,
    yes: Yes = False,
    db: DbOption = None,
) -> None:
    """Remove everything about a patient: profile, diary, conversations and account."""
    from kgbot.records.patients import erase_patient

    with connected(db) as connection:
        patient = existing(connection, name)
        if not yes:
            confirm(f"要永久删除“{patient.name}”的档案、日记、对话和账号吗？", "没有删除。")
        erase_patient(connection, patient)
    typer.echo(f"已删除“{patient.name}”的全部资料。")


def confirm(question: str, otherwise: str) -> None:
    typer.echo(f"{question}确定请输入 y：", err=True, nl=False)
    if sys.stdin.readline().strip().lower() not in ("y", "yes", "是"):
        fail(otherwise)


def existing(connection: "Connection", name: str) -> "Patient":
    from kgbot.records.patients import find_patient

    return find_patient(connection, name) or fail(f"没有“{name}”的档案。")
