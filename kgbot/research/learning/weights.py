"""Fit additive cue weights: logistic regression, with a penalty that leaves most weights zero."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

ROUNDS = 100
MOMENTUM = 0.9
RIDGE = 0.5
MIN_SEEN = 3
MIN_RIGHT = 2
MIN_LABELLED = 8  # a rarer label is never chosen, and only costs time
SMALLEST_WEIGHT = 0.1

Case = tuple[Collection[str], Collection[str]]  # the cues seen, and the labels that were right
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


class Line(NamedTuple):
    seen: int
    votes: list[tuple[str, float, int]]  # a label, its weight, and how often it was right


def fit(cases: Sequence[Case], penalty: float, exclusive: bool) -> dict[str, Line]:
    """With `exclusive`, the labels compete; otherwise each is a yes or no of its own."""
    seen = Counter(cue for cues, _ in cases for cue in cues)
    cues = sorted(cue for cue, count in seen.items() if count >= MIN_SEEN)
    often = Counter(label for _, right in cases for label in right)
    labels = sorted(label for label, count in often.items() if count >= MIN_LABELLED)
    if not cues or not labels:
        return {}
    index = {cue: n for n, cue in enumerate(cues)}
    truth = np.array([[label in right for label in labels] for _, right in cases], dtype=float)
    rows = [sorted(index[cue] for cue in found if cue in index) for found, _ in cases]
    case_of = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
    cue_of = np.array([n for row in rows for n in row])
    right = np.zeros((len(cues), len(labels)))
    np.add.at(right, cue_of, truth[case_of])
    # A weight is worth trying where its cue and label met, or should have met by chance.
    by_chance = np.outer([seen[cue] for cue in cues], truth.mean(axis=0))
    tried = np.maximum(right, by_chance) >= MIN_RIGHT
    sighting, label_of = np.nonzero(tried[cue_of])
    cells = case_of[sighting] * len(labels) + label_of
    terms = (np.cumsum(tried).reshape(tried.shape) - 1)[cue_of[sighting], label_of]
    weights = np.zeros(tried.shape)
    weights[tried] = descend(terms, cells, truth, penalty, exclusive)
    lines = {}
    for n in np.flatnonzero(abs(weights).max(axis=1) >= SMALLEST_WEIGHT):
        kept = [k for k in np.argsort(-weights[n]) if abs(weights[n, k]) >= SMALLEST_WEIGHT]
        votes = [(labels[k], round(float(weights[n, k]), 1), int(right[n, k])) for k in kept]
        lines[cues[n]] = Line(seen[cues[n]], votes)
    return lines


def descend(
    terms: Indices, cells: Indices, truth: Floats, penalty: float | Floats, exclusive: bool
) -> Floats:
    """Proximal descent. The weight `terms[n]` adds to `cells[n]`, a case's score for a label."""
    size = terms.max(initial=-1) + 1
    weights = ahead = curvature = np.zeros(size)
    load = np.bincount(cells, minlength=truth.size)
    for _ in range(ROUNDS):
        scores = np.bincount(cells, ahead[terms], truth.size).reshape(truth.shape)
        odds = np.exp(np.clip(scores, -30, 30))
        chances = odds / (odds.sum(axis=1, keepdims=True) if exclusive else 1 + odds)
        slope = np.bincount(terms, (chances - truth).ravel()[cells], size) + RIDGE * ahead
        # Steps follow a bound on the curvature, which may fall only slowly, lest they overshoot.
        bend = (chances * (1 - chances)).ravel() * load
        curvature = np.maximum(np.bincount(terms, bend[cells], size), 0.7 * curvature)
        steps = 1 / (curvature + RIDGE + 1.5)
        moved = ahead - steps * slope
        moved = np.sign(moved) * np.maximum(abs(moved) - steps * penalty, 0)
        weights, ahead = moved, moved + MOMENTUM * (moved - weights)
    return weights
