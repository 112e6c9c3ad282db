"""The tables of versions, drafts and rehearsals."""

import msgspec
from sqlalchemy import (
    Boolean,
    Column,
    Dialect,
    Integer,
    LargeBinary,
    Table,
    Text,
    TypeDecorator,
)

from kgbot.pack.upgrading import in_current_format
from kgbot.records.tables import Moment, metadata, part_of


class FileSet(TypeDecorator[dict[str, bytes]]):
    """Files by path, byte for byte. Those of an earlier format are upgraded as they are read."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: dict[str, bytes] | None, dialect: Dialect) -> bytes | None:
        return None if value is None else msgspec.msgpack.encode(value)

    def process_result_value(
        self, value: bytes | None, dialect: Dialect
    ) -> dict[str, bytes] | None:
        if value is None:
            return None
        return in_current_format(msgspec.msgpack.decode(value, type=dict[str, bytes]))


pack_versions = Table(
    "pack_versions",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),  # 0 is the starting point
    Column("parent", Integer),  # the version that was edited, or restored
    Column("author", Text, nullable=False),  # by name, so that it outlasts the account
    Column("at", Moment, nullable=False),
    Column("reason", Text, nullable=False),
    Column("confirmed", Text, nullable=False),  # the risks that its author accepted, one a line
    Column("files", FileSet, nullable=False),
    Column("folder", FileSet, nullable=False),  # the server's folder, as it was last taken in
)

pack_drafts = Table(
    "pack_drafts",
    metadata,
    Column("account_id", Integer, part_of("accounts.id"), primary_key=True, autoincrement=False),
    Column("stamp", Text, nullable=False),  # of the rest, so that no write passes over another
    Column("base", FileSet, nullable=False),  # the files that were edited
    Column("files", FileSet, nullable=False),
    Column("folder", FileSet),  # the server's folder, if it has been taken in
)

rehearsals = Table(
    "rehearsals",
    metadata,
    Column("id", Text, primary_key=True),
    Column("account_id", Integer, part_of("accounts.id"), nullable=False, unique=True),
    Column("subject", Text, nullable=False),  # the stamp of all that its findings rest on
    Column("stage", Text, nullable=False),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("updated", Moment, nullable=False),
    Column("findings", LargeBinary),  # they hold nothing that a patient said
    Column("shown", Boolean, nullable=False),
)

changed_replies = Table(
    "changed_replies",
    metadata,
    Column("rehearsal_id", Text, part_of("rehearsals.id"), primary_key=True),
    Column("position", Integer, primary_key=True),
    # What it quotes, so that it is erased with it; none for one of the pack's own examples.
    Column("conversation_id", Text, part_of("conversations.id"), index=True),
    Column("change", LargeBinary, nullable=False),
)
