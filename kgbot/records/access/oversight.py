"""A clinician's way into a logged conversation. It always goes on the patient's access log."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, select

from kgbot.records.errors import NotFoundError
from kgbot.records.patients import Patient, get_patient, log_access, log_accesses
from kgbot.records.tables import access_log, conversations, turns
from kgbot.records.talk.conversations import NO_CONVERSATION, Owner

SAME_SITTING = timedelta(minutes=30)


@dataclass(frozen=True)
class Opened:
    conversation: str
    length: int
    number: int  # of the turn by which it was opened
    owner: Owner
    patient: Patient | None  # none for a guest


def open_conversation(connection: Connection, turn: int, clinician: str, action: str) -> Opened:
    """The conversation that holds this turn."""
    query = select(*conversations.c["id", "length", "patient_id", "guest"], turns.c.number)
    row = connection.execute(query.join(turns).where(turns.c.id == turn)).first()
    if row is None:
        raise NotFoundError(f"{NO_CONVERSATION}，可能已被患者删除。")
    patient = get_patient(connection, row.patient_id) if row.patient_id else None
    if patient:
        log_access(connection, clinician, patient.id, action)
    return Opened(row.id, row.length, row.number, Owner(row.patient_id, row.guest), patient)


def log_quoting(connection: Connection, clinician: str, quoted: list[int], action: str) -> None:
    """For a page that shows these turns again and again: each patient is told once a sitting.

    They are told again for what they have said since.
    """
    owner = conversations.c.patient_id
    told = select(access_log.c.id).where(
        access_log.c.patient_id == owner,
        access_log.c.at >= turns.c.at,
        access_log.c.clinician == clinician,
        access_log.c.action == action,
        access_log.c.at > datetime.now(UTC) - SAME_SITTING,
    )
    query = select(owner).join(turns).where(turns.c.id.in_(quoted), owner.is_not(None))
    untold = connection.scalars(query.where(~told.exists()).distinct()).all()
    log_accesses(connection, clinician, untold, action)
