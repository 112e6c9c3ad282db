"""A clinician's side of the questions that patients leave."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from kgbot.records.access.oversight import log_quoting
from kgbot.records.talk import questions
from kgbot.web.chat import FilledText
from kgbot.web.dependencies import Clinician, Db
from kgbot.web.responses import json_response
from kgbot.web.workbench.inbox import OpenedAtTurn

READING = "在留言列表里看到您的留言"  # in the access log

router = APIRouter(prefix="/questions")


class Written(BaseModel):
    text: FilledText = Field(max_length=questions.LONGEST_REPLY)
    after: int = Field(0, ge=0, description="How many replies you have seen.")


@router.get("")
def list_questions(db: Db, account: Clinician, shelf: questions.Shelf = "waiting") -> Response:
    """All that wait, the most urgent and then the oldest first; or the latest 100 answered."""
    listed = questions.list_questions(db, shelf)
    log_quoting(db, account.name, [question.turn for question in listed], READING)
    return json_response({"questions": listed, "waiting": questions.count_waiting(db)})


@router.post("/{turn}/replies")
def reply(found: OpenedAtTurn, written: Written, db: Db, account: Clinician) -> Response:
    """Gives 409, and sends nothing, if there is a reply that you have not seen."""
    place = found.conversation, found.number
    return json_response(questions.reply_to(db, *place, account.name, written.text, written.after))
