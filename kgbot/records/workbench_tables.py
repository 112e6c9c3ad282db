"""What the workbench notes about turns. Each row is deleted with its turn."""

from sqlalchemy import JSON, Boolean, Column, Integer, Table, Text

from kgbot.records.tables import Moment, Serial, metadata, part_of

misses = Table(
    "misses",
    metadata,
    Column("turn_id", Serial, part_of("turns.id"), primary_key=True),
    Column("unanswered", Boolean, nullable=False),
    Column("unhelpful", Boolean, nullable=False),
    Column("dismissed", Boolean, nullable=False),
    Column("wording", Text, nullable=False, index=True),  # the hash of the message
    Column("first_answer", Text, nullable=False),  # `answer`, when the miss was noted
    # The message's latest trial: see kgbot.records.review.likeness.
    Column("pack_hash", Text, nullable=False),
    Column("likeness", Text, nullable=False, index=True),
    Column("unknown", JSON, nullable=False),
    Column("answer", Text, nullable=False),
    # If a clinician has sent it back: the ids of the rules and cards that answered it wrongly.
    Column("wrong", JSON(none_as_null=True)),
)

labels = Table(
    "labels",
    metadata,
    Column("turn_id", Serial, part_of("turns.id"), primary_key=True),
    Column("speaker", Text, primary_key=True),
    Column("acts", JSON, nullable=False),
    Column("status", Text, nullable=False),
    Column("revision", Integer, nullable=False),  # from 1; a save names the one that it replaces
    Column("clinician", Text, nullable=False),
    Column("at", Moment, nullable=False),
)
