"""Group a report's tokens into rows: a label, and the cells that follow it in any order."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from msgspec import Struct

from kgbot.nlu.reports.tokens import Kind, Token

LABELS: tuple[Kind, ...] = ("name", "word", "affix", "field")
FIGURES: tuple[Kind, ...] = ("number", "limit", "range", "grade")
DASHES = ("-", "—", "--")
CLOSERS = ")]"
ENDS = re.compile(r"(-?[\d.]+)%?[^\d.]+([\d.]+)")
ROW_NUMBER = re.compile(r"\d{1,3}")


class Row(Struct):
    label: list[Token]  # all that stands before its cells, a row number or a sentence included
    cells: list[Token]
    following: Token | None = None
    whole: "Row | None" = None  # the table, if this is one of its columns

    def of_kind(self, *kinds: Kind) -> list[Token]:
        return [cell for cell in self.cells if cell.kind in kinds]

    @property
    def figures(self) -> list[Token]:
        """A dash beside a number is an empty cell, and no negative result."""
        found = self.of_kind(*FIGURES)
        has_number = any(cell.kind == "number" for cell in found)
        return [cell for cell in found if not (has_number and cell.text in DASHES)]

    @property
    def end(self) -> int:
        """After its last cell, and any bracket that closes on it."""
        return max(c.end for c in self.cells if c.kind not in ("gap", "line") or c.text in CLOSERS)


def rows_of(tokens: list[Token]) -> Iterator[Row]:
    row = Row([], [])
    for token, is_label in zip(tokens, in_labels(tokens), strict=True):
        if is_label and row.of_kind(*FIGURES):
            number = row_number(row)
            row.following = token
            yield row
            row = Row(number, [])
        if is_label:
            row.label, row.cells = [*row.label, *row.cells, token], []
        else:
            row.cells.append(token)
    if row.of_kind(*FIGURES):
        yield row


def in_labels(tokens: list[Token]) -> Iterator[bool]:
    """A line that holds a label gives it all that comes before: its number, or a flag."""
    for _, group in groupby(enumerate(tokens), key=lambda item: item[1].kind == "line"):
        line = list(group)
        own = [is_in_a_label(tokens, n) for n, _ in line]
        lead = [token for _, token in line[: own.index(True)]] if any(own) else []
        figures = [token for token in lead if token.kind in FIGURES and token.text not in DASHES]
        if figures[1:] or not all(ROW_NUMBER.fullmatch(token.text) for token in figures):
            lead = []  # the end of the row above
        yield from [True] * len(lead) + own[len(lead) :]


def is_in_a_label(tokens: list[Token], n: int) -> bool:
    token, before, after = tokens[n], tokens[max(n - 1, 0)], tokens[n + 1 : n + 4]
    if token.kind in LABELS:
        return token.kind != "affix" or not (before.kind in FIGURES or before.kind == "unit")
    runs_on = bool(after) and after[0].kind in ("name", "word") and not after[0].is_spaced
    is_joined = before.kind in ("name", "word") and not token.is_spaced
    if token.kind in ("flag", "filler") or token.text in DASHES:  # the 高 of 高尔基, the - of TG-Ab
        is_cell = before.kind in (*FIGURES, "unit") and runs_on and after[0].kind == "name"
        return runs_on and (is_joined or (token.text.isalpha() and not is_cell))
    if token.kind == "grade":
        return runs_on and token.text.isalpha() and after[0].kind == "word"
    if token.kind in ("number", "range") and before.kind == "word" and is_joined:  # CYFRA21-1 2.5
        is_whole = "." not in token.text
        near = takewhile(lambda other: other.kind != "line", after)
        return is_whole and (runs_on or any(other.kind == "number" for other in near))
    return False


def row_number(row: Row) -> list[Token]:
    """Takes from the row a last whole number that stands apart after its result."""
    figures = row.of_kind(*FIGURES)
    last = figures[-1]
    at = row.cells.index(last)
    is_apart = last.is_spaced or (at > 0 and row.cells[at - 1].text in ("\n", "|", "(", ";"))
    has_result = any(cell.kind != "range" for cell in figures[:-1])
    begins_line = at > 0 and row.cells[at - 1].kind == "line"  # else it may be a second result
    breaks = ("gap", "line") if begins_line else ("gap",)
    is_last = all(cell.kind in breaks for cell in row.cells[at + 1 :])
    if not (is_apart and has_result and is_last and ROW_NUMBER.fullmatch(last.text)):
        return []
    row.cells, number = row.cells[:at], row.cells[at:]
    return number


def ends_of(cell: Token) -> tuple[float | None, float | None]:
    """Of a number, a range, or a limit such as <5.2."""
    if match := cell.kind == "range" and ENDS.fullmatch(cell.text):
        return float(match[1]), float(match[2])
    figure = float(cell.text.lstrip("<>≤≥≦≧="))
    return None if cell.text[0] in "<≤≦" else figure, None if cell.text[0] in ">≥≧" else figure
