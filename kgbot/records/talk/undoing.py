"""Keep what each turn changed in the record, and undo it or do it again. The caller commits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import msgspec
from sqlalchemy import ColumnElement, Connection, insert, select, update

from kgbot.records.errors import ConflictError, NotFoundError
from kgbot.records.health import diary
from kgbot.records.health.ageing import Profile
from kgbot.records.health.changes import Change, DiaryChange
from kgbot.records.health.profile import save_edit
from kgbot.records.record_tables import turn_changes
from kgbot.records.tables import turns

MOST_LISTED = 1000  # of a conversation's latest changes
DECODER = msgspec.json.Decoder(Change)


@dataclass(frozen=True)
class Noted:
    turn: int
    place: int
    undone: bool
    change: Change  # as the message made it, with any edit since
    stands: bool  # the record is still as the change, or its undoing, left it


def turn_id(conversation: str, number: int) -> ColumnElement[int]:
    this = (turns.c.conversation_id == conversation) & (turns.c.number == number)
    return select(turns.c.id).where(this).scalar_subquery()


def keep_changes(
    connection: Connection, conversation: str, number: int, changes: Sequence[Change]
) -> None:
    if rows := [{"place": n, "content": encoded(change)} for n, change in enumerate(changes, 1)]:
        turn = turn_id(conversation, number)
        connection.execute(insert(turn_changes).values(turn_id=turn, undone=False), rows)


def encoded(change: Change) -> str:
    return msgspec.json.encode(change).decode()


def list_changes(
    connection: Connection, patient: int, profile: Profile, conversation: str
) -> list[Noted]:
    """Oldest first."""
    query = select(turns.c.number, *turn_changes.c["place", "undone", "content"]).join(turns)
    query = query.where(turns.c.conversation_id == conversation).limit(MOST_LISTED)
    rows = connection.execute(query.order_by(turns.c.id.desc(), turn_changes.c.place.desc())).all()
    changes: list[Change] = [DECODER.decode(row.content) for row in rows]
    held = diary.numbered(connection, patient, entry_ids(changes))
    listed = []
    for row, change in zip(rows, changes, strict=True):
        last = change.opposite() if row.undone else change
        now = (
            last.as_it_stands(held) if isinstance(last, DiaryChange) else last.as_it_stands(profile)
        )
        shown = now.opposite() if now and row.undone else now or change
        listed.append(Noted(row.number, row.place, row.undone, shown, now is not None))
    return listed[::-1]


def entry_ids(changes: Iterable[Change]) -> list[int]:
    readings = (change for change in changes if isinstance(change, DiaryChange))
    return [entry.id for change in readings for entry in (*change.before, *change.after)]


def set_undone(
    connection: Connection,
    patient: int,
    profile: Profile,
    conversation: str,
    number: int,
    place: int | None,
    undone: bool,
) -> None:
    """One change of a turn, or else all that still stand. Asking twice does it once."""
    listed = list_changes(connection, patient, profile, conversation)
    chosen = [each for each in listed if each.turn == number and place in (None, each.place)]
    if not chosen:
        raise NotFoundError("这条消息没有记下这一项")
    if not any(each.stands or each.undone == undone for each in chosen):
        raise ConflictError("这一项后来又改过或删除了，请到血糖日记或档案里查看")
    for each in (each for each in chosen if each.stands):
        flip = update(turn_changes).where(
            turn_changes.c.turn_id == turn_id(conversation, number),
            turn_changes.c.place == each.place,
            turn_changes.c.undone != undone,
        )
        if connection.execute(flip.values(undone=undone, content=encoded(each.change))).rowcount:
            change = each.change.opposite() if undone else each.change
            if isinstance(change, DiaryChange):
                change.make(connection, patient)
            else:
                change.make(profile)
    save_edit(connection, patient, profile)
