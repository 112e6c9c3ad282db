"""The command that backs up the database."""

from pathlib import Path
from typing import Annotated

import typer

from kgbot.cli.storage import DbOption, explaining


def backup(
    file: Annotated[Path, typer.Argument(help="A new file: SQLite's own, or pg_dump's archive.")],
    db: DbOption = None,
) -> None:
    """Copy the database, even while it is served, and check the copy."""
    from kgbot.records.backup import back_up
    from kgbot.records.database import describe, locate

    with explaining():
        rows = back_up(url := locate(db), file)
    typer.echo(
        f"已把 {describe(url)} 备份到 {file}，核对无误：{rows['patients']} 份档案，"
        f"{rows['diary_entries']} 条血糖，{rows['conversations']} 段对话。"
    )
