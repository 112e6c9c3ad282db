"""Labelled dialogues in Diachat's format."""

import msgspec

from kgbot.nlu.acts import Speaker
from kgbot.records.review.labels import ActLabel, SlotLabel, Utterance

ROLES: dict[Speaker, str] = {"patient": "User", "doctor": "Doctor"}
NO_SLOT = SlotLabel("", "", "")  # as Diachat writes an act that has none

Json = dict[str, object]


def write_diachat(dialogues: list[list[Utterance]]) -> bytes:
    written: list[Json] = []
    spoken = 0
    for number, dialogue in enumerate(dialogues, start=1):
        utterances = [
            {"conversationId": number, "sequenceNo": n, "utteranceId": spoken + n}
            | as_diachat(utterance)
            for n, utterance in enumerate(dialogue, start=1)
        ]
        spoken += len(utterances)
        written.append(
            {"agentId": "", "conversationId": number, "type": [], "utterances": utterances}
        )
    return msgspec.json.format(msgspec.json.encode(written), indent=1)


def as_diachat(utterance: Utterance) -> Json:
    """An untouched utterance has no annotation: kgbot's guess must not pass for a label."""
    return {
        "agentRole": ROLES[utterance.speaker],
        "utterance": utterance.text,
        "annotation": [annotation(act, utterance.text) for act in utterance.acts],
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
