"""The labelled dialogues, with no identifier of an account or a session."""

import re
from dataclasses import replace
from typing import Literal

from sqlalchemy import Connection, select

from kgbot.records.exporting.diachat import write_diachat
from kgbot.records.patients import log_access
from kgbot.records.review.labels import Utterance, stored_utterances
from kgbot.records.tables import conversations, patients, turns
from kgbot.records.workbench_tables import labels

LabelFormat = Literal["diachat", "spacy"]

MASK = "＊"


def export_labelled(connection: Connection, form: LabelFormat, reader: str, action: str) -> bytes:
    dialogues = labelled_dialogues(connection, reader, action)
    if form == "diachat":
        return write_diachat(dialogues)
    from kgbot.records.exporting.docbin import write_docbin  # spaCy is slow to import

    return write_docbin(dialogues)


def labelled_dialogues(connection: Connection, reader: str, action: str) -> list[list[Utterance]]:
    """Each dialogue that has a label, oldest first. Its patient's access log shows the export."""
    labelled = select(turns.c.conversation_id).join(labels)
    query = (
        select(*conversations.c["id", "patient_id"], *patients.c["name", "clinic_name"])
        .outerjoin(patients)
        .where(conversations.c.id.in_(labelled))
        .order_by(*conversations.c["started", "id"])
    )
    rows = connection.execute(query).all()
    for patient in sorted({row.patient_id for row in rows} - {None}):
        log_access(connection, reader, patient, action)
    return [
        [masked(one, row.name, row.clinic_name) for one in stored_utterances(connection, row.id)]
        for row in rows
    ]


def masked(utterance: Utterance, *names: str | None) -> Utterance:
    """Should the patient have typed their name. The offsets stay as they are."""
    text = utterance.text
    for name in names:
        if name and len(name) > 1:
            text = re.sub(re.escape(name), MASK * len(name), text, flags=re.IGNORECASE)
    return replace(utterance, text=text)
