"""Label a logged dialogue's acts and slots, starting from kgbot's reading, and export the work."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from kgbot.nlu.acts import Speaker
from kgbot.records.access.oversight import log_quoting
from kgbot.records.exporting.labelled import LabelFormat, export_labelled
from kgbot.records.review import labels
from kgbot.records.review.labels import PAGE, ActLabel, ListedDialogue, Utterance
from kgbot.web.dependencies import Clinician, CurrentBot, Db, request_line
from kgbot.web.responses import download
from kgbot.web.workbench.inbox import OpenedAtTurn, PageNumber

READING = "在对话列表里看到您的话"  # in the access log
DOWNLOADS = {
    "diachat": ("application/json", "kgbot-diachat.json"),
    "spacy": ("application/octet-stream", "kgbot-labels.spacy"),
}

router = APIRouter()


@dataclass(frozen=True)
class Sheet:
    utterances: list[Utterance]
    page: int
    length: int  # of the dialogue, in turns
    acts: list[str]  # that may be chosen
    slots: list[str]


class Correction(BaseModel):
    acts: list[ActLabel] = Field(max_length=100)
    revision: int = Field(ge=0, lt=2**31 - 1, description="The one that you started from.")


@router.get("/labels")
def list_dialogues(
    db: Db, account: Clinician, labelled: bool = False, page: PageNumber = 1
) -> list[ListedDialogue]:
    """All logged dialogues, or those with a label; the latest first, 20 at a time."""
    dialogues = labels.list_dialogues(db, labelled, page)
    log_quoting(db, account.name, [dialogue.turn for dialogue in dialogues], READING)
    return dialogues


@router.get("/labels/export")
def export(
    request: Request, db: Db, account: Clinician, format: LabelFormat = "diachat"
) -> Response:
    """In Diachat's format, where `label_status` says what a clinician did, or as a spaCy DocBin."""
    content = export_labelled(db, format, account.name, request_line(request))
    return download(content, *DOWNLOADS[format])


@router.get("/turns/{turn}/labels")
def read_labels(
    found: OpenedAtTurn, db: Db, bot: CurrentBot, page: PageNumber | None = None
) -> Sheet:
    """Twenty turns of this turn's dialogue, by default those around it. The reading is logged."""
    page = page or (found.number - 1) // PAGE + 1
    before = (page - 1) * PAGE  # the number of the turn that is read only as history
    stored = labels.stored_utterances(db, found.conversation, range(before, before + PAGE + 1))
    utterances = [
        one if one.revision else replace(one, acts=labels.guess(bot, stored[: n + 1]))
        for n, one in enumerate(stored)
        if n >= labels.HISTORY or not before
    ]
    schema = bot.pack.ontology
    return Sheet(utterances, page, found.length, sorted(schema.acts), sorted(schema.slots))


@router.put("/turns/{turn}/labels/{speaker}")
def save_label(
    found: OpenedAtTurn,
    speaker: Speaker,
    correction: Correction,
    db: Db,
    bot: CurrentBot,
    account: Clinician,
) -> Utterance:
    """`confirmed` if the acts are as kgbot read them, else `corrected`. 409 if it is overtaken."""
    numbers = range(found.number - 1, found.number + 1)
    said = labels.stored_utterances(db, found.conversation, numbers)
    said = said if speaker == "doctor" else said[:-1]
    labels.require_valid(bot.pack.ontology, said[-1].text, correction.acts)
    label = replace(
        said[-1],
        acts=correction.acts,
        status="confirmed" if correction.acts == labels.guess(bot, said) else "corrected",
        revision=correction.revision + 1,
        clinician=account.name,
        at=datetime.now(UTC),
    )
    labels.save_label(db, label)
    return label
