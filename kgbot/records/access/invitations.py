"""Give a clinic's record to the person who holds its code, since a name proves nothing."""

import secrets
from datetime import UTC, datetime, timedelta
from textwrap import wrap

from sqlalchemy import Connection, delete, insert, select, update

from kgbot.records.access.merging import merge_records
from kgbot.records.errors import ConflictError, RecordError
from kgbot.records.names import digest, folded
from kgbot.records.patients import Patient, get_patient
from kgbot.records.tables import accounts, invitations, patients

LIFETIME = timedelta(days=14)
ALPHABET, LENGTH = "23456789ABCDEFGHJKMNPQRSTUVWXYZ", 12  # none that look alike; 59 bits


def code_hash(code: str) -> str:
    return digest("".join(filter(str.isalnum, folded(code))))


def invite(connection: Connection, record: Patient) -> str:
    """A code that works once, in place of any earlier one. Only its hash is kept."""
    if login := connection.scalar(select(accounts.c.name).filter_by(patient_id=record.id)):
        raise ConflictError(f"这份档案已经属于账号“{login}”，不用再邀请。")
    code = "-".join(wrap("".join(secrets.choice(ALPHABET) for _ in range(LENGTH)), 4))
    offer = {"code_hash": code_hash(code), "expires": datetime.now(UTC) + LIFETIME}
    connection.execute(delete(invitations).filter_by(patient_id=record.id))
    connection.execute(insert(invitations).values(patient_id=record.id, **offer))
    return code


def redeem(connection: Connection, code: str) -> Patient:
    """The record on offer. The code is spent when the caller commits."""
    valid = invitations.c.code_hash == code_hash(code), invitations.c.expires > datetime.now(UTC)
    offered = connection.scalar(
        delete(invitations).where(*valid).returning(invitations.c.patient_id)
    )
    if offered is None:
        raise RecordError("邀请码不对、已经用过或已经过期，请核对，或向门诊再要一个")
    return get_patient(connection, offered)


def accept(connection: Connection, code: str, own: Patient) -> str:
    """Bring the record on offer into an account's own. Returns the clinic's name for them."""
    offered = redeem(connection, code)
    name = connection.scalar(select(patients.c.clinic_name).filter_by(id=offered.id))
    if linked := connection.scalar(
        select(patients.c.clinic_name).filter_by(id=own.id).with_for_update()
    ):
        raise ConflictError(f"这个账号已经关联了门诊档案“{linked}”。家人的邀请码请另外注册使用")
    merge_records(connection, offered.id, own.id)
    connection.execute(update(patients).filter_by(id=own.id).values(clinic_name=name))
    return str(name or offered.name)
