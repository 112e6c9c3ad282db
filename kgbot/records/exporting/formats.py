"""The formats in which a record can be exported."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Connection

from kgbot.pack.model import Pack
from kgbot.records.exporting.fhir import write_bundle
from kgbot.records.exporting.spreadsheet import write_csv
from kgbot.records.health.diary import list_entries
from kgbot.records.health.profile import list_items
from kgbot.records.patients import Patient

Format = Literal["csv", "fhir"]


def export_record(
    connection: Connection, pack: Pack, patient: Patient, form: Format, now: datetime
) -> bytes:
    entries = list_entries(connection, patient.id)[::-1]
    if form == "csv":
        return write_csv(pack, entries)
    return write_bundle(pack, patient, list_items(connection, patient.id), entries, now)
