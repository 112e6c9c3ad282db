"""The people who have a record, with or without a login, and who has read each record."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time

from sqlalchemy import Connection, delete, func, insert, select

from kgbot.records.database import commit_erasure
from kgbot.records.errors import ConflictError, NotFoundError
from kgbot.records.health.entries import local_zone
from kgbot.records.names import digest, valid_name
from kgbot.records.tables import access_log, accounts, attempts, conversations, patients
from kgbot.records.talk.conversations import Owner


@dataclass(frozen=True)
class Patient:
    id: int
    name: str


@dataclass(frozen=True)
class ListedPatient(Patient):
    last_chat: datetime | None  # the start of its day
    clinic_name: str | None  # none if they only registered themselves
    has_login: bool


@dataclass(frozen=True)
class Access:
    at: datetime
    clinician: str
    patient: str
    action: str


NAMES = select(patients.c.id, patients.c.name)
NUMBERED = re.compile(r"id:([0-9]{1,9})")


def find_patient(connection: Connection, name: str) -> Patient | None:
    """By `id:N`, by login, or by the clinic's name for them. Never for adding to a record."""
    if numbered := NUMBERED.fullmatch(name):
        return get_patient(connection, int(numbered[1]))
    name = valid_name(name)
    query = NAMES.where((patients.c.name == name) | (patients.c.clinic_name == name))
    match connection.execute(query).all():
        case []:
            return None
        case [row]:
            return Patient(*row)
        case rows:
            login, clinics = sorted(rows, key=lambda row: row.name != name)
            choices = f"门诊的档案请写 id:{clinics.id}，这个用户名的账号请写 id:{login.id}"
            raise ConflictError(f"有两份档案叫“{name}”：{choices}。")


def find_clinic_record(connection: Connection, name: str) -> Patient | None:
    """Anyone may register under any name, so a login never leads here. `id:N` is any record."""
    if NUMBERED.fullmatch(name):
        return find_patient(connection, name)
    row = connection.execute(NAMES.where(patients.c.clinic_name == valid_name(name))).first()
    return Patient(*row) if row else None


def get_patient(connection: Connection, patient_id: int) -> Patient:
    row = connection.execute(NAMES.where(patients.c.id == patient_id)).first()
    if row is None:
        raise NotFoundError("没有这位患者")
    return Patient(*row)


def add_patient(connection: Connection, name: str) -> Patient:
    """A record of the clinic's. If the name is someone's login, it is shown with a mark."""
    name = valid_name(name)
    is_taken = connection.execute(NAMES.where(patients.c.name == name)).first()
    return insert_patient(connection, f"{name}（门诊）" if is_taken else name, clinic_name=name)


def insert_patient(connection: Connection, name: str, clinic_name: str | None = None) -> Patient:
    values = {"name": name, "clinic_name": clinic_name, "created": datetime.now(UTC)}
    return Patient(
        *connection.execute(insert(patients).returning(*NAMES.selected_columns), values).one()
    )


def clinic_record(connection: Connection, name: str) -> tuple[Patient, str]:
    """The record to add to, started if need be; and then what to tell the operator."""
    if known := find_clinic_record(connection, name):
        return known, ""
    namesake, started = find_patient(connection, name), add_patient(connection, name)
    news = f"新建了“{name}”的档案。"
    if namesake:
        news += f"同名的账号（id:{namesake.id}）看不到它；要交给本人，请用 kgbot record invite。"
    return started, news


def list_patients(connection: Connection) -> list[ListedPatient]:
    """By the day of their last chat, latest first. Its time would tell whose a quotation is."""
    query = NAMES.add_columns(func.max(conversations.c.updated), patients.c.clinic_name)
    query = query.add_columns(func.count(accounts.c.id) > 0).outerjoin(conversations)
    query = query.outerjoin(accounts, accounts.c.patient_id == patients.c.id)
    rows = connection.execute(query.group_by(patients.c.id).order_by(patients.c.name))
    listed = [
        ListedPatient(key, name, chat and start_of_day(chat), *rest)
        for key, name, chat, *rest in rows
    ]
    return sorted(listed, key=lambda one: -one.last_chat.timestamp() if one.last_chat else 0)


def start_of_day(moment: datetime) -> datetime:
    return datetime.combine(moment.astimezone(local_zone()), time(), local_zone())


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
    log_accesses(connection, clinician, [patient_id], action)


def log_accesses(connection: Connection, clinician: str, read: Sequence[int], action: str) -> None:
    """Commits at once, so that nothing is read unless its reading is on record."""
    if read:
        entry = insert(access_log).values(at=datetime.now(UTC), clinician=clinician, action=action)
        connection.execute(entry, [{"patient_id": patient} for patient in read])
        connection.commit()


def accesses(connection: Connection, patient: Patient | None = None) -> list[Access]:
    """Who read this record, or any record; newest first."""
    query = select(access_log.c.at, access_log.c.clinician, patients.c.name, access_log.c.action)
    query = query.join_from(access_log, patients).order_by(access_log.c.id.desc())
    if patient:
        query = query.where(patients.c.id == patient.id)
    return [Access(*row) for row in connection.execute(query)]
