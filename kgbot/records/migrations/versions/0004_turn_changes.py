"""A turn remembers what it changed in the record, so that each change can be undone."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    turn = sa.ForeignKey("turns.id", name="fk_turn_changes_turn_id", ondelete="CASCADE")
    op.create_table(
        "turn_changes",
        sa.Column("turn_id", serial, turn),
        sa.Column("place", sa.Integer),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("turn_id", "place", name="pk_turn_changes"),
    )
