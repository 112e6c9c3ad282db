"""Tell a table's headings from its titles and rows, and read what each heading says."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest

from kgbot.records.importing.contents import Row, is_date, is_full_date, when_in
from kgbot.records.importing.values import parse_value
from kgbot.records.importing.words import WORDS, find, moment_in, names_other, says_only_when

BRACKETS = re.compile(r"[(\[].*?[)\]]")
SENTENCE = re.compile(r"[,。;]|:\D")
MAX_HEADING = 80
MAX_TITLE_ROWS = 30
MAX_TURNED_ROWS = 2000
MEALS = ("早餐", "午餐", "晚餐")


@lru_cache(1024)
def role_of(heading: str) -> str:
    """A role from the vocabulary; or `other`, `reading`, `meal` or `result`; or nothing."""
    if not heading or len(heading) > MAX_HEADING:
        return ""
    heading = WORDS.reminder.sub("", heading)
    if names_other(heading) and not WORDS.roles["control"].search(heading):
        return "other"
    if WORDS.weekday.search(heading):
        return "other"  # a calendar, whose columns are different days
    moment = moment_in(heading)
    bare = BRACKETS.sub("", heading).strip()
    role = "" if SENTENCE.search(bare) else find(WORDS.roles, bare)
    if role in ("date", "time") and moment.meal and not moment.tag:
        return "other"  # when the meal was eaten
    if role and not (moment.tag and says_only_when(heading) and role != "label"):
        return role
    source = WORDS.sensor.sub("", heading)
    if WORDS.glucose.search(heading) or (source != heading and says_only_when(source)):
        return "reading"
    if not says_only_when(heading):
        return ""
    if moment.tag:
        return "reading"
    if moment.meal or when_in(heading).seconds is not None:
        return "meal"
    return "result" if WORDS.result.search(heading) or find(WORDS.units, heading) else ""


def may_be_headings(row: Row) -> bool:
    filled = [cell for cell in row if cell]
    if filled and filled[0].startswith("---"):
        return False  # a rule between two tables
    return not any(parse_value(c) or is_date(c) for c in filled) and any(map(role_of, filled))


def starts_table(rows: Sequence[Row]) -> bool:
    """Whether these are dated rows of numbers, and not a title with a date in it."""
    is_record = any(map(is_full_date, rows[0])) and any(map(parse_value, rows[0]))
    return is_record and not any(map(may_be_headings, rows[1:]))


def groups_headings(row: Row, beneath: Row) -> bool:
    """Whether a row above the headings is part of them (早餐 over 前 and 后), and not a title."""
    if role_of(row[0]) == "date" and any(row[1:]) and not beneath[0]:
        return True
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


def with_meals(headings: Sequence[str]) -> list[str]:
    """Where 餐后 is repeated along a row, each belongs to the meal on its left."""
    counts, hours = Counter(headings), [moment_in(meal).meal for meal in MEALS]
    named, meal, used = [], -1, set[str]()
    for heading in headings:
        moment = moment_in(heading)
        is_open = moment.tag.startswith("餐") and moment.meal is None
        if role_of(heading) in ("reading", "meal") and moment.hour in hours and not is_open:
            meal, used = hours.index(moment.hour), set()
        elif is_open and counts[heading] > 1 and role_of(heading) == "reading":
            if meal < 0 or heading in used or moment.tag == "餐前":
                meal, used = (meal + 1) % len(MEALS), set()
            used.add(heading)
            heading = f"{MEALS[meal]} {heading}"
        named.append(heading)
    return named


def dates_across(row: Row) -> bool:
    across = [cell for cell in row[1:] if cell and role_of(cell) != "other"]
    if not across or is_date(row[0]) or role_of(row[0]) in ("reading", "meal", "result", "other"):
        return False
    return all(map(is_date, across)) and (len(across) > 1 or is_full_date(across[0]))


def upright(rows: list[list[str]]) -> Iterator[tuple[list[list[str]], int | None]]:
    """The rows in runs. Each grid whose dates run across is turned, and says where it began."""
    starts = [n for n, row in enumerate(rows[:MAX_TURNED_ROWS]) if dates_across(row)]
    starts = [
        n
        for n, end in pairwise([*starts, len(rows)])
        if any(row and role_of(row[0]) == "reading" for row in rows[n + 1 : end])
    ]
    if not starts or starts[0] >= MAX_TITLE_ROWS or len(rows) > starts[-1] + MAX_TITLE_ROWS:
        yield rows, None
        return
    yield rows[: starts[0]], None
    for start, end in pairwise([*starts, len(rows)]):
        last = max(n for n in range(start, end) if any(rows[n][1:])) + 1
        grid = [["", *rows[start][1:]], *rows[start + 1 : last]]
        yield [list(cells) for cells in zip_longest(*grid, fillvalue="")], start
        yield [row for row in rows[last:end] if row and not role_of(row[0])], None
