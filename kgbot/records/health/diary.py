"""Store and fetch a diary's entries. The caller commits."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    and_,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from kgbot.dialogue.remember.trends import Sample
from kgbot.records.errors import ConflictError
from kgbot.records.health.entries import DiaryEntry, local_zone
from kgbot.records.health.tallies import forget_tallies
from kgbot.records.record_tables import diary_entries

entries = diary_entries.c

NEWEST_FIRST = select(
    *entries["time", "low", "high", "label", "meal", "origin", "person", "id", "timed"]
).order_by(entries.time.desc(), entries.id.desc())
FIND = NEWEST_FIRST.where(
    entries.patient_id == bindparam("patient"),
    entries.time.between(bindparam("first"), bindparam("last")),
    entries.person == bindparam("who"),
    entries.value == bindparam("figure"),
    entries.meal == bindparam("tag"),
)

# A year from a sensor is 105,000 rows, so each driver is given them in its quickest way.
INTO = """INSERT INTO diary_entries
    (patient_id, time, person, value, meal, low, high, label, origin, timed, import_id)"""
ADD_ROWS = f"{INTO} VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
ADD_COLUMNS = f"""{INTO} SELECT * FROM unnest(
    %b::int[], %b::bigint[], %b::text[], %b::float8[], %b::text[],
    %b::float8[], %b::float8[], %b::text[], %b::text[], %b::bool[], %b::int[]
) ON CONFLICT DO NOTHING"""


def add_entries(
    connection: Connection, patient: int, new: Iterable[DiaryEntry], import_id: int | None = None
) -> int:
    """How many were new: no other has the same person, second, value and meal."""
    if added := insert_entries(connection, patient, new, import_id):
        forget_tallies(connection, patient)
    return added


def insert_entries(
    connection: Connection, patient: int, new: Iterable[DiaryEntry], import_id: int | None = None
) -> int:
    rows = [
        (
            patient,
            int(entry.time.timestamp()),
            entry.person,
            entry.value,
            entry.meal,
            round(float(entry.low), 2),
            round(float(entry.high), 2),
            entry.label,
            entry.origin,
            entry.timed,
            import_id,
        )
        for entry in new
    ]
    if not rows:
        return 0
    if connection.dialect.name == "sqlite":
        return connection.exec_driver_sql(ADD_ROWS, rows).rowcount
    columns = tuple(map(list, zip(*rows, strict=True)))
    return connection.exec_driver_sql(ADD_COLUMNS, columns).rowcount


def count_new(connection: Connection, patient: int | None, new: Iterable[DiaryEntry]) -> int:
    """How many `add_entries` would add."""
    keys = {(int(entry.time.timestamp()), entry.person, entry.value, entry.meal) for entry in new}
    if not keys:
        return 0
    held = select(*entries["time", "person", "value", "meal"]).where(
        entries.patient_id == patient, entries.time.between(min(keys)[0], max(keys)[0])
    )
    return len(keys.difference(map(tuple, connection.execute(held))))


def within(
    patient: int, person: str | None, start: datetime | None, end: datetime | None
) -> ColumnElement[bool]:
    conditions = [entries.patient_id == patient]
    if person is not None:
        conditions.append(entries.person == person)
    if start:
        conditions.append(entries.time >= int(start.timestamp()))
    if end:
        conditions.append(entries.time < int(end.timestamp()))
    return and_(*conditions)


def list_entries(
    connection: Connection,
    patient: int,
    person: str | None = None,
    start: datetime | None = None,
    end: datetime | None = None,
    limit: int | None = None,
    offset: int = 0,
) -> list[DiaryEntry]:
    """Newest first; without a person, everyone's."""
    return fetch(connection, within(patient, person, start, end), limit, offset)


def fetch(
    connection: Connection, wanted: ColumnElement[bool], limit: int | None = None, offset: int = 0
) -> list[DiaryEntry]:
    return read(connection.execute(NEWEST_FIRST.where(wanted).limit(limit).offset(offset)))


def read(rows: Iterable[Any]) -> list[DiaryEntry]:
    zone = local_zone()
    return [DiaryEntry(datetime.fromtimestamp(time, zone), *rest) for time, *rest in rows]


def count_entries(connection: Connection, wanted: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).where(wanted)).scalar_one()


def find(
    connection: Connection, patient: int, entry: DiaryEntry, seconds: int
) -> DiaryEntry | None:
    """The same reading, no further off than so many seconds."""
    time = int(entry.time.timestamp())
    own = {"patient": patient, "who": entry.person, "figure": entry.value, "tag": entry.meal}
    rows = connection.execute(FIND, {**own, "first": time - seconds, "last": time + seconds})
    return next(iter(read(rows)), None)


def by_hand_near(connection: Connection, patient: int, entry: DiaryEntry) -> list[DiaryEntry]:
    """That person's entries from chat and from the form, within a day of this one."""
    near = within(patient, entry.person, entry.time - timedelta(1), entry.time + timedelta(1))
    return fetch(connection, near & entries.origin.in_(("chat", "form")))


def numbered(connection: Connection, patient: int, ids: list[int]) -> dict[int, DiaryEntry]:
    wanted = and_(entries.patient_id == patient, entries.id.in_(ids))
    return {entry.id: entry for entry in fetch(connection, wanted)} if ids else {}


def at_times(connection: Connection, patient: int, times: list[int]) -> list[DiaryEntry]:
    wanted = and_(entries.patient_id == patient, entries.time.in_(times))
    return fetch(connection, wanted) if times else []


def rewrite(connection: Connection, patient: int, entry: DiaryEntry) -> None:
    """Store it in place of the entry that has its id."""
    this = and_(entries.patient_id == patient, entries.id == entry.id)
    write(connection, update(diary_entries).where(this).values(columns_of(entry)))
    forget_tallies(connection, patient)


def put_back(connection: Connection, patient: int, entry: DiaryEntry) -> None:
    """Under its old id, which no other entry is ever given."""
    write(connection, insert(diary_entries).values(patient_id=patient, **columns_of(entry)))


def columns_of(entry: DiaryEntry) -> dict[str, object]:
    return asdict(entry) | {"time": int(entry.time.timestamp()), "value": entry.value}


def write(connection: Connection, statement: Executable) -> None:
    try:
        connection.execute(statement)
    except IntegrityError:
        raise ConflictError("日记里已经有一条时间、数值都相同的记录了") from None


def delete_entry(connection: Connection, patient: int, entry_id: int) -> bool:
    if deleted := withdraw(connection, patient, entry_id):
        forget_tallies(connection, patient)
    return deleted


def withdraw(connection: Connection, patient: int, entry_id: int) -> bool:
    this = and_(entries.patient_id == patient, entries.id == entry_id)
    return bool(connection.execute(delete(diary_entries).where(this)).rowcount)


def diary_people(connection: Connection, patient: int) -> list[str]:
    query = select(entries.person).where(entries.patient_id == patient).distinct()
    return list(connection.scalars(query))


def samples(
    connection: Connection, wanted: ColumnElement[bool], utc_offset: int
) -> dict[str, list[Sample]]:
    """The entries as trends count them, by person."""
    query = select(entries.person, entries.time + utc_offset, entries.value, entries.meal)
    found = defaultdict(list)
    for person, clock, value, meal in connection.execute(query.where(wanted)).all():
        found[person].append(Sample(clock, value, meal))
    return found
