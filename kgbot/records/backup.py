"""Copy a database as it is at one moment, even while it is in use, and read the copy back.

The database is neither created nor upgraded, so a backup may come before an upgrade.
"""

import os
import re
import shutil
import sqlite3
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import psycopg
from psycopg import sql
from psycopg.conninfo import make_conninfo
from sqlalchemy import URL

from kgbot.records.database import LOCK_WAIT, describe
from kgbot.records.errors import RecordError
from kgbot.records.private_files import new_private_file

Counts = dict[str, int]  # of the rows in each table

OUR_TABLES = {"alembic_version", "patients", "conversations", "turns", "diary_entries"}
SQLITE_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"
POSTGRESQL_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
TABLE_DATA = re.compile(rb'COPY .*?\."?(\w+)"? \(.*\) FROM stdin;')


def back_up(url: URL, target: Path) -> Counts:
    """Raises RecordError, and leaves no file, unless the copy holds every row."""
    copy = copy_sqlite if url.drivername == "sqlite" else copy_postgresql
    try:
        with new_private_file(target) as file:
            stored, copied = copy(url, file)
            if not stored.keys() >= OUR_TABLES:
                raise missing(url)
            if not stored.items() <= copied.items():
                raise RecordError("副本的行数和数据库对不上，没有备份。")
    except (sqlite3.Error, psycopg.Error) as error:
        raise RecordError(f"没能备份 {describe(url)}：{error}") from error
    return stored


def missing(url: URL) -> RecordError:
    advice = "请用 --db 或 KGBOT_DB 指明 kgbot serve 启动时显示的那一个。"
    return RecordError(f"{describe(url)} 那里没有 kgbot 的数据库，没有备份。{advice}")


def count_rows(database: sqlite3.Connection | psycopg.Connection[Any], listing: str) -> Counts:
    counting = {
        table: f"SELECT count(*) FROM {sql.Identifier(table).as_string()}"
        for (table,) in database.execute(listing).fetchall()
    }
    return {table: database.execute(query).fetchall()[0][0] for table, query in counting.items()}


def copy_sqlite(url: URL, file: Path) -> tuple[Counts, Counts]:
    if not (path := Path(str(url.database))).is_file():
        raise missing(url)
    with (
        closing(sqlite3.connect(path, LOCK_WAIT)) as source,
        closing(sqlite3.connect(file)) as copy,
    ):
        source.execute("BEGIN")  # the counts and the copy are of one moment
        stored = count_rows(source, SQLITE_TABLES)
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # so that it stays one file
    with closing(sqlite3.connect(file)) as copy:
        if (finding := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(finding)
        return stored, count_rows(copy, SQLITE_TABLES)


def copy_postgresql(url: URL, file: Path) -> tuple[Counts, Counts]:
    address, password = libpq_address(url)
    with psycopg.connect(address, password=password, connect_timeout=LOCK_WAIT) as source:
        source.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        ((moment, schema),) = source.execute("SELECT pg_export_snapshot(), current_schema()")
        stored = count_rows(source, POSTGRESQL_TABLES)
        options = ["--format=custom", f"--snapshot={moment}", f"--dbname={address}"]
        if schema != "public":  # naming that one would make a restore try to create it
            options.append(f'--schema="{schema}"')
        with output_of("pg_dump", *options, f"--file={file}", PGPASSWORD=source.info.password):
            pass
    with output_of("pg_restore", "--file=-", str(file)) as script:
        return stored, count_dumped(script)


def libpq_address(url: URL) -> tuple[str, str | None]:
    """With the password apart, since anyone on the machine can read a program's arguments."""
    given = url.translate_connect_args(username="user", database="dbname")
    given |= {name: ",".join(values) for name, values in url.normalized_query.items()}
    password = given.pop("password", None)
    return make_conninfo(**given), password


@contextmanager
def output_of(program: str, *arguments: str, **environment: str) -> Iterator[Iterable[bytes]]:
    if not (found := shutil.which(program)):
        raise RecordError(f"找不到 {program}，请先安装 PostgreSQL 的客户端程序。")
    with TemporaryFile() as errors:
        with subprocess.Popen(
            [found, *arguments], stdout=subprocess.PIPE, stderr=errors, env=os.environ | environment
        ) as process:
            yield process.stdout or ()
        if process.returncode:
            errors.seek(0)
            raise RecordError(f"{program} 出错，没有备份：{errors.read().decode(errors='replace')}")


def count_dumped(script: Iterable[bytes]) -> Counts:
    """After a table's COPY, each row is one line."""
    lines, counts = (line.rstrip(b"\r\n") for line in script), {}
    for line in lines:
        if start := TABLE_DATA.fullmatch(line):
            counts[start[1].decode()] = sum(1 for _ in iter(lines.__next__, b"\\."))
    return counts
