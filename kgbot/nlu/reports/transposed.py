"""A report that gives all its names, then all its results, then all its ranges."""

from kgbot.nlu.reports.labels import is_bracketed, is_time, words_in
from kgbot.nlu.reports.rows import Row
from kgbot.nlu.reports.tokens import Token

FEWEST_COLUMNS = 2


def columns_of(row: Row) -> list[Row]:
    """A row for each result, if there are just as many names. Otherwise the row itself."""
    results = [cell for cell in row.figures if cell.kind == "number"]
    if len(results) < FEWEST_COLUMNS:
        return [row]
    words = [word for word in words_in(row.label) if not is_bracketed(word, row.label)]
    known = [n for n, word in enumerate(words) if any(token.kind == "name" for token in word)]
    names = words[known[0] :] if known[1:] else []
    ranges, units = row.of_kind("range", "limit"), row.of_kind("unit")
    if len(names) != len(results) or any(map(is_time, names)) or len(ranges) not in (0, len(names)):
        return [row]
    return [
        Row(name, [result, *nth(units, n, results), *nth(ranges, n, results)], whole=row)
        for n, (name, result) in enumerate(zip(names, results, strict=True))
    ]


def nth(cells: list[Token], n: int, results: list[Token]) -> list[Token]:
    return cells[n : n + 1] if len(cells) == len(results) else []
