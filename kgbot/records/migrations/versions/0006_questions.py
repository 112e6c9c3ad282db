"""Questions that patients leave for a person, and clinicians' replies."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    turn = sa.ForeignKey("turns.id", name="fk_questions_turn_id", ondelete="CASCADE")
    op.create_table(
        "questions",
        sa.Column("turn_id", SERIAL, turn, autoincrement=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("turn_id", name="pk_questions"),
    )
    question = sa.ForeignKey("questions.turn_id", name="fk_replies_turn_id", ondelete="CASCADE")
    op.create_table(
        "replies",
        sa.Column("turn_id", SERIAL, question),
        sa.Column("number", sa.Integer),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("clinician", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("is_read", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("turn_id", "number", name="pk_replies"),
    )
