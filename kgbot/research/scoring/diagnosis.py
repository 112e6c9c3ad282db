"""Score the symptom inquiry on case records, with a given graph or by cross-validation."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from kgbot.bot import Bot
from kgbot.nlu.parsed import Expectation
from kgbot.pack.compiling.compiler import compile_pack
from kgbot.pack.inquiry_model import InquiryGraph
from kgbot.pack.layers import find_layers
from kgbot.reasoning.inquiry import Inquirer, Result
from kgbot.research.learning.diagnoses import Case, learn_diagnoses
from kgbot.research.learning.writer import as_layer
from kgbot.research.scoring.scores import share

DISEASES, SYMPTOMS = "疾病", "症状"  # the language layer's classes

T = TypeVar("T")
Played = list[tuple[Case, Result]]
Trial = Callable[[Collection[str]], Played]  # plays every case, with these findings left out


class Figures(Struct, frozen=True):
    accuracy: float
    symptom_recall: float  # of the findings that a record holds and the opening does not
    questions: float


class DiagnosisReport(Figures, frozen=True):
    cases: int
    without_disease_names: Figures
    left_out: list[str]


class Miss(Struct, frozen=True):
    case: Case
    result: Result


def score_diagnosis(
    cases: Sequence[Case], trial: Trial, left_out: Collection[str]
) -> tuple[DiagnosisReport, list[Miss]]:
    played = trial(())
    whole = figures(played)
    report = DiagnosisReport(
        accuracy=whole.accuracy,
        symptom_recall=whole.symptom_recall,
        questions=whole.questions,
        cases=len(cases),
        without_disease_names=figures(trial(left_out)) if left_out else whole,
        left_out=sorted(left_out),
    )
    return report, [Miss(*pair) for pair in played if pair[0].disease != pair[1].disease]


def figures(played: Played) -> Figures:
    hidden = [(case.elicited.keys() - case.reported.keys(), r.asked) for case, r in played]
    uncovered = sum(len(findings.intersection(asked)) for findings, asked in hidden)
    return Figures(
        accuracy=share(sum(case.disease == r.disease for case, r in played), len(played)),
        symptom_recall=share(uncovered, sum(len(findings) for findings, _ in hidden)),
        questions=share(sum(len(result.asked) for _, result in played), len(played)),
    )


def with_graph(
    graph: InquiryGraph, cases: Sequence[Case], max_questions: int, left_out: Collection[str]
) -> Played:
    diagnoses = {
        n: replace(d, edges=without(left_out, d.edges)) for n, d in graph.diagnoses.items()
    }
    inquirer = Inquirer(replace(graph, diagnoses=diagnoses))
    cases = [case_without(left_out, case) for case in cases]
    return [(case, inquirer.play(case, max_questions)) for case in cases]


def cross_validated(
    cases: Sequence[Case], folds: int, max_questions: int, left_out: Collection[str]
) -> Played:
    """Each case is played on a pack that was learned, written and compiled without its fold."""
    shuffled = list(map(partial(case_without, left_out), cases))
    random.Random(0).shuffle(shuffled)
    layers, played = find_layers(None), []
    for fold in range(min(folds, len(cases))):
        learned = learn_diagnoses([c for n, c in enumerate(shuffled) if n % folds != fold])
        graph = compile_pack([*layers, as_layer("fold", "language", learned)]).inquiry
        played += with_graph(graph, shuffled[fold::folds], max_questions, ())
    return played


def without(names: Collection[str], items: Mapping[str, T]) -> dict[str, T]:
    return {name: item for name, item in items.items() if name not in names}


def case_without(names: Collection[str], case: Case) -> Case:
    return Case(without(names, case.reported), without(names, case.elicited), disease=case.disease)


def disease_names(bot: Bot, cases: Sequence[Case]) -> set[str]:
    """The findings that the pack reads as a disease, or that repeat a label and are no symptom."""
    labels = {case.disease for case in cases}

    def names_a_disease(finding: str) -> bool:
        mentions = bot.reader.read(finding, Expectation()).mentions
        concepts = [mention.concept for mention in mentions]
        # A disease may also be heard in the word for its sign (鼻塞), which then ends otherwise.
        is_disease = any(DISEASES in c.kinds and c.name[-1] == finding[-1] for c in concepts)
        repeats_label = any(finding in label or label in finding for label in labels)
        return (is_disease or repeats_label) and not any(SYMPTOMS in c.kinds for c in concepts)

    return set(filter(names_a_disease, {f for c in cases for f in (*c.reported, *c.elicited)}))
