"""The people who have a record, with or without a login, and who has read each record."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, delete, func, insert, select

from kgbot.records.database import commit_erasure
from kgbot.records.errors import NotFoundError
from kgbot.records.names import digest, valid_name
from kgbot.records.tables import access_log, attempts, conversations, patients
from kgbot.records.talk.conversations import Owner


@dataclass(frozen=True)
class Patient:
    id: int
    name: str


@dataclass(frozen=True)
class ListedPatient(Patient):
    last_chat: datetime | None


@dataclass(frozen=True)
class Access:
    at: datetime
    clinician: str
    patient: str
    action: str


NAMES = select(patients.c.id, patients.c.name)


def find_patient(connection: Connection, name: str) -> Patient | None:
    row = connection.execute(NAMES.where(patients.c.name == valid_name(name))).first()
    return Patient(*row) if row else None


def get_patient(connection: Connection, patient_id: int) -> Patient:
    row = connection.execute(NAMES.where(patients.c.id == patient_id)).first()
    if row is None:
        raise NotFoundError("没有这位患者")
    return Patient(*row)


def add_patient(connection: Connection, name: str) -> Patient:
    values = {"name": valid_name(name), "created": datetime.now(UTC)}
    return Patient(
        *connection.execute(insert(patients).returning(*NAMES.selected_columns), values).one()
    )


def ensure_patient(connection: Connection, name: str) -> Patient:
    return find_patient(connection, name) or add_patient(connection, name)


def list_patients(connection: Connection) -> list[ListedPatient]:
    """Whoever chatted last comes first."""
    last_chat = func.max(conversations.c.updated)
    query = NAMES.add_columns(last_chat).outerjoin(conversations).group_by(patients.c.id)
    rows = connection.execute(query.order_by(last_chat.desc().nulls_last(), patients.c.name))
    return [ListedPatient(*row) for row in rows]


def erase_patient(connection: Connection, patient: Patient, guest: Owner | None = None) -> None:
    """Remove the record, conversations, account and access log, and commit.

    `guest` is the same person before they logged in.
    """
    if guest:
        connection.execute(delete(conversations).where(guest.owns()))
    connection.execute(delete(attempts).where(attempts.c.name_hash == digest(patient.name)))
    connection.execute(delete(patients).where(patients.c.id == patient.id))
    commit_erasure(connection, thorough=True)


def log_access(connection: Connection, clinician: str, patient_id: int, action: str) -> None:
    """Commits at once, so that nothing is read unless its reading is on record."""
    entry = {"clinician": clinician, "patient_id": patient_id, "action": action}
    connection.execute(insert(access_log), {"at": datetime.now(UTC), **entry})
    connection.commit()


def accesses(connection: Connection, patient: Patient | None = None) -> list[Access]:
    """Who read this record, or any record; newest first."""
    query = select(access_log.c.at, access_log.c.clinician, patients.c.name, access_log.c.action)
    query = query.join_from(access_log, patients).order_by(access_log.c.id.desc())
    if patient:
        query = query.where(patients.c.id == patient.id)
    return [Access(*row) for row in connection.execute(query)]
