"""Cut a message into pieces that hold at most one question each."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from kgbot.nlu.parsed import ASKABLE, Clause, Mention, Parsed
from kgbot.nlu.text import Span
from kgbot.pack.model import Concept

QUESTION_ENDS = "<问句收尾>"
POLITENESS = "<问话的客套>"
NUMBER = "#"
SHORTEST_QUESTION = 3  # characters


class Piece(Struct, eq=False):
    """A clause, or a part of one. Its places are in the folded text."""

    start: int
    stop: int
    clause: Clause
    mentions: list[Mention]

    @property
    def cues(self) -> list[Concept]:
        """The aspects that its question words point to."""
        return [m.concept for m in self.mentions if m.concept.role == "aspect"]

    @property
    def entities(self) -> list[Mention]:
        return [mention for mention in self.mentions if is_entity(mention.concept)]

    def holding(self, spans: list[Span]) -> list[Span]:
        return [span for span in spans if self.start <= span[0] < self.stop]


def is_entity(concept: Concept) -> bool:
    """Something that a question can be about, and that is more than a turn of phrase."""
    return concept.role in ASKABLE and bool(concept.slot or concept.whole or concept.scales)


def pieces_of(parsed: Parsed) -> list[Piece]:
    return [piece for clause in parsed.clauses for piece in parts(parsed, clause)]


def parts(parsed: Parsed, clause: Clause) -> Iterator[Piece]:
    """能吃什么水果好要注意什么 is cut where one question has ended and another is still to come."""
    cuts = [clause.start]
    if len(cues := clause.with_role("aspect")) > 1:
        for start, end in parsed.hits.get(QUESTION_ENDS, ()):
            is_inside = cuts[-1] < start and end + SHORTEST_QUESTION <= clause.stop
            is_asked = any(cuts[-1] <= cue.start and cue.end <= end for cue in cues)
            goes_on = any(end < cue.start < clause.stop for cue in cues)
            if is_inside and is_asked and goes_on and {start, end} <= set(parsed.edges):
                cuts.append(end)
    if len(cuts) == 1:
        yield Piece(clause.start, clause.stop, clause, clause.mentions)
        return
    for start, end in pairwise([*cuts, clause.end]):
        own = [mention for mention in clause.mentions if start < mention.end <= end]
        yield Piece(start, min(end, clause.stop), clause, own)


def tokens(parsed: Parsed, piece: Piece, symbols: list[tuple[Mention, str]]) -> list[str]:
    """Its characters, without courtesies, and with a symbol for each number and given mention."""
    first = piece.start
    cells = list(parsed.text.folded[first : piece.stop])

    def put(span: Span, symbol: str) -> None:
        if first <= span[0] < span[1] <= piece.stop:
            cells[span[0] - first : span[1] - first] = [""] * (span[1] - span[0] - 1) + [symbol]

    for span in parsed.hits.get(POLITENESS, ()):
        put(span, "")
    for mention, symbol in symbols:
        for span in mention.pieces:
            put(span, symbol if span is mention.pieces[-1] else "")
    for number in piece.clause.numbers:
        if number.decimal or not number.spelled:
            put(number.span, NUMBER * (number.kind != "marker"))
    return [cell for cell in cells if cell.strip(" 、")]
