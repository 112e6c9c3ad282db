"""Why each patient needs attention, and who has seen to it."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def owner(table: str) -> sa.ForeignKey:
    return sa.ForeignKey("patients.id", name=f"fk_{table}_patient_id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "assessments",
        sa.Column("patient_id", sa.Integer, owner("assessments"), autoincrement=False),
        sa.Column("day", sa.Integer, autoincrement=False),
        sa.Column("basis", sa.Text, nullable=False),
        sa.Column("reasons", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("patient_id", "day", name="pk_assessments"),
    )
    op.create_table(
        "handlings",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite")),
        sa.Column("patient_id", sa.Integer, owner("handlings"), nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("clinician", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("marks", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_handlings"),
    )
    op.create_index("ix_handlings_patient_id", "handlings", ["patient_id"])
