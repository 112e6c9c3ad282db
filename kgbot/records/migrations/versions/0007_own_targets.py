"""A clinician may set a patient's own targets and next visit."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    owner = sa.ForeignKey("patients.id", name="fk_own_targets_patient_id", ondelete="CASCADE")
    op.create_table(
        "own_targets",
        sa.Column("patient_id", sa.Integer, owner, autoincrement=False),
        sa.Column("concept", sa.Text),
        sa.Column("value", sa.Double),
        sa.Column("unit", sa.Text, nullable=False),
        sa.Column("day", sa.Date),
        sa.Column("situation", sa.Text, nullable=False),
        sa.Column("clinician", sa.Text, nullable=False),
        sa.Column("time", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("patient_id", "concept", name="pk_own_targets"),
    )
