"""The clinic's records are told from those that people open, and guests' lifetimes begin."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

AT_ONCE = timedelta(minutes=1)  # registering makes a record and its account within this

patients = sa.table(
    "patients", *map(sa.column, ("id", "name", "clinic_name")), sa.column("created", sa.DateTime)
)
accounts = sa.table("accounts", sa.column("patient_id"), sa.column("created", sa.DateTime))
conversations = sa.table("conversations", sa.column("guest"), sa.column("kept_from", sa.DateTime))


def upgrade() -> None:
    owner = sa.ForeignKey("patients.id", name="fk_invitations_patient_id", ondelete="CASCADE")
    op.create_table(
        "invitations",
        sa.Column("patient_id", sa.Integer, owner, autoincrement=False),
        sa.Column("code_hash", sa.Text, nullable=False),
        sa.Column("expires", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("patient_id", name="pk_invitations"),
    )
    op.add_column("patients", sa.Column("clinic_name", sa.Text))
    op.create_index("ix_patients_clinic_name", "patients", ["clinic_name"], unique=True)
    name_the_clinics_records()

    op.add_column("conversations", sa.Column("kept_from", sa.DateTime))
    of_guests = conversations.update().where(conversations.c.guest.is_not(None))
    op.execute(of_guests.values(kept_from=datetime.now(UTC).replace(tzinfo=None)))


def name_the_clinics_records() -> None:
    """Those that have no login, or were given one later: only the operator could do that."""
    query = sa.select(patients.c.id, patients.c.created, accounts.c.created)
    query = query.outerjoin_from(patients, accounts, accounts.c.patient_id == patients.c.id)
    for key, started, given_login in op.get_bind().execute(query).all():
        if given_login is None or given_login - started > AT_ONCE:
            this = patients.update().where(patients.c.id == key)
            op.execute(this.values(clinic_name=patients.c.name))
