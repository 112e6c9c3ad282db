"""Store and fetch a profile's items. The caller commits."""

from collections.abc import Iterable
from dataclasses import asdict, fields
from datetime import UTC, datetime
from functools import cache

from sqlalchemy import Connection, Insert, bindparam, delete, select

from kgbot.pack.model import Pack
from kgbot.records.health.ageing import Profile
from kgbot.records.health.entries import ProfileItem, SetTarget, local_zone
from kgbot.records.health.tallies import forget_tallies
from kgbot.records.record_tables import own_targets, profile_items, upsert

KEY = ("patient_id", "person", "concept")
FIELDS = [field.name for field in fields(ProfileItem)]
OF_PATIENT = profile_items.c.patient_id == bindparam("patient")
LIST = select(*profile_items.c[*FIELDS]).where(OF_PATIENT).order_by(profile_items.c.id)
DELETE = delete(profile_items).where(OF_PATIENT, profile_items.c.id == bindparam("item"))
TARGETS = select(*own_targets.c[*(field.name for field in fields(SetTarget))]).where(
    own_targets.c.patient_id == bindparam("patient")
)


def list_targets(connection: Connection, patient: int) -> list[SetTarget]:
    rows, zone = connection.execute(TARGETS, {"patient": patient}), local_zone()
    return [SetTarget(**row._asdict() | {"time": row.time.astimezone(zone)}) for row in rows]


def list_items(connection: Connection, patient: int) -> list[ProfileItem]:
    rows, zone = connection.execute(LIST, {"patient": patient}), local_zone()
    return [ProfileItem(concept, time.astimezone(zone), *rest) for concept, time, *rest in rows]


def load_profile(
    connection: Connection, patient: int, pack: Pack, now: datetime | None = None
) -> Profile:
    now = (now or datetime.now(UTC)).astimezone(local_zone())
    return Profile(pack, list_items(connection, patient), now, list_targets(connection, patient))


def save_edit(connection: Connection, patient: int, profile: Profile) -> None:
    save_profile(connection, patient, profile)
    forget_tallies(connection, patient)


def save_profile(connection: Connection, patient: int, profile: Profile) -> bool:
    """Write its changes, if it has any. The caller sees to the tallies."""
    stored, removed = profile.changes()
    for item in removed:
        connection.execute(DELETE, {"patient": patient, "item": item.id})
    write_items(connection, patient, stored)
    return bool(stored or removed)


def write_items(connection: Connection, patient: int, items: Iterable[ProfileItem]) -> None:
    rows = [asdict(item) | {"patient_id": patient} for item in items]
    for row in rows:
        del row["id"]
    if rows:
        connection.execute(putting(connection.dialect.name), rows)


@cache
def putting(dialect: str) -> Insert:
    insert = upsert(dialect, profile_items)
    changed = {name: insert.excluded[name] for name in FIELDS if name not in (*KEY, "id")}
    return insert.on_conflict_do_update(index_elements=KEY, set_=changed)
