"""What a check found, and what it could not look at."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from kgbot.pack.model import Pack
from kgbot.pack.problems import Problem


@dataclass(frozen=True)
class NotRun:
    check: str  # the code of the faults that it would have found
    reason: str


@dataclass
class Report:
    pack: Pack | None = None  # if it can go live
    problems: list[Problem] = field(default_factory=list)
    not_run: list[NotRun] = field(default_factory=list)
    reasoned: bool = False  # whether the OWL reasoner finished
    confirmed: int = 0  # classes that the compiler found through ingredients, and the reasoner too
    pins: dict[str, str] = field(default_factory=dict)  # what each override was based on

    def add(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted({*self.problems, *problems})

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def warnings(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "warning"]

    @property
    def passed(self) -> bool:
        return not self.errors

    def as_json(self) -> dict[str, Any]:
        return {
            "passed": self.passed,
            "errors": list(map(as_json, self.errors)),
            "warnings": list(map(as_json, self.warnings)),
            "reasoned": self.reasoned,
            "confirmed": self.confirmed,
            "not_run": [vars(skipped) for skipped in self.not_run],
        }


def as_json(problem: Problem) -> dict[str, str | int]:
    return {
        "file": problem.where.file,
        "line": problem.where.line,
        "code": problem.code,
        "message": problem.message,
        "suggestion": problem.suggestion,
    }
