"""Commands for a clinician who changes the rules."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgbot.cli.chinese import AsJson, ClinicPack, add_files, load_draft
from kgbot.cli.common import fail, print_json

if TYPE_CHECKING:
    from kgbot.authoring.changes.comparison import Transcript

BUILTIN = ("内置", "builtin")
NEEDS_PACK = "记录要存进本机构的知识包，请加上 --pack 文件夹；还没有就先运行 kgbot init 文件夹。"

Everything = Annotated[bool, typer.Option("--all", help="全部列出，不省略。")]


def init(
    folder: Annotated[Path, typer.Argument(metavar="文件夹", help="要新建的文件夹。")],
    json: AsJson = False,
) -> None:
    """新建本机构的知识包，每种改法各带一个例子。"""
    from kgbot.authoring.starter import editor_files, starter_files

    if folder.is_file() or any(folder.glob("[!.]*")):
        fail(f"{folder} 已经存在，而且不是空文件夹。什么都没有改动，请换一个名称。")
    files = starter_files(folder.resolve().name) | editor_files()
    files = {name: content for name, content in files.items() if not (folder / name).exists()}
    add_files(folder, files)
    if json:
        return print_json({"folder": str(folder), "files": list(files)})
    named = f'"{folder}"' if " " in str(folder) else folder
    return typer.echo(
        f"已建好知识包 {folder}。用记事本打开里面的 pack.yaml，开头写着每种改动在哪个文件。\n"
        "每次改完，依次运行：\n"
        f"  kgbot check --pack {named}    有没有写错\n"
        f"  kgbot test --pack {named}     例句是否还通过\n"
        f"  kgbot diff 内置 {named}       患者看到的回复变了哪些"
    )


def show(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="要找的词", help="id、界值的名称，或问题、回复里的几个字。"),
    ] = None,
    pack: ClinicPack = None,
    everything: Everything = False,
    json: AsJson = False,
) -> None:
    """查找问答卡、规则和界值。不写要找的词，就列出所有界值。"""
    from kgbot.authoring.plain.search import search
    from kgbot.cli.found import found_lines
    from kgbot.pack.problems import not_found

    loaded, query = load_draft(pack)[0], " ".join(words or ()).strip()
    found = search(loaded, query)
    if json:
        print_json(found)
    elif found:
        typer.echo("\n".join(found_lines(found, everything or not query)))
    if not found:
        missing = not_found("", query, [*loaded.reviewable, *loaded.rulebook.thresholds])
        fail(f"{missing}\n可以少写几个字再找，或用 kgbot ask 问一句，加上 --why 看出处。")


def run_tests(
    only: Annotated[
        str, typer.Argument(metavar="规则", help="只测这些规则，如 food.*。", show_default=False)
    ] = "*",
    pack: ClinicPack = None,
    accept: Annotated[
        str | None,
        typer.Option(metavar="理由", help="内置例句的回复是有意改的：记下现在的回复和理由。"),
    ] = None,
    everything: Everything = False,
    json: AsJson = False,
) -> None:
    """核对每条规则的例句和整段的对话测试。"""
    from kgbot.authoring import testing
    from kgbot.cli.changes import UNFIT, accepted_lines, test_lines
    from kgbot.cli.progress import counting_checks
    from kgbot.pack.loader import beneath

    if accept is not None and not (pack and accept.strip()):
        fail("--accept 后面要写理由。" if pack else NEEDS_PACK, status=2)
    loaded, fit = load_draft(pack)
    if only != "*" and not any(testing.cases_of(loaded, only)):
        fail(f"没有 id 符合“{only}”的规则。查 id 用 kgbot show；知识包写在 --pack 后面。", status=2)
    with counting_checks() as progress:
        report = testing.run_tests(loaded, beneath(loaded), only, progress)
    lines: list[str] = []
    if pack and accept:
        files = testing.acceptance(report, accept, date.today())
        add_files(pack, files)
        lines += accepted_lines(report, [pack / name for name in files])
        report = report.once_accepted()
    if json:
        print_json(report)
    else:
        typer.echo("\n".join([*lines, *test_lines(report, everything)]))
    if not fit:
        fail(UNFIT)
    raise typer.Exit(bool(report.failures))


def diff(
    old: Annotated[str, typer.Argument(metavar="旧", help="原来的知识包；写“内置”就是内置的。")],
    new: Annotated[str, typer.Argument(metavar="新", help="改过的知识包。")],
    messages: Annotated[
        Path | None,
        typer.Argument(
            metavar="患者的话", help="每行一句的文本文件，或 kgbot batch 的输入、输出文件。"
        ),
    ] = None,
    everything: Everything = False,
    json: AsJson = False,
) -> None:
    """比较两个知识包：哪些回复变了，因为哪处改动。

    有回复的紧急程度降低，或新的知识包不能启用时，退出状态是 1。
    """
    from msgspec.structs import asdict

    from kgbot.authoring.changes.diff import diff_packs, example_transcripts
    from kgbot.cli.changes import diff_lines
    from kgbot.cli.progress import counting_checks

    logged = read_log(messages) if messages else []
    (before, _), (after, fit) = (load_draft(None if n in BUILTIN else Path(n)) for n in (old, new))
    with counting_checks() as progress:
        result = diff_packs(before, after, logged + example_transcripts(before, after), progress)
    if json:
        print_json(asdict(result) | {"refused": not fit})
    else:
        typer.echo("\n".join(diff_lines(result, fit, everything)))
    raise typer.Exit(not fit or any(change.kind == "lowered" for change in result.changes))


def read_log(path: Path) -> "list[Transcript]":
    from kgbot.authoring.changes.transcripts import MAX_LOG_BYTES, read_transcripts
    from kgbot.pack.problems import PackError

    try:
        if path.stat().st_size > MAX_LOG_BYTES:
            fail(f"{path} 超过 {MAX_LOG_BYTES // 10**6} MB，请拆成几个。")
        return read_transcripts(path.name, path.read_bytes())
    except OSError as error:
        fail(f"读不了 {path}：{error.strerror if path.exists() else '没有这个文件'}")
    except PackError as error:
        fail(str(error))
