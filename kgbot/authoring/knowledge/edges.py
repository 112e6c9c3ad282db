"""The weighted edges of the inquiry and of the suggestions, in one shape."""

from collections.abc import Iterator

from kgbot.pack.model import Pack
from kgbot.pack.network import Edge

SHOWS_AS = "可见"  # from a condition to a finding; the weight is the chance of a yes
MAY_BE = "可能病因"  # from a complaint to a condition


def all_edges(pack: Pack) -> Iterator[Edge]:
    yield from pack.network.edges
    for name, diagnosis in pack.inquiry.diagnoses.items():
        place = f"{diagnosis.file}:{diagnosis.line}"
        for finding, edge in diagnosis.edges.items():
            yield Edge(name, SHOWS_AS, finding, round(edge.present, 4), diagnosis.sources, place)
    for complaint in pack.inquiry.complaints.values():
        place = f"{complaint.file}:{complaint.line}"
        for symptom in complaint.opens_on:
            for cause, grade in complaint.causes.items():
                weight = pack.inquiry.grades[grade]
                yield Edge(symptom, MAY_BE, cause, weight, complaint.sources, place)
