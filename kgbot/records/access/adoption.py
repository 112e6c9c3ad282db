"""Take what someone said as a guest into their new login's record."""

from collections import defaultdict

import msgspec
from sqlalchemy import Connection, select, update

from kgbot.bot import Bot
from kgbot.dialogue.turn import Dialogue
from kgbot.records.tables import conversations, turns
from kgbot.records.talk.abridging import abridged
from kgbot.records.talk.chat import STATE_FORMAT
from kgbot.records.talk.conversations import Owner
from kgbot.records.talk.memory import Visit
from kgbot.records.talk.undoing import keep_changes

MOST_LEARNT = 100  # of the latest turns


def adopt(connection: Connection, bot: Bot, guest: Owner, patient: int) -> None:
    """Commits. The replies stay as they were given; the messages are read again for the record."""
    query = select(*turns.c["conversation_id", "number", "text", "at"]).join(conversations)
    query = query.where(guest.owns()).order_by(turns.c.id.desc()).limit(MOST_LEARNT)
    latest = connection.execute(query).all()
    connection.execute(update(conversations).where(guest.owns()), vars(Owner(patient)))
    connection.commit()
    dialogues: dict[str, Dialogue] = defaultdict(Dialogue)
    for key, number, text, at in reversed(latest):
        visit = Visit(connection, bot, patient, at)
        dialogues[key] = abridged(visit.answer(dialogues[key], text), text).dialogue
        keep_changes(connection, key, number, visit.save())
        # The new state knows what it put in the record, so that a correction can undo it.
        state = {"state_format": STATE_FORMAT, "state": msgspec.msgpack.encode(dialogues[key])}
        ends_here = (conversations.c.id == key) & (conversations.c.length == number)
        connection.execute(update(conversations).where(ends_here), state)
        connection.commit()
