"""Fit sparse weights one lesson at a time, by FTRL-Proximal (McMahan and others, KDD 2013)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple, Protocol

import numpy as np

from kgbot.nlu.labelling.weights import Floats, Indices
from kgbot.research.learning.weights import MIN_SEEN, Line

L2 = 10
DROPOUT = 0.1
EPOCHS = 6
FEWEST_STEPS, MOST_EPOCHS = 2000, 100  # a small corpus is gone through more often
SNAPSHOTS = 16  # of the second half of the fit; their mean is steadier than the last weights


class Settings(NamedTuple):
    alpha: float  # the size of the first steps
    l1: float  # a weight is zero until its slopes add up to this


class Lesson(Protocol):
    """Each method gives a row for each of its cues, with a column for each label."""

    cues: Indices

    def truth(self) -> Floats:
        """How often the cue goes with the label."""

    def slopes(self, weights: Floats) -> Floats:
        """Of the loss."""


class Cues:
    """Those that are seen often enough, numbered from 1."""

    def __init__(self, sightings: Iterable[str]) -> None:
        self.seen = Counter(sightings)
        self.names = ["", *sorted(cue for cue, count in self.seen.items() if count >= MIN_SEEN)]
        self.numbers = {cue: n for n, cue in enumerate(self.names)}


def fit_lessons(
    lessons: Sequence[Lesson], cues: Cues, labels: Sequence[str], settings: Settings
) -> dict[str, Line]:
    weights = follow_the_leader(lessons, (len(cues.names), len(labels)), settings)
    right = np.zeros_like(weights)
    for lesson in lessons:
        right[lesson.cues] += lesson.truth()
    weights, lines = weights.astype(float).round(2), {}
    for n in np.flatnonzero(weights.any(axis=1)):
        kept = [k for k in np.argsort(-weights[n], kind="stable") if weights[n, k]]
        votes = [(labels[k], float(weights[n, k]), round(right[n, k])) for k in kept]
        lines[cues.names[n]] = Line(cues.seen[cues.names[n]], votes)
    return lines


def follow_the_leader(
    lessons: Sequence[Lesson], shape: tuple[int, int], settings: Settings
) -> Floats:
    alpha, l1 = settings
    weights, pulls, paces, total = np.zeros((4, *shape), dtype=np.float32)
    random = np.random.default_rng(0)
    epochs = min(max(EPOCHS, ceil(FEWEST_STEPS / len(lessons))), MOST_EPOCHS)
    order = np.concatenate([random.permutation(len(lessons)) for _ in range(epochs)])
    for stage, steps in enumerate(np.array_split(order, 2 * SNAPSHOTS)):
        for lesson in (lessons[n] for n in steps):
            own, old, pace = lesson.cues, weights[lesson.cues], paces[lesson.cues]
            is_heard = (random.random(len(own)) >= DROPOUT) & (own > 0)
            heard = is_heard[:, None] / np.float32(1 - DROPOUT)
            slopes = lesson.slopes(old * heard) * heard
            paces[own] = slower = np.sqrt(pace**2 + slopes**2)
            pulls[own] = pull = pulls[own] + slopes - (slower - pace) / alpha * old
            weights[own] = (pull.clip(-l1, l1) - pull) / ((1 + slower) / alpha + L2)
        if stage >= SNAPSHOTS:
            total += weights
    return np.where(weights, total / SNAPSHOTS, 0)
