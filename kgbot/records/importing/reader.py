"""Settle a file's dates, units and people, and turn its cells into diary entries."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache, lru_cache
from itertools import pairwise, starmap

from kgbot.pack.loader import collector_paused
from kgbot.pack.model import Pack
from kgbot.records.health.entries import DiaryEntry, Origin, local_zone
from kgbot.records.health.targets import diary_of
from kgbot.records.importing.cells import Cell, unit_in
from kgbot.records.importing.clocks import When
from kgbot.records.importing.dates import FIRST_YEAR, read_date, settle_order, stated_order
from kgbot.records.importing.layout import Column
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
from kgbot.records.importing.words import WORDS, Moment, moment_in

HOUR = 3600
NOON = 12 * HOUR
CLOCK_DRIFT = timedelta(minutes=30)  # a device's clock may run this far ahead
SENSOR_GAP = 16 * 60  # seconds; nobody pricks a finger this often for long
SENSOR_RUN = 12
NO_TABLE = (
    "没有找到血糖记录。表格要有一行表头，写着“日期”和“血糖”，或“日期”和“空腹”“早餐后”等时段。"
)


@dataclass(frozen=True)
class Diary:
    entries: list[DiaryEntry]
    unread: list[Unread]
    ignored: list[str]  # the columns and sheets that were not read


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
        self.harvest = gather(pack, diary_sheets(content), options.year)
        cells = self.harvest.cells
        self.zone, self.tags = local_zone(), diary_of(pack).tags
        self.now = now.astimezone(self.zone)
        settle_people(pack, cells, self.harvest.captions, options.person)
        repeat_dates(cells)
        dates: dict[str, Place] = {}
        for cell in cells:
            dates.setdefault(cell.when.rest, cell.place)
        self.order = (
            stated_order(self.harvest.headings, dates)
            or options.date_order
            or settle_order(dates, self.now.date())
        )
        scales = Scales(pack)
        self.units = settle_units(scales, cells, unit_in((options.unit or "").lower()))
        self.read_value = cache(scales.read)
        self.sensors = sensor_columns(cells)
        self.last: tuple[object, date] = (None, date.min)

    def diary(self) -> Diary:
        harvest, entries = self.harvest, []
        for cell in harvest.cells:
            try:
                entries.append(self.entry(cell))
            except CellError as error:
                harvest.report(cell.place, str(error))
        if not entries and not harvest.unread:
            raise FileRefusedError(NO_TABLE)
        unread = sorted(dict.fromkeys(harvest.unread), key=lambda each: (each.sheet, each.row))
        return Diary(entries, unread, list(harvest.ignored))

    def entry(self, cell: Cell) -> DiaryEntry:
        moment = moment_of(cell)
        taken, timed = self.time_of(cell, moment)
        sensor = from_sensor(cell.labels, cell.column.heading, cell.column in self.sensors)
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
        if not seconds and cell.column.moment.hour is not None:
            seconds = None  # a grid's dates are often saved with the time 00:00
        if seconds is None:
            seconds = cell.column.clock
        taken = at(day, customary(moment) if seconds is None else seconds, when.zone or self.zone)
        timed = seconds is not None and not (cell.labels and WORDS.untimed.search(cell.labels))
        if taken > self.now + CLOCK_DRIFT if timed else day > today:
            shown = f"{taken:%Y-%m-%d %H:%M}" if timed else day
            raise CellError(f"{shown} 还没有到")
        return taken, timed


def at(day: date, seconds: int, zone: tzinfo) -> datetime:
    return datetime.combine(day, time.min, zone) + timedelta(seconds=seconds)


def customary(moment: Moment) -> int:
    return NOON if moment.hour is None else round(moment.hour * HOUR)


def moment_of(cell: Cell) -> Moment:
    """From the heading and the labels together: 早餐 may be in one, and 后 in the other."""
    if cell.column.moment.meal and cell.column.moment.tag:
        return cell.column.moment
    return moment_in(f"{cell.labels} {cell.column.heading}") if cell.labels else cell.column.moment


@lru_cache(256)
def from_sensor(labels: str, heading: str, dense: bool) -> bool:
    text = f"{labels} {heading}"
    return not WORDS.meter.search(text) and (dense or bool(WORDS.sensor.search(text)))


def sensor_columns(cells: list[Cell]) -> set[Column]:
    """The columns whose readings come minutes apart."""
    runs = defaultdict(list)
    for cell in cells:
        runs[cell.column].append(cell.when)

    def follows(a: When, b: When) -> bool:
        return a.rest == b.rest and 0 < abs((b.seconds or 0) - (a.seconds or 0)) <= SENSOR_GAP

    return {
        column
        for column, run in runs.items()
        if len(run) >= SENSOR_RUN and 2 * sum(starmap(follows, pairwise(run))) > len(run)
    }


def repeat_dates(cells: list[Cell]) -> None:
    """Where each day's date is written once, as in merged cells, later rows of the day share it."""
    rows = list({cell.place: cell.when.rest for cell in cells}.values())
    written = [text for text in rows if text]
    if len(set(written)) < len(written) or 4 * (len(rows) - len(written)) < max(len(written), 5):
        return

    def clock(cell: Cell) -> int:
        return customary(moment_of(cell)) if cell.when.seconds is None else cell.when.seconds

    for above, cell in pairwise(cells):
        if not cell.when.rest and cell.column is above.column and clock(cell) > clock(above):
            cell.when = When(above.when.rest, cell.when.seconds, cell.when.zone)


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
    units = {key: scales.settle(group, key[1] or option) for key, group in groups.items()}
    return {column: units[key] for column, key in columns.items()}
