"""Gather what one row says about one of its readings."""

import re
from datetime import timezone
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from kgbot.records.importing.clocks import HOUR, When, hour_of_day, read_offset, split_clock
from kgbot.records.importing.contents import Row
from kgbot.records.importing.dates import Period
from kgbot.records.importing.layout import Column, Layout
from kgbot.records.importing.outcome import CellError, Place, quote
from kgbot.records.importing.words import WORDS, Moment, find, moment_in, names_moment, names_other

WORDED = ("note", "unit")  # a label may be a meter's numeric code
BARE_CLOCK = re.compile(r"(\d\d|[1-9])\.?(\d\d)")
SPLIT_DECIMAL = re.compile(r"\d\d?,\d")
WITH_WORDS = (
    re.compile(r"(?P<words>[^\d.]+(\d ?(小时|h))?)[ :]*(?P<value>[\d.]+)"),
    re.compile(r"(?P<value>[\d.]+) ?\(?(?P<words>[^\d.(]+(\d ?(小时|h))?)\)?"),
)
PAUSE = re.compile("[,。;、]")


class Cell(Struct, gc=False):
    """A reading as the file has it, before its date and unit are settled."""

    place: Place
    column: Column
    value: str
    unit: str
    when: When
    labels: str
    person: str
    notes: tuple[str, ...]
    period: Period

    @property
    def moment(self) -> Moment:
        """From the heading and the labels together: 早餐 may be in one, and 后 in the other."""
        own = self.column.moment
        if not self.labels or (own.meal and own.tag):
            return own
        return moment_in(f"{self.labels} {self.column.heading}")


class Remarks(Struct, frozen=True):
    """What a row's descriptive cells say of all its readings."""

    wanted: bool  # not another measure's row, nor a control solution's
    labels: str
    unit: str
    zone: timezone | None
    person: str
    notes: tuple[str, ...]
    timing: str  # as a note gives it


@lru_cache(1024)
def read_remarks(roles: tuple[str, ...], cells: tuple[str, ...], named: bool) -> Remarks:
    """`named` says that the headings tell what was measured."""

    def said(*wanted: str) -> str:
        return " ".join(cell for n, cell in enumerate(cells) if roles[n] in wanted).strip()

    item, labels = said("item"), said("label", "tick")
    notes = tuple(cell for n, cell in enumerate(cells) if cell and roles[n] == "note")
    unwanted = (
        WORDS.control.search(labels)
        or WORDS.agreed.fullmatch(said("control"))
        or (not named and WORDS.other_measure.search(labels))
        or (item and (names_other(item) or not (WORDS.glucose.search(item) or names_moment(item))))
    )
    timing = " ".join(filter(names_moment, PAUSE.split(",".join(notes))))
    labels = f"{labels} {item}".strip()
    zone = read_offset(said("zone"))[1]
    return Remarks(not unwanted, labels, said("unit"), zone, said("person"), notes, timing)


def remarks_of(layout: Layout, row: Row, column: Column) -> Remarks:
    if column.foreign:
        row = ["" if n in column.foreign else cell for n, cell in enumerate(row)]
    ticks = layout.roles.get("tick", ())  # a ticked column lends its heading as a label
    cells = tuple(
        [row[n] and (layout.headings[n] if n in ticks else row[n]) for n in layout.remarks]
    )
    return read_remarks(tuple(layout.remarks.values()), cells, layout.columns[0].named)


def when_of(row: Row, column: Column, remarks: Remarks) -> tuple[When, str]:
    """The reading's time, and its labels, since a time column may hold 空腹 instead."""
    when, labels = split_clock(date_cell(row, column)), remarks.labels
    day, _, words = when.rest.rpartition(" ")
    if day and names_moment(words):
        when, labels = replace(when, rest=day), f"{words} {labels}"
    if column.time is not None and not WORDS.blank.match(row[column.time]):
        timed = split_clock(with_colon(row[column.time]))
        if names_moment(timed.rest):
            labels, timed = f"{timed.rest} {labels}", replace(timed, rest="")
        elif timed.seconds is None:
            raise CellError(f"看不懂时间{quote(timed.rest)}")
        when = replace(timed, rest=when.rest or timed.rest)
    if remarks.zone and not when.zone:
        when = replace(when, zone=remarks.zone)
    if not when.seconds and column.clock.seconds is not None:
        when = replace(when, seconds=column.clock.seconds, worded=column.clock.worded)
    elif when.seconds == 0 and column.moment.hour is not None and column.time is None:
        when = replace(when, seconds=None)  # a grid's dates are often saved with the time 00:00
    if when.seconds and not (when.worded or when.zone):
        half = half_in(labels) or half_in(column.heading)
        if half and (hour := hour_of_day(when.seconds // HOUR, half)) >= 0:
            when = replace(when, seconds=hour * HOUR + when.seconds % HOUR, worded=True)
    return when, labels


@lru_cache(256)
def half_in(text: str) -> str:
    found = WORDS.morning.search(text) or WORDS.afternoon.search(text)
    return found[0] if found else ""


@lru_cache(4096)
def split_value(cell: str) -> tuple[str, str]:
    """The value, and any timing that is written beside it: 空腹6.1, 8.1(餐后)."""
    for spelling in WITH_WORDS:
        if (found := spelling.fullmatch(cell)) and names_moment(found["words"]):
            return found["value"], found["words"]
    return cell, ""


def with_colon(clock: str) -> str:
    """In a column of times, 0730 and 7.30 are 7:30. But 0.25 is Excel's quarter of a day."""
    found = None if ":" in clock else BARE_CLOCK.fullmatch(clock)
    return f"{found[1]}:{found[2]}" if found else clock


def unit_of(column: Column, remarks: Remarks) -> str:
    unit = unit_in(remarks.unit or column.heading)
    if remarks.unit and not unit:
        raise CellError(f"不认识单位{quote(remarks.unit)}")
    return unit


def date_cell(row: Row, column: Column) -> str:
    if len(column.date) == 1:
        return row[column.date[0]]
    parts = zip(reversed(column.date), "日月年", strict=False)
    return "".join(reversed([row[n].rstrip(mark) + mark for n, mark in parts if row[n]]))


def check_whole(layout: Layout, row: Row, index: int) -> None:
    """An unquoted decimal comma pushes the tenths into the next cell."""
    after, headings = index + 1, layout.headings
    if not SPLIT_DECIMAL.fullmatch(pair := ",".join(row[index : after + 1])):
        return
    if len(row) > len(headings) or not headings[after] or layout.remarks.get(after) in WORDED:
        raise CellError(f"{quote(pair)}被逗号分成了两格，小数点请写成“.”")


@lru_cache(256)
def unit_in(text: str) -> str:
    return find(WORDS.units, text)
