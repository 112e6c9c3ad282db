"""The dangers that a patient's conversations have raised, and what became of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import groupby
from operator import attrgetter
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, case, select

from kgbot.bot import Bot
from kgbot.dialogue.explain.explanation import FactRecord
from kgbot.dialogue.remember.grounds import OPEN_HOURS
from kgbot.dialogue.remember.tracking import expectation
from kgbot.dialogue.state import State
from kgbot.pack.model import DANGERS, URGENCIES, Urgency
from kgbot.records.health import diary
from kgbot.records.health.entries import DiaryEntry, ProfileItem
from kgbot.records.health.profile import list_items
from kgbot.records.record_tables import turn_changes
from kgbot.records.tables import conversations, turns
from kgbot.records.talk.undoing import DECODER

LOOK_BACK = timedelta(days=92)
MOST_QUOTED = 60  # characters
TAKING_BACK = frozenset({"withdrawn", "correction"})

TurnRow = Row[*tuple[Any, ...]]


class Spoken(msgspec.Struct, frozen=True):
    id: str
    title: str
    urgency: Urgency
    person: str


class Grounds(msgspec.Struct, frozen=True):
    facts: list[FactRecord]
    rules: list[Spoken]


class StoredTurn(msgspec.Struct, frozen=True):
    """The little that is needed of one."""

    explanation: Grounds


@dataclass
class Alarm:
    """From the turn that raised it, for as long as any of its rules went on speaking."""

    turn: TurnRow
    leader: Spoken
    rules: set[str]
    facts: list[FactRecord]  # those that it was raised on
    last_spoke: datetime
    told: set[tuple[object, ...]] = field(default_factory=set)  # all that it has rested on
    is_open: bool = True
    is_withdrawn: bool = False

    @property
    def words(self) -> str:
        text = " ".join(self.turn.text.split())
        return text[:MOST_QUOTED] + "……" * (len(text) > MOST_QUOTED)


def list_alarms(
    connection: Connection, bot: Bot, patients: Sequence[int], now: datetime
) -> dict[int, list[Alarm]]:
    is_danger, is_recent = turns.c.urgency.in_(DANGERS), turns.c.at > now - LOOK_BACK
    theirs = conversations.c.patient_id.in_(patients)
    alarming = select(conversations.c.id).join(turns).where(theirs, is_danger, is_recent)
    query = (
        select(*turns.c["id", "conversation_id", "at", "text"], conversations.c.patient_id)
        .add_columns(case((is_danger, turns.c.record)).label("record"))
        .join(conversations)
        .where(turns.c.conversation_id.in_(alarming.correlate(None)), is_recent)
        .order_by(turns.c.conversation_id, turns.c.number)
    )
    found: dict[int, list[Alarm]] = {patient: [] for patient in patients}
    for _, rows in groupby(connection.execute(query).all(), attrgetter("conversation_id")):
        for alarm in followed(bot, list(rows)):
            if (stands := figures_stand(connection, bot, alarm)) is not None:
                alarm.is_withdrawn = not stands
            found[alarm.turn.patient_id].append(alarm)
    return found


def followed(bot: Bot, rows: list[TurnRow]) -> list[Alarm]:
    """A correction withdraws what is open. If the danger outlives it, it is raised anew."""
    alarms: list[Alarm] = []
    for row in rows:
        grounds = grounds_of(row)
        speaking = {(rule.person, rule.id) for rule in grounds.rules}
        ongoing = [alarm for alarm in alarms if alarm.is_open]
        takes_back = bool(ongoing) and is_taking_back(bot, row)
        for alarm in ongoing:
            was_live = row.at - alarm.last_spoke < timedelta(hours=OPEN_HOURS)
            goes_on = any((alarm.leader.person, rule) in speaking for rule in alarm.rules)
            alarm.is_withdrawn = takes_back and (was_live or goes_on)
            alarm.is_open = goes_on and not alarm.is_withdrawn
        known = {(a.leader.person, rule) for a in ongoing if a.is_open for rule in a.rules}
        alarms += raised(row, grounds, speaking - known)
        for alarm in (alarm for alarm in alarms if alarm.is_open):
            facts = used_facts(grounds, alarm.leader.person)
            alarm.told.update((row.conversation_id, f.turn, f.name, f.value) for f in facts)
            alarm.last_spoke = row.at
    return alarms


def grounds_of(row: TurnRow) -> Grounds:
    """With only the rules that are dangers."""
    if row.record is None:
        return Grounds([], [])
    grounds = msgspec.json.decode(row.record, type=StoredTurn).explanation
    return Grounds(grounds.facts, [rule for rule in grounds.rules if rule.urgency in DANGERS])


def is_taking_back(bot: Bot, row: TurnRow) -> bool:
    expected = expectation(bot.pack, State(), row.at.timestamp())
    return not TAKING_BACK.isdisjoint(bot.reader.read(row.text, expected).effects)


def raised(row: TurnRow, grounds: Grounds, new: set[tuple[str, str]]) -> Iterator[Alarm]:
    """One for each person, led by their gravest new rule."""
    for person in sorted({person for person, _ in new}):
        rules = [
            rule for rule in grounds.rules if rule.person == person and (person, rule.id) in new
        ]
        leader = max(rules, key=lambda rule: URGENCIES.index(rule.urgency))
        facts = used_facts(grounds, person)
        yield Alarm(row, leader, {rule.id for rule in rules}, facts, row.at, {(row.id,)})


def used_facts(grounds: Grounds, person: str) -> list[FactRecord]:
    own = (fact for fact in grounds.facts if fact.person == person and not fact.recorded)
    return [fact for fact in own if fact.used and fact.status != "absent"]


def figures_stand(connection: Connection, bot: Bot, alarm: Alarm) -> bool | None:
    """Whether the record still has any figure that raised it. None if it rests on more than that.

    So undoing a reading never takes away the chest pain that was told with it.
    """
    plan, person = bot.pack.record, alarm.leader.person
    measure = plan.diary.measure if plan.diary else ""
    if any(fact.name not in plan.kept and fact.name != measure for fact in alarm.facts):
        return None
    figures, patient = {fact.name for fact in alarm.facts if fact.value}, alarm.turn.patient_id
    query = select(*turn_changes.c["undone", "content"])
    held: set[bool | None] = set()
    for undone, content in connection.execute(query.filter_by(turn_id=alarm.turn.id)).all():
        change = DECODER.decode(content)
        for noted in (noted for noted in change.after if noted.person == person):
            if isinstance(noted, DiaryEntry) and measure in figures:
                near = diary.by_hand_near(connection, patient, noted)
                held.add(any(other.value == noted.value for other in near))
            elif isinstance(noted, ProfileItem) and noted.concept in figures:
                # Another value in its place may be a correction or a new test: the chat tells.
                is_there = any(item.key == noted.key for item in list_items(connection, patient))
                held.add(None if is_there and not undone else False)
    return True if True in held else False if held == {False} else None
