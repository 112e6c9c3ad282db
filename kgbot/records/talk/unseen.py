"""A message whose sender has not seen the latest reply. It must not answer that reply's question.

It is refused, so that the sender catches up first, unless it tells of a danger.
"""

from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace
from sqlalchemy import Connection, func, select

from kgbot.bot import Bot
from kgbot.dialogue.turn import Dialogue, Outcome
from kgbot.pack.model import DANGERS
from kgbot.records.tables import turns
from kgbot.records.talk.outages import MOST_EARLIER, Earlier, Message, caught_up

UNSEEN = "这段对话里有您还没看到的回答，请先看完再发。情况紧急请打 120。"
LONGEST_REHEARD = 200  # characters


def contexts(
    connection: Connection, bot: Bot, dialogue: Dialogue, message: Message, now: datetime
) -> Iterator[Dialogue]:
    """Where to listen for a danger: in all that is known, with no question open; then in the
    conversation as the sender saw it, since 有 may be their answer to 有没有胸痛."""
    state = replace(dialogue.state, question=None, inquiry=None, offers=())
    yield replace(dialogue, state=state, choices=())
    seen = select(turns.c.text, turns.c.at).where(
        turns.c.conversation_id == message.conversation,
        turns.c.number <= message.after,
        func.length(turns.c.text) <= LONGEST_REHEARD,
    )
    rows = connection.execute(seen.order_by(turns.c.number.desc()).limit(MOST_EARLIER)).all()
    earlier = [Earlier(text, at, saved=True) for text, at in reversed(rows)]
    yield caught_up(bot, Dialogue(), earlier, now)


def cannot_wait(outcome: Outcome, known: Dialogue) -> bool:
    """An emergency, or a danger for which no reply has given first aid yet."""
    is_new = not set(outcome.dialogue.state.dangers) <= set(known.state.dangers)
    return outcome.turn.urgency == "emergency" or (outcome.turn.urgency in DANGERS and is_new)
