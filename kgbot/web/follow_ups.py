"""What a patient might ask next. A request of its own, so that no reply waits for it."""

from fastapi import APIRouter
from sqlalchemy import select

from kgbot.records.chat import restore
from kgbot.records.conversations import require_conversation
from kgbot.records.tables import conversations, turns
from kgbot.web.chat import ConversationId
from kgbot.web.dependencies import ChatOwner, CurrentBot, Db

router = APIRouter(prefix="/api", tags=["chat"])


@router.get("/conversations/{conversation}/follow-ups")
def follow_ups(
    conversation: ConversationId, db: Db, owner: ChatOwner, bot: CurrentBot
) -> list[str]:
    """A few questions that kgbot can answer now; none while a danger is open."""
    require_conversation(db, owner, conversation)
    state = select(*conversations.c["state_format", "state"])
    dialogue = restore(*db.execute(state.where(conversations.c.id == conversation)).one())
    said = set(db.scalars(select(turns.c.text).where(turns.c.conversation_id == conversation)))
    return [suggestion.name for suggestion in bot.follow_ups(dialogue, said)]
