"""Open a SQLite or PostgreSQL database, and bring its tables up to date.

Both behave alike: a read sees what was committed before it, and blocks nobody. A transaction
takes locks from its first write, and a commit is on the disk when it returns.
"""

import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from kgbot.records.checkpoints import CheckpointingConnection
from kgbot.records.errors import RecordError, cause
from kgbot.records.health.entries import local_zone

MIGRATIONS = Path(__file__).with_name("migrations")
LOCK_WAIT = 20  # seconds
POOL = {"pool_size": 13, "max_overflow": -1}  # callers bound their own concurrency
SQLITE_PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
MIGRATION_LOCKS = {
    "sqlite": "BEGIN IMMEDIATE",
    "postgresql": "SELECT pg_advisory_xact_lock(hashtext('kgbot migration'))",
}

log = logging.getLogger("kgbot")


def locate(location: str | None) -> URL:
    """A URL, the path of a SQLite file, or by default a file in the user's data folder."""
    location = location or str(user_data_path("kgbot") / "kgbot.db")
    if "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser()))
    with suppress(ArgumentError, ValueError):
        url = make_url(location)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return url
    raise RecordError("数据库地址要写成文件路径、sqlite:///文件路径 或 postgresql://用户@主机/库名")


def open_database(
    location: str | None = None, on_new: Callable[[str], None] = lambda place: None
) -> Engine:
    """Create or upgrade the database as needed. Raises RecordError with the cause."""
    url = locate(location)
    local_zone()  # a misspelt zone must stop the start, and not a patient's turn
    try:
        engine = sqlite_engine(url) if url.drivername == "sqlite" else postgresql_engine(url)
        if migrate(engine):
            on_new(describe(url))
        if engine.name == "sqlite":
            adopt_file(engine)
    except OSError as error:
        raise RecordError(f"打不开数据库 {url.database}：{error.strerror}") from error
    except DBAPIError as error:
        raise RecordError(f"打不开数据库 {describe(url)}：{error.orig}") from error
    except CommandError as error:
        raise RecordError(f"数据库 {describe(url)} 属于更新版本的 kgbot，请先升级") from error
    return engine


def describe(url: URL) -> str:
    """The database's place, without its password."""
    if url.drivername == "sqlite":
        return str(Path(str(url.database)).absolute())
    return str(url.set(drivername="postgresql", query={}))


def sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < (3, 35):  # the first with RETURNING
        raise RecordError(f"SQLite {sqlite3.sqlite_version} 太旧，请升级到 3.35，或改用 PostgreSQL")
    path = Path(str(url.database))
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    options = {
        "timeout": LOCK_WAIT,
        "isolation_level": "IMMEDIATE",
        "factory": CheckpointingConnection,
    }
    engine = create_engine(url, hide_parameters=True, connect_args=options, **POOL)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "do_connect")
    @event.listens_for(engine, "checkout")
    def require_file(*_: object) -> None:
        """SQLite would go on writing to a deleted file, or quietly start an empty one."""
        if not path.is_file():
            raise sqlite3.OperationalError("unable to open database file")

    return engine


def adopt_file(engine: Engine) -> None:
    """Once the file is known to be ours. SQLite gives later journals the file's permissions."""
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{engine.url.database}{suffix}").chmod(0o600)
    with engine.connect() as connection:
        insist(connection, "PRAGMA journal_mode = WAL", success="wal")


def insist(connection: Connection, pragma: str, success: object) -> None:
    """For the pragmas that give up at once when another process is in their way."""
    deadline = time.monotonic() + LOCK_WAIT
    while time.monotonic() < deadline:
        try:
            if connection.exec_driver_sql(pragma).scalar() == success:
                return
        except OperationalError as error:
            if cause(error) != "SQLITE_BUSY":
                raise
        time.sleep(0.02)
    log.warning("the database was too busy for %s", pragma)


def postgresql_engine(url: URL) -> Engine:
    patience = {"connect_timeout": "3", "tcp_user_timeout": str(LOCK_WAIT * 1000)}
    url = url.set(query={**patience, **url.query, "client_encoding": "utf8"})
    return create_engine(url, hide_parameters=True, pool_pre_ping=True, **POOL)


def migrate(engine: Engine) -> bool:
    """Upgrade in one transaction, under a lock, since several workers may start at once.

    Returns whether the database was empty.
    """
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.connect() as connection:
        current = MigrationContext.configure(connection).get_current_revision()
        if current != ScriptDirectory.from_config(config).get_current_head():
            connection.exec_driver_sql(MIGRATION_LOCKS[engine.name])
            tables = inspect(connection).get_table_names()
            if tables and "alembic_version" not in tables:
                raise RecordError(f"{describe(engine.url)} 是别的程序的数据库，请另用一个")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            connection.commit()
    return current is None


def commit_erasure(connection: Connection, thorough: bool = False) -> None:
    """Commit deletions, and clear them from SQLite's files.

    SQLite zeroes the rows, but its journal holds copies until emptied. A row that once moved
    between pages may have left a copy too; only the `thorough` rewriting of the file removes that.
    This kind of checkpoint takes the write lock itself.
    """
    connection.commit()
    if connection.dialect.name != "sqlite":
        return
    if thorough:
        try:
            connection.exec_driver_sql("VACUUM")
        except OperationalError as error:  # the deletion stands, and may be what frees the disk
            log.warning("after an erasure, run VACUUM on the database: %s", cause(error))
    insist(connection, "PRAGMA wal_checkpoint(TRUNCATE)", success=0)
