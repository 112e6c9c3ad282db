"""Weight the edges between conditions and findings from case records."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from kgbot.reasoning.inquiry import Name, Patient
from kgbot.research.learning.corpus import CorpusError
from kgbot.research.learning.weights import Floats
from kgbot.research.learning.writer import PackFile

MIN_CASES = 3  # a finding in fewer records gets no edges
POOLING = 20  # each rate is drawn toward the rate of all conditions, as if by so many cases
RIDGE = 1.0
OWN_SCALE = 0.5  # a weight for one way of hearing a finding is held tighter than the shared one
FITTED_SHARE = 0.5
ROUNDS = 150
MOMENTUM = 0.92

# How a record holds a finding: the second axis of every array of edges.
REPORTED, PRESENT, ABSENT, UNSURE = range(4)
ANSWERS = {"present": PRESENT, "absent": ABSENT, "unsure": UNSURE}
COMMENT = (
    "从病例里统计出的疾病与表现的关系，只供研究：没有危险情况的规则，不能用来回答患者。\n"
    "cases 是病例数，weight 是还不知道任何表现时这种病的分量。每个表现一行，可以改，可以删：\n"
    "  reported  患者主动说出它时，这种病的分量乘上这个数\n"
    "  present、absent  问到时答“有”“没有”的机会，其余是“不清楚”\n"
    "  seen  主动说出/答有/答没有的病例数，只作依据，不参与计算"
)


class Case(Patient, frozen=True, kw_only=True):
    disease: Name

    def heard(self, finding: str) -> int:
        if self.reported.get(finding) == "present":
            return REPORTED
        return ANSWERS[self.reported.get(finding) or self.elicited.get(finding, "unsure")]


def learn_diagnoses(cases: Sequence[Case]) -> list[PackFile]:
    """Average, as log odds, the counted rates and a logistic regression on the same records."""
    totals = Counter(case.disease for case in cases)
    often = Counter(finding for case in cases for finding in {*case.reported, *case.elicited})
    diseases, findings = sorted(totals), sorted(f for f in often if often[f] >= MIN_CASES)
    if len(diseases) < 2 or not findings:
        raise CorpusError(f"病例太少：至少要有两种病，并且有表现出现在 {MIN_CASES} 个以上的病例里")
    heard = np.eye(4)[np.array([[case.heard(finding) for finding in findings] for case in cases])]
    truth = np.eye(len(diseases))[[diseases.index(case.disease) for case in cases]]
    counts = np.tensordot(heard, truth, axes=(0, 0))
    rates = smoothed(counts)
    counted, fitted = log_odds(rates, truth), regression(heard, truth)
    weights, bias = (
        (1 - FITTED_SHARE) * c + FITTED_SHARE * f for c, f in zip(counted, fitted, strict=True)
    )
    edges, priors = as_chances(weights, bias, rates)
    diagnoses = {
        disease: {
            "cases": totals[disease],
            "weight": rounded(priors[d]),
            "edges": edge_lines(findings, edges[..., d], counts[..., d]),
        }
        for d, disease in enumerate(diseases)
    }
    return [PackFile("ontology/diagnoses.yaml", COMMENT, {"diagnoses": diagnoses})]


def normalised(values: Floats) -> Floats:
    shares: Floats = values / values.sum(axis=1, keepdims=True)
    return shares


def smoothed(counts: Floats) -> Floats:
    """Each way of hearing a finding. Whether it comes unasked depends little on the condition."""
    pooled = normalised(counts.sum(axis=2, keepdims=True) + 0.5)
    rates = normalised(counts + POOLING * pooled + 0.1)
    had = slice(REPORTED, ABSENT)
    split = normalised(counts[:, had] + POOLING * normalised(pooled[:, had]))
    rates[:, had] = rates[:, had].sum(axis=1, keepdims=True) * split
    return rates


def log_odds(rates: Floats, truth: Floats) -> tuple[Floats, Floats]:
    """Naive Bayes, starting from a patient who has reported nothing."""
    silent = 1 - rates[:, [REPORTED]]
    return np.log(rates / silent), np.log(truth.mean(axis=0)) + np.log(silent).sum(axis=(0, 1))


def regression(heard: Floats, truth: Floats) -> tuple[Floats, Floats]:
    """Unlike counting, this does not credit twice the findings that come together."""
    cases, findings, _ = heard.shape
    had = heard[..., :ABSENT].sum(axis=2, keepdims=True)
    cues = np.concatenate([OWN_SCALE * heard[..., :UNSURE], had], axis=2).reshape(cases, -1)
    cues = np.column_stack([cues, np.ones(cases)])
    steps = 1 / (cues.T @ cues.sum(axis=1, keepdims=True) / 4 + RIDGE)  # bounds the curvature
    fit = ahead = np.zeros((cues.shape[1], truth.shape[1]))
    for _ in range(ROUNDS):
        scores = cues @ ahead
        chances = normalised(np.exp(scores - scores.max(axis=1, keepdims=True)))
        moved = ahead - steps * (cues.T @ (chances - truth) + RIDGE * ahead)
        fit, ahead = moved, moved + MOMENTUM * (moved - fit)
    own, shared = np.split(fit[:-1].reshape(findings, 4, -1), [UNSURE], axis=1)
    weights = np.concatenate([OWN_SCALE * own, np.zeros_like(shared)], axis=1)
    weights[:, :ABSENT] += shared
    return weights, fit[-1]


def as_chances(weights: Floats, bias: Floats, rates: Floats) -> tuple[Floats, Floats]:
    """Restate log odds as the chance of each answer, so that what is not asked weighs nothing."""
    typical = (rates / (1 - rates[:, [REPORTED]])).mean(axis=2, keepdims=True)
    odds = np.exp(weights)
    edges = typical * odds / odds.mean(axis=2, keepdims=True)
    total = edges[:, PRESENT:].sum(axis=1, keepdims=True)
    scores = bias + np.log(total).sum(axis=(0, 1))
    priors = np.exp(scores - scores.max())
    return edges / total, priors / priors.sum()


def edge_lines(findings: Sequence[str], edges: Floats, counts: Floats) -> dict[str, Any]:
    """One condition's edges, its commonest findings first."""
    order = np.argsort(-counts[:, :ABSENT].sum(axis=1), kind="stable")
    return {
        findings[f]: {
            "reported": rounded(edges[f, REPORTED]),
            "present": rounded(0.999 * edges[f, PRESENT]),  # rounding must leave room for unsure
            "absent": rounded(0.999 * edges[f, ABSENT]),
            "seen": "/".join(str(int(count)) for count in counts[f, :UNSURE]),
        }
        for f in order
    }


def rounded(chance: float) -> float:
    return max(round(float(chance), 4), 0.0001)
