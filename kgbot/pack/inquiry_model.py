"""The compiled graph of conditions and findings, and the words with which chat asks about it."""

from msgspec import Struct

from kgbot.pack.logic import Guard, Wording


class Edge(Struct, frozen=True, array_like=True):
    """How a patient with the condition speaks of the finding."""

    reported: float  # the weight of naming it unasked
    present: float  # the chance of a yes, when asked
    absent: float  # the chance of a no; what is left is "not sure"
    grade: str = ""


class Diagnosis(Struct, frozen=True):
    weight: float  # before any finding is known
    edges: dict[str, Edge]
    guard: Guard  # whom it can apply to
    reason: str
    next_step: str
    sources: tuple[str, ...]
    file: str
    line: int


class Probe(Struct, frozen=True):
    """The question about one finding."""

    wording: Wording
    guard: Guard  # when it may be put
    answers: dict[str, str]  # words that answer this question only
    parts: dict[str, str]  # findings of which any one is a yes, each with its words
    implies: tuple[str, ...]  # what else a yes tells
    sign: str  # a yes, as the summary words it


class Complaint(Struct, frozen=True):
    opens_on: tuple[str, ...]
    guard: Guard
    dangers: tuple[str, ...]
    causes: dict[str, str]  # each condition, with its grade as a cause of this complaint
    always: tuple[str, ...]  # the causes that no answer can rule out
    warning: str
    example: str
    sources: tuple[str, ...]
    file: str
    line: int


class InquiryGraph(Struct, frozen=True):
    grades: dict[str, float]
    diagnoses: dict[str, Diagnosis]
    probes: dict[str, Probe]
    complaints: dict[str, Complaint]
    answers: dict[str, str]  # each word of a short answer, and its sense


PREFIX = "inquiry."  # of the id under which a complaint's inquiry is explained and reviewed
SENSES = (
    "present", "ongoing", "assent", "murmur", "absent", "not", "fine", "unsure", "stop", "puzzled",
    "mistake", "instead", "light",
)  # fmt: skip
UNSURE = 0.1  # the share of answers that a graded edge leaves to "not sure"


def graded(chance: float, grade: str = "") -> Edge:
    return Edge(chance, chance * (1 - UNSURE), (1 - chance) * (1 - UNSURE), grade)


UNLINKED = graded(0.04)  # a finding that a condition does not list still turns up by chance
