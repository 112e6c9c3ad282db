"""`kgbot check`."""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgbot.cli.chinese import AsJson, ClinicPack
from kgbot.cli.common import print_json
from kgbot.cli.rulebook import write_rulebook

if TYPE_CHECKING:
    from kgbot.authoring.checks import Report

SHOWN_PER_LINE = 5  # of one kind of fault at one place


def check(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[文件夹]", help="要检查的知识包，同 --pack。")
    ] = None,
    pack: ClinicPack = None,
    page: Annotated[
        Path | None,
        typer.Option("--report", metavar="文件.html", help="生成审核单：用中文写出全部规则。"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """找出知识包的所有问题，指出文件、行号和改法。"""
    report = check_folder(folder or pack)
    if as_json:
        print_json(report.as_json())
    else:
        show(report)
    if page:
        write_rulebook(report.pack, page)
    raise typer.Exit(not report.passed)


def check_folder(folder: Path | None) -> "Report":
    from kgbot.authoring.checks import checker
    from kgbot.authoring.checks.pins import read_pins, write_pins
    from kgbot.authoring.checks.report import NotRun
    from kgbot.pack.files.misnamed import misplaced
    from kgbot.pack.layers import find_layers, is_builtin, pack_paths
    from kgbot.pack.problems import PackError

    pins = read_pins(folder) if folder else {}
    try:
        report = checker.check(find_layers(folder), pins=pins)
    except PackError as error:
        return checker.unreadable(error)
    if folder and not is_builtin(folder):
        report.add(misplaced(folder, pack_paths(folder)))
        try:
            if report.passed and report.pins != pins:
                write_pins(folder, report.pins)
        except OSError:
            reason = "文件夹不能写入，没能记下被改动的内置条目现在的样子"
            report.not_run.append(NotRun("override-stale", reason))
    return report


def show(report: "Report") -> None:
    for problems in (report.errors, report.warnings):
        by_kind = sorted(problems, key=lambda problem: (problem.where, problem.code))
        for (where, code), group in groupby(by_kind, lambda p: (p.where, p.code)):
            alike = list(group)
            for problem in alike[:SHOWN_PER_LINE]:
                typer.echo(f"{problem} [{code}]")
            if more := len(alike[SHOWN_PER_LINE:]):
                typer.echo(f"{where} 还有 {more} 处同类的问题；加 --json 可以看全部。")
    for skipped in report.not_run:
        typer.echo(f"未检查：{skipped.reason}。")
    if report.reasoned:
        confirmed = f"按成分推出的 {report.confirmed} 条归类得到了证实。" * bool(report.confirmed)
        typer.echo(f"已做 OWL 一致性推理（HermiT）。{confirmed}")
    verdict = "检查通过" if report.passed else "检查没有通过"
    typer.echo(f"{verdict}：{len(report.errors)} 处错误，{len(report.warnings)} 处提醒。")
