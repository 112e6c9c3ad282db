"""Fit the weights by which an answer is earned, from candidates that were judged."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from kgbot.authoring.examples import play
from kgbot.dialogue.answer.candidates import EARNING
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import KEEP

RIDGE = 0.3
OWN_RIDGE = 2.0  # for the weight that one rule has to itself
LEAST_SEEN = 5
ROUNDS = 12
# An author's own words always decide, and so does a rule that was written for just these words.
GIVEN = {"卡片原话": 5.0, "卡片正是反例": -12.0, "专条": 4.0, "接话": 3.0}


class Judged(NamedTuple):
    signs: Mapping[str, float]
    is_right: bool


def judged_in(
    reader: Reader, text: str, asks: Iterable[tuple[int, dict[str, bool]]]
) -> Iterator[Judged]:
    """Each ask is given by its end, with the verdict on each rule or card that was shown."""
    verdicts = dict(asks)
    for answer in play(reader, [text]).answers:
        known = verdicts.get(answer.scope.span[1], {})
        for candidate in answer.candidates:
            if candidate.rule.id in known:
                yield Judged(candidate.signs, known[candidate.rule.id])


def answer_table(cases: list[Judged]) -> dict[str, list[str]]:
    """Logistic regression, by Newton's method."""
    seen = Counter(sign for case in cases for sign, value in case.signs.items() if value)
    signs = sorted(s for s in seen.keys() - GIVEN.keys() if seen[s] >= LEAST_SEEN)
    values = np.array([[case.signs.get(sign, 0) for sign in signs] for case in cases], dtype=float)
    truth, weights = np.array([case.is_right for case in cases]), np.zeros(len(signs))
    ridge = np.array([OWN_RIDGE if "=" in sign else RIDGE for sign in signs])
    for _ in range(ROUNDS):
        chances = 1 / (1 + np.exp(-values @ weights))
        slope = values.T @ (chances - truth) + ridge * weights
        bend = (values.T * chances * (1 - chances)) @ values + np.diag(ridge)
        weights -= np.linalg.solve(bend, slope)
    fitted = dict(zip(signs, weights.round(2), strict=True)) | GIVEN
    return {EARNING: [f"{s} ×{seen[s]} → {KEEP} {w:+g}" for s, w in sorted(fitted.items())]}
