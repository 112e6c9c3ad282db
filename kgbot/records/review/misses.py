"""Keep account of the messages that kgbot failed at, and of whether it fails at them still.

Each is tried by itself when it is noted, and again under each later pack. It counts as mended
while it gets an answer other than the one that it got at first, so a message that failed only
because of its conversation, or whose answer did not help, stays until something changes for it.
One that a clinician has sent back is never mended by a rule or card that answered it wrongly.
"""

import time
from collections import defaultdict

import msgspec
from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from kgbot.dialogue.turn import Turn
from kgbot.nlu.understanding import Reader
from kgbot.records.access.oversight import log_quoting
from kgbot.records.errors import NotFoundError
from kgbot.records.review.likeness import Speaker, answer_alone, short_hash, takers_of, try_alone
from kgbot.records.tables import turns
from kgbot.records.workbench_tables import misses

BATCH = 500  # wordings
SENDING_BACK = "把答错的话放回收件箱"  # in the access log
GONE = "找不到这句话，可能已被患者删除。"

ADD_MISS = insert(misses)


def new_miss(reader: Reader, text: str, unanswered: bool = True) -> dict[str, object]:
    """A row of `misses`, but for its turn."""
    trial = try_alone(reader, text)
    reasons = {"unanswered": unanswered, "unhelpful": not unanswered, "dismissed": False}
    return {**vars(trial), **reasons, "wording": short_hash(text), "first_answer": trial.answer}


def note_feedback(connection: Connection, reader: Reader, conversation: str, number: int) -> None:
    """Bring a turn's miss into line with what the patient has just said of the reply."""
    query = select(*turns.c["id", "text", "helped"], *misses.c["unanswered", "wrong"])
    turn = connection.execute(query.outerjoin(misses).where(turn_at(conversation, number))).one()
    this, unhelpful = misses.c.turn_id == turn.id, turn.helped is False
    if turn.unanswered or turn.wrong is not None:
        connection.execute(update(misses).where(this).values(unhelpful=unhelpful))
    elif not unhelpful:
        connection.execute(delete(misses).where(this))
    elif turn.unanswered is None:
        miss = new_miss(reader, turn.text, unanswered=False)
        connection.execute(ADD_MISS, miss | {"turn_id": turn.id})


def turn_at(conversation: str, number: int) -> ColumnElement[bool]:
    return (turns.c.conversation_id == conversation) & (turns.c.number == number)


def send_back(
    connection: Connection, reader: Reader, clinician: str, which: ColumnElement[bool], logged: bool
) -> list[Speaker]:
    """Open a turn's miss, and those in the same words. Returns what answered it wrongly.

    That is the `logged` reply, or else the one that the message gets by itself today.
    """
    query = select(*turns.c["id", "text", "record"], misses.c.turn_id).outerjoin(misses)
    if not (turn := connection.execute(query.where(which)).first()):
        raise NotFoundError(GONE)
    if logged:
        takers = takers_of(reader.pack, msgspec.json.decode(turn.record, type=Turn))
    else:
        takers = given.by if (given := answer_alone(reader, turn.text)) else []
    miss = new_miss(reader, turn.text, unanswered=False) | {"unhelpful": False}
    log_quoting(connection, clinician, [turn.id], SENDING_BACK)
    if turn.turn_id is None:
        connection.execute(ADD_MISS, miss | {"turn_id": turn.id})
    wording = short_hash(turn.text)
    wrong = sorted(wrong_answers(connection)[wording].union(taker.id for taker in takers))
    alike = (misses.c.wording == wording) & (~misses.c.dismissed | (misses.c.turn_id == turn.id))
    marks = {"wrong": wrong, "first_answer": miss["answer"], "dismissed": False}
    trial = try_alone(reader, turn.text, wrong)
    connection.execute(update(misses).where(alike).values(**vars(trial), **marks))
    return takers


def wrong_answers(connection: Connection) -> defaultdict[str, set[str]]:
    """The rules and cards that must not count as answering each wording."""
    query = select(*misses.c["wording", "wrong"]).where(misses.c.wrong.is_not(None))
    found = defaultdict[str, set[str]](set)
    for wording, wrong in connection.execute(query):
        found[wording].update(wrong)
    return found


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
    wrong = wrong_answers(connection)
    deadline, tried = time.monotonic() + seconds, []
    for row in rows:
        trial = try_alone(reader, row.text, wrong[row.wording])
        tried.append({"same": row.wording, **vars(trial)})
        if time.monotonic() > deadline:
            break
    tried.sort(key=lambda trial: trial["same"])  # one order of locks for all workers
    connection.execute(update(misses).where(misses.c.wording == bindparam("same")), tried)
    connection.commit()
    return int(rows[0].total) - len(tried)
