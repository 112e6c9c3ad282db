"""A reading remembers the import that added it, so that the import can be withdrawn whole."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    owner = sa.ForeignKey("patients.id", name="fk_imports_patient_id", ondelete="CASCADE")
    op.create_table(
        "imports",
        sa.Column("id", sa.Integer),
        sa.Column("patient_id", sa.Integer, owner, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_imports"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_imports_patient_id", "imports", ["patient_id"])
    op.add_column("diary_entries", sa.Column("import_id", sa.Integer))
