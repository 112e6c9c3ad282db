"""The tables. Everything about a person hangs from their `patients` row, and is deleted with it."""

from datetime import UTC, datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

Serial = BigInteger().with_variant(Integer, "sqlite")  # SQLite numbers only an INTEGER key


class Moment(TypeDecorator[datetime]):
    """An aware datetime, kept in UTC so that both databases order and return it alike."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def part_of(key: str) -> ForeignKey:
    return ForeignKey(key, ondelete="CASCADE")


patients = Table(
    "patients",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("created", Moment, nullable=False),
    # What the clinic calls them. None if they registered themselves and have had no invitation.
    Column("clinic_name", Text, index=True, unique=True),
    sqlite_autoincrement=True,  # an erased person's id never passes to another
)

accounts = Table(
    "accounts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("role", Text, nullable=False),
    Column("patient_id", Integer, part_of("patients.id"), unique=True),  # none for a clinician
    Column("password_hash", Text, nullable=False),
    Column("created", Moment, nullable=False),
    sqlite_autoincrement=True,
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("account_id", Integer, part_of("accounts.id"), nullable=False, index=True),
    Column("expires", Moment, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("patient_id", Integer, part_of("patients.id"), primary_key=True, autoincrement=False),
    Column("code_hash", Text, nullable=False),
    Column("expires", Moment, nullable=False),
)

attempts = Table(
    "attempts",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("name_hash", Text, nullable=False),  # people mistype passwords into the name field
    Column("address", Text, nullable=False),
    Column("at", Moment, nullable=False),
)

conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("patient_id", Integer, part_of("patients.id"), index=True),
    Column("guest", Text, index=True),  # the hash of a guest's cookie, if no patient owns it
    Column("started", Moment, nullable=False),
    Column("updated", Moment, nullable=False),
    Column("length", Integer, nullable=False),  # in turns
    Column("state_format", Integer, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Column("kept_from", Moment),  # for a guest's from before they had a lifetime: the upgrade
)

turns = Table(
    "turns",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("conversation_id", Text, part_of("conversations.id"), nullable=False),
    Column("number", Integer, nullable=False),  # from 1 in each conversation
    Column("message_id", Text, nullable=False),  # the client's, so that a retry is recognised
    Column("at", Moment, nullable=False),
    Column("status", Text, nullable=False),
    Column("urgency", Text, nullable=False),
    Column("helped", Boolean),  # unknown until the patient says
    Column("pack_hash", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("record", Text, nullable=False),  # the whole turn with its explanation, as JSON
    UniqueConstraint("conversation_id", "number"),
    UniqueConstraint("conversation_id", "message_id"),
    Index(None, "status", "id"),
    Index(None, "urgency", "id"),
    Index(None, "helped", "id"),
)

turn_rules = Table(
    "turn_rules",
    metadata,
    Column("turn_id", Serial, part_of("turns.id"), primary_key=True),
    Column("rule_id", Text, primary_key=True, index=True),  # a rule that spoke in the reply
)

questions = Table(
    "questions",  # the messages that patients have left for a person
    metadata,
    Column("turn_id", Serial, part_of("turns.id"), primary_key=True, autoincrement=False),
    Column("at", Moment, nullable=False),
)

replies = Table(
    "replies",
    metadata,
    Column("turn_id", Serial, part_of("questions.turn_id"), primary_key=True),
    Column("number", Integer, primary_key=True),  # from 1 for each question
    Column("at", Moment, nullable=False),
    Column("clinician", Text, nullable=False),  # by name, so that it outlasts the account
    Column("text", Text, nullable=False),
    Column("is_read", Boolean, nullable=False),
)

access_log = Table(
    "access_log",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("clinician", Text, nullable=False),  # by name, so that it outlasts the account
    Column("patient_id", Integer, part_of("patients.id"), nullable=False, index=True),
    Column("action", Text, nullable=False),
)
