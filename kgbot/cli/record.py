"""`kgbot record`: import, export and erase a patient's record."""

import os
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from kgbot.cli.common import PackOption, fail, load
from kgbot.cli.storage import DbOption, connected

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from kgbot.records.patients import Patient

record = typer.Typer(help="Import, export and erase a patient's record.")

Name = Annotated[str, typer.Argument(metavar="PATIENT", help="The patient's name or login.")]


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
    db: DbOption = None,
    pack: PackOption = None,
) -> None:
    """Add a file's readings to the diary. Exits with 1 if any row cannot be read."""
    from kgbot.records.errors import RecordError
    from kgbot.records.importing.outcome import AmbiguousError, Options
    from kgbot.records.importing.reader import read_diary
    from kgbot.records.importing.report import import_diary
    from kgbot.records.patients import add_patient, find_patient
    from kgbot.sheets.reading import MAX_BYTES

    options = Options(unit, date_order, year, person)
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
        diary = read_diary(load(pack).pack, content, options, datetime.now(UTC))
    except OSError as error:
        fail(f"读不了 {file}：{error.strerror}")
    except AmbiguousError as error:
        flag = f"--{error.option.replace('_', '-')}"
        fail(f"{error}没有导入。请加上 {' 或 '.join(f'{flag} {c}' for c in error.choices)}。")
    except RecordError as error:
        fail(f"{error}没有导入。")
    for unread in diary.unread:
        typer.echo(unread)
    if not diary.entries:
        fail("没有一条能读的记录，没有导入。")
    with connected(db) as connection:
        known = find_patient(connection, name)
        report = import_diary(connection, (known or add_patient(connection, name)).id, diary)
    typer.echo(("" if known else f"新建了“{name}”的档案。") + report.message)
    raise typer.Exit(bool(diary.unread))


@record.command("export")
def export_file(
    name: Name,
    form: Annotated[
        Literal["csv", "fhir"] | None,
        typer.Option("--format", help="By default fhir if --out ends in .json, and else csv."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", help="A new file. By default, standard output.")
    ] = None,
    db: DbOption = None,
    pack: PackOption = None,
) -> None:
    """Write the diary as CSV for Excel, or the profile and diary as a FHIR R4 bundle."""
    from kgbot.records.exporting.formats import export_record

    form = form or ("fhir" if out and out.suffix.lower() == ".json" else "csv")
    with connected(db) as connection:
        patient = existing(connection, name)
        content = export_record(connection, load(pack).pack, patient, form, datetime.now(UTC))
    if out is None:
        sys.stdout.buffer.write(content)
        return
    try:
        with open(out, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(content)
    except FileExistsError:
        fail(f"{out} 已经存在，没有覆盖。请换一个文件名。")
    except OSError as error:
        fail(f"写不了 {out}：{error.strerror}")
    typer.echo(f"已导出到 {out}。", err=True)


@record.command()
def erase(
    name: Name,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    db: DbOption = None,
) -> None:
    """Remove everything about a patient: profile, diary, conversations and account."""
    from kgbot.records.patients import erase_patient

    with connected(db) as connection:
        patient = existing(connection, name)
        if not yes:
            question = f"要永久删除“{patient.name}”的档案、日记、对话和账号吗？确定请输入 y："
            typer.echo(question, err=True, nl=False)
            if sys.stdin.readline().strip().lower() not in ("y", "yes", "是"):
                fail("没有删除。")
        erase_patient(connection, patient)
    typer.echo(f"已删除“{patient.name}”的全部资料。")


def existing(connection: "Connection", name: str) -> "Patient":
    from kgbot.records.patients import find_patient

    return find_patient(connection, name) or fail(f"没有“{name}”的档案。")
