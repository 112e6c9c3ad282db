"""A semi-Markov conditional random field: the chance of each span and slot, given all the others.

A labelling is a set of spans that do not overlap, each with a slot. Its log odds are the weights of
the spans' cues, and of each slot's following the slot before it, however far back that is.
"""

from collections.abc import Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from kgbot.nlu.labelling.lattice import Lattice
from kgbot.nlu.labelling.span_cues import SpanCues
from kgbot.nlu.labelling.weights import Floats, Indices, odds_of
from kgbot.pack.labelling import slot_parts


def sharing(slots: Sequence[str]) -> tuple[list[str], Floats]:
    """The labels that weights have, and for each of them a 1 under the slots that share it."""
    parts = sorted({part for slot in slots for part in slot_parts(slot)})
    shares = [[part in slot_parts(slot) for slot in slots] for part in parts]
    return parts, np.array(shares, dtype=np.float32)


class Scores(NamedTuple):
    """Log odds, chances or slopes, with a column for each slot."""

    spans: Floats  # a row for each candidate
    following: Floats  # a row for each slot that may have come before, and then for none


class Field:
    """One utterance, with its cues as numbers. Number 0 is no cue, and never has a weight."""

    def __init__(self, lattice: Lattice, cues: SpanCues, numbers: Mapping[str, int]) -> None:
        rows = [list(filter(None, map(numbers.get, row))) or [0] for row in chain(*cues)]
        self.cues: Indices = np.fromiter(chain(*rows), np.intp)
        self.row_starts: Indices = np.cumsum([0, *map(len, rows)])
        self.parts = [slice(*ends) for ends in pairwise(np.cumsum([0, *map(len, cues)]))]
        self.first: Indices = np.array([c.first for c in lattice.candidates])
        self.last: Indices = np.array([c.last for c in lattice.candidates])
        starts = np.searchsorted(self.last, range(len(lattice.cells) + 1)).tolist()
        # For each cell: the candidates that end with it, and the cells that they start with.
        self.steps = [
            (slice(low, high), slice(n + 1 - high + low, n + 1))
            for n, (low, high) in enumerate(pairwise(starts))
        ]

    def scores(self, weights: Floats) -> Scores:
        """From a row of weights for each of `cues`."""
        sums = np.add.reduceat(weights, self.row_starts[:-1])
        opening, closing, inner, own, following = (sums[part] for part in self.parts)
        so_far = inner.cumsum(axis=0, dtype=float)
        spans = own + (opening + inner - so_far)[self.first] + (closing + so_far)[self.last]
        return Scores(spans, following.astype(float))

    def by_row(self, slopes: Scores) -> Floats:
        """The reverse of `scores`: for each row of cues, the sum over the spans that have it."""
        opening, closing = np.zeros((2, len(self.steps), slopes.spans.shape[1]))
        for n, (ending, starting) in enumerate(self.steps):
            opening[starting] += slopes.spans[ending]
            closing[n] = slopes.spans[ending].sum(axis=0)
        inner = (opening - closing).cumsum(axis=0) + closing
        return np.concatenate([opening, closing, inner, *slopes], dtype=np.float32)

    def chances(self, scores: Scores) -> Scores:
        """Forward and backward over the cells. A state is the last slot that has been filled."""
        odds, following = map(odds_of, scores)
        cells, slots = len(self.steps), odds.shape[1]
        states, entering = np.zeros((cells + 1, slots + 1)), np.empty((cells, slots))
        states[0, -1], totals = 1, []
        for n, (ending, starting) in enumerate(self.steps):
            entering[n] = states[n] @ following
            odds[ending] *= entering[starting]
            state = states[n + 1]
            state[:-1] = odds[ending].sum(axis=0)
            state += states[n]
            totals.append(total := state.sum())
            state /= total
            entering[starting] /= total

        entering = states[:-1] @ following
        opened, ahead = np.zeros((cells, slots)), np.ones(slots + 1)
        for n, (ending, starting) in reversed(list(enumerate(self.steps))):
            ahead /= totals[n]
            odds[ending] *= ahead[:-1]
            opened[starting] += odds[ending]
            ahead += following @ (opened[n] / entering[n])
        return Scores(odds, following * (states[:-1].T @ (opened / entering)))
