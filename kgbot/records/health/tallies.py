"""Keep a patient's tallies between turns, and never any that a change has overtaken."""

from contextlib import suppress
from functools import cache

import msgspec
from sqlalchemy import Connection, Insert, bindparam, case, select

from kgbot.dialogue.remember.recall import Tallies
from kgbot.records.record_tables import tallies, upsert

LOAD = select(tallies.c.revision, tallies.c.content).where(
    tallies.c.patient_id == bindparam("patient")
)


class DayTallies(msgspec.Struct, frozen=True):
    valid_for: tuple[str, int, int]  # the pack's hash, the day, and its offset from UTC
    people: dict[str, Tallies]


def load_tallies(connection: Connection, patient: int) -> tuple[int, DayTallies | None]:
    """The record's revision, and its tallies if any are kept."""
    revision, content = connection.execute(LOAD, {"patient": patient}).first() or (0, None)
    with suppress(msgspec.DecodeError):  # written by another version
        return revision, msgspec.msgpack.decode(content, type=DayTallies) if content else None
    return revision, None


def keep_tallies(connection: Connection, patient: int, seen: int, kept: DayTallies | None) -> None:
    """Start a new revision. The tallies are kept only if the record is still as it was seen."""
    content = kept and msgspec.msgpack.encode(kept)
    values = {"patient_id": patient, "revision": 1, "content": content, "seen": seen}
    connection.execute(keeping(connection.dialect.name), values)


@cache
def keeping(dialect: str) -> Insert:
    insert = upsert(dialect, tallies)
    unchanged = case((tallies.c.revision == bindparam("seen"), insert.excluded.content))
    following = {"revision": tallies.c.revision + 1, "content": unchanged}
    return insert.on_conflict_do_update(index_elements=["patient_id"], set_=following)


def forget_tallies(connection: Connection, patient: int) -> None:
    keep_tallies(connection, patient, 0, None)
