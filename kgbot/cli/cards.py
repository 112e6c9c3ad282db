"""`kgbot cards`: a clinic's questions and answers, from and to a sheet."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgbot.cli.chinese import AsJson, ChineseCommand, ClinicPack, add_files
from kgbot.cli.common import fail, print_json, refusing_faulty_packs

if TYPE_CHECKING:
    from kgbot.authoring.card_sheets.importing import Report

cards = typer.Typer(help="用 Excel 或 CSV 表格导入、导出问答。", no_args_is_help=True)


@cards.command("import", cls=ChineseCommand)
def import_cards(
    file: Annotated[
        Path, typer.Argument(metavar="表格", help="有“问题”“答案”两列，还可以有“其他问法”“出处”。")
    ],
    pack: ClinicPack = None,
    json: AsJson = False,
) -> None:
    """把表格里的问答写进知识包。已有的问题会更新；有错的行不导入，并指出行号。"""
    from kgbot.authoring.card_sheets.importing import import_sheet
    from kgbot.authoring.card_sheets.rows import MAX_BYTES
    from kgbot.authoring.editing.files import EditError
    from kgbot.pack.layers import find_layers, is_builtin, read_files
    from kgbot.pack.loader import compile_layers
    from kgbot.pack.upgrading import is_format_1

    if pack is None or is_builtin(pack):
        fail("请用 --pack 写上本机构的知识包；还没有的，先用 kgbot init 新建。", status=2)
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        fail(f"读不了 {file}：{error.strerror}")
    with refusing_faulty_packs():
        old, compiled = read_files(pack), compile_layers(find_layers(pack))
    if is_format_1(old):
        fail(f"{pack} 是旧格式的知识包。请先运行 kgbot upgrade，再导入。")
    try:
        new, report = import_sheet(old, compiled, content)
    except EditError as error:
        fail(f"{error}\n什么都没有导入。")
    replace_files(pack, {name: body for name, body in new.items() if old.get(name) != body})
    (print_json if json else show)(report)
    raise typer.Exit(any(row.outcome == "refused" for row in report.rows))


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """All are written under hidden names first, so that a full disk leaves the pack as it was."""
    staged = {folder / name: folder / f".import-{n}" for n, name in enumerate(files)}
    try:
        for (path, hidden), content in zip(staged.items(), files.values(), strict=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            hidden.write_bytes(content)
        for path, hidden in staged.items():
            hidden.replace(path)
    except OSError as error:
        for hidden in filter(Path.is_file, staged.values()):
            hidden.unlink()
        fail(f"写不了 {folder}：{error.strerror}。请检查权限和磁盘空间，再导入一次。")


def show(report: "Report") -> None:
    from kgbot.authoring.card_sheets.importing import OUTCOMES

    for row in report.rows:
        if row.outcome != "unchanged" or row.notes:
            gained = f"（其他问法：{' | '.join(row.wordings)}）" if row.wordings else ""
            typer.echo(f"{row.place} {OUTCOMES[row.outcome]}：{row.question}{gained}")
            for note in row.notes:
                typer.echo(f"  {note}。")
    if report.ignored:
        typer.echo(f"没有读：{'、'.join(report.ignored)}。")
    typer.echo(report.summary)
    if any(row.outcome == "refused" for row in report.rows):
        typer.echo("请改好没导入的行，再把整张表导入一次；已经导入的不会重复。")
    if any(row.outcome in ("added", "updated") for row in report.rows):
        typer.echo("给患者用之前，请用 kgbot diff 看哪些回复变了，再用 kgbot test 核对一遍。")
        typer.echo("内置例句的回复变了的，它会逐条列出；读过都对，再加上 --accept 理由 来确认。")


@cards.command("export", cls=ChineseCommand)
def export_cards(
    file: Annotated[Path, typer.Argument(metavar="表格", help="要新建的 .xlsx 或 .csv 文件。")],
    pack: ClinicPack = None,
    with_builtin: Annotated[bool, typer.Option("--all", help="连内置的问答一起导出。")] = False,
) -> None:
    """把本机构的问答写成表格，改好可以再导入。不写 --pack，得到的是空白表格。"""
    from kgbot.authoring.card_sheets.exporting import exported_cards, sheet_of
    from kgbot.pack.layers import find_layers
    from kgbot.pack.loader import builtin_pack, compile_layers

    if (suffix := file.suffix.lower()) not in (".xlsx", ".csv"):
        fail("文件名要以 .xlsx 或 .csv 结尾。", status=2)
    if file.exists():
        fail(f"已经有 {file} 了，没有覆盖它。请换一个文件名。")
    with refusing_faulty_packs():
        compiled = compile_layers(find_layers(pack)) if pack else builtin_pack()
    names = exported_cards(compiled, with_builtin)
    content = sheet_of(compiled, names, "csv" if suffix == ".csv" else "xlsx")
    add_files(file.parent, {file.name: content})
    typer.echo(f"已把 {len(names)} 条问答写进 {file}。" if names else f"已写好空白表格 {file}。")
