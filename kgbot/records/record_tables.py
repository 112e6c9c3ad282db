"""The tables of the profile and the diary."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
)
from sqlalchemy.dialects import postgresql, sqlite

from kgbot.records.tables import Moment, Serial, metadata, part_of

profile_items = Table(
    "profile_items",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("patient_id", Integer, part_of("patients.id"), nullable=False),
    Column("person", Text, nullable=False),
    Column("concept", Text, nullable=False),
    Column("time", Moment, nullable=False),
    Column("value", Double),
    Column("up_to", Double),
    Column("unit", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("stopped", Boolean, nullable=False),
    Column("words", Text, nullable=False),
    Column("origin", Text, nullable=False),
    UniqueConstraint("patient_id", "person", "concept"),
    sqlite_autoincrement=True,  # a page that is out of date cannot delete another item
)

# What clinicians have set for this patient: each a figure, or a day.
own_targets = Table(
    "own_targets",
    metadata,
    Column("patient_id", Integer, part_of("patients.id"), primary_key=True, autoincrement=False),
    Column("concept", Text, primary_key=True),
    Column("value", Double),
    Column("unit", Text, nullable=False),
    Column("day", Date),
    Column("situation", Text, nullable=False),
    Column("clinician", Text, nullable=False),
    Column("time", Moment, nullable=False),
)

diary_entries = Table(
    "diary_entries",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("patient_id", Integer, part_of("patients.id"), nullable=False),
    Column("time", BigInteger, nullable=False),  # seconds since the epoch, to group by division
    Column("person", Text, nullable=False),
    Column("value", Double, nullable=False),  # the one figure that is counted and charted
    Column("meal", Text, nullable=False),
    Column("low", Double, nullable=False),
    Column("high", Double, nullable=False),
    Column("label", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("timed", Boolean, nullable=False),
    Column("import_id", Integer),  # no foreign key, whose index would slow every import
    # Refuses duplicates, and covers the queries over a period.
    UniqueConstraint("patient_id", "time", "person", "value", "meal"),
    sqlite_autoincrement=True,
)

imports = Table(
    "imports",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("patient_id", Integer, part_of("patients.id"), nullable=False, index=True),
    Column("at", Moment, nullable=False),
    Column("name", Text, nullable=False),  # of the file
    sqlite_autoincrement=True,
)

# What each message changed in the profile and the diary.
turn_changes = Table(
    "turn_changes",
    metadata,
    Column("turn_id", Serial, part_of("turns.id"), primary_key=True),
    Column("place", Integer, primary_key=True),  # from 1 in each turn
    Column("undone", Boolean, nullable=False),
    Column("content", Text, nullable=False),  # what was there before and after, as JSON
)

# Today's tallies of the diary's trends, so that a turn need not read the diary.
tallies = Table(
    "tallies",
    metadata,
    Column("patient_id", Integer, part_of("patients.id"), primary_key=True, autoincrement=False),
    Column("revision", Integer, nullable=False),  # rises with every change to the record
    Column("content", LargeBinary),  # none if it must be worked out again
)

# Why a patient needs attention on a day, worked out beforehand so that the list opens at once.
assessments = Table(
    "assessments",
    metadata,
    Column("patient_id", Integer, part_of("patients.id"), primary_key=True, autoincrement=False),
    Column("day", Integer, primary_key=True, autoincrement=False),  # its ordinal
    Column("basis", Text, nullable=False),  # the pack and the record, as they then stood
    Column("reasons", LargeBinary, nullable=False),
)

handlings = Table(
    "handlings",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("patient_id", Integer, part_of("patients.id"), nullable=False, index=True),
    Column("at", Moment, nullable=False),
    Column("clinician", Text, nullable=False),  # by name, so that it outlasts the account
    Column("note", Text, nullable=False),
    Column("marks", LargeBinary, nullable=False),  # of the evidence that they saw
)


def upsert(dialect: str, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that can say what to do on a conflict."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
