"""The chat API. A message is answered whatever has become of the database."""

import asyncio
import logging
import re
import secrets
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import AwareDatetime, BaseModel, BeforeValidator, Field
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from kgbot.dialogue.wording import message as wording
from kgbot.pack.model import DANGERS
from kgbot.records import conversations
from kgbot.records.accounts import session_account
from kgbot.records.chat import Message, converse, unsaved
from kgbot.records.conversations import Exchange, Owner, Summary
from kgbot.records.errors import cause
from kgbot.records.names import digest
from kgbot.web.dependencies import ChatOwner, Db, Number, ReadableRecord, caller, services
from kgbot.web.services import PATIENCE, Bots

KEY = r"^[A-Za-z0-9_-]{1,64}$"
UNSTORABLE = re.compile("[\0\ud800-\udfff]")  # half an emoji must not cost a patient the answer
ROUTINE_PATIENCE = 12.0  # seconds more, when the message shows no danger

ConversationId = Annotated[str, Path(pattern=KEY)]
Before = Annotated[Number | None, Query(description="Only the turns before this number.")]

router = APIRouter(prefix="/api", tags=["chat"])
log = logging.getLogger("kgbot")


def storable(text: object) -> object:
    return UNSTORABLE.sub(" ", text) if isinstance(text, str) else text


class Said(BaseModel):
    text: Annotated[str, BeforeValidator(storable)]
    id: str | None = Field(None, pattern=KEY, description="Yours to choose; repeat it on a retry.")
    conversation: str | None = Field(None, pattern=KEY, description="Omit it to start one.")


class Feedback(BaseModel):
    helped: bool | None


def json_response(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


def returns(schema: dict[str, Any]) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {"application/json": {"schema": schema}}}}


EXCHANGE = {"$ref": "#/components/schemas/Exchange"}
TRANSCRIPT = returns({"type": "array", "items": EXCHANGE})


@router.post("/messages", responses=returns(EXCHANGE))
async def send_message(said: Said, request: Request) -> Response:
    """Say something, as a guest or a patient. `saved` is false if the database did not take it."""
    sender, shared = caller(request), services(request)
    key = said.id or secrets.token_hex(16)
    # Derived, so that the retry of a first message finds the conversation that it started.
    conversation = said.conversation or digest(f"{sender.session or sender.guest}:{key}")[:32]
    message = Message(conversation, key, said.text)

    def answer(db: Connection) -> Exchange:
        owner = sender.owner(session_account(db, sender.session))
        return converse(db, shared.bots.current(), owner, message)

    return json_response(await in_time(shared.submit(answer), shared.bots, message))


async def in_time(stored: asyncio.Future[Exchange], bots: Bots, message: Message) -> Exchange:
    """The stored exchange; or, if the database fails or is slow, a reply to the message alone."""
    try:
        await asyncio.wait([stored], timeout=PATIENCE)
        if not stored.done() and (await run_in_threadpool(answer_alone, bots, message))[1]:
            return await asyncio.wait_for(stored, 0)
        return await asyncio.wait_for(stored, ROUTINE_PATIENCE)
    except (SQLAlchemyError, TimeoutError) as error:
        log.error("a turn was answered without the database: %s", cause(error))
        return (await run_in_threadpool(answer_alone, bots, message))[0]


def answer_alone(bots: Bots, message: Message) -> tuple[Exchange, bool]:
    """The reply with no history or record behind it, and whether it tells of a danger."""
    bot = bots.current()
    turn = bot.conversation().say(message.text)
    return unsaved(message, turn, wording(bot.pack, "not_recalled")), turn.urgency in DANGERS


@router.get("/conversations")
def list_conversations(
    db: Db, owner: ChatOwner, before: AwareDatetime | None = None
) -> list[Summary]:
    """Your own, most recently continued first, 200 at a time."""
    return conversations.list_conversations(db, owner, before)


@router.get("/conversations/{conversation}", responses=TRANSCRIPT)
def read_conversation(
    conversation: ConversationId, db: Db, owner: ChatOwner, before: Before = None
) -> Response:
    """Its last 200 turns, oldest first, each with the explanation that it had at the time."""
    return json_response(conversations.transcript(db, owner, conversation, before))


@router.delete("/conversations/{conversation}", status_code=204)
def erase_conversation(conversation: ConversationId, db: Db, owner: ChatOwner) -> None:
    """What it added to the profile and the diary stays there."""
    conversations.erase_conversation(db, owner, conversation)


@router.put("/conversations/{conversation}/turns/{number}/feedback", status_code=204)
def give_feedback(
    conversation: ConversationId, number: Number, feedback: Feedback, db: Db, owner: ChatOwner
) -> None:
    """Say whether a reply helped; null takes it back."""
    conversations.give_feedback(db, owner, conversation, number, feedback.helped)


@router.get("/patients/{patient}/conversations")
def list_patient_conversations(
    record: ReadableRecord, db: Db, before: AwareDatetime | None = None
) -> list[Summary]:
    return conversations.list_conversations(db, Owner(record.id), before)


@router.get("/patients/{patient}/conversations/{conversation}", responses=TRANSCRIPT)
def read_patient_conversation(
    record: ReadableRecord, conversation: ConversationId, db: Db, before: Before = None
) -> Response:
    return json_response(conversations.transcript(db, Owner(record.id), conversation, before))
