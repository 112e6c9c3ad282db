"""`kgbot graph show`, `query` and `export`."""

import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgbot.cli.chinese import AsJson, ChineseCommand, ClinicPack
from kgbot.cli.common import fail, load, print_json

if TYPE_CHECKING:
    from rdflib import Graph

    from kgbot.authoring.knowledge.profile import Profile

graph = typer.Typer(help="查看、查询和导出知识图谱。", no_args_is_help=True)

MAX_LISTED = 12
XML_SUFFIXES = (".owl", ".rdf", ".xml")


class Format(StrEnum):
    turtle = "turtle"
    xml = "xml"


@graph.command(cls=ChineseCommand)
def show(
    name: Annotated[str, typer.Argument(metavar="名称", help="概念的名称或任何一种说法。")],
    pack: ClinicPack = None,
    as_json: AsJson = False,
) -> None:
    """显示一个概念的类别、属性、出处、说法，和用到它的规则。"""
    from kgbot.authoring.knowledge.profile import UnknownNameError, describe

    try:
        profile = describe(load(pack).pack, name)
    except UnknownNameError as error:
        if as_json:
            print_json({"error": str(error), "near": error.near})
        fail(str(error))
    if as_json:
        print_json(profile)
    else:
        typer.echo("\n".join(lines_of(profile)))


def lines_of(profile: "Profile") -> Iterator[str]:
    from kgbot.dialogue.decide.values import shown
    from kgbot.dialogue.explain.explanation import VERIFICATION
    from kgbot.pack.graph import IS_A

    name = profile.name
    yield f"{name}（{profile.place}）"
    lists = {"属于": profile.classes, "包括": profile.members, "单位": profile.units}
    for label, items in (lists | {"说法": profile.words}).items():
        yield from [f"{label}：{'、'.join(items)}"] if items else []
    yield from [f"句式：{some(profile.patterns, '  ')}"] if profile.patterns else []
    holder = None
    for statement in profile.statements:
        if holder != (holder := statement.stated_on):
            heading = "自己的属性" if holder == name else f"从“{holder}”继承的属性"
            yield f"\n{heading}（出处：{'、'.join(statement.sources)}）"
        yield f"  {statement.property}：{shown(statement.value)}"
    links = defaultdict(list)
    for link in profile.neighbours:
        if link.head != name and link.relation != IS_A:
            links[f"{{}} —{link.relation}→ 它"].append(link.head)
        elif link.weight is not None:
            links[f"它 —{link.relation}→ {{}}"].append(link.tail)
    yield from ["\n关联"] if links else []
    yield from ("  " + shape.replace("{}", some(names)) for shape, names in links.items())
    yield from ["\n出处"] if profile.sources else []
    yield from (f"  {s.id}：{s.citation}（{VERIFICATION[s.status]}）" for s in profile.sources)
    yield from [f"\n用到它的规则（{len(profile.rules)} 条）"] if profile.rules else []
    inherited = defaultdict(list)
    for rule in profile.rules:
        if rule.through == name:
            yield f"  {rule.id}：{rule.title}（{rule.place}）"
        else:
            inherited[rule.through].append(rule.id)
    yield from (f"  作为{kind}：{some(ids)}" for kind, ids in inherited.items())


def some(items: list[str], separator: str = "、") -> str:
    more = f" 等 {len(items)} 项" if len(items) > MAX_LISTED else ""
    return separator.join(items[:MAX_LISTED]) + more


@graph.command(cls=ChineseCommand)
def query(
    sparql: Annotated[
        str, typer.Argument(metavar="查询", help="SPARQL 查询，或存着它的文件；- 是标准输入。")
    ],
    pack: ClinicPack = None,
    as_json: AsJson = False,
) -> None:
    """在本地的图上运行 SPARQL，如 "SELECT ?病 { :二甲双胍 :禁忌 ?病 }"。"""
    from rich.cells import cell_len, set_cell_size

    from kgbot.authoring.knowledge.query import QueryError, prepare, run_query

    try:
        prepared = prepare(query_text(sparql))
        answer = run_query(load_graph(pack), prepared)
    except QueryError as error:
        fail(str(error))
    if as_json:
        print_json(answer)
        return
    table = [answer.columns, *(["" if c is None else str(c) for c in row] for row in answer.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for row in table:
        typer.echo("  ".join(map(set_cell_size, row, widths)).rstrip())
    typer.echo(f"共 {len(answer.rows)} 行。", err=True)


def query_text(given: str) -> str:
    from kgbot.pack.decoding import text_of

    if "{" in given or (" " in given and not os.path.isfile(given)):  # noqa: PTH113 - any text
        return given
    try:
        content = sys.stdin.buffer.read() if given == "-" else Path(given).read_bytes()
    except OSError as error:
        fail(f"读不了 {given}：{error.strerror}")
    return text_of(content)


@graph.command(cls=ChineseCommand)
def export(
    file: Annotated[
        Path | None, typer.Argument(metavar="[文件]", help="写到哪里；不写就直接显示。")
    ] = None,
    form: Annotated[
        Format | None, typer.Option("--format", help="不写就看后缀：.owl、.rdf、.xml 是 RDF/XML。")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="文件已经存在时，覆盖它。")] = False,
    pack: ClinicPack = None,
) -> None:
    """把整个图写成 Turtle 或 RDF/XML，可以用 Protégé 打开。"""
    if file and file.exists() and not force:
        fail(f"{file} 已经存在；请换一个文件名，或加 --force 覆盖它。")
    form = form or (Format.xml if file and file.suffix.lower() in XML_SUFFIXES else Format.turtle)
    triples = load_graph(pack, for_reasoning=True)
    try:
        content = triples.serialize(format=form.value, encoding="utf-8")
    except ValueError as error:  # XML has no way to write some property names
        fail(f"写不成 RDF/XML（{error}）；请改用 Turtle。")
    if file is None:
        sys.stdout.buffer.write(content)
        return
    try:
        file.write_bytes(content)
    except OSError as error:
        fail(f"写不了 {file}：{error.strerror}")
    typer.echo(f"已写入 {file}，共 {len(triples)} 个三元组。", err=True)


def load_graph(folder: Path | None, for_reasoning: bool = False) -> "Graph":
    from kgbot.authoring.knowledge.rdf import build_graph
    from kgbot.pack.layers import find_layers
    from kgbot.pack.loader import collector_paused

    pack = load(folder).pack
    with collector_paused():
        return build_graph(pack, find_layers(folder), for_reasoning)
