"""Settle a file's dates, units and people, and turn its cells into diary entries."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache
from itertools import starmap

from kgbot.pack.loader import collector_paused
from kgbot.pack.model import Pack
from kgbot.records.health.entries import DiaryEntry, Origin, local_zone
from kgbot.records.health.targets import diary_of
from kgbot.records.importing.cells import Cell, unit_in
from kgbot.records.importing.choosing import Survey, Table
from kgbot.records.importing.dates import FIRST_YEAR, read_date, settle_order, stated_order
from kgbot.records.importing.devices import Devices
from kgbot.records.importing.family import Family
from kgbot.records.importing.layout import Column
from kgbot.records.importing.neighbours import (
    customary,
    repeat_dates,
    restore_midnights,
    restore_tens,
    settle_halves,
)
from kgbot.records.importing.outcome import (
    CellError,
    FileRefusedError,
    Options,
    Place,
    Unread,
)
from kgbot.records.importing.people import settle_people
from kgbot.records.importing.sheets import diary_sheets
from kgbot.records.importing.tables import gather
from kgbot.records.importing.values import Scales
from kgbot.records.importing.words import WORDS, Moment

CLOCK_DRIFT = timedelta(minutes=30)  # a device's clock may run this far ahead
NO_TABLE = "没有找到血糖记录。表格里要有一列日期，和至少一列血糖。"


@dataclass(frozen=True)
class Diary:
    entries: list[DiaryEntry]
    unread: list[Unread]
    ignored: list[str]  # the columns and sheets that were not read
    left_out: dict[str, int]  # how many cells of each kind were no readings
    tables: list[Table]
    units: list[str]


def read_diary(pack: Pack, content: bytes, options: Options, now: datetime) -> Diary:
    """Raise FileRefusedError, or its AmbiguousError, if the file as a whole cannot be read."""
    if options.unit and not unit_in(options.unit.lower()):
        raise FileRefusedError(f"单位只能是 {' 或 '.join(WORDS.units)}。")
    if options.year is not None and not FIRST_YEAR <= options.year <= now.year + 1:
        raise FileRefusedError(f"年份要写四位数，在 {FIRST_YEAR} 到 {now.year} 之间。")
    with collector_paused():
        return Reader(pack, content, options, now).diary()


class Reader:
    def __init__(self, pack: Pack, content: bytes, options: Options, now: datetime) -> None:
        scales, family = Scales(pack), Family(pack)
        survey = Survey(scales, family, options)
        self.harvest = harvest = gather(pack, diary_sheets(content), survey, options.year)
        survey.confirm(bool(harvest.cells))
        self.zone, self.tags = local_zone(), diary_of(pack).tags
        self.now = now.astimezone(self.zone)
        self.devices = Devices(settle_people(family, harvest, options.person))
        self.cells = cells = self.devices.readings()
        repeat_dates(cells)
        dates: dict[str, Place] = {}
        for cell in cells:
            dates.setdefault(cell.when.rest, cell.place)
        self.order = (
            stated_order(self.harvest.headings, dates)
            or options.date_order
            or settle_order(dates, self.now.date())
        )
        if self.order != "dmy":
            restore_tens(cells)
        restore_midnights(cells)
        settle_halves(cells, self.order, options.clock)
        self.units = settle_units(scales, cells, unit_in((options.unit or "").lower()))
        self.read_value = cache(scales.read)
        self.last: tuple[object, date] = (None, date.min)

    def diary(self) -> Diary:
        harvest, read = self.harvest, []
        for cell in self.cells:
            try:
                read.append((cell, self.entry(cell)))
            except CellError as error:
                harvest.report(cell.place, str(error))
        if not read and not harvest.unread:
            raise FileRefusedError(NO_TABLE)
        units = {cell.unit or self.units[cell.column] for cell, _ in read}
        return Diary(
            entries=self.devices.once_each(read),
            unread=sorted(dict.fromkeys(harvest.unread), key=lambda each: (each.sheet, each.row)),
            ignored=list(harvest.ignored),
            left_out=dict(self.devices.left_out),
            tables=list(harvest.survey.tables.values()),
            units=sorted(units),
        )

    def entry(self, cell: Cell) -> DiaryEntry:
        moment, sensor = cell.moment, self.devices.is_sensor(cell)
        taken, timed = self.time_of(cell, moment)
        span = self.read_value(cell.value, cell.unit or self.units[cell.column], sensor)
        exported = WORDS.exported_tag.match(cell.labels)
        tag = exported[0] if exported and exported[0] in self.tags else moment.tag
        origin: Origin = "sensor" if sensor else "import"
        return DiaryEntry(taken, *span, tag, origin, cell.person, timed=timed)

    def time_of(self, cell: Cell, moment: Moment) -> tuple[datetime, bool]:
        """With whether the file gives the time of day."""
        when, today = cell.when, self.now.date()
        if self.last[0] != (key := (when.rest, cell.period)):
            self.last = key, read_date(when.rest, self.order, cell.period, cell.place, today)
        day, seconds = self.last[1], when.seconds
        if cell.column.days_on:
            day += timedelta(days=cell.column.days_on)
        taken = at(day, customary(moment) if seconds is None else seconds, when.zone or self.zone)
        timed = seconds is not None and not (cell.labels and WORDS.untimed.search(cell.labels))
        if taken > self.now + CLOCK_DRIFT if timed else day > today:
            shown = f"{taken:%Y-%m-%d %H:%M}" if timed else day
            raise CellError(f"{shown} 还没有到")
        return taken, timed


def at(day: date, seconds: int, zone: tzinfo) -> datetime:
    return datetime.combine(day, time.min, zone) + timedelta(seconds=seconds)


def settle_units(scales: Scales, cells: list[Cell], option: str) -> dict[Column, str]:
    """The unit of each column's bare numbers. A table's columns are judged together."""
    groups: dict[tuple[str, str], dict[str, Place]] = defaultdict(dict)
    columns = {}
    for cell in cells:
        group = groups[key := (cell.place.sheet, cell.unit)]
        if cell.value not in group and not unit_in(cell.value):
            group[cell.value] = cell.place
        if not cell.unit:
            columns[cell.column] = key
    has_standard = any(starmap(scales.is_standard, {(cell.value, cell.unit) for cell in cells}))
    units = {
        key: scales.settle(group, key[1] or option, has_standard) for key, group in groups.items()
    }
    return {column: units[key] for column, key in columns.items()}
