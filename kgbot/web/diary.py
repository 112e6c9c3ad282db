"""The diary's API. A dangerous reading gets its first aid whatever has become of the database."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from kgbot.bot import Bot
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.turn import take_turn
from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.model import DANGERS
from kgbot.records.database import commit_erasure
from kgbot.records.errors import NotFoundError
from kgbot.records.health import diary
from kgbot.records.health.ageing import Profile
from kgbot.records.health.entries import DiaryEntry, Origin
from kgbot.records.health.forms import FIRST_YEAR, EntryForm, as_told, corrected, entry_of, people
from kgbot.records.health.grid import Grid, meal_grid
from kgbot.records.health.profile import load_profile
from kgbot.records.health.repeats import merged, twin_of
from kgbot.records.health.sensor import SensorReport, sensor_report
from kgbot.records.health.summary import DiarySummary, period, summarise
from kgbot.records.health.targets import Level, Targets, diary_of, targets_of
from kgbot.records.talk.memory import Visit
from kgbot.records.talk.notes import entry_text
from kgbot.web.dependencies import (
    PERSON,
    CurrentBot,
    Db,
    Number,
    OwnRecord,
    PatientKey,
    ReadableRecord,
    own_record,
    services,
    user,
)
from kgbot.web.services import PATIENCE

DOUBLE_TAP = 30  # seconds within which the same reading is a retry
NO_ENTRY = "日记里没有这一条，可能已经删除了"

Written = tuple[DiaryEntry, DiaryEntry, bool]  # as typed, as the diary holds it, and if it is new
Person = Annotated[str, Query(pattern=PERSON)]
Days = Annotated[int, Query(ge=1, le=3660)]
ReportDays = Annotated[int, Query(ge=1, le=366)]
LastDay = Annotated[
    date | None,
    Query(ge=date(FIRST_YEAR, 1, 1), le=date(2200, 1, 1), description="Default: today."),
]

router = APIRouter(prefix="/api/diary", tags=["diary"])


@dataclass(frozen=True)
class Entry:
    id: int
    person: str
    time: datetime
    low: float
    high: float
    label: str
    text: str
    meal: str
    origin: Origin
    level: Level
    timed: bool  # false if only the day is known


@dataclass(frozen=True)
class Entries:
    entries: list[Entry]
    total: int
    unit: str
    meals: list[str]
    people: list[str]  # who have a diary
    others: list[str]  # for whom one can be started


@dataclass(frozen=True)
class Entered:
    entry: Entry
    added: bool  # false if the diary had it already, or could not take it
    saved: bool
    advice: dict[str, Any] | None  # the turn that chat would give, for a reading taken now


def shown(entry: DiaryEntry, targets: Targets) -> Entry:
    value = (entry.low, entry.high, entry.label, entry_text(entry))
    notes = (entry.meal, entry.origin, targets.level(entry), entry.timed)
    return Entry(entry.id, entry.person, entry.time, *value, *notes)


@router.get("")
def list_entries(
    record: ReadableRecord,
    db: Db,
    bot: CurrentBot,
    person: Person = SPEAKER,
    days: Annotated[int | None, Query(ge=1, le=3660, description="Default: all.")] = None,
    end: LastDay = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> Entries:
    """Newest first."""
    profile, plan = load_profile(db, record.id, bot.pack), diary_of(bot.pack)
    first, last = period(days or 1, end or profile.now.date())
    wanted = diary.within(record.id, person, first if days else None, last if days or end else None)
    targets = targets_of(profile, person)
    kept = list(dict.fromkeys([SPEAKER, *diary.diary_people(db, record.id)]))
    return Entries(
        entries=[shown(entry, targets) for entry in diary.fetch(db, wanted, limit, offset)],
        total=diary.count_entries(db, wanted),
        unit=plan.unit,
        meals=list(plan.tags),
        people=kept,
        others=[name for name in people(bot.pack) if name not in kept],
    )


@router.get("/summary")
def read_summary(
    record: ReadableRecord,
    db: Db,
    bot: CurrentBot,
    person: Person = SPEAKER,
    days: Days = 14,
    end: LastDay = None,
) -> DiarySummary:
    """This person's targets, shares in range, lows, and the chart's points."""
    profile = load_profile(db, record.id, bot.pack)
    return summarise(db, record.id, profile, person, days, end or profile.now.date())


@router.get("/agp")
def read_sensor_report(
    record: ReadableRecord,
    db: Db,
    bot: CurrentBot,
    person: Person = SPEAKER,
    days: ReportDays = 14,
    end: LastDay = None,
) -> SensorReport | None:
    """The ambulatory glucose profile; null if the period has no sensor's readings."""
    profile = load_profile(db, record.id, bot.pack)
    return sensor_report(db, record.id, profile, person, days, end or profile.now.date())


