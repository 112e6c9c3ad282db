"""The formats in which a record can be exported."""

from dataclasses import replace
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection

from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.model import Pack
from kgbot.records.exporting.fhir import write_bundle
from kgbot.records.exporting.spreadsheet import write_csv
from kgbot.records.health.diary import list_entries
from kgbot.records.health.forms import valid_person
from kgbot.records.health.profile import list_items, list_targets
from kgbot.records.patients import Patient
from kgbot.records.talk.questions import asked_by

Format = Literal["csv", "fhir"]


def export_record(
    connection: Connection,
    pack: Pack,
    patient: Patient,
    form: Format,
    now: datetime,
    person: str | None = None,
) -> bytes:
    """Without a person, a CSV file has everyone's readings, and a bundle is the patient's own."""
    entries = list_entries(connection, patient.id, person)[::-1]
    if person and not entries:
        valid_person(pack, person)
    if form == "csv":
        return write_csv(pack, entries)
    items, targets = list_items(connection, patient.id), list_targets(connection, patient.id)
    asked = asked_by(connection, patient.id)
    if person and person != SPEAKER:  # the relative is the bundle's patient
        patient = Patient(patient.id, f"{patient.name}的{person}")
        items = [replace(item, person=SPEAKER) for item in items if item.person == person]
        entries = [replace(entry, person=SPEAKER) for entry in entries]
        targets, asked = [], []
    return write_bundle(pack, patient, items, entries, now, targets, asked)
