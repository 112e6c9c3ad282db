"""Answer a message and store the turn: once, in order, and with no lock held while thinking.

A turn is worked out from what was last committed. If another message to the conversation gets
in first, a unique key refuses this one's number, and it is worked out again on the new state.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

import msgspec
from sqlalchemy import Connection, bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from kgbot.bot import Bot
from kgbot.dialogue.turn import MAX_MESSAGE, Dialogue, Turn, take_turn
from kgbot.records.errors import ConflictError, NotFoundError, cause
from kgbot.records.review.misses import ADD_MISS, new_miss
from kgbot.records.tables import conversations, turn_rules, turns
from kgbot.records.talk.abridging import abridged
from kgbot.records.talk.conversations import NO_CONVERSATION, Exchange, Owner
from kgbot.records.talk.memory import Visit
from kgbot.records.talk.outages import Message, caught_up, unsaved
from kgbot.records.talk.undoing import keep_changes
from kgbot.records.talk.unseen import UNSEEN, cannot_wait, contexts

STATE_FORMAT = 1  # raise it when a field of Dialogue changes its meaning
TRIES = 100  # each lost race means that another message was stored
LARGEST_TURN = 1_000_000  # bytes, with the state that it leaves

Admission = Callable[[Turn, int], bool]  # whether a turn that adds so many bytes may be stored

THIS = conversations.c.id == bindparam("conversation")
SAME_MESSAGE = (turns.c.conversation_id == conversations.c.id) & (
    turns.c.message_id == bindparam("message")
)
LOAD = (
    select(*conversations.c["patient_id", "guest", "length", "state_format", "state"], turns)
    .outerjoin_from(conversations, turns, SAME_MESSAGE)
    .where(THIS)
)
START, CONTINUE = insert(conversations), update(conversations).where(THIS)
ADD_TURN, ADD_RULES = insert(turns).returning(turns.c.id), insert(turn_rules)

log = logging.getLogger("kgbot")


def converse(
    connection: Connection,
    bot: Bot,
    owner: Owner,
    message: Message,
    now: datetime | None = None,
    admits: Admission = lambda turn, size: True,
) -> Exchange:
    """Commits. If the database can be read but not written, the reply says that it is unsaved."""
    for _ in range(TRIES):
        keys = {"conversation": message.conversation, "message": message.id}
        row = connection.execute(LOAD, keys).first()
        if row and Owner(row.patient_id, row.guest) != owner:
            raise NotFoundError(NO_CONVERSATION)
        if row and row.number:
            if row.text != message.text[:MAX_MESSAGE]:
                raise ConflictError("这个消息编号已经用在另一句话上了，请换一个再发")
            return Exchange.of(row)
        at = (now or datetime.now(UTC)).astimezone(UTC)
        number = row.length + 1 if row else 1
        dialogue = restore(row.state_format, row.state) if row else Dialogue()
        dialogue = caught_up(bot, dialogue, message.missed(), at)
        is_behind = message.after is not None and message.after < number - 1
        heard_in = contexts(connection, bot, dialogue, message, at) if is_behind else [dialogue]
        for context in heard_in:
            visit = Visit(connection, bot, owner.patient_id, at) if owner.patient_id else None
            if visit:
                outcome = visit.answer(context, message.text)
            else:
                outcome = take_turn(bot.reader, context, message.text, at)
            if not is_behind or cannot_wait(outcome, dialogue):
                break
        else:
            raise ConflictError(UNSEEN)
        outcome = abridged(outcome, message.text)
        record, state = msgspec.json.encode(outcome.turn), msgspec.msgpack.encode(outcome.dialogue)
        size = len(record) + len(outcome.turn.text.encode()) + len(state)
        added = max(size - len(row.state if row else b""), len(record))
        if size > LARGEST_TURN or not admits(outcome.turn, added):
            return unsaved(bot.pack, message, outcome.turn, "no_room", at)
        miss = new_miss(bot.reader, outcome.turn.text) if outcome.is_unanswered else None
        try:
            exchange = store(connection, owner, message, number, at, outcome.turn, state, miss)
            if visit:
                keep_changes(connection, message.conversation, number, visit.save())
            connection.commit()
            return exchange
        except IntegrityError:
            connection.rollback()
        except SQLAlchemyError as error:
            log.error("a turn was not saved: %s", cause(error))
            break
    return unsaved(bot.pack, message, outcome.turn, "not_saved", at)


def restore(state_format: int, state: bytes) -> Dialogue:
    """A state that this version cannot read starts afresh; the turns and the record remain."""
    if state_format == STATE_FORMAT:
        with suppress(msgspec.DecodeError):
            return msgspec.msgpack.decode(state, type=Dialogue)
    log.warning("a conversation's state is from another version, and starts afresh")
    return Dialogue()


def store(
    connection: Connection,
    owner: Owner,
    message: Message,
    number: int,
    at: datetime,
    turn: Turn,
    state: bytes,
    miss: dict[str, object] | None,
) -> Exchange:
    record = msgspec.json.encode(turn)
    latest = {"updated": at, "length": number, "state_format": STATE_FORMAT, "state": state}
    if number == 1:
        first = {"id": message.conversation, "started": at, **vars(owner)}
        connection.execute(START, latest | first)
    else:
        connection.execute(CONTINUE, latest | {"conversation": message.conversation})
    row = {
        "conversation_id": message.conversation,
        "number": number,
        "message_id": message.id,
        "at": at,
        "status": turn.status,
        "urgency": turn.urgency,
        "pack_hash": turn.explanation.pack.hash,
        "text": turn.text,
        "record": record.decode(),
    }
    turn_id = connection.execute(ADD_TURN, row).scalar_one()
    if rules := {rule.id for rule in turn.explanation.rules}:
        connection.execute(ADD_RULES, [{"turn_id": turn_id, "rule_id": rule} for rule in rules])
    if miss:
        connection.execute(ADD_MISS, miss | {"turn_id": turn_id})
    return Exchange(message.conversation, number, message.id, at, None, msgspec.Raw(record))
