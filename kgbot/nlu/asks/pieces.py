"""Cut a message into pieces that hold at most one question each."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from kgbot.nlu.parsed import ASKABLE, Clause, Mention, Parsed
from kgbot.nlu.scanner import CLAUSE_CLOSERS, PUNCTUATION
from kgbot.nlu.text import Span
from kgbot.pack.model import Concept

QUESTION_ENDS = "<问句收尾>"
TAG_QUESTIONS = "<求证>"
POLITENESS = "<问话的客套>"
CLAUSE_LISTS = ("mentions", "cues", "numbers", "unknown", "unread")
NUMBER = "#"
SHORTEST_QUESTION = 3  # characters


class Piece(Struct, eq=False):
    """A clause, or a part of one. Its places are in the folded text."""

    start: int
    stop: int
    clause: Clause
    mentions: list[Mention]
    numbers: range  # of the message's clauses that it lies in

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
    edges = set(parsed.edges)
    closers = {a: b for a, b in sorted(parsed.hits.get(QUESTION_ENDS, ())) if {a, b} <= edges}
    return [piece for whole in rejoined(parsed) for piece in parts(*whole, closers)]


def rejoined(parsed: Parsed) -> list[tuple[Clause, range]]:
    """A question is not parted from its tag (，对吗), nor by a word that opens a clause (就是)."""
    ends = {end for _, end in parsed.hits.get(CLAUSE_CLOSERS, ())} | parsed.text.pauses
    clauses: list[tuple[Clause, range]] = []
    for n, clause in enumerate(parsed.clauses):
        last, numbers = clauses[-1] if clauses else (clause, range(0))
        is_glued = last.stop == clause.start and clause.start not in ends and len(numbers) == 1
        is_glued &= last.is_question != clause.is_question
        is_tag = n > 0 and (clause.start, clause.stop) in parsed.hits.get(TAG_QUESTIONS, ())
        if (is_glued or is_tag) and last.line == clause.line:
            lists = {key: getattr(last, key) + getattr(clause, key) for key in CLAUSE_LISTS}
            whole = replace(clause, start=last.start, is_question=True, **lists)
            clauses[-1] = whole, range(numbers.start, n + 1)
        else:
            clauses.append((clause, range(n, n + 1)))
    return clauses


def parts(clause: Clause, numbers: range, closers: dict[int, int]) -> Iterator[Piece]:
    """有哪些症状要注意什么 is cut where one question has ended and another is still to come."""
    cuts = [clause.start]
    if len(cues := clause.with_role("aspect")) > 1:
        for start in filter(closers.__contains__, range(clause.start, clause.stop)):
            end = closers[start]
            is_inside = cuts[-1] < start and end + SHORTEST_QUESTION <= clause.stop
            is_asked = any(cuts[-1] <= cue.start and cue.end <= end for cue in cues)
            goes_on = any(end < cue.start < clause.stop for cue in cues)
            if is_inside and is_asked and goes_on:
                cuts.append(end)
    if len(cuts) == 1:
        yield Piece(clause.start, clause.stop, clause, clause.mentions, numbers)
        return
    for start, end in pairwise([*cuts, clause.end]):
        own = [mention for mention in clause.mentions if start < mention.end <= end]
        yield Piece(start, min(end, clause.stop), clause, own, numbers)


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
    return [cell for cell in cells if cell.strip(PUNCTUATION)]
