"""Finger-pricks as doctors read them: a row for each day, and a column for each meal."""

from dataclasses import dataclass
from datetime import date, datetime
from statistics import fmean

from sqlalchemy import Connection

from kgbot.dialogue.remember.trends import as_shown
from kgbot.pack.record_model import Diary
from kgbot.records.health.ageing import Profile
from kgbot.records.health.diary import entries, fetch, within
from kgbot.records.health.entries import DiaryEntry
from kgbot.records.health.summary import period
from kgbot.records.health.targets import Level, Targets, diary_of, targets_of
from kgbot.records.talk.notes import entry_text

OTHER = ""  # the last column, for readings that fit no other
MIDDAY = range(12, 16)  # the hours given to imported readings that name neither a time nor a meal


@dataclass(frozen=True)
class Prick:
    time: datetime
    timed: bool
    meal: str  # its own tag, by whose target it is judged
    text: str
    level: Level


@dataclass(frozen=True)
class GridColumn:
    meal: str
    low: float
    high: float
    count: int
    within: int  # how many met their target
    mean: float | None


@dataclass(frozen=True)
class GridDay:
    day: date
    cells: list[list[Prick]]  # one for each column


@dataclass(frozen=True)
class Grid:
    person: str
    start: date
    end: date
    unit: str
    columns: list[GridColumn]
    days: list[GridDay]  # those with readings, the earliest first


def meal_grid(
    connection: Connection, patient: int, profile: Profile, person: str, days: int, last: date
) -> Grid:
    diary, targets = diary_of(profile.pack), targets_of(profile, person)
    start, end = period(days, last)
    wanted = within(patient, person, start, end) & (entries.origin != "sensor")
    columns: dict[str, list[DiaryEntry]] = {meal: [] for meal in (*diary.grid, OTHER)}
    rows: dict[date, dict[str, list[Prick]]] = {}
    pricks = fetch(connection, wanted)[::-1]
    meals_named = any(names_meal(diary, entry) for entry in pricks)
    for entry in pricks:
        by_hour = hour_tells_meal(entry, meals_named)
        column = column_by_tag(diary, entry) or (column_by_hour(diary, entry) if by_hour else OTHER)
        columns[column].append(entry)
        row = rows.setdefault(entry.time.date(), {meal: [] for meal in columns})
        row[column].append(
            Prick(entry.time, entry.timed, entry.meal, entry_text(entry), targets.level(entry))
        )
    return Grid(
        person=person,
        start=start.date(),
        end=last,
        unit=diary.unit,
        columns=[totals(meal, own, targets) for meal, own in columns.items()],
        days=[GridDay(day, list(row.values())) for day, row in rows.items()],
    )


def names_meal(diary: Diary, entry: DiaryEntry) -> bool:
    """An import keeps a sheet's 早餐后 as 餐后, at the customary hour of that meal."""
    is_customary = entry.origin == "import" and not entry.timed and entry.time.hour not in MIDDAY
    return is_customary and not column_by_tag(diary, entry) and bool(column_by_hour(diary, entry))


def hour_tells_meal(entry: DiaryEntry, meals_named: bool) -> bool:
    """In chat, it may be only the hour of telling."""
    if entry.timed:
        return entry.origin != "chat"
    return entry.origin == "import" and meals_named


def column_by_tag(diary: Diary, entry: DiaryEntry) -> str:
    parts = diary.tags.get(entry.meal, frozenset())
    return next((column for column in diary.grid if diary.tags[column] <= parts), OTHER)


def column_by_hour(diary: Diary, entry: DiaryEntry) -> str:
    parts, hour = diary.tags.get(entry.meal, frozenset()), entry.time.hour + entry.time.minute / 60
    distances = {
        column: abs(hour - usual)
        for column, (earliest, usual, latest) in diary.usual_hours.items()
        if parts.intersection(diary.grid.get(column, ())) and earliest <= hour < latest
    }
    return min(distances, key=distances.__getitem__, default=OTHER)


def totals(meal: str, own: list[DiaryEntry], targets: Targets) -> GridColumn:
    target, met = targets.of(meal), sum(targets.level(entry) == "in" for entry in own)
    mean = as_shown(fmean(entry.value for entry in own)) if own else None
    return GridColumn(meal, target.low, target.high, len(own), met, mean)
