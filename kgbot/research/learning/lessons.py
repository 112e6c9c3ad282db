"""What a labelled utterance teaches of its spans' slots, and a labelled phrase of its act."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain

import numpy as np

from kgbot.nlu.labelling.crf import Field, Scores, sharing
from kgbot.nlu.labelling.lattice import Lattice
from kgbot.nlu.labelling.span_cues import SpanCues
from kgbot.nlu.labelling.weights import Floats, odds_of
from kgbot.nlu.text import Span
from kgbot.research.learning.ftrl import Cues, Settings, fit_lessons
from kgbot.research.learning.weights import Line

FOR_SPANS = Settings(alpha=0.1, l1=13)
FOR_ACTS = Settings(alpha=0.06, l1=10)

Labelled = tuple[Lattice, SpanCues, Mapping[Span, str]]


def fit_spans(corpus: Sequence[Labelled], slots: list[str]) -> dict[str, Line]:
    cues = Cues(chain.from_iterable(sightings(labelled, slots) for labelled in corpus))
    parts, shares = sharing(slots)
    lessons = [SpanLesson(labelled, cues, slots, shares) for labelled in corpus]
    return fit_lessons(lessons, cues, parts, FOR_SPANS)


def sightings(labelled: Labelled, slots: list[str]) -> Iterator[str]:
    """A slot comes before another only where it is filled."""
    _, rows, filled = labelled
    before = [rows.following[n] for n in (-1, *map(slots.index, filled.values()))]
    return chain(*rows.opening, *rows.closing, *rows.inner, *rows.own, *before)


def fit_acts(phrases: Sequence[tuple[Collection[str], str]]) -> dict[str, Line]:
    """From each phrase's cues and act."""
    cues = Cues(cue for seen, _ in phrases for cue in seen)
    acts = sorted({act for _, act in phrases})
    lessons = [ActLesson(seen, cues, [act == right for act in acts]) for seen, right in phrases]
    return fit_lessons(lessons, cues, acts, FOR_ACTS) if lessons else {}


class ActLesson:
    """Logistic regression among rival acts."""

    def __init__(self, seen: Collection[str], cues: Cues, right: list[bool]) -> None:
        self.cues = np.unique([cues.numbers.get(cue, 0) for cue in seen])
        self.right = np.array(right, dtype=np.float32)

    def truth(self) -> Floats:
        return np.tile(self.right, (len(self.cues), 1))

    def slopes(self, weights: Floats) -> Floats:
        odds = odds_of(weights.sum(axis=0))
        return np.broadcast_to(odds / odds.sum() - self.right, weights.shape)


class SpanLesson:
    """An utterance's field, and the labelling that is right."""

    def __init__(self, labelled: Labelled, cues: Cues, slots: list[str], shares: Floats) -> None:
        lattice, rows, filled = labelled
        self.field, self.shares = Field(lattice, rows, cues.numbers), shares
        self.right: list[tuple[int, int]] = []  # candidates and their slots
        free = 0
        for n, candidate in enumerate(lattice.candidates):
            if candidate.span in filled and candidate.first >= free:
                self.right.append((n, slots.index(filled[candidate.span])))
                free = candidate.last + 1
        self.cues, self.places, seen = np.unique(
            self.field.cues, return_inverse=True, return_counts=True
        )
        self.cue_starts, lengths = seen.cumsum() - seen, np.diff(self.field.row_starts)
        self.rows = np.repeat(range(len(lengths)), lengths)[self.places.argsort(kind="stable")]

    def truth(self) -> Floats:
        spans, slots = len(self.field.last), self.shares.shape[1]
        nothing = Scores(np.zeros((spans, slots)), np.zeros((slots + 1, slots)))
        return -self.by_cue(self.less_the_truth(nothing))

    def slopes(self, weights: Floats) -> Floats:
        chances = self.field.chances(self.field.scores((weights @ self.shares)[self.places]))
        return self.by_cue(self.less_the_truth(chances))

    def less_the_truth(self, chances: Scores) -> Scores:
        before = -1
        for candidate, slot in self.right:
            chances.spans[candidate, slot] -= 1
            chances.following[before, slot] -= 1
            before = slot
        return chances

    def by_cue(self, slopes: Scores) -> Floats:
        by_slot = np.add.reduceat(self.field.by_row(slopes)[self.rows], self.cue_starts)
        return by_slot @ self.shares.T
