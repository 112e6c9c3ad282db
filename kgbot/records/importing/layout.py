"""Work out from a table's headings which columns hold readings, and what goes with each.

A long table is the case of one such column; a paper-style grid has one for each meal.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import zip_longest

from kgbot.records.importing.clocks import split_clock
from kgbot.records.importing.dates import ways_to_read
from kgbot.records.importing.outcome import CellError
from kgbot.records.importing.values import parse_value
from kgbot.records.importing.words import (
    WORDS,
    Moment,
    find,
    moment_in,
    names_other,
    says_only_when,
)

Row = Sequence[str]
BRACKETS = re.compile(r"[(\[].*?[)\]]")
SENTENCE = re.compile(r"[,。;]|:\D")
REMARKS = ("label", "item", "note", "unit", "zone", "person", "control", "tick")
MAX_HEADING = 80
MAX_TITLE_ROWS = 30


@dataclass(frozen=True, eq=False)
class Column:
    """A column of readings, with the positions of the cells that describe them."""

    index: int
    heading: str
    moment: Moment
    named: bool = True  # false under a heading such as 数值, which could be any measure's
    date: tuple[int, ...] = ()  # one cell, or year, month and day
    time: int | None = None

    @cached_property
    def clock(self) -> int | None:
        """The time of day that the heading itself gives, such as 22:00."""
        return clock_in(self.heading)


@dataclass
class Layout:
    headings: list[str]
    columns: list[Column] = field(default_factory=list)
    roles: dict[str, list[int]] = field(default_factory=dict)

    @cached_property
    def remarks(self) -> dict[int, str]:
        """The columns that describe a whole row, and their roles."""
        return {n: role for role in REMARKS for n in self.roles.get(role, ())}

    @cached_property
    def is_plain(self) -> bool:
        """Whether each row is there for one reading, so that a row without it is worth a word."""
        return len(self.columns) == 1 and not any(map(WORDS.other_measure.search, self.headings))


@lru_cache(1024)
def role_of(heading: str) -> str:
    """A role from the vocabulary; or `other`, `reading`, `meal` or `result`; or nothing."""
    if not heading or len(heading) > MAX_HEADING:
        return ""
    heading = WORDS.reminder.sub("", heading)
    if names_other(heading) and not WORDS.roles["control"].search(heading):
        return "other"
    moment = moment_in(heading)
    bare = BRACKETS.sub("", heading).strip()
    role = "" if SENTENCE.search(bare) else find(WORDS.roles, bare)
    if role in ("date", "time") and moment.meal and not moment.tag:
        return "other"  # when the meal was eaten
    if role and not (moment.tag and says_only_when(heading) and role != "label"):
        return role
    if WORDS.glucose.search(heading):
        return "reading"
    if not says_only_when(heading):
        return ""
    if moment.tag:
        return "reading"
    if moment.meal or clock_in(heading) is not None:
        return "meal"
    return "result" if WORDS.result.search(heading) or find(WORDS.units, heading) else ""


def clock_in(heading: str) -> int | None:
    try:
        return split_clock(heading).seconds
    except CellError:
        return None


def is_date(cell: str) -> bool:
    try:
        return bool(ways_to_read(split_clock(cell).rest))
    except CellError:
        return False


def may_be_headings(row: Row) -> bool:
    filled = [cell for cell in row if cell]
    return not any(parse_value(c) or is_date(c) for c in filled) and any(map(role_of, filled))


def groups_headings(row: Row) -> bool:
    """Whether a row above the headings is part of them (早餐 over 前 and 后), and not a title."""
    roles = [role_of(cell) for cell in row if not WORDS.title.search(cell)]
    named = [role for role in roles if role]
    return len(named) > 1 or bool(named and not role_of(row[0]) and len(roles) == len(row))


def join_headings(rows: Sequence[Row]) -> list[str]:
    """One heading for each column. A merged cell reaches over the blanks to its right."""
    width = max(map(len, rows))
    *upper, joined = [[*row, *[""] * (width - len(row))] for row in rows]
    for row in reversed(upper):
        group = ""
        for n, cell in enumerate(row):
            stands_alone = role_of(joined[n]) == "note" or not joined[n]
            group = cell or ("" if stands_alone else group)
            if group != joined[n]:
                joined[n] = f"{group} {joined[n]}".strip()
            if cell and (stands_alone or role_of(cell) in ("date", "time")):
                group = ""
    return joined


def find_layout(headings: list[str], below: Sequence[Row]) -> Layout | None:
    """None if these are not the headings of a dated table. `below` is a sample of its rows."""
    layout = Layout(headings)
    roles = layout.roles
    for n, heading in enumerate(headings):
        roles.setdefault(role_of(heading), []).append(n)

    times = roles.get("time", [])
    dates = roles.get("date", [])
    dates = [n for n in dates if mostly(below, n, is_date)] or dates
    if not dates and "day" not in roles:
        unnamed = [n for n in roles.get("", ())[:2] if not headings[n] or n == 0]
        dates = [n for n in times or unnamed if mostly(below, n, is_date)] or times
        times = [n for n in times if n not in dates]
        if not dates:
            return None

    set_ticks_apart(layout, below)
    found = reading_columns(layout, below)
    if found and not found[0].named:  # then 类型 may say which measure each row holds
        for n in roles.get("label", ()):
            if any(names_measure(row[n]) for row in below if n < len(row)):
                roles.setdefault("item", []).append(n)
    places = [column.index for column in found]
    parts = tuple(roles[part][0] for part in ("year", "month", "day") if part in roles)
    own_dates, own_times = share_out(dates, places), share_out(times, places)
    dated = parts if "day" in roles or not dates else (dates[0],)
    for column in found:
        if column.index in own_dates and "day" not in roles:
            dated = (own_dates[column.index],)
        shared = times[0] if len(own_times) == 1 and not moment_in(headings[times[0]]).tag else None
        layout.columns.append(replace(column, date=dated, time=own_times.get(column.index, shared)))
    return layout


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
    roles, headings = layout.roles, layout.headings
    found = [Column(n, headings[n], moment_in(headings[n])) for n in roles.get("reading", ())]
    found = [c for c in found if c.moment.tag or not mostly(below, c.index, is_word)] or found
    named_meals = {column.moment.meal for column in found if column.moment.meal}
    for n in roles.get("meal", ()):  # 早餐 by itself may as well hold what was eaten
        moment = moment_in(headings[n])
        if moment.meal not in named_meals and mostly(below, n, parse_value):
            found.append(Column(n, headings[n], moment))
    found = found or [Column(n, headings[n], Moment(), False) for n in roles.get("result", ())]
    return sorted(in_one_unit(found), key=lambda column: column.index)


def mostly(rows: Sequence[Row], n: int, test: Callable[[str], object]) -> bool:
    cells = [row[n] for row in rows if n < len(row) and not WORDS.blank.match(row[n])]
    return 2 * sum(map(bool, map(test, cells))) > len(cells)


def names_measure(cell: str) -> bool:
    return bool(WORDS.glucose.search(cell)) and says_only_when(WORDS.glucose.sub("", cell))


def is_word(cell: str) -> bool:
    return parse_value(cell) is None and not any(map(str.isdigit, cell))


def in_one_unit(columns: list[Column]) -> Iterator[Column]:
    """Some files give every reading twice, once in each unit."""
    first: dict[str, str] = {}
    for column in columns:
        unit = find(WORDS.units, column.heading)
        name = WORDS.units[unit].sub("", column.heading) if unit else column.heading
        if first.setdefault(name, unit) == unit:
            yield column


def turned(rows: list[list[str]]) -> tuple[list[list[str]], int] | None:
    """A grid whose dates run across, set upright, with the number of title rows above it."""
    for n, row in enumerate(rows[:MAX_TITLE_ROWS]):
        across = [cell for cell in row[1:] if cell and role_of(cell) != "other"]
        if len(across) > 1 and all(map(is_date, across)) and not is_date(row[0]):
            grid = [["", *row[1:]], *rows[n + 1 : n + MAX_TITLE_ROWS]]
            if any(each and role_of(each[0]) == "reading" for each in grid):
                upright = [list(cells) for cells in zip_longest(*grid, fillvalue="")]
                return (rows[:n] + upright, n) if len(rows) <= n + MAX_TITLE_ROWS else None
    return None


def share_out(helpers: list[int], places: list[int]) -> dict[int, int]:
    """Give each column of readings the first date or time column that stands on its side."""
    own: dict[int, int] = {}
    leading = bool(helpers and places) and helpers[0] < places[0]
    for helper in helpers:
        beside = [n for n in places if (n > helper) == leading]
        if beside:
            own.setdefault(beside[0] if leading else beside[-1], helper)
    return own
