"""What a clinician should look at: failures in groups, and dangers. No list says whose they are.

A group is addressed by its latest turn, so that no patient's words are ever in an address.
"""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, Connection, case, distinct, func, select, update

from kgbot.nlu.understanding import Reader
from kgbot.pack.model import Urgency
from kgbot.records.errors import NotFoundError
from kgbot.records.review.likeness import Given, answer_alone
from kgbot.records.tables import conversations, turn_rules, turns
from kgbot.records.workbench_tables import misses

Shelf = Literal["open", "mended", "dismissed"]

PAGE = 20
WORDINGS_SHOWN = 8  # of each group

MENDED = (misses.c.answer != "") & (misses.c.answer != misses.c.first_answer)
SHELVES: dict[Shelf, ColumnElement[bool]] = {
    "open": ~misses.c.dismissed & ~MENDED,
    "mended": ~misses.c.dismissed & MENDED,
    "dismissed": misses.c.dismissed,
}
TIMES, LATEST = func.count().label("times"), func.max(misses.c.turn_id).label("latest")
WRONG = func.count().filter(misses.c.wrong.is_not(None)).label("wrong")
RANKING = (TIMES.desc(), LATEST.desc())


@dataclass(frozen=True)
class Wording:
    turn: int  # the latest in these very words
    at: datetime
    text: str
    unknown: list[list[int]]  # the start and end of each word that the pack lacks
    times: int
    answer: Given | None  # what it gets by itself today


@dataclass(frozen=True)
class Group:
    latest: int  # turn
    likeness: str
    times: int
    unanswered: int
    unhelpful: int
    wrong: int
    variety: int  # how many wordings
    wordings: list[Wording]  # the commonest


@dataclass(frozen=True)
class Danger:
    turn: int
    at: datetime
    text: str
    is_guest: bool
    rules: list[str]


def count_groups(connection: Connection) -> dict[str, int]:
    counts = (
        func.count(distinct(case((shelved, misses.c.likeness)))).label(shelf)
        for shelf, shelved in SHELVES.items()
    )
    return connection.execute(select(*counts)).one()._asdict()


def list_groups(connection: Connection, reader: Reader, shelf: Shelf, page: int) -> list[Group]:
    """The largest first, and among equals the latest."""
    reasons = (func.count().filter(c).label(c.name) for c in misses.c["unanswered", "unhelpful"])
    variety = func.count(distinct(misses.c.wording)).label("variety")
    query = (
        select(LATEST, misses.c.likeness, TIMES, *reasons, WRONG, variety)
        .where(SHELVES[shelf])
        .group_by(misses.c.likeness)
        .order_by(*RANKING)
    )
    rows = connection.execute(query.limit(PAGE).offset((page - 1) * PAGE)).all()
    listed = misses.c.likeness.in_([row.likeness for row in rows])
    wordings = commonest_wordings(connection, reader, SHELVES[shelf] & listed)
    return [Group(**row._asdict(), wordings=wordings[row.likeness]) for row in rows]


def commonest_wordings(
    connection: Connection, reader: Reader, chosen: ColumnElement[bool]
) -> dict[str, list[Wording]]:
    place = func.row_number().over(partition_by=misses.c.likeness, order_by=RANKING)
    ranked = (
        select(LATEST, TIMES, WRONG, place.label("place"))
        .where(chosen)
        .group_by(misses.c.likeness, misses.c.wording)
        .subquery()
    )
    query = (
        select(*misses.c["likeness", "unknown", "answer"], *turns.c["id", "at", "text"], ranked)
        .join_from(ranked, misses, misses.c.turn_id == ranked.c.latest)
        .join(turns)
        .where(ranked.c.place <= WORDINGS_SHOWN)
        .order_by(ranked.c.place)
    )
    found = defaultdict(list)
    for row in connection.execute(query):
        given = answer_alone(reader, row.text) if row.answer or row.wrong else None
        wording = Wording(row.id, row.at, row.text, row.unknown, row.times, given)
        found[row.likeness].append(wording)
    return found


def set_dismissed(connection: Connection, turn: int, dismissed: bool) -> None:
    """The group as far as this turn: a message that came since is still to be seen."""
    likeness = connection.scalar(select(misses.c.likeness).where(misses.c.turn_id == turn))
    if likeness is None:
        raise NotFoundError("这一组已经不在收件箱里了，请刷新页面。")
    group = (misses.c.likeness == likeness) & (misses.c.turn_id <= turn)
    shelved = SHELVES["open" if dismissed else "dismissed"]
    connection.execute(update(misses).where(group, shelved).values(dismissed=dismissed))


def list_dangers(connection: Connection, urgency: Urgency, page: int) -> list[Danger]:
    """The turns at which a conversation came to this urgency, latest first."""
    earlier = turns.alias()
    raised_before = select(earlier.c.id).where(
        earlier.c.conversation_id == turns.c.conversation_id,
        earlier.c.number == turns.c.number - 1,
        earlier.c.urgency == urgency,
    )
    query = (
        select(*turns.c["id", "at", "text"], conversations.c.patient_id)
        .join(conversations)
        .where(turns.c.urgency == urgency, ~raised_before.exists())
        .order_by(turns.c.id.desc())
    )
    rows = connection.execute(query.limit(PAGE).offset((page - 1) * PAGE)).all()
    spoke = select(turn_rules).where(turn_rules.c.turn_id.in_([row.id for row in rows]))
    rules = defaultdict(list)
    for turn, rule in connection.execute(spoke.order_by(turn_rules.c.rule_id)):
        rules[turn].append(rule)
    return [Danger(row.id, row.at, row.text, row.patient_id is None, rules[row.id]) for row in rows]


def count_firings(connection: Connection) -> dict[str, int]:
    """How many logged replies each rule spoke in."""
    query = select(turn_rules.c.rule_id, func.count()).group_by(turn_rules.c.rule_id)
    return dict(connection.execute(query).all())
