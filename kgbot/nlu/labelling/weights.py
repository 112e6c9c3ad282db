"""A mined table as a matrix: a row for each cue, and a column for each label."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from kgbot.pack.model import Tallies

Floats = NDArray[np.floating]
Indices = NDArray[np.intp]

LARGEST_SCORE = 40  # so that no edited weight can overflow


def odds_of(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores.clip(-LARGEST_SCORE, LARGEST_SCORE))
    return odds


class Weights:
    """Row 0 stands for every cue that the table lacks."""

    def __init__(self, table: Tallies, labels: Sequence[str] = ()) -> None:
        self.labels = labels or sorted({label for line in table.values() for label in line.votes})
        self.numbers = {cue: n for n, cue in enumerate(table, start=1)}
        self.entries = [(), *((line.where,) for line in table.values())]
        self.rows = np.zeros((len(table) + 1, len(self.labels)))
        columns = {label: n for n, label in enumerate(self.labels)}
        for n, line in enumerate(table.values(), start=1):
            for label, weight in line.votes.items():
                if label in columns:
                    self.rows[n, columns[label]] = weight

    def odds(self, cues: Iterable[str]) -> Floats:
        numbers = sorted(filter(None, map(self.numbers.get, cues)))  # so that sums never vary
        return odds_of(self.rows[numbers].sum(axis=0))

    def chances(self, cues: Iterable[str]) -> dict[str, float]:
        """Where each label is a yes or no of its own."""
        odds = self.odds(cues)
        return dict(zip(self.labels, (odds / (1 + odds)).tolist(), strict=True))

    def shares(self, cues: Iterable[str]) -> dict[str, float]:
        """Where exactly one label is right."""
        odds = self.odds(cues)
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))
