"""Keep account of the messages that kgbot failed at, and of whether it fails at them still.

Each is tried by itself when it is noted, and again under each later pack. It counts as mended
while it gets an answer other than the one that it got at first, so a message that failed only
because of its conversation, or whose answer did not help, stays until something changes for it.
"""

import time

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from kgbot.nlu.understanding import Reader
from kgbot.records.review.likeness import short_hash, try_alone
from kgbot.records.tables import turns
from kgbot.records.workbench_tables import misses

BATCH = 500  # wordings

ADD_MISS = insert(misses)


def new_miss(reader: Reader, text: str, unanswered: bool = True) -> dict[str, object]:
    """A row of `misses`, but for its turn."""
    trial = try_alone(reader, text)
    reasons = {"unanswered": unanswered, "unhelpful": not unanswered, "dismissed": False}
    return {**vars(trial), **reasons, "wording": short_hash(text), "first_answer": trial.answer}


def note_feedback(connection: Connection, reader: Reader, conversation: str, number: int) -> None:
    """Bring a turn's miss into line with what the patient has just said of the reply."""
    query = select(*turns.c["id", "text", "helped"], misses.c.unanswered).outerjoin(misses)
    turn = connection.execute(
        query.where(turns.c.conversation_id == conversation, turns.c.number == number)
    ).one()
    this, unhelpful = misses.c.turn_id == turn.id, turn.helped is False
    if turn.unanswered:
        connection.execute(update(misses).where(this).values(unhelpful=unhelpful))
    elif not unhelpful:
        connection.execute(delete(misses).where(this))
    elif turn.unanswered is None:
        miss = new_miss(reader, turn.text, unanswered=False)
        connection.execute(ADD_MISS, miss | {"turn_id": turn.id})


def retry(connection: Connection, reader: Reader, seconds: float) -> int:
    """Try the misses on this pack for a while, the largest groups first, and commit.

    Returns how many wordings are still to be tried.
    """
    stale = (misses.c.pack_hash != reader.pack.hash) & ~misses.c.dismissed
    latest = func.max(misses.c.turn_id).label("latest")
    size = func.sum(func.count()).over(partition_by=misses.c.likeness).label("size")
    waiting = (
        select(misses.c.wording, latest, size, func.count().over().label("total"))
        .where(stale)
        .group_by(misses.c.likeness, misses.c.wording)
        .order_by(size.desc(), latest.desc())
        .limit(BATCH)
        .subquery()
    )
    query = select(waiting, turns.c.text).join(turns, turns.c.id == waiting.c.latest)
    rows = connection.execute(query.order_by(waiting.c.size.desc(), waiting.c.latest.desc())).all()
    if not rows:
        return 0
    deadline, tried = time.monotonic() + seconds, []
    for row in rows:
        tried.append({"same": row.wording, **vars(try_alone(reader, row.text))})
        if time.monotonic() > deadline:
            break
    tried.sort(key=lambda trial: trial["same"])  # one order of locks for all workers
    connection.execute(update(misses).where(misses.c.wording == bindparam("same")), tried)
    connection.commit()
    return int(rows[0].total) - len(tried)
