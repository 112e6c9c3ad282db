"""Work out from a table's cells and headings which columns hold readings, and what goes with each.

A long table is the case of one such column; a paper-style grid has one for each meal.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from kgbot.records.importing.clocks import When
from kgbot.records.importing.contents import (
    Row,
    best_dates,
    column_of,
    has_tenths,
    is_clock,
    is_date,
    is_full_date,
    is_label,
    is_unit,
    is_word,
    mostly,
    names_measure,
    when_in,
)
from kgbot.records.importing.headings import role_of, with_meals
from kgbot.records.importing.values import parse_value
from kgbot.records.importing.words import WORDS, Moment, find, moment_in, names_moment

REMARKS = ("label", "note", "item", "unit", "zone", "person", "control", "tick")
TIMES = ("date", "time", "year", "month", "day")


class Chosen(NamedTuple):
    """The columns that the user has picked, in place of those that would be found."""

    time: Sequence[int] = ()
    glucose: Sequence[int] | None = None


NOT_CHOSEN = Chosen()


@dataclass(frozen=True, eq=False)
class Column:
    """A column of readings, with the positions of the cells that describe them."""

    index: int
    heading: str
    moment: Moment
    named: bool = True  # false under a heading such as 数值, which could be any measure's
    date: tuple[int, ...] = ()  # one cell, or year, month and day
    time: int | None = None
    foreign: frozenset[int] = frozenset()  # remarks that are about another column

    @cached_property
    def clock(self) -> When:
        """The time of day that the heading itself gives, such as 22:00."""
        return when_in(self.heading)

    @cached_property
    def days_on(self) -> int:
        """From its row's date: 次日凌晨, 昨晚睡前."""
        return (
            1
            if WORDS.next_day.search(self.heading)
            else -bool(WORDS.day_before.search(self.heading))
        )


@dataclass
class Layout:
    headings: list[str]
    columns: list[Column] = field(default_factory=list)
    roles: dict[str, list[int]] = field(default_factory=dict)
    date: tuple[int, ...] = ()

    @cached_property
    def remarks(self) -> dict[int, str]:
        """The columns that describe a whole row, and their roles."""
        return {n: role for role in REMARKS for n in self.roles.get(role, ())}

    @cached_property
    def is_plain(self) -> bool:
        """Whether each row is there for one reading, so that a row without it is worth a word."""
        others = (WORDS.other_measure, WORDS.sensor)
        return len(self.columns) == 1 and not any(
            w.search(h) for w in others for h in self.headings
        )


def find_layout(
    headings: list[str], below: Sequence[Row], chosen: Chosen = NOT_CHOSEN
) -> Layout | None:
    """None if these are not the headings of a dated table. `below` is a sample of its rows."""
    layout = Layout(with_meals(headings))
    roles = layout.roles
    for n, heading in enumerate(layout.headings):
        role = role_of(heading)
        if n in chosen.time and role not in TIMES:
            role = "date" if mostly(below, n, is_date) else "time"
        elif n in (chosen.glucose or ()) and role != "result":
            role = "reading"
        elif chosen.time and n not in chosen.time and role in TIMES:
            role = "other"
        roles.setdefault(role, []).append(n)

    dates, times = time_columns(layout, below, bool(chosen.time))
    if not dates and "day" not in roles:
        return None
    roles[""] = [n for n in roles.get("", ()) if n not in (*dates, *times)]
    describe_unknown(layout, below)
    set_ticks_apart(layout, below)
    if chosen.glucose is None:
        found = reading_columns(layout, below)
    else:
        found = [column_at(layout, n) for n in chosen.glucose]
    if found:
        set_items_apart(layout, below, found[0])

    places = [column.index for column in found]
    parts = tuple(roles[part][0] for part in ("year", "month", "day") if part in roles)
    own_dates, own_times = share_out(dates, places), share_out(times, places)
    dated = layout.date = parts if "day" in roles else (dates[0],)
    is_shared = len(own_times) == 1 and not moment_in(headings[times[0]]).tag
    for column, foreign in zip(found, others_remarks(layout, len(found)), strict=True):
        if column.index in own_dates and "day" not in roles:
            dated = (own_dates[column.index],)
        time = own_times.get(column.index, times[0] if is_shared else None)
        layout.columns.append(replace(column, date=dated, time=time, foreign=foreign))
    return layout


def time_columns(layout: Layout, below: Sequence[Row], chosen: bool) -> tuple[list[int], list[int]]:
    """Those of dates, and those of times of day. A heading counts if its cells bear it out."""
    roles = layout.roles
    dates, times, unknown = (roles.get(role, []) for role in ("date", "time", ""))
    unknown = [] if chosen else unknown

    def holding(test: Callable[[str], object], among: Sequence[int]) -> list[int]:
        return [n for n in among if mostly(below, n, test)]

    found = holding(is_full_date, dates) or holding(is_date, dates)
    if not found and "day" not in roles:
        first = [n for n in unknown[:2] if not layout.headings[n] or n == 0]
        found = holding(is_full_date, times) or best_dates(below, unknown) or dates
        found = found or holding(is_date, times or first) or times
    times = [n for n in times if n not in found]
    if holding(lambda cell: when_in(cell).seconds, found[:1]):
        times = holding(lambda cell: is_clock(cell) or names_moment(cell), times)
    else:
        times = times or holding(is_clock, unknown)
    used = [n for n in times[1:] if column_of(below, n) or moment_in(layout.headings[n]).tag]
    return found, times[:1] + used


