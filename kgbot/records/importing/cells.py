"""Gather what one row says about one of its readings."""

import re
from functools import lru_cache

from msgspec import Struct

from kgbot.records.importing.clocks import When, split_clock
from kgbot.records.importing.dates import Period
from kgbot.records.importing.layout import Column, Layout, Row
from kgbot.records.importing.outcome import CellError, Place, quote
from kgbot.records.importing.words import WORDS, find, moment_in, names_other, says_only_when

SPLIT_DECIMAL = re.compile(r"\d\d?,\d")


class Cell(Struct, gc=False):
    """A reading as the file has it, before its date and unit are settled."""

    place: Place
    column: Column
    value: str
    unit: str
    when: When
    labels: str
    person: str
    period: Period


def is_about_reading(layout: Layout, row: Row) -> bool:
    """False for another measure's row, a control solution's, or a device's setting."""
    item = layout.cells("item", row)
    if item and (names_other(item) or not (WORDS.glucose.search(item) or names_moment(item))):
        return False
    labels, first = layout.cells("label", row), layout.columns[0]
    return not labels or not (
        WORDS.control.search(labels)
        or (not first.named and WORDS.other_measure.search(labels))
        or (not row[first.date[-1]] and WORDS.setting.search(labels))
    )


def pick_cell(layout: Layout, row: Row, column: Column, place: Place, period: Period) -> Cell:
    value = row[column.index]
    if value.isdigit():
        check_whole(layout, row, column.index)
    labels = layout.cells("label", row) or layout.cells("item", row)
    if (note := layout.cells("note", row)) and names_moment(note):
        labels = f"{labels} {note}"

    when = split_clock(date_cell(row, column))
    if column.time is not None and not WORDS.blank.match(row[column.time]):
        timed = split_clock(row[column.time])
        if names_moment(timed.rest):
            labels, timed = f"{timed.rest} {labels}", When("", timed.seconds, timed.zone)
        elif timed.seconds is None:
            raise CellError(f"看不懂时间{quote(timed.rest)}")
        when = When(when.rest or timed.rest, timed.seconds, timed.zone)
    if when.zone is None and (zone := layout.cells("zone", row)):
        when = When(when.rest, when.seconds, split_clock(f"0:00 {zone}").zone)

    stated = layout.cells("unit", row)
    unit = unit_in(stated or column.heading)
    if stated and not unit:
        raise CellError(f"不认识单位{quote(stated)}")
    return Cell(place, column, value, unit, when, labels, layout.cells("person", row), period)


def date_cell(row: Row, column: Column) -> str:
    if len(column.date) == 1:
        return row[column.date[0]]
    parts = zip(reversed(column.date), "日月年", strict=False)
    return "".join(reversed([row[n].rstrip(mark) + mark for n, mark in parts if row[n]]))


def check_whole(layout: Layout, row: Row, index: int) -> None:
    """An unquoted decimal comma pushes the tenths into the next cell."""
    after, width = index + 1, len(layout.headings)
    if after < len(row) and SPLIT_DECIMAL.fullmatch(pair := f"{row[index]},{row[after]}"):
        worded = [n for role in ("note", "label", "unit") for n in layout.roles.get(role, ())]
        if len(row) > width or after in worded or not layout.headings[after]:
            raise CellError(f"{quote(pair)}被逗号分成了两格，小数点请写成“.”")


@lru_cache(256)
def unit_in(text: str) -> str:
    return find(WORDS.units, text)


def names_moment(text: str) -> bool:
    return moment_in(text).hour is not None and says_only_when(text)
