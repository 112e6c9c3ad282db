"""The chat API. A message is answered whatever has become of the database."""

import asyncio
import logging
import re
import secrets
from concurrent.futures import Executor
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import AwareDatetime, BaseModel, BeforeValidator, Field, StrictBool, StringConstraints
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from kgbot.dialogue.turn import Turn
from kgbot.pack.model import DANGERS
from kgbot.records.access.accounts import session_account
from kgbot.records.errors import ConflictError, NotFoundError, TooManyAttemptsError, cause
from kgbot.records.names import digest
from kgbot.records.review.misses import note_feedback
from kgbot.records.talk import conversations
from kgbot.records.talk.chat import converse
from kgbot.records.talk.conversations import Exchange, Owner, Summary
from kgbot.records.talk.outages import Earlier, Message, answer_alone
from kgbot.web.dependencies import (
    ChatOwner,
    CurrentBot,
    Db,
    Number,
    ReadableRecord,
    caller,
    services,
)
from kgbot.web.guard import too_fast
from kgbot.web.openapi import EXCHANGE, TRANSCRIPT
from kgbot.web.responses import json_response
from kgbot.web.services import PATIENCE, Services

KEY = r"^[A-Za-z0-9_-]{1,64}$"
UNSTORABLE = re.compile("[\0\ud800-\udfff]")  # half an emoji must not cost a patient the answer
LONGEST_WAIT = 12.0  # seconds, for a busy database or a message that shows no danger

ConversationId = Annotated[str, Path(pattern=KEY)]
Until = Annotated[
    AwareDatetime | None,
    Query(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC)),
]
Before = Annotated[Number | None, Query(description="Only the turns before this number.")]

router = APIRouter(prefix="/api", tags=["chat"])
log = logging.getLogger("kgbot")


def storable(text: object) -> object:
    return UNSTORABLE.sub(" ", text) if isinstance(text, str) else text


Text = Annotated[str, BeforeValidator(storable)]
FilledText = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1), BeforeValidator(storable)
]


class SaidEarlier(BaseModel):
    """A message of this conversation, with the `at` and `saved` of its reply."""

    text: Text
    at: AwareDatetime
    saved: StrictBool


class Said(BaseModel):
    text: Text
    id: str | None = Field(None, pattern=KEY, description="Yours to choose; repeat it on a retry.")
    conversation: str | None = Field(None, pattern=KEY, description="Omit it to start one.")
    earlier: list[SaidEarlier] = Field(
        [], description="Oldest first. Read only where the database lacks them, and not stored."
    )
    after: int | None = Field(
        None,
        ge=0,
        lt=2**31,
        description="The number of the last turn that you have shown, or 0. If a later one is "
        "stored, a message that tells of no new danger gives 409.",
    )


class Feedback(BaseModel):
    helped: StrictBool | None


@router.post("/messages", responses=EXCHANGE)
async def send_message(said: Said, request: Request) -> Response:
    """Say something, as a guest or a patient. `saved` is false if the database did not take it."""
    sender, shared = caller(request), services(request)
    key = said.id or secrets.token_hex(16)
    # Derived, so that the retry of a first message finds the conversation that it started.
    conversation = said.conversation or digest(f"{sender.session or sender.guest}:{key}")[:32]
    earlier = [Earlier(each.text, each.at, each.saved) for each in said.earlier]
    message = Message(conversation, key, said.text, earlier, said.after)
    is_too_fast: bool = request.state.is_too_fast

    def answer(db: Connection) -> Exchange:
        owner = sender.owner(session_account(db, sender.session))

        def admits(turn: Turn, size: int) -> bool:
            if is_too_fast and turn.urgency not in DANGERS:
                raise TooManyAttemptsError
            return shared.allowances.spend(owner, sender.address, size)

        return converse(db, shared.bots.latest(db), owner, message, admits=admits)

    async def respond(threads: Executor) -> Response:
        try:
            return json_response(await in_time(shared.submit(answer, threads), shared, message))
        except TooManyAttemptsError:
            return too_fast()

    if not (message.is_long() or is_too_fast):
        return await respond(shared.threads)
    lane = shared.long_messages if message.is_long() else shared.excess_messages
    async with lane.turn_of(sender.origin) as thread:
        return too_fast() if await request.is_disconnected() else await respond(thread)


async def in_time(stored: asyncio.Future[Exchange], shared: Services, message: Message) -> Exchange:
    """The stored exchange; or, if the database fails or hangs, a reply that does without it."""

    def without_database() -> tuple[Exchange, bool]:
        return answer_alone(shared.bots.current(), message)

    alone, is_danger = None, False
    try:
        async with asyncio.timeout(LONGEST_WAIT):
            while not (await asyncio.wait([stored], timeout=PATIENCE))[0]:
                if not alone and shared.silence() > PATIENCE / 2:
                    alone, is_danger = await run_in_threadpool(without_database)
                if is_danger and not stored.done():
                    raise TimeoutError
        return stored.result()
    except (NotFoundError, ConflictError, TooManyAttemptsError):
        raise
    except (SQLAlchemyError, TimeoutError) as error:
        log.error("a turn was answered without the database: %s", cause(error))
    except Exception:  # a damaged record, say, must not silence an emergency
        log.exception("a turn was answered without the record")
    stored.cancel()
    return alone or (await run_in_threadpool(without_database))[0]


@router.get("/conversations")
def list_conversations(db: Db, owner: ChatOwner, before: Until = None) -> list[Summary]:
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
    conversation: ConversationId,
    number: Number,
    feedback: Feedback,
    db: Db,
    owner: ChatOwner,
    bot: CurrentBot,
) -> None:
    """Say whether a reply helped; null takes it back."""
    conversations.give_feedback(db, owner, conversation, number, feedback.helped)
    note_feedback(db, bot.reader, conversation, number)


@router.get("/patients/{patient}/conversations")
def list_patient_conversations(
    record: ReadableRecord, db: Db, before: Until = None
) -> list[Summary]:
    return conversations.list_conversations(db, Owner(record.id), before)


@router.get("/patients/{patient}/conversations/{conversation}", responses=TRANSCRIPT)
def read_patient_conversation(
    record: ReadableRecord, conversation: ConversationId, db: Db, before: Before = None
) -> Response:
    return json_response(conversations.transcript(db, Owner(record.id), conversation, before))
