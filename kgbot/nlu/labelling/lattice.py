"""An utterance as cells, and the runs of cells that might fill a slot."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from kgbot.nlu.acts import Speaker
from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.parsed import HOURS, Parsed
from kgbot.nlu.text import Span
from kgbot.pack.labelling import SPEAKERS

LONGEST_SPAN = 9  # cells
DAY_HOURS = 24
BLANK = "␣"


class Cell(NamedTuple):
    """One character, or a whole number written as its unit: 餐, 后, <小时>."""

    start: int
    end: int
    text: str
    clause: int


class Candidate(NamedTuple):
    first: int  # cells
    last: int
    span: Span
    text: str


def symbol_of(number: Number) -> str:
    """Hours and days are told apart: a walk lasts the one, and an illness the other."""
    if number.kind == "hour":
        return "<钟点>"
    if number.unit == HOURS and number.low >= DAY_HOURS:
        return "<天>"
    return f"<{number.unit or ('小数' if number.decimal else '数')}>"


class Lattice:
    def __init__(self, parsed: Parsed, speaker: Speaker) -> None:
        self.parsed, self.speaker = parsed, SPEAKERS[speaker]
        self.written = [c if c.isprintable() and c != " " else BLANK for c in parsed.text.folded]
        for n in parsed.numbers:
            if n.unit or n.decimal or n.kind == "hour" or not n.spelled:
                self.written[n.start : n.end] = [symbol_of(n)] + [""] * (n.end - n.start - 1)
        self.cells = list(self.cut())
        self.candidates = list(self.join())

    def text_of(self, start: int, end: int) -> str:
        return "".join(self.written[start:end])

    def cut(self) -> Iterator[Cell]:
        """The punctuation that ends a clause is in no cell."""
        for n, clause in enumerate(self.parsed.clauses):
            starts = [place for place in range(clause.start, clause.stop) if self.written[place]]
            for start, end in pairwise([*starts, clause.stop]):
                yield Cell(start, end, self.written[start], n)

    def join(self) -> Iterator[Candidate]:
        """Every short run of one clause's cells; by last cell, then by first."""
        for last, closing in enumerate(self.cells):
            for first in range(max(last + 1 - LONGEST_SPAN, 0), last + 1):
                if self.cells[first].clause == closing.clause:
                    span = self.cells[first].start, closing.end
                    yield Candidate(first, last, span, self.text_of(*span))
