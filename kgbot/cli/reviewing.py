"""`kgbot review`: the plan, the signatures so far, and signing."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgbot.cli.authoring import NEEDS_PACK, Everything
from kgbot.cli.chinese import AsJson, ClinicPack, add_files
from kgbot.cli.common import fail, load, print_json
from kgbot.cli.storage import connected

if TYPE_CHECKING:
    from kgbot.authoring.reviewing.plan import Group, Plan
    from kgbot.pack.model import Pack


def review(
    rules: Annotated[
        list[str] | None,
        typer.Argument(metavar="规则", help="审核过的 id，如 danger.hypo.*、concept.西瓜。"),
    ] = None,
    by: Annotated[str, typer.Option(metavar="姓名", help="审核人。")] = "",
    plan: Annotated[bool, typer.Option("--plan", help="列出审核计划和进度。")] = False,
    group: Annotated[
        str, typer.Option(metavar="编号", help="计划里的一组；加 --by 就整组登记。")
    ] = "",
    db: Annotated[
        str | None, typer.Option(metavar="数据库", help="按这个数据库里的对话排计划。")
    ] = None,
    pack: ClinicPack = None,
    everything: Everything = False,
    json: AsJson = False,
) -> None:
    """登记今天审核过的规则和资料。不写规则，就列出已有的审核。"""
    from kgbot.authoring.signing import rules_like

    by = by.strip()
    if (rules and not by) or (by and not (rules or group)):
        fail("登记审核要同时写上规则的 id（或 --group 编号）和 --by 姓名。", status=2)
    if plan and (by or group):
        fail("--plan 只列出计划，不能和 --by、--group 一起用。", status=2)
    if by and not pack:
        fail(NEEDS_PACK, status=2)
    loaded = load(pack).pack
    if plan:
        planned = plan_of(loaded, db)
        return print_json(planned) if json else typer.echo("\n".join(lines(planned, everything)))
    try:
        names = rules_like(loaded, rules or ())
    except KeyError as error:
        fail(error.args[0], status=2)
    if group:
        names = list(dict.fromkeys([*group_named(plan_of(loaded, db), group).entries, *names]))
    if by and pack:
        loaded = sign(pack, loaded, names, by)
    return list_reviews(loaded, names, json)


def plan_of(pack: "Pack", db: str | None) -> "Plan":
    from kgbot.authoring.reviewing.plan import Planner
    from kgbot.authoring.signing import standing

    if db is None:
        return Planner(pack).plan(standing(pack))
    if "://" not in db and not Path(db).is_file():
        fail(f"没有 {db} 这个数据库。")
    from kgbot.records.review.spoken import logged_usage

    with connected(db) as connection:
        return Planner(pack, logged_usage(connection, pack)).plan(standing(pack))


def group_named(plan: "Plan", code: str) -> "Group":
    found = next((group for group in plan.groups if group.code == code), None)
    advice = "一组的内容改过，编号就会变；请重新生成审核单，或用 kgbot review --plan 查。"
    return found or fail(f"计划里没有“{code}”这一组。{advice}", status=2)


def sign(folder: Path, pack: "Pack", names: list[str], by: str) -> "Pack":
    from kgbot.authoring.signing import review_file

    add_files(folder, review_file(pack, names, by, date.today()))
    return load(folder).pack


def list_reviews(pack: "Pack", names: list[str], json: bool) -> None:
    """Of these entries, or else of all that were ever signed, the lapsed first."""
    from kgbot.authoring.signing import standing, title_of
    from kgbot.dialogue.explain.explanation import review_record

    reviews, signed = pack.assurance.reviews, standing(pack)
    names = names or sorted(reviews, key=lambda name: (name in signed, name))
    records = {name: review_record(pack, name) for name in names}
    if json:
        return print_json(records)
    for name, record in records.items():
        typer.echo(f"{name}（{title_of(pack.signable[name])}）：{record}")
    rules = pack.reviewable.keys()
    return typer.echo(
        f"共 {len(rules)} 条规则和问答卡，{len(signed & rules)} 条的审核有效；"
        f"另有 {len(signed - rules)} 条资料的审核有效。加 --plan 看进度和下一步。"
    )


def lines(plan: "Plan", everything: bool) -> Iterator[str]:
    from kgbot.authoring.reviewing.plan import REST
    from kgbot.authoring.reviewing.reading_time import duration

    for stage, found in groupby(plan.groups, lambda group: group.stage):
        groups = list(found)
        yield f"【{stage}】{len(groups)} 组，{duration(sum(group.minutes for group in groups))}"
        if stage == REST and not everything:
            yield "  加 --all 全部列出。"
            continue
        for group in groups:
            signed = f"已审核 {group.signed} / {len(group.entries)} 条"
            yield f"  {group.code}  {group.subject}：{signed}，{group.time}"
    yield from ["", *plan.summary, *plan.basis]
    yield "各组的内容在 kgbot check --report 生成的审核单里。"
    yield "读完一组，用 kgbot review --group 编号 --by 姓名 登记。"
