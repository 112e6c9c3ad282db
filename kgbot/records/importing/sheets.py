"""A diary's file as sheets of text cells."""

import re
from collections import Counter

from kgbot.records.importing.outcome import FileRefusedError
from kgbot.sheets.reading import (
    SEPARATORS,
    NotATableError,
    Sheet,
    SheetError,
    read_sheets,
    rows_of,
    unclosed,
)

SAMPLE = 20_000


def diary_sheets(content: bytes) -> list[Sheet]:
    try:
        return read_sheets(content, diary_rows)
    except NotATableError as error:
        raise FileRefusedError(f"{error}请从血糖仪的应用里导出表格。") from None
    except SheetError as error:
        raise FileRefusedError(str(error)) from None


def diary_rows(text: str) -> list[list[str]]:
    separator = max(SEPARATORS, key=lambda mark: regularity(text[:SAMPLE], mark))
    rows = rows_of(text, separator)
    if '"' in text:
        check_quotes(rows, separator)
    return rows


def regularity(sample: str, separator: str) -> int:
    """How many lines have the separator's commonest count, outside quotes."""
    lines = re.sub(r'"[^"\n]*"', "", sample).splitlines()
    counts = Counter(line.count(separator) for line in lines if separator in line)
    return counts.total() + max(counts.values(), default=0)


def check_quotes(rows: list[list[str]], separator: str) -> None:
    """A quote that is never closed swallows the rows after it, which would be lost unnoticed."""
    swallowed = re.compile(rf"[\r\n][^\r\n]{{0,80}}\d[-/.月]\d[^\r\n]{{0,80}}[{separator}]")
    for number, row in enumerate(rows, 1):
        if any(swallowed.search(cell) for cell in row):
            raise SheetError(unclosed(number))
