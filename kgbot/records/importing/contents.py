"""What a column holds, judged by a sample of its cells."""

import re
from collections.abc import Callable, Sequence

from kgbot.records.importing.clocks import ANY_HALF, When, split_clock
from kgbot.records.importing.dates import ways_to_read
from kgbot.records.importing.outcome import CellError
from kgbot.records.importing.values import parse_value
from kgbot.records.importing.words import WORDS, names_moment, says_only_when

Row = Sequence[str]
SHORT_NUMBER = re.compile(r"\d{1,5}([.,]\d+)?")


def column_of(rows: Sequence[Row], n: int) -> list[str]:
    return [row[n] for row in rows if n < len(row) and not WORDS.blank.match(row[n])]


def mostly(rows: Sequence[Row], n: int, test: Callable[[str], object]) -> bool:
    cells = column_of(rows, n)
    return 2 * sum(map(bool, map(test, cells))) > len(cells)


def when_in(cell: str) -> When:
    try:
        return split_clock(cell)
    except CellError:
        return When("")


def is_date(cell: str) -> bool:
    return bool(ways_to_read(when_in(cell).rest))


def is_full_date(cell: str) -> bool:
    """One that needs no heading: 12.5 and 14 could as well be readings."""
    return not SHORT_NUMBER.fullmatch(cell) and is_date(cell)


def is_clock(cell: str) -> bool:
    when = when_in(cell)
    return not SHORT_NUMBER.fullmatch(cell) and when.seconds is not None and not when.rest


def is_word(cell: str) -> bool:
    return parse_value(cell) is None and not any(map(str.isdigit, cell))


def is_label(cell: str) -> bool:
    return names_moment(cell) or bool(ANY_HALF.fullmatch(cell))


def is_unit(cell: str) -> bool:
    return any(words.fullmatch(cell) for words in WORDS.units.values())


def has_tenths(cell: str) -> bool:
    value = parse_value(cell)
    return value is not None and any(number % 1 for number in value.numbers)


def names_measure(cell: str) -> bool:
    return bool(WORDS.glucose.search(cell)) and says_only_when(WORDS.glucose.sub("", cell))


def best_dates(rows: Sequence[Row], among: Sequence[int]) -> list[int]:
    """Of several columns of dates, the one that moves on, and that says most about when."""

    def worth(n: int) -> tuple[bool, ...]:
        cells = column_of(rows, n)
        first = when_in(cells[0])
        return len(set(cells)) > 1, first.zone is not None, first.seconds is not None

    return sorted((n for n in among if mostly(rows, n, is_full_date)), key=worth, reverse=True)[:1]
