"""A patient's side of the questions that are left for a person."""

from dataclasses import dataclass

from fastapi import APIRouter, Response
from pydantic import BaseModel

from kgbot.dialogue.say.referral import whom_to_ask
from kgbot.records.talk import questions
from kgbot.web.chat import ConversationId
from kgbot.web.dependencies import CurrentBot, Db, Number, OwnRecord
from kgbot.web.responses import json_response

QUESTION = "/conversations/{conversation}/turns/{number}/question"

router = APIRouter(prefix="/api", tags=["chat"])


@dataclass(frozen=True)
class Clinic:
    whom_to_ask: str
    takes_questions: bool


class Reading(BaseModel):
    up_to: Number


@router.get("/clinic")
def describe_clinic(db: Db, bot: CurrentBot) -> Clinic:
    """How to reach a person, and whether a patient who has logged in can leave a question."""
    return Clinic(whom_to_ask(bot.pack), questions.takes_questions(db))


@router.put(QUESTION)
def leave_question(
    conversation: ConversationId, number: Number, db: Db, record: OwnRecord
) -> Response:
    """Leave this message for a clinician. Replies appear in the turn's `question`."""
    return json_response(questions.leave_question(db, record.id, conversation, number))


@router.delete(QUESTION, status_code=204)
def withdraw_question(
    conversation: ConversationId, number: Number, db: Db, record: OwnRecord
) -> None:
    """Only until it has a reply."""
    questions.withdraw_question(db, record.id, conversation, number)


@router.put(f"{QUESTION}/read", status_code=204)
def mark_read(
    conversation: ConversationId, number: Number, reading: Reading, db: Db, record: OwnRecord
) -> None:
    """The replies up to this number have been seen."""
    questions.mark_read(db, record.id, conversation, number, reading.up_to)
