"""A miss names the rules and cards that a clinician has found to answer it wrongly."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("misses", sa.Column("wrong", sa.JSON))
