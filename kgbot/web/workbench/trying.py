"""Chat with the draft beside the live pack. Nothing is kept: the page sends every message again."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from kgbot.authoring.plain.search import id_of
from kgbot.bot import Bot
from kgbot.web.responses import json_response
from kgbot.web.workbench.open_draft import MyDraft

MAX_MESSAGES = 30

router = APIRouter()


class Trial(BaseModel):
    messages: list[Annotated[str, Field(max_length=1000)]] = Field(
        min_length=1, max_length=MAX_MESSAGES
    )
    why_not: str = Field("", max_length=200, description="A rule's id or title.")


def last_turn(bot: Bot, trial: Trial, now: datetime) -> dict[str, object]:
    conversation = bot.conversation()
    turn = [conversation.say(text, now) for text in trial.messages][-1]
    try:
        reason = trial.why_not and conversation.why_not(id_of(bot.pack, trial.why_not))
    except KeyError as error:
        reason = error.args[0]
    return {"turn": turn, "why_not": reason}


@router.post("/trial")
def try_draft(draft: MyDraft, trial: Trial) -> Response:
    """The reply of each pack to the last message."""
    bots, now = {"live": draft.live_bot(), "draft": draft.bot()}, datetime.now(UTC)
    return json_response({side: last_turn(bot, trial, now) for side, bot in bots.items()})
