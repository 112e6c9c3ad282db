"""The phrases that might fill a slot: the reading's mentions, and the mined terms."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from ahocorasick import Automaton
from msgspec import Struct

from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.parsed import HOURS, Mention, Parsed
from kgbot.nlu.text import Span
from kgbot.pack.model import Where

DAY_HOURS = 24

T = TypeVar("T")


class Term(NamedTuple):
    usual: str  # the slot that it fills most often
    share: float  # of the slots that it fills, how many are that one
    grade: str  # how often it fills a slot at all, in tenths
    entries: tuple[Where, ...]


def term_of(seen: int, fills: Mapping[str, float], *entries: Where) -> Term:
    """One more sighting is assumed, so that a term seen once is not taken for certain."""
    usual, filled = max(fills, key=fills.__getitem__), sum(fills.values())
    grade = str(int(10 * filled / (seen + 1)))
    return Term(usual, fills[usual] / (abs(filled) + 1), grade, entries)


NO_TERM = Term("", 0, "无", ())


class Phrase(Struct, eq=False, gc=False):
    start: int
    end: int
    term: Term = NO_TERM
    guess: str = ""  # the slot that its term fills most often, or else that of its mention
    slot: str = ""
    mention: Mention | None = None
    is_value: bool = False  # the number of a measure
    chance: float = 1  # that it fills its slot
    cues: tuple[str, ...] = ()  # those that speak both for its edges and for its slot


def symbol_of(number: Number) -> str:
    """Hours and days are told apart: a walk lasts the one, and an illness the other."""
    if number.kind == "hour":
        return "<钟点>"
    if number.unit == HOURS and number.low >= DAY_HOURS:
        return "<天>"
    return f"<{number.unit or ('小数' if number.decimal else '数')}>"


class Shape:
    """A message with each number written as its unit, as terms are: 餐后<小时>."""

    def __init__(self, parsed: Parsed) -> None:
        self.cells = list(parsed.text.folded)  # each character, or the symbol of its number
        self.offsets = list(range(len(self.cells) + 1))
        written = self.cells.copy()
        for clause in parsed.clauses:
            for n in clause.numbers:
                if n.unit or n.decimal or n.kind == "hour" or not n.spelled:
                    symbol = symbol_of(n)
                    self.cells[n.start : n.end] = [symbol] * (n.end - n.start)
                    written[n.start : n.end] = [symbol] + [""] * (n.end - n.start - 1)
        self.text = "".join(written)
        if self.text != parsed.text.folded:
            self.offsets = [0, *accumulate(map(len, written))]

    def of(self, start: int, end: int) -> str:
        return self.text[self.offsets[start] : self.offsets[end]]


class TermFinder(Generic[T]):
    def __init__(self, terms: Mapping[str, T]) -> None:
        self.automaton = Automaton()
        for term, value in terms.items():
            self.automaton.add_word(term, (len(term), value))
        self.automaton.make_automaton()

    def find(self, shape: Shape) -> Iterator[tuple[Span, T]]:
        """A term that would cut a number's symbol in two is not there."""
        offsets = shape.offsets
        for last, (length, value) in self.automaton.iter(shape.text) if len(self.automaton) else ():
            first = last + 1 - length
            start, end = bisect(offsets, first) - 1, bisect(offsets, last + 1) - 1
            if offsets[start] == first and offsets[end] == last + 1:
                yield (start, end), value


def read_phrases(parsed: Parsed) -> dict[Span, Phrase]:
    """The mentions that have a slot. A reading adds its value, a finding its last piece."""
    found = {}
    for clause in parsed.clauses:
        for mention in clause.mentions:
            pieces, number, concept = mention.pieces, mention.number, mention.concept
            if slot := concept.slot:
                span = pieces[0][0], pieces[0 if number else -1][1]
                found[span] = Phrase(*span, NO_TERM, slot, slot, mention)
                if pieces[1:] and concept.role == "finding":
                    found[pieces[-1]] = Phrase(*pieces[-1], NO_TERM, slot, slot, mention)
            if number and (slot := concept.value_slot):
                found[number] = Phrase(*number, NO_TERM, slot, slot, mention, is_value=True)
    return found


def all_phrases(parsed: Parsed, terms: Iterable[tuple[Span, Term]]) -> list[Phrase]:
    phrases = read_phrases(parsed)
    for span, term in terms:
        if phrase := phrases.get(span):
            phrase.term, phrase.guess = term, term.usual
        else:
            phrases[span] = Phrase(*span, term, term.usual)
    return list(phrases.values())


def apart(phrases: Iterable[Phrase]) -> list[Phrase]:
    """In the order of the text, those that overlap no likelier one."""
    taken: set[int] = set()
    chosen = []
    for phrase in sorted(phrases, key=attrgetter("chance"), reverse=True):
        if taken.isdisjoint(places := range(phrase.start, phrase.end)):
            taken.update(places)
            chosen.append(phrase)
    return sorted(chosen, key=attrgetter("start"))


def is_denied(phrase: Phrase) -> bool:
    """A denied finding is reported among the findings. As a slot it would read as a complaint."""
    mention = phrase.mention
    return mention is not None and mention.status == "absent" and mention.concept.role == "finding"
