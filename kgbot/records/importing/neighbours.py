"""Complete each reading's date and time from the rows around it, as a person would."""

import re
from collections import defaultdict
from itertools import groupby, pairwise

from msgspec.structs import replace

from kgbot.records.importing.cells import Cell
from kgbot.records.importing.clocks import DAY, hour_of_day
from kgbot.records.importing.dates import ways_to_read
from kgbot.records.importing.outcome import AmbiguousError, Clock, Order
from kgbot.records.importing.words import WORDS, Moment

HOUR = 3600
NOON = 12 * HOUR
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

    for above, cell in pairwise(cells):
        if not cell.when.rest and cell.column is above.column and clock(cell) > clock(above):
            cell.when = replace(cell.when, rest=above.when.rest)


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
    """Whether its label puts a bare clock twelve hours on: 2:00 午餐后, 3:00 下午."""
    when, moment = cell.when, cell.moment
    if when.worded or when.zone or not HOUR <= (seconds := when.seconds or 0) < NOON + HOUR:
        return False
    words, hour = f"{cell.labels} {cell.column.heading}", seconds // HOUR
    if half := WORDS.morning.search(words) or WORDS.afternoon.search(words):
        return hour_of_day(hour, half[0]) > hour
    if moment.meal is None and moment.tag not in ("睡前", "夜间"):
        return False
    apart = (seconds + NOON - customary(moment)) % DAY
    return min(apart, DAY - apart) <= NEAR_ITS_MEAL


def settle_halves(cells: list[Cell], order: Order, clock: Clock | None) -> None:
    """People write 2:00 for 14:00. Where only the order of the rows shows it, they are asked."""
    bare = [c for c in cells if c.when.seconds and not (c.when.worded or c.when.zone)]
    if clock == "24" or not bare:
        return
    has_late = any((cell.when.seconds or 0) >= NOON + HOUR for cell in bare)
    reached: dict[object, int] = {}
    for cell in reversed(bare) if not has_late and is_newest_first(bare, order) else bare:
        seconds, is_labelled = cell.when.seconds or 0, is_later(cell)
        if has_late and not is_labelled:
            continue
        day, moment = (cell.column, cell.person, cell.period, cell.when.rest), cell.moment
        is_placed = moment.meal is not None or customary(moment) < NOON
        follows = seconds < reached.get(day, 0) or (moment.tag and seconds < 5 * HOUR)
        if is_labelled or (not is_placed and HOUR <= seconds < NOON and follows):
            if clock is None and (has_late or not is_labelled):
                shown = f"{seconds // HOUR}:{seconds // 60 % 60:02}"
                raise AmbiguousError(cell.place, shown, "分不清是上午还是下午。", "clock", CLOCKS)
            seconds += NOON
            cell.when = replace(cell.when, seconds=seconds)
        reached[day] = seconds


def is_newest_first(cells: list[Cell], order: Order) -> bool:
    first, last = (ways_to_read(cell.when.rest).get(order, ()) for cell in (cells[0], cells[-1]))
    if first != last:
        return [part or 0 for part in first] > [part or 0 for part in last]
    return all((a.when.seconds or 0) >= (b.when.seconds or 0) for a, b in pairwise(cells))
