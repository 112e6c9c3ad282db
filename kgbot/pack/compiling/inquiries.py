"""Compile the sections of the symptom inquiry: grades, diagnoses, questions and complaints."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from kgbot.pack.compiling.rulebook import RulebookCompiler
from kgbot.pack.files.draft import Placed
from kgbot.pack.files.inquiry_entries import ComplaintEntry, DiagnosisEntry, QuestionEntry
from kgbot.pack.folding import fold_word
from kgbot.pack.inquiry_model import (
    SENSES,
    Complaint,
    Diagnosis,
    Edge,
    InquiryGraph,
    Probe,
    graded,
)


class InquiryCompiler:
    def __init__(self, rules: RulebookCompiler, folding: Mapping[str, str]) -> None:
        self.draft, self.problems, self.folding = rules.draft, rules.problems, folding
        self.guards = rules.guards
        self.concepts = self.draft.ids("concepts")
        self.grades = {name: p.entry.chance for name, p in self.draft.sections["grades"].items()}

    def compile(self) -> InquiryGraph:
        sections = self.draft.sections
        return InquiryGraph(
            grades=self.grades,
            diagnoses={name: self.diagnosis(p) for name, p in sections["diagnoses"].items()},
            probes={name: self.probe(name, p) for name, p in sections["questions"].items()},
            complaints={name: self.complaint(p) for name, p in sections["complaints"].items()},
            answers=dict(self.answers()),
        )

    def named(self, placed: Placed[Any], key: str, what: str, valid: Collection[str]) -> list[str]:
        names = getattr(placed.entry, key)
        return [n for n in names if self.problems.require(placed.where(key), what, n, valid)]

    def by_grade(
        self, placed: Placed[Any], key: str, what: str, valid: Collection[str]
    ) -> dict[str, str]:
        """From names listed under their grades, to the grade of each name."""
        grades: dict[str, str] = {}
        for grade in self.named(placed, key, "等级", self.grades):
            where = placed.where(key, grade)
            for name in getattr(placed.entry, key)[grade]:
                if name in grades:
                    self.problems.add(
                        where, f"“{name}”已经写在“{grades[name]}”下面了", "repeated", "请删掉一处"
                    )
                elif self.problems.require(where, what, name, valid):
                    grades[name] = grade
        return grades

    def diagnosis(self, placed: Placed[DiagnosisEntry]) -> Diagnosis:
        entry, where = placed.entry, placed.where()
        grades = self.by_grade(placed, "findings", "概念", self.guards.facts)
        edges = {name: graded(self.grades[grade], grade) for name, grade in grades.items()}
        for name, edge in entry.edges.items():
            if edge.present + edge.absent >= 1:
                self.problems.add(
                    placed.where("edges", name),
                    "present 加 absent 要小于 1",
                    "wrong-type",
                    "请改小一些",
                )
            edges[name] = Edge(edge.reported, edge.present, edge.absent)
        if (entry.findings or entry.next_step) and not entry.source:
            self.problems.add(where, "缺少“source”", "missing-key", "请写明出处")
        return Diagnosis(
            weight=entry.weight,
            edges=edges,
            guard=self.guards.guard(placed),
            reason=entry.reason,
            next_step=entry.next_step,
            sources=tuple(placed.entry.source),
            file=where.file,
            line=where.line,
        )

    def probe(self, name: str, placed: Placed[QuestionEntry]) -> Probe:
        self.problems.require(placed.where(), "概念", name, self.concepts)
        self.named(placed, "parts", "概念", self.concepts)
        entry = placed.entry
        senses = dict.fromkeys(entry.yes_words, "echo") | dict.fromkeys(entry.no_words, "fine")
        return Probe(
            wording=self.guards.wording(entry.text, placed.where("text"), ["候选"]),
            guard=self.guards.guard(placed),
            answers={fold_word(self.folding, word): sense for word, sense in senses.items()},
            parts=entry.parts,
            implies=tuple(self.named(placed, "implies", "概念", self.concepts)),
            sign=entry.sign,
        )

    def complaint(self, placed: Placed[ComplaintEntry]) -> Complaint:
        entry, where, draft = placed.entry, placed.where(), self.draft
        causes = self.by_grade(placed, "causes", "病因", draft.ids("diagnoses"))
        for name in causes.keys() & draft.sections["diagnoses"].keys():
            cause = draft.sections["diagnoses"][name]
            if not cause.entry.next_step:
                self.problems.add(
                    cause.where(), "缺少“next_step”", "missing-key", "请写明做什么检查、看哪个科"
                )
        always = self.named(placed, "always", "病因", draft.ids("diagnoses"))
        return Complaint(
            opens_on=tuple(self.named(placed, "opens_on", "概念", self.concepts)),
            guard=self.guards.guard(placed),
            dangers=tuple(self.named(placed, "dangers", "问题", draft.ids("questions"))),
            causes=causes,
            always=tuple(name for name in always if name in causes),
            warning=entry.warning,
            example=entry.example,
            sources=tuple(placed.entry.source),
            file=where.file,
            line=where.line,
        )

    def answers(self) -> Iterator[tuple[str, str]]:
        for word in self.draft.words["answers"]:
            if self.problems.require(word.where, "答话的种类", word.owner, SENSES):
                yield fold_word(self.folding, word.text), word.owner
