"""A record's imports, each of which can be withdrawn whole. The caller commits."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, delete, func, insert, select

from kgbot.records.errors import NotFoundError
from kgbot.records.health.diary import add_entries, entries, fetch, within
from kgbot.records.health.entries import DiaryEntry, local_zone
from kgbot.records.health.tallies import forget_tallies
from kgbot.records.record_tables import diary_entries, imports

MAX_NAME = 100


@dataclass(frozen=True)
class Import:
    id: int
    at: datetime
    name: str  # of the file
    count: int  # of its readings that the diary still has
    first: datetime
    last: datetime


def without_unlisted(
    connection: Connection, patient: int | None, new: list[DiaryEntry]
) -> list[DiaryEntry]:
    """Leave out what 0.1.0 imported, to a tenth: it stored 70 mg/dL as 3.89, and not as 3.9."""
    if patient is None or not new:
        return new

    def key(entry: DiaryEntry) -> object:
        ends = round(entry.low, 1), round(entry.high, 1)
        return int(entry.time.timestamp()), entry.person, entry.meal, ends

    times = [entry.time for entry in new]
    period = within(patient, None, min(times), max(times) + timedelta(seconds=1))
    unlisted = entries.import_id.is_(None) & entries.origin.in_(("import", "sensor"))
    held = set(map(key, fetch(connection, period & unlisted)))
    return [entry for entry in new if key(entry) not in held] if held else new


def add_import(
    connection: Connection, patient: int, name: str, new: list[DiaryEntry]
) -> tuple[int | None, int]:
    """The import's id, and how many readings it added. One that adds none is not kept."""
    name = "".join(filter(str.isprintable, name[:MAX_NAME]))
    values = {"patient_id": patient, "at": datetime.now(UTC), "name": name}
    number = connection.execute(insert(imports).returning(imports.c.id), values).scalar_one()
    if added := add_entries(connection, patient, new, number):
        return number, added
    connection.execute(delete(imports).where(imports.c.id == number))
    return None, 0


def list_imports(connection: Connection, patient: int) -> list[Import]:
    """Newest first."""
    figures = (func.count(), func.min(entries.time), func.max(entries.time))
    held = select(entries.import_id, *figures).where(entries.patient_id == patient)
    counted = held.group_by(entries.import_id).subquery()
    query = select(*imports.c["at", "name"], counted).where(imports.c.id == counted.c.import_id)
    rows, zone = connection.execute(query.order_by(imports.c.id.desc())), local_zone()
    return [
        Import(
            n, at.astimezone(zone), name, count, *(datetime.fromtimestamp(t, zone) for t in ends)
        )
        for at, name, n, count, *ends in rows
    ]


def withdraw_import(connection: Connection, patient: int, number: int) -> int:
    """Remove the readings that it added, and say how many. Those it found in the diary stay."""
    this = delete(imports).where(imports.c.patient_id == patient, imports.c.id == number)
    if not 0 < number < 2**31 or not connection.execute(this).rowcount:
        raise NotFoundError("没有这次导入，可能已经撤回了。")
    added = delete(diary_entries).where(entries.patient_id == patient, entries.import_id == number)
    removed = connection.execute(added).rowcount
    forget_tallies(connection, patient)
    return removed
