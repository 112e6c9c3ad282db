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


@contextmanager
def connected(db: str | None) -> Iterator["Connection"]:
    """A connection that commits at the end. A refusal or a failure ends the command."""
    from sqlalchemy.exc import SQLAlchemyError

    from kgbot.records.database import open_database
    from kgbot.records.errors import RecordError, cause

    try:
        engine = open_database(db)
        try:
            with engine.connect() as connection:
                yield connection
                connection.commit()
        finally:
            engine.dispose()
    except RecordError as error:
        fail(str(error))
    except SQLAlchemyError as error:
        fail(f"数据库出错，没有完成：{cause(error)}")