def describe_unknown(layout: Layout, below: Sequence[Row]) -> None:
    """Under a heading that is not known, the cells may show what the column is for."""
    roles = layout.roles
    for was, role, test in (
        ("", "label", is_label),
        ("meal", "label", is_label),
        ("", "unit", is_unit),
    ):
        for n in [n for n in roles.get(was, ()) if mostly(below, n, test)]:
            roles[was].remove(n)
            roles.setdefault(role, []).append(n)
    roles.setdefault("note", []).extend(n for n in roles[""] if mostly(below, n, is_word))


def set_items_apart(layout: Layout, below: Sequence[Row], first: Column) -> None:
    """Unless the readings are headed 血糖, a column may say which measure each row holds."""
    if WORDS.glucose.search(first.heading):
        return
    for n in (*layout.roles.get("label", ()), *layout.roles[""]):
        cells = column_of(below, n)
        others = [cell for cell in cells if not (names_measure(cell) or names_moment(cell))]
        is_mixed = 0 < len(others) < len(cells) and all(map(WORDS.other_measure.search, others))
        if (is_mixed and n < first.index) or (not first.named and any(map(names_measure, cells))):
            layout.roles.setdefault("item", []).append(n)


def others_remarks(layout: Layout, count: int) -> list[frozenset[int]]:
    """For each column of readings, the remarks of the like tables that stand beside its own."""
    alike = defaultdict(list)
    for n, role in layout.remarks.items():
        alike[role, layout.headings[n].strip("0123456789 ")].append(n)
    groups = [each for each in alike.values() if len(each) > 1 and count % len(each) == 0]
    return [
        frozenset(n for each in groups for n in each if n != each[place * len(each) // count])
        for place in range(count)
    ]


def set_ticks_apart(layout: Layout, below: Sequence[Row]) -> None:
    """Beside a column of values, a meter may have 餐前 and 餐后 columns that hold only a tick."""
    roles = layout.roles
    likely = (*roles.get("reading", ()), *roles.get("label", ()))
    tagged = [n for n in likely if moment_in(layout.headings[n]).tag]
    plain = [n for n in (*roles.get("reading", ()), *roles.get("result", ())) if n not in tagged]
    cells = [row[n] for row in below for n in tagged if n < len(row) and row[n]]
    are_ticks = bool(cells) and all(map(WORDS.agreed.fullmatch, cells))
    if are_ticks and any(mostly(below, n, parse_value) for n in plain):
        for role, columns in roles.items():
            roles[role] = [n for n in columns if n not in tagged]
        roles["tick"] = tagged


def reading_columns(layout: Layout, below: Sequence[Row]) -> list[Column]:
    def headed(role: str) -> list[Column]:
        return [column_at(layout, n) for n in layout.roles.get(role, ())]

    found = headed("reading")
    found = [c for c in found if c.moment.tag or not mostly(below, c.index, is_word)] or found
    named_meals = {column.moment.meal for column in found if column.moment.meal}
    # 早餐 by itself may as well hold what was eaten, or units of insulin.
    is_alike = like_readings(below, found)
    for column in headed("meal"):
        if column.moment.meal not in named_meals and mostly(below, column.index, is_alike):
            found.append(column)
    return sorted(in_one_unit(found or headed("result")), key=lambda column: column.index)


def like_readings(below: Sequence[Row], known: list[Column]) -> Callable[[str], object]:
    """A test for a cell: where the known readings have tenths, whole numbers are something else."""
    return has_tenths if any(mostly(below, c.index, has_tenths) for c in known) else parse_value


def column_at(layout: Layout, n: int) -> Column:
    heading = layout.headings[n]
    return Column(n, heading, moment_in(heading), role_of(heading) in ("reading", "meal"))


def in_one_unit(columns: list[Column]) -> Iterator[Column]:
    """Some files give every reading twice, once in each unit."""
    first: dict[str, str] = {}
    for column in columns:
        unit = find(WORDS.units, column.heading)
        name = WORDS.units[unit].sub("", column.heading) if unit else column.heading
        if first.setdefault(name, unit) == unit:
            yield column


def share_out(helpers: list[int], places: list[int]) -> dict[int, int]:
    """Give each column of readings the first date or time column that stands on its side."""
    own: dict[int, int] = {}
    leading = bool(helpers and places) and helpers[0] < places[0]
    for helper in helpers:
        beside = [n for n in places if (n > helper) == leading]
        if beside:
            own.setdefault(beside[0] if leading else beside[-1], helper)
    return own
