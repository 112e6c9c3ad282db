"""Make one record of two that are the same person's."""

from sqlalchemy import (
    ColumnElement,
    Connection,
    PrimaryKeyConstraint,
    Table,
    UniqueConstraint,
    delete,
    exists,
    update,
)

from kgbot.records.health.tallies import forget_tallies
from kgbot.records.record_tables import own_targets, profile_items
from kgbot.records.tables import metadata, patients


def merge_records(connection: Connection, source: int, target: int) -> None:
    """All that hangs from the source moves, and the source goes. The caller commits.

    Of two profile items or own targets about one thing the newer stays; of any other twins,
    the target's.
    """
    for table, key in ((profile_items, ("person", "concept")), (own_targets, ("concept",))):
        twin = table.alias()
        newer = exists().where(
            twin.c.patient_id == source,
            twin.c.time > table.c.time,
            *(twin.c[name] == table.c[name] for name in key),
        )
        connection.execute(delete(table).where(table.c.patient_id == target, newer))
    for table in metadata.sorted_tables:
        if "patient_id" in table.c:
            movable = update(table).where(table.c.patient_id == source, *twinless(table, target))
            connection.execute(movable.values(patient_id=target))
    connection.execute(delete(patients).where(patients.c.id == source))
    forget_tallies(connection, target)


def twinless(table: Table, target: int) -> list[ColumnElement[bool]]:
    """That a row would break no unique key in the target's record."""
    twin = table.alias()
    return [
        ~exists().where(
            twin.c.patient_id == target,
            *(twin.c[column.name] == column for column in key if column.name != "patient_id"),
        )
        for key in table.constraints
        if isinstance(key, UniqueConstraint | PrimaryKeyConstraint) and "patient_id" in key
    ]
