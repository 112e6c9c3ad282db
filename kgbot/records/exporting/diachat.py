"""The labelled dialogues in Diachat's format, with no identifier of an account or a session."""

import re

from sqlalchemy import Connection, select

from kgbot.nlu.acts import Speaker
from kgbot.records.patients import log_access
from kgbot.records.review.labels import ActLabel, SlotLabel, Utterance, stored_utterances
from kgbot.records.tables import conversations, patients, turns
from kgbot.records.workbench_tables import labels

ROLES: dict[Speaker, str] = {"patient": "User", "doctor": "Doctor"}
NO_SLOT = SlotLabel("", "", "")  # as Diachat writes an act that has none
MASK = "＊"

Json = dict[str, object]


def export_dialogues(connection: Connection, clinician: str, action: str) -> list[Json]:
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
        log_access(connection, clinician, patient, action)
    dialogues: list[Json] = []
    spoken = 0
    for number, row in enumerate(rows, start=1):
        utterances = [
            {"conversationId": number, "sequenceNo": n, "utteranceId": spoken + n}
            | as_diachat(utterance, [row.name or "", row.clinic_name or ""])
            for n, utterance in enumerate(stored_utterances(connection, row.id), start=1)
        ]
        spoken += len(utterances)
        dialogues.append(
            {"agentId": "", "conversationId": number, "type": [], "utterances": utterances}
        )
    return dialogues


def as_diachat(utterance: Utterance, names: list[str]) -> Json:
    """An untouched utterance has no annotation: kgbot's guess must not pass for a label."""
    text = utterance.text
    for name in names:
        if len(name) > 1:  # should the patient have typed it; the offsets stay as they are
            text = re.sub(re.escape(name), MASK * len(name), text, flags=re.IGNORECASE)
    return {
        "agentRole": ROLES[utterance.speaker],
        "utterance": text,
        "annotation": [annotation(act, text) for act in utterance.acts],
        "label_status": utterance.status,
    }


def annotation(act: ActLabel, text: str) -> Json:
    values = [
        {
            "domain": slot.domain,
            "slot": slot.slot,
            "value": slot.value if slot.start is None else text[slot.start : slot.end],
            "pos": "" if slot.start is None else f"{slot.start}-{slot.end}",
        }
        for slot in act.slots or [NO_SLOT]
    ]
    return {"act_label": act.act, "slot_values": values}
