"""Published versions. None is ever changed or deleted: to restore or undo one makes a new one."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection, func, insert, select

from kgbot.authoring.editing.conflicts import Choices
from kgbot.authoring.editing.files import EMPTY_PACK, Files
from kgbot.authoring.editing.merging import merge
from kgbot.pack.layers import is_builtin, read_files
from kgbot.pack.problems import PackError
from kgbot.pack.upgrading import in_current_format
from kgbot.records.errors import NotFoundError, RecordError
from kgbot.records.packs.tables import pack_versions

NEWEST = select(func.max(pack_versions.c.number))


@dataclass(frozen=True)
class Heading:
    number: int
    parent: int | None
    author: str
    at: datetime
    reason: str
    confirmed: str


@dataclass(frozen=True)
class Version(Heading):
    files: Files
    folder: Files


def folder_files(folder: Path | None) -> Files:
    if folder is None or is_builtin(folder):
        return EMPTY_PACK
    try:
        return in_current_format(read_files(folder))
    except PackError as error:
        raise RecordError(f"读不了服务器上的知识包文件夹，请管理员处理：{error}") from error


def find_version(connection: Connection, number: int | None) -> Version | None:
    row = connection.execute(select(pack_versions).where(pack_versions.c.number == number)).first()
    return Version(**row._asdict()) if row else None


def get_version(connection: Connection, number: int) -> Version:
    if version := find_version(connection, number):
        return version
    raise NotFoundError(f"没有第 {number} 版")


def newest_version(connection: Connection, folder: Path | None) -> Version:
    """Until something is published, that is the starting point as it now stands."""
    if version := find_version(connection, connection.scalar(NEWEST)):
        return version
    files, reason = folder_files(folder), "服务器上的知识包文件夹" if folder else "内置知识包"
    return Version(0, None, "", datetime.now(UTC), f"起点：{reason}", "", files, files)


def files_without(connection: Connection, number: int, now: Files, choices: Choices) -> Files:
    """`now`, less what that version changed. Raises MergeError where a later one changed it too."""
    if number == 0:
        raise RecordError("第 0 版是起点，不能撤回")
    undone, before = get_version(connection, number), get_version(connection, number - 1)
    return merge(undone.files, before.files, now, choices)


def history(connection: Connection) -> list[Heading]:
    query = select(*pack_versions.c[tuple(Heading.__dataclass_fields__)])
    return [
        Heading(*row) for row in connection.execute(query.order_by(pack_versions.c.number.desc()))
    ]


def add_version(connection: Connection, newest: Version, version: Version) -> None:
    """Raises IntegrityError if another has taken its number. The first keeps its starting point."""
    added = [version] if newest.number else [newest, version]
    connection.execute(insert(pack_versions), list(map(vars, added)))
