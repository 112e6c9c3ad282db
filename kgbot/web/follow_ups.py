"""What might come next in a conversation. Requests of their own, so that no reply waits."""

from datetime import UTC, datetime

from fastapi import APIRouter, Response
from sqlalchemy import Connection, select

from kgbot.dialogue.turn import Dialogue
from kgbot.records.health.profile import load_profile
from kgbot.records.tables import conversations, turns
from kgbot.records.talk.chat import restore
from kgbot.records.talk.conversations import Owner, require_conversation
from kgbot.records.talk.memory import with_profile
from kgbot.web.chat import ConversationId
from kgbot.web.dependencies import ChatOwner, Clinician, CurrentBot, Db, ReadableRecord
from kgbot.web.responses import json_response

router = APIRouter(prefix="/api", tags=["chat"])


def last_state(db: Connection, owner: Owner, conversation: str) -> tuple[Dialogue, datetime]:
    require_conversation(db, owner, conversation)
    query = select(*conversations.c["state_format", "state", "updated"])
    row = db.execute(query.where(conversations.c.id == conversation)).one()
    return restore(row.state_format, row.state), row.updated


@router.get("/conversations/{conversation}/follow-ups")
def follow_ups(
    conversation: ConversationId, db: Db, owner: ChatOwner, bot: CurrentBot
) -> list[str]:
    """A few questions that kgbot can answer now; none while a danger is open."""
    dialogue, _ = last_state(db, owner, conversation)
    said = set(db.scalars(select(turns.c.text).where(turns.c.conversation_id == conversation)))
    return [suggestion.name for suggestion in bot.follow_ups(dialogue, said)]


@router.get("/patients/{patient}/conversations/{conversation}/suggestions")
def suggestions(
    _: Clinician, record: ReadableRecord, conversation: ConversationId, db: Db, bot: CurrentBot
) -> Response:
    """For clinicians only: as `kgbot suggest`, from the conversation's end and the profile."""
    dialogue, ended = last_state(db, Owner(record.id), conversation)
    profile = load_profile(db, record.id, bot.pack, datetime.now(UTC))
    found = bot.review(with_profile(dialogue, profile), ended)
    return json_response({"person": dialogue.state.person, "suggestions": found})
