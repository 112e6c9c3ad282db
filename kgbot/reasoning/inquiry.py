"""The policy of a symptom inquiry: rank the conditions, and ask what would tell most."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import mul
from typing import Annotated

from msgspec import Meta, Struct

from kgbot.nlu.parsed import Presence
from kgbot.pack.inquiry_model import UNLINKED, Diagnosis, InquiryGraph

MIN_GAIN = 0.002  # in bits; a question that promises less is not worth the patient's time

Name = Annotated[str, Meta(min_length=1)]
Findings = Mapping[str, Presence]
Ranking = list[tuple[str, float]]


class Patient(Struct, frozen=True):
    """A simulated patient, who opens with `reported` and is unsure of what `elicited` lacks."""

    reported: dict[Name, Presence]
    elicited: dict[Name, Presence] = {}


class Result(Struct, frozen=True):
    disease: str
    asked: list[str]
    ranking: Ranking


class Column:
    """One finding's edges, in the order of the conditions."""

    def __init__(self, finding: str, diagnoses: Iterable[Diagnosis]) -> None:
        edges = [diagnosis.edges.get(finding, UNLINKED) for diagnosis in diagnoses]
        self.reported = [edge.reported for edge in edges]
        self.answers: dict[Presence, list[float]] = {
            "present": [edge.present for edge in edges],
            "absent": [edge.absent for edge in edges],
            "unsure": [1 - edge.present - edge.absent for edge in edges],
        }
        self.noise = list(map(entropy, zip(*self.answers.values(), strict=True)))

    def gain(self, belief: Sequence[float]) -> float:
        """The information that the answer is expected to give about the condition."""
        expected = [sum(map(mul, belief, chances)) for chances in self.answers.values()]
        return entropy(expected) - sum(map(mul, belief, self.noise))


def entropy(chances: Iterable[float]) -> float:
    return -sum(chance * math.log2(chance) for chance in chances if chance > 0)


class Policy:
    """`reported` is what the patient said unasked, and `answers` what the questions brought."""

    def __init__(
        self,
        diagnoses: Mapping[str, Diagnosis],
        priors: Mapping[str, float] | None = None,
        dangers: Sequence[str] = (),
    ) -> None:
        self.priors = priors or {name: diagnosis.weight for name, diagnosis in diagnoses.items()}
        self.dangers = dangers
        candidates = [diagnoses[name] for name in self.priors]
        findings = sorted({finding for diagnosis in candidates for finding in diagnosis.edges})
        self.columns = {finding: Column(finding, candidates) for finding in findings}

    @classmethod
    def for_complaint(cls, graph: InquiryGraph, name: str, causes: Iterable[str]) -> "Policy":
        complaint = graph.complaints[name]
        priors = {cause: graph.grades[complaint.causes[cause]] for cause in causes}
        policy = cls(graph.diagnoses, priors, complaint.dangers)
        policy.columns.pop(complaint.opens_on[0], None)  # the causes' grades already count it
        return policy

    def factors(self, reported: Findings, answers: Findings) -> Iterator[list[float]]:
        for finding, column in self.columns.items():
            if finding in answers:
                yield column.answers[answers[finding]]
            elif reported.get(finding) == "present":
                yield column.reported
            elif reported.get(finding) == "absent":
                yield column.answers["absent"]

    def belief(self, reported: Findings, answers: Findings) -> list[float]:
        rows = zip(self.priors.values(), *self.factors(reported, answers), strict=True)
        scores = [sum(map(math.log, row)) for row in rows]
        odds = [math.exp(score - max(scores)) for score in scores]
        return [share / sum(odds) for share in odds]

    def ranking(self, reported: Findings, answers: Findings) -> Ranking:
        ranked = zip(self.priors, self.belief(reported, answers), strict=True)
        return sorted(ranked, key=lambda pair: -pair[1])

    def question(self, reported: Findings, answers: Findings, askable: Iterable[str]) -> str | None:
        """A danger sign, or else the finding that would tell most, or None to stop."""
        unasked = set(askable).difference(answers)
        if danger := next((sign for sign in self.dangers if sign in unasked), None):
            return danger
        belief = self.belief(reported, answers)
        gains = {name: c.gain(belief) for name, c in self.columns.items() if name in unasked}
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best and gains[best] >= MIN_GAIN else None

    def play(self, patient: Patient, max_questions: int) -> Result:
        reported = patient.reported
        askable = {*self.dangers, *self.columns}.difference(reported)
        answers: dict[str, Presence] = {}
        while len(answers) < max_questions and (asked := self.question(reported, answers, askable)):
            answers[asked] = patient.elicited.get(asked, "unsure")
        ranking = [(name, round(share, 4)) for name, share in self.ranking(reported, answers)]
        return Result(ranking[0][0], list(answers), ranking)


class Inquirer:
    """Plays inquiries on a pack's graph: within a complaint if one is reported, else on all."""

    def __init__(self, graph: InquiryGraph) -> None:
        if not graph.diagnoses:
            raise ValueError("这个知识包里没有 diagnoses，可以用 kgbot learn diagnoses 生成")
        self.general = Policy(graph.diagnoses)
        self.by_finding = {
            finding: Policy.for_complaint(graph, name, complaint.causes)
            for name, complaint in graph.complaints.items()
            for finding in (name, *complaint.opens_on)
        }

    def play(self, patient: Patient, max_questions: int) -> Result:
        present = (name for name, status in patient.reported.items() if status == "present")
        policy = next(filter(None, map(self.by_finding.get, present)), self.general)
        return policy.play(patient, max_questions)
