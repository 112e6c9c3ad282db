"""Add up the weights that a mined table gives to some cues."""

from collections.abc import Iterable
from math import exp
from struct import Struct

from kgbot.pack.model import Tallies

TENTHS = 10  # weights are counted in tenths
BITS = 32
ZERO = 1 << BITS - 1  # what a label's bits hold when its score is nothing
LARGEST_SCORE = 300


def chance(score: int) -> float:
    """Of a label that is a yes or no of its own."""
    return 1 / (1 + exp(-score / TENTHS)) if score > -LARGEST_SCORE else 0.0


class Table:
    """Each line is kept as one integer, with bits for each label, so that one sum adds them all."""

    def __init__(self, tallies: Tallies) -> None:
        self.labels = sorted({label for tally in tallies.values() for label in tally.votes})
        units = {label: 1 << BITS * n for n, label in enumerate(self.labels)}
        self.lines = dict.fromkeys(tallies, 0)
        for cue, tally in tallies.items():
            for label, weight in tally.votes.items():
                self.lines[cue] += round(weight * TENTHS) * units[label]
        self.zeros = ZERO * sum(units.values())
        self.layout = Struct(f"<{len(self.labels)}i")

    def scores(self, cues: Iterable[str]) -> tuple[int, ...]:
        """For each label, the sum of the cues' weights."""
        signed = sum(filter(None, map(self.lines.get, cues)), self.zeros) ^ self.zeros
        return self.layout.unpack(signed.to_bytes(self.layout.size, "little"))
