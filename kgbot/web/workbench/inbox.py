"""The inbox: what kgbot failed at, the dangers that it met, and the conversations behind both."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from kgbot.records.access.oversight import Opened, log_quoting, open_conversation
from kgbot.records.review import inbox, misses
from kgbot.records.review.likeness import Speaker
from kgbot.records.tables import turns
from kgbot.records.talk.conversations import transcript
from kgbot.web.chat import ConversationId
from kgbot.web.dependencies import Clinician, CurrentBot, Db, Number, request_line
from kgbot.web.responses import json_response

FIRST_RETRY, LATER_RETRY = 0.1, 0.5  # seconds: before the page is shown, and at each call after
TURNS_AFTER = 50  # shown after the one that a transcript is opened at
READING = "在收件箱里看到您的话"  # in the access log

PageNumber = Annotated[int, Field(ge=1, le=1_000_000)]

router = APIRouter()


def opened(turn: Number, request: Request, db: Db, account: Clinician) -> Opened:
    return open_conversation(db, turn, account.name, request_line(request))


OpenedAtTurn = Annotated[Opened, Depends(opened)]


@dataclass(frozen=True)
class Inbox:
    groups: list[inbox.Group]
    counts: dict[str, int]  # of the groups on each shelf
    untried: int  # wordings that the live pack has yet to be tried on


class Dismissal(BaseModel):
    dismissed: bool


@router.get("/inbox")
def list_groups(
    db: Db, bot: CurrentBot, account: Clinician, shelf: inbox.Shelf = "open", page: PageNumber = 1
) -> Inbox:
    """Messages that got no answer or did not help, grouped by likeness, 20 groups at a time."""
    untried = misses.retry(db, bot.reader, FIRST_RETRY)
    groups = inbox.list_groups(db, bot.reader, shelf, page)
    log_quoting(db, account.name, [one.turn for group in groups for one in group.wordings], READING)
    return Inbox(groups, inbox.count_groups(db), untried)


@router.post("/inbox/retry")
def retry(db: Db, bot: CurrentBot) -> dict[str, int]:
    """Try more of the messages on the live pack. Repeat it until none is untried."""
    return {"untried": misses.retry(db, bot.reader, LATER_RETRY)}


@router.put("/inbox/groups/{turn}", status_code=204)
def dismiss(turn: Number, dismissal: Dismissal, db: Db) -> None:
    inbox.set_dismissed(db, turn, dismissal.dismissed)


@router.post("/turns/{turn}/wrong")
def send_back(turn: Number, db: Db, bot: CurrentBot, account: Clinician) -> list[Speaker]:
    """The answer that this message gets today is wrong. Gives the rules and cards that took it."""
    return misses.send_back(db, bot.reader, account.name, turns.c.id == turn, logged=False)


@router.post("/conversations/{conversation}/turns/{number}/wrong")
def send_back_logged(
    conversation: ConversationId, number: Number, db: Db, bot: CurrentBot, account: Clinician
) -> list[Speaker]:
    """The answer that this message got was wrong. Gives the rules and cards that took it."""
    turn = misses.turn_at(conversation, number)
    return misses.send_back(db, bot.reader, account.name, turn, logged=True)


@router.get("/inbox/dangers")
def list_dangers(
    db: Db,
    bot: CurrentBot,
    account: Clinician,
    urgency: Literal["emergency", "act_now"] = "emergency",
    page: PageNumber = 1,
) -> list[inbox.Danger]:
    """Latest first, 20 at a time, each with the titles of the rules that spoke."""
    rules, dangers = bot.pack.rulebook.rules, inbox.list_dangers(db, urgency, page)
    log_quoting(db, account.name, [danger.turn for danger in dangers], READING)
    return [
        replace(danger, rules=[rules[r].title if r in rules else r for r in danger.rules])
        for danger in dangers
    ]


@router.get("/turns/{turn}/transcript")
def read_transcript(found: OpenedAtTurn, db: Db) -> Response:
    """The conversation around a turn, with its explanations. The reading is logged."""
    exchanges = transcript(db, found.owner, found.conversation, found.number + TURNS_AFTER + 1)
    about = {"patient": found.patient, "number": found.number, "length": found.length}
    return json_response(about | {"exchanges": exchanges})