@router.get("/grid")
def read_grid(
    record: ReadableRecord,
    db: Db,
    bot: CurrentBot,
    person: Person = SPEAKER,
    days: ReportDays = 14,
    end: LastDay = None,
) -> Grid:
    """The finger-pricks, by day and meal."""
    profile = load_profile(db, record.id, bot.pack)
    return meal_grid(db, record.id, profile, person, days, end or profile.now.date())


@router.post("")
async def add_entry(
    form: EntryForm,
    request: Request,
    bot: CurrentBot,
    patient: PatientKey = "me",
    again: Annotated[bool, Query(description="It is not the reading told in chat.")] = False,
) -> Entered:
    """A reading of the last hour is also answered, as it would be in chat."""

    def add(db: Connection, record: int, now: datetime) -> Written:
        entry = entry_of(bot.pack, form, now)
        if repeated := diary.find(db, record, entry, DOUBLE_TAP):
            if not (again and repeated.origin == "chat"):
                return entry, repeated, False
            entry = replace(entry, time=max(entry.time, repeated.time + timedelta(seconds=1)))
        stored = [] if again else diary.by_hand_near(db, record, entry)
        if twin := twin_of(bot.pack, entry, form.time is not None, stored):
            diary.rewrite(db, record, twin := merged(bot.pack, twin, entry))
            return entry, twin, False
        added = bool(diary.add_entries(db, record, [entry]))
        return entry, diary.find(db, record, entry, 0) or entry, added

    return await answered(request, bot, patient, form, add)


@router.put("/{entry:int}")
async def correct_entry(
    entry: Number, form: EntryForm, request: Request, bot: CurrentBot, patient: PatientKey = "me"
) -> Entered:
    """Without a `time`, it keeps its own. It is answered as a new reading would be."""

    def correct(db: Connection, record: int, now: datetime) -> Written:
        if not (old := diary.numbered(db, record, [entry]).get(entry)):
            raise NotFoundError(NO_ENTRY)
        diary.rewrite(db, record, new := corrected(bot.pack, old, form, now))
        return new, new, False

    return await answered(request, bot, patient, form, correct)


async def answered(
    request: Request,
    bot: Bot,
    patient: PatientKey,
    form: EntryForm,
    write: Callable[[Connection, int, datetime], Written],
) -> Entered:
    now = datetime.now(UTC)

    def enter(db: Connection) -> Entered:
        record = own_record(user(request, db), patient).id
        typed, held, added = write(db, record, now)
        db.commit()
        visit, told = Visit(db, bot, record, now), as_told(bot.pack, typed, now)
        advice = told and msgspec.to_builtins(visit.advise(*told).turn)
        return Entered(shown(held, targets_of(visit.profile, held.person)), added, True, advice)

    stored = services(request).submit(enter)
    await asyncio.wait([stored], timeout=PATIENCE)
    failed = not stored.done() or isinstance(stored.exception(), SQLAlchemyError)
    if failed and (aid := await run_in_threadpool(first_aid, bot, form, now)):
        return aid
    return await stored


def first_aid(bot: Bot, form: EntryForm, now: datetime) -> Entered | None:
    """For a dangerous reading, the advice that needs no record."""
    entry = entry_of(bot.pack, form, now)
    told = as_told(bot.pack, entry, now)
    turn = told and take_turn(bot.reader, *told, now).turn
    if not turn or turn.urgency not in DANGERS:
        return None
    reply = f"{turn.reply}\n{message(bot.pack, 'not_recalled')}"
    targets = targets_of(Profile(bot.pack, [], now), entry.person)
    return Entered(
        shown(entry, targets), False, False, msgspec.to_builtins(turn) | {"reply": reply}
    )


@router.delete("/{entry:int}", status_code=204)
def remove_entry(entry: Number, record: OwnRecord, db: Db) -> None:
    if not diary.delete_entry(db, record.id, entry):
        raise NotFoundError(NO_ENTRY)
    commit_erasure(db)
