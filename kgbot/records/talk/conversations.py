"""Stored conversations: whose they are, and what was said in them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

from msgspec import Raw, Struct
from sqlalchemy import ColumnElement, Connection, Row, delete, select, update

from kgbot.records.database import commit_erasure
from kgbot.records.errors import NotFoundError
from kgbot.records.record_tables import assessments
from kgbot.records.tables import conversations, questions, replies, turns

NO_CONVERSATION = "找不到这段对话"
PAGE = 200  # conversations or turns


@dataclass(frozen=True)
class Owner:
    """A patient, or else a guest known by the hash of a cookie."""

    patient_id: int | None = None
    guest: str | None = None

    def owns(self) -> ColumnElement[bool]:
        if self.patient_id is None:
            return conversations.c.guest == (self.guest or "")
        return conversations.c.patient_id == self.patient_id


class Reply(Struct, frozen=True):
    """A clinician's own words."""

    number: int
    at: datetime
    clinician: str
    text: str
    is_read: bool


class Question(Struct, frozen=True):
    """When a message was left for a person. It waits until it has a reply."""

    at: datetime
    replies: list[Reply]


class Exchange(Struct, frozen=True):
    """A message and its reply."""

    conversation: str
    number: int | None  # from 1; none if it was not saved
    id: str
    at: datetime
    helped: bool | None
    turn: Raw  # JSON, as it was written: no later change to the rules or the engine alters it
    saved: bool = True
    question: Question | None = None

    @classmethod
    def of(cls, row: Row[*tuple[Any, ...]], question: Question | None = None) -> Self:
        return cls(
            row.conversation_id,
            row.number,
            row.message_id,
            row.at,
            row.helped,
            Raw(row.record.encode()),
            question=question,
        )


@dataclass(frozen=True)
class Summary:
    id: str
    started: datetime
    updated: datetime
    length: int
    opening: str
    unread: list[int]  # the numbers of the turns with a reply that the patient has not seen


def list_conversations(
    connection: Connection, owner: Owner, before: datetime | None = None
) -> list[Summary]:
    """A page of them, most recently continued first."""
    query = (
        select(*conversations.c["id", "started", "updated", "length"])
        .add_columns(turns.c.text.label("opening"))
        .join(turns)
        .where(owner.owns(), turns.c.number == 1)
        .order_by(conversations.c.updated.desc())
    )
    if before:
        query = query.where(conversations.c.updated < before)
    rows, unread = connection.execute(query.limit(PAGE)).all(), unread_turns(connection, owner)
    return [Summary(**row._asdict(), unread=unread.get(row.id, [])) for row in rows]


def unread_turns(connection: Connection, owner: Owner) -> dict[str, list[int]]:
    """Their numbers, by conversation."""
    query = select(turns.c.conversation_id, turns.c.number).distinct().order_by(turns.c.number)
    query = query.join(conversations).join(questions).join(replies)
    unread = defaultdict(list)
    for conversation, number in connection.execute(query.where(owner.owns(), ~replies.c.is_read)):
        unread[conversation].append(number)
    return unread


def questions_where(connection: Connection, chosen: ColumnElement[bool]) -> dict[int, Question]:
    """By their turns' ids, oldest first. `chosen` may test the turn and its conversation."""
    query = select(questions.c.turn_id, questions.c.at, *replies.c[Reply.__struct_fields__])
    query = query.select_from(questions.join(turns).join(conversations).outerjoin(replies))
    found: dict[int, Question] = {}
    in_order = query.where(chosen).order_by(questions.c.at, replies.c.number)
    for turn, at, number, *reply in connection.execute(in_order):
        question = found.setdefault(turn, Question(at, []))
        if number:
            question.replies.append(Reply(number, *reply))
    return found


def require_conversation(connection: Connection, owner: Owner, conversation: str) -> None:
    """Another's conversation is refused just as a missing one is."""
    query = select(conversations.c.id).where(conversations.c.id == conversation, owner.owns())
    if connection.execute(query).first() is None:
        raise NotFoundError(NO_CONVERSATION)


def transcript(
    connection: Connection, owner: Owner, conversation: str, before: int | None = None
) -> list[Exchange]:
    """The last page of turns before this number, oldest first."""
    require_conversation(connection, owner, conversation)
    query = select(turns).where(turns.c.conversation_id == conversation)
    if before:
        query = query.where(turns.c.number < before)
    rows = connection.execute(query.order_by(turns.c.number.desc()).limit(PAGE)).all()
    left = questions_where(connection, turns.c.conversation_id == conversation)
    return [Exchange.of(row, left.get(row.id)) for row in reversed(rows)]


def give_feedback(
    connection: Connection, owner: Owner, conversation: str, number: int, helped: bool | None
) -> None:
    require_conversation(connection, owner, conversation)
    turn = (turns.c.conversation_id == conversation) & (turns.c.number == number)
    if not connection.execute(update(turns).where(turn).values(helped=helped)).rowcount:
        raise NotFoundError("找不到这条回复")


def erase_conversation(connection: Connection, owner: Owner, conversation: str) -> None:
    require_conversation(connection, owner, conversation)
    connection.execute(delete(conversations).where(conversations.c.id == conversation))
    connection.execute(delete(assessments).where(assessments.c.patient_id == owner.patient_id))
    commit_erasure(connection)
