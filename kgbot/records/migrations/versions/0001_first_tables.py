"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    create_people()
    create_conversations()
    create_record()
    create_packs()
    create_notes_on_turns()


def part_of(table: str, column: str, key: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [key], f"fk_{table}_{column}", ondelete="CASCADE")


def index(table: str, *columns: str) -> None:
    op.create_index("_".join(["ix", table, *columns]), table, list(columns))


def create_people() -> None:
    op.create_table(
        "patients",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.UniqueConstraint("name", name="uq_patients_name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "accounts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("patient_id", sa.Integer),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.UniqueConstraint("name", name="uq_accounts_name"),
        sa.UniqueConstraint("patient_id", name="uq_accounts_patient_id"),
        part_of("accounts", "patient_id", "patients.id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sessions",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("account_id", sa.Integer, nullable=False),
        sa.Column("expires", sa.DateTime, nullable=False),
        part_of("sessions", "account_id", "accounts.id"),
    )
    index("sessions", "account_id")
    op.create_table(
        "attempts",
        sa.Column("id", Serial, primary_key=True),
        sa.Column("name_hash", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "access_log",
        sa.Column("id", Serial, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("clinician", sa.Text, nullable=False),
        sa.Column("patient_id", sa.Integer, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        part_of("access_log", "patient_id", "patients.id"),
    )
    index("access_log", "patient_id")


def create_conversations() -> None:
    op.create_table(
        "conversations",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("patient_id", sa.Integer),
        sa.Column("guest", sa.Text),
        sa.Column("started", sa.DateTime, nullable=False),
        sa.Column("updated", sa.DateTime, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("state_format", sa.Integer, nullable=False),
        sa.Column("state", sa.LargeBinary, nullable=False),
        part_of("conversations", "patient_id", "patients.id"),
    )
    index("conversations", "patient_id")
    index("conversations", "guest")
    op.create_table(
        "turns",
        sa.Column("id", Serial, primary_key=True),
        sa.Column("conversation_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("message_id", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("urgency", sa.Text, nullable=False),
        sa.Column("helped", sa.Boolean),
        sa.Column("pack_hash", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.UniqueConstraint("conversation_id", "number", name="uq_turns_conversation_id_number"),
        sa.UniqueConstraint(
            "conversation_id", "message_id", name="uq_turns_conversation_id_message_id"
        ),
        part_of("turns", "conversation_id", "conversations.id"),
    )
    for column in ("status", "urgency", "helped"):
        index("turns", column, "id")
    op.create_table(
        "turn_rules",
        sa.Column("turn_id", Serial, primary_key=True),
        sa.Column("rule_id", sa.Text, primary_key=True),
        part_of("turn_rules", "turn_id", "turns.id"),
    )
    index("turn_rules", "rule_id")


def create_record() -> None:
    op.create_table(
        "profile_items",
        sa.Column("id", Serial, primary_key=True),
        sa.Column("patient_id", sa.Integer, nullable=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("concept", sa.Text, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.Column("value", sa.Double),
        sa.Column("up_to", sa.Double),
        sa.Column("unit", sa.Text, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("stopped", sa.Boolean, nullable=False),
        sa.Column("words", sa.Text, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.UniqueConstraint(
            "patient_id", "person", "concept", name="uq_profile_items_patient_id_person_concept"
        ),
        part_of("profile_items", "patient_id", "patients.id"),
        sqlite_autoincrement=True,
    )
    reading = ("patient_id", "time", "person", "value", "meal")
    op.create_table(
        "diary_entries",
        sa.Column("id", Serial, primary_key=True),
        sa.Column("patient_id", sa.Integer, nullable=False),
        sa.Column("time", sa.BigInteger, nullable=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("value", sa.Double, nullable=False),
        sa.Column("meal", sa.Text, nullable=False),
        sa.Column("low", sa.Double, nullable=False),
        sa.Column("high", sa.Double, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("timed", sa.Boolean, nullable=False),
        sa.UniqueConstraint(*reading, name="_".join(["uq_diary_entries", *reading])),
        part_of("diary_entries", "patient_id", "patients.id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tallies",
        sa.Column("patient_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("content", sa.LargeBinary),
        part_of("tallies", "patient_id", "patients.id"),
    )


def create_packs() -> None:
    op.create_table(
        "pack_versions",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("parent", sa.Integer),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("confirmed", sa.Text, nullable=False),
        sa.Column("files", sa.LargeBinary, nullable=False),
        sa.Column("folder", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "pack_drafts",
        sa.Column("account_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("stamp", sa.Text, nullable=False),
        sa.Column("base", sa.LargeBinary, nullable=False),
        sa.Column("files", sa.LargeBinary, nullable=False),
        sa.Column("folder", sa.LargeBinary),
        part_of("pack_drafts", "account_id", "accounts.id"),
    )
    op.create_table(
        "rehearsals",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("account_id", sa.Integer, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("updated", sa.DateTime, nullable=False),
        sa.Column("findings", sa.LargeBinary),
        sa.Column("shown", sa.Boolean, nullable=False),
        sa.UniqueConstraint("account_id", name="uq_rehearsals_account_id"),
        part_of("rehearsals", "account_id", "accounts.id"),
    )
    op.create_table(
        "changed_replies",
        sa.Column("rehearsal_id", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("conversation_id", sa.Text),
        sa.Column("change", sa.LargeBinary, nullable=False),
        part_of("changed_replies", "rehearsal_id", "rehearsals.id"),
        part_of("changed_replies", "conversation_id", "conversations.id"),
    )
    index("changed_replies", "conversation_id")


def create_notes_on_turns() -> None:
    op.create_table(
        "misses",
        sa.Column("turn_id", Serial, primary_key=True),
        sa.Column("unanswered", sa.Boolean, nullable=False),
        sa.Column("unhelpful", sa.Boolean, nullable=False),
        sa.Column("dismissed", sa.Boolean, nullable=False),
        sa.Column("wording", sa.Text, nullable=False),
        sa.Column("first_answer", sa.Text, nullable=False),
        sa.Column("pack_hash", sa.Text, nullable=False),
        sa.Column("likeness", sa.Text, nullable=False),
        sa.Column("unknown", sa.JSON, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        part_of("misses", "turn_id", "turns.id"),
    )
    index("misses", "wording")
    index("misses", "likeness")
    op.create_table(
        "labels",
        sa.Column("turn_id", Serial, primary_key=True),
        sa.Column("speaker", sa.Text, primary_key=True),
        sa.Column("acts", sa.JSON, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("clinician", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        part_of("labels", "turn_id", "turns.id"),
    )
