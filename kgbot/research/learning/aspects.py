"""Fit the tables that tell what a piece asks."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from kgbot.nlu.asks.aspects import ASPECTS, LEANING, cues_of
from kgbot.nlu.asks.finding import worded_pieces
from kgbot.nlu.parsed import Expectation
from kgbot.nlu.text import Span
from kgbot.nlu.understanding import Reader
from kgbot.pack.compiling.tallies import tally_line
from kgbot.pack.model import KEEP, STATEMENT, Rule
from kgbot.research.learning.weights import Line, fit

PENALTY = 0.35
LEANING_PENALTY = 1.0


class LabelledAsk(NamedTuple):
    start: int  # of the clause in which it ends
    end: int
    aspect: str
    subjects: list[Span]
    circumstances: list[Span]


class Case(NamedTuple):
    cues: set[str]
    aspects: set[str]  # any of them is right
    leans: bool | None = None  # None where the message cannot show it


def cases_in(reader: Reader, text: str, asks: list[LabelledAsk]) -> Iterator[Case]:
    pack, parsed = reader.pack, reader.read(text, Expectation())
    pieces = worded_pieces(pack, parsed)
    for n, piece in enumerate(pieces):
        start, end = parsed.text.span(piece.clause.start, piece.clause.end)
        own = [ask for ask in asks if start < ask.end <= end]
        beside = [other for other in pieces if other.clause is piece.clause]
        if len(beside) == len(own):
            own = [own[beside.index(piece)]]
        cues = cues_of(pack, parsed, piece)
        if not own:
            yield Case(cues, {STATEMENT})
            continue
        leans = any(last <= start for ask in own for _, last in ask.subjects)
        can_show = (n > 0 and any(p.entities for p in pieces[:n])) or bool(piece.entities)
        yield Case(cues, {ask.aspect for ask in own}, leans if can_show else None)


def example_cases(reader: Reader, rule: Rule) -> Iterator[Case]:
    """An answer rule's examples ask one of its aspects, and a comment's ask nothing."""
    pack = reader.pack
    aspects = {c.name for c in pack.ontology.concepts.values() if c.name in rule.aspects}
    for example in rule.examples:
        parsed = reader.read(example.turns[-1], Expectation())
        pieces = worded_pieces(pack, parsed) if example.fires and not rule.card else []
        asking = [piece for piece in pieces if piece.cues] or pieces * (len(pieces) == 1)
        if not rule.per_ask and not parsed.is_question:
            yield from (Case(cues_of(pack, parsed, piece), {STATEMENT}) for piece in pieces)
        elif rule.per_ask and len(asking) == 1 and aspects - {pack.settings.question}:
            yield Case(cues_of(pack, parsed, asking[0]), aspects)


def likeliest(lines: Mapping[str, Line], cues: Iterable[str], among: Iterable[str]) -> str:
    scores = dict.fromkeys(sorted(among), 0.0)
    for cue in cues:
        for label, weight, _ in lines[cue].votes if cue in lines else ():
            if label in scores:
                scores[label] += weight
    return max(scores, key=scores.__getitem__)


def fit_aspects(cases: list[Case]) -> dict[str, Line]:
    """A case that allows several aspects takes the one that the others make likeliest."""
    first = fit([(c.cues, c.aspects) for c in cases if len(c.aspects) == 1], PENALTY, True)
    return fit([(c.cues, {likeliest(first, c.cues, c.aspects)}) for c in cases], PENALTY, True)


def aspect_tables(cases: list[Case]) -> dict[str, list[str]]:
    leaning = [(c.cues, {KEEP} if c.leans else set[str]()) for c in cases if c.leans is not None]
    tables = {ASPECTS: fit_aspects(cases), LEANING: fit(leaning, LEANING_PENALTY, False)}
    return {
        name: [tally_line(cue, *line) for cue, line in lines.items()]
        for name, lines in tables.items()
    }
