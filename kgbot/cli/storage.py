"""What the commands that use the database share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from kgbot.cli.common import fail

if TYPE_CHECKING:
    from sqlalchemy import Connection

DbOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="KGBOT_DB",
        metavar="URL",
        help="A SQLite file or postgresql://… By default, a file in your data folder.",
    ),
]


def announce_new(place: str) -> None:
    advice = "如果本该有以前的资料，请检查 --db 或 KGBOT_DB。"
    typer.echo(f"新建了一个空的数据库：{place}。{advice}", err=True)


@contextmanager
def explaining() -> Iterator[None]:
    """A refusal or a failure ends the command."""
    from sqlalchemy.exc import SQLAlchemyError

    from kgbot.records.errors import RecordError, cause

    try:
        yield
    except RecordError as error:
        fail(str(error))
    except SQLAlchemyError as error:
        fail(f"数据库出错，没有完成：{cause(error)}")


@contextmanager
def connected(db: str | None) -> Iterator["Connection"]:
    """A connection that commits at the end."""
    from kgbot.records.database import open_database

    with explaining():
        engine = open_database(db, announce_new)
        try:
            with engine.connect() as connection:
                yield connection
                connection.commit()
        finally:
            engine.dispose()
