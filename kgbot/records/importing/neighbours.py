"""Complete each reading's date and time from the rows around it, as a person would."""

import re
from collections import defaultdict
from itertools import groupby, pairwise

from msgspec.structs import replace

from kgbot.records.importing.cells import Cell
from kgbot.records.importing.clocks import DAY, HOUR
from kgbot.records.importing.dates import ways_to_read
from kgbot.records.importing.layout import Column
from kgbot.records.importing.outcome import AmbiguousError, Clock, Order
from kgbot.records.importing.words import Moment

NOON = 12 * HOUR
DAWN = 5 * HOUR
NEAR_ITS_MEAL = 5 * HOUR
DOTTED = re.compile(r"(\d\d?)\.(\d\d?)", re.ASCII)
YEAR = 12 * 31  # in days, near enough to keep dates in order
CLOCKS = {"12": "是下午或晚上（12 小时制）", "24": "就是上午或凌晨（24 小时制）"}


def customary(moment: Moment) -> int:
    return NOON if moment.hour is None else round(moment.hour * HOUR)


def repeat_dates(cells: list[Cell]) -> None:
    """Where each day's date is written once, as in merged cells, later rows of the day share it."""
    rows = list({cell.place: cell.when.rest for cell in cells}.values())
    written = [text for text in rows if text]
    if len(set(written)) < len(written) or 4 * (len(rows) - len(written)) < max(len(written), 5):
        return

    def clock(cell: Cell) -> int:
        seconds = cell.when.seconds
        return customary(cell.moment) if seconds is None else seconds + NOON * is_later(cell)

    day, reached = "", dict[Column, int]()
    for above, cell in pairwise([cells[0], *cells]):
        is_alike = (cell.place.sheet, cell.column.date) == (above.place.sheet, above.column.date)
        if cell.when.rest not in ("", day):
            day, reached = cell.when.rest, {}
        elif not cell.when.rest:
            day = day if is_alike and clock(cell) > reached.get(cell.column, -1) else ""
            cell.when = replace(cell.when, rest=day)
        reached[cell.column] = clock(cell)


def restore_midnights(cells: list[Cell]) -> None:
    """Some programs write midnight as a bare date."""
    for pair in pairwise(cells):
        for cell, beside in (pair, pair[::-1]):
            if cell.when.seconds is not None or cell.column is not beside.column:
                continue
            if (seconds := beside.when.seconds) and min(seconds, DAY - seconds) <= HOUR // 4:
                cell.when = replace(cell.when, seconds=0, zone=beside.when.zone)


def restore_tens(cells: list[Cell]) -> None:
    """Excel takes 3.10 for a number, and keeps 3.1; the dates around it show which was meant."""
    columns = defaultdict(list)
    for cell in cells:
        if DOTTED.fullmatch(cell.when.rest):
            columns[cell.place.sheet, cell.column.date].append(cell)
    for column in columns.values():
        runs = [(text, list(run)) for text, run in groupby(column, lambda cell: cell.when.rest)]
        if any(text.endswith("0") for text, _ in runs):
            continue  # so they were kept as text
        days = [day_number(text) for text, _ in runs]
        steps = [days_from(a, b) for a, b in pairwise(days)]
        onward = 1 if 2 * sum(step > 0 for step in steps) >= len(steps) else -1
        for n, (text, run) in enumerate(runs):
            if text.endswith((".1", ".2", ".3")) and text != "2.3":
                ways = {day_number(way): way for way in (text, f"{text}0")}
                meant = likeliest(list(ways), days[:n][-1:], days[n + 1 : n + 2], onward)
                days[n] = meant[0]
                for cell in run:
                    cell.when = replace(cell.when, rest=" 或 ".join(ways[day] for day in meant))


def day_number(dotted: str) -> int:
    month, day = map(int, dotted.split("."))
    return 31 * month + day


def days_from(start: int, end: int) -> int:
    return (end - start + YEAR // 2) % YEAR - YEAR // 2


def likeliest(ways: list[int], before: list[int], after: list[int], onward: int) -> list[int]:
    """The day that keeps the rows in order, or else that is next to its neighbour, or both."""

    def is_in_order(day: int) -> bool:
        return all(onward * days_from(a, b) > 0 for a, b in pairwise([*before, day, *after]))

    def gap(day: int) -> int:
        return min((abs(days_from(day, other)) for other in (*before, *after)), default=0)

    ways = list(filter(is_in_order, ways)) or ways
    nearest = min(ways, key=gap)
    return [nearest] if nearest == ways[0] or gap(nearest) <= 2 else ways


def is_later(cell: Cell) -> bool:
    """Whether its label puts a bare clock twelve hours on: 2:00 午餐后."""
    when, moment = cell.when, cell.moment
    if when.worded or when.zone or not HOUR <= (seconds := when.seconds or 0) < NOON + HOUR:
        return False
    if moment.meal is None and moment.tag not in ("睡前", "夜间"):
        return False
    apart = (seconds + NOON - customary(moment)) % DAY
    return min(apart, DAY - apart) <= NEAR_ITS_MEAL


def settle_halves(cells: list[Cell], order: Order, clock: Clock | None) -> None:
    """People write 2:00 for 14:00. Where only the order of the rows shows it, they are asked."""
    timed = [cell for cell in cells if cell.when.seconds and not cell.when.zone]
    if clock == "24" or not timed:
        return
    has_late = any((c.when.seconds or 0) >= NOON + HOUR and not c.when.worded for c in timed)
    reached: dict[object, int] = {}
    if is_newest_first(timed, order):
        timed.sort(key=lambda cell: -cell.place.row)
    for cell in timed:
        seconds, is_labelled = cell.when.seconds or 0, is_later(cell)
        day, moment = (cell.column, cell.person, cell.period, cell.when.rest), cell.moment
        is_placed = cell.when.worded or moment.meal is not None or customary(moment) < NOON
        row = (cell.place, cell.when.rest)
        last = max(reached.get(day, 0), reached.get(row, 0))
        if has_late:  # twelve hours must restore the order; summer time's end explains one hour
            runs_back = HOUR < last - seconds < NOON
        else:
            runs_back = seconds < max(last, DAWN if moment.tag else 0)
        if is_labelled or (runs_back and not is_placed and HOUR <= seconds < NOON):
            if clock is None and (has_late or not is_labelled):
                shown = f"{seconds // HOUR}:{seconds // 60 % 60:02}"
                raise AmbiguousError(cell.place, shown, "分不清是上午还是下午。", "clock", CLOCKS)
            seconds += NOON
            cell.when = replace(cell.when, seconds=seconds)
        reached[day] = reached[row] = seconds


def is_newest_first(cells: list[Cell], order: Order) -> bool:
    first, last = (ways_to_read(cell.when.rest).get(order, ()) for cell in (cells[0], cells[-1]))
    if first != last:
        return [part or 0 for part in first] > [part or 0 for part in last]
    times = [cell.when.seconds or 0 for cell in cells]
    return len(times) > 2 and times == sorted(times, reverse=True)  # two rows show no order
