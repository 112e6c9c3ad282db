"""Weigh the signs that an answer fits: logistic regression, by Newton's method."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from kgbot.dialogue.answer.candidates import GIVEN
from kgbot.pack.model import KEEP
from kgbot.research.learning.weights import Floats

ROUNDS = 12
SOLVING_STEPS = 60


class Judged(NamedTuple):
    signs: Mapping[str, float]
    is_right: bool
    weight: float = 1


def times_seen(cases: list[Judged]) -> Counter[str]:
    return Counter(sign for case in cases for sign, value in case.signs.items() if value)


def fit_signs(cases: list[Judged], ridges: Mapping[str, float]) -> dict[str, float]:
    """`ridges` names the signs, with how strongly each is drawn to zero. Given ones are left."""
    index = {sign: n for n, sign in enumerate(s for s in ridges if s not in GIVEN)}
    cells = (
        (n, index[sign], value)
        for n, case in enumerate(cases)
        for sign, value in case.signs.items()
        if value and sign in index
    )
    case_of, sign_of, values = map(np.array, zip(*cells, strict=True))
    truth, shares = np.array([(case.is_right, case.weight) for case in cases], dtype=float).T
    ridge, weights = np.array([ridges[sign] for sign in index]), np.zeros(len(index))

    def by_case(weights: Floats) -> Floats:
        return np.bincount(case_of, values * weights[sign_of], len(cases)).astype(float)

    def by_sign(amounts: Floats, power: int = 1) -> Floats:
        return np.bincount(sign_of, values**power * amounts[case_of], len(index)).astype(float)

    def bend(spread: Floats, direction: Floats) -> Floats:
        bent: Floats = by_sign(spread * by_case(direction)) + ridge * direction
        return bent

    for _ in range(ROUNDS):
        chances = 1 / (1 + np.exp(-by_case(weights)))
        slope = by_sign(shares * (chances - truth)) + ridge * weights
        spread = shares * chances * (1 - chances)
        weights -= solve(partial(bend, spread), slope, by_sign(spread, power=2) + ridge)
    return dict(zip(index, weights.round(2).tolist(), strict=True))


def solve(times: Callable[[Floats], Floats], target: Floats, diagonal: Floats) -> Floats:
    """Conjugate gradients, for a matrix that is known only by its products and its diagonal."""
    found, rest = np.zeros(len(target)), target.copy()
    direction = rest / diagonal
    size = rest @ direction
    for _ in range(SOLVING_STEPS):
        if np.isclose(size, 0):
            break
        step = size / (direction @ (bent := times(direction)))
        found, rest = found + step * direction, rest - step * bent
        last, size = size, rest @ (rest / diagonal)
        direction = rest / diagonal + size / last * direction
    return found


def table_lines(weights: Mapping[str, float], seen: Mapping[str, int]) -> list[str]:
    return [f"{s} ×{seen[s]} → {KEEP} {w:+g}" for s, w in sorted((GIVEN | dict(weights)).items())]
