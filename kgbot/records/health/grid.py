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
    for entry in reversed(fetch(connection, wanted)):
        column = column_of(diary, entry)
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


def column_of(diary: Diary, entry: DiaryEntry) -> str:
    """The hour tells which meal a bare 餐后 followed, unless it may be only when it was told."""
    parts = diary.tags.get(entry.meal, frozenset())
    for column in diary.grid:
        if diary.tags[column] <= parts:
            return column
    if not entry.timed or entry.origin == "chat":
        return OTHER
    hour = entry.time.hour + entry.time.minute / 60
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
