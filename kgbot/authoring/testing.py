"""Run a pack's examples and conversation tests, and trace each failure to its edit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from fnmatch import fnmatchcase
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from kgbot.authoring.changes.comparison import (
    Answer,
    Change,
    Comparison,
    Transcript,
    answer_of,
    exemplified,
    replay,
    scripted,
)
from kgbot.authoring.changes.diff import Progress
from kgbot.authoring.changes.edits import Edit
from kgbot.authoring.changes.remembered import Replies, digest, essence, remember
from kgbot.authoring.examples import all_examples, breakdowns, expectation_of, reached, unmet
from kgbot.authoring.signing import new_record
from kgbot.dialogue.decide.decision import speaking
from kgbot.dialogue.turn import Outcome
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import DANGERS, URGENCIES, Exchange, Pack

RIVALLED = (None, "aside", "outranked")  # it spoke, or gave way to an answer that it may override


class Failure(Struct, frozen=True):
    subject: str  # the rule's id, or the conversation's name
    file: str
    line: int
    turns: tuple[str, ...]
    faults: list[str]
    answer: Answer
    inherited: bool  # the test came with the built-in pack
    endangers: bool  # a danger has become less urgent
    acceptable: bool
    before: Answer | None  # under the built-in pack, if that differs
    causes: list[Edit]


class TestReport(Struct, frozen=True):
    pack: str
    examples: int
    conversations: int
    accepted: int  # built-in tests that differ as the pack's author intends
    failures: list[Failure]
    unreached: list[str]  # the rules that spoke in no test
    rivals: dict[str, list[str]]  # an added rule, and built-in ones that answer its examples

    def once_accepted(self) -> "TestReport":
        left = [failure for failure in self.failures if not failure.acceptable]
        return replace(self, failures=left, accepted=self.accepted + len(self.failures) - len(left))


@dataclass(frozen=True)
class Case:
    subject: str
    transcript: Transcript
    expected: tuple[Exchange, ...]  # of its last turns


def cases_of(pack: Pack, only: str) -> tuple[list[Case], list[Case]]:
    """The rules' examples, and the conversation tests."""
    examples = [
        Case(example.rule, exemplified(pack, example), (expectation_of(pack, example),))
        for example in all_examples(pack)
        if fnmatchcase(example.rule, only)
    ]
    conversations = [
        Case(name, scripted(name, exchanges), exchanges)
        for name, exchanges in pack.assurance.conversations.items()
        if fnmatchcase(name, only)
    ]
    return examples, conversations


def run_tests(
    pack: Pack,
    base: Pack | None = None,
    only: str = "*",
    progress: Progress | None = None,
    among: Callable[[Case], bool] | None = None,
) -> TestReport:
    """`base` is the built-in pack beneath a clinic's; `only` matches rule ids and test names."""
    examples, conversations = (list(filter(among, cases)) for cases in cases_of(pack, only))
    tester, cases = Tester(pack, base), examples + conversations
    failures: list[Failure] = []
    for done, case in enumerate(cases, start=1):
        failures += tester.failures(case)
        if progress:
            progress(done, len(cases))
    if only == "*" and not among:
        remember(pack, tester.replies)
    unreached = sorted({case.subject for case in examples} - tester.reached)
    failures.sort(key=lambda failure: (not failure.endangers, failure.inherited))
    counts = len(examples), len(conversations), tester.accepted
    return TestReport(pack.name, *counts, failures, unreached, tester.rivals)


class Tester:
    def __init__(self, pack: Pack, base: Pack | None) -> None:
        self.pack, self.base, self.reader = pack, base, Reader(pack)
        inherited = (case for cases in (cases_of(base, "*") if base else ()) for case in cases)
        self.inherited = {expected.where for case in inherited for expected in case.expected}
        self.reached: set[str] = set()
        self.rivals: dict[str, list[str]] = {}
        self.accepted = 0
        self.replies: Replies = {}

    @cached_property
    def comparison(self) -> Comparison | None:
        return Comparison(self.base, self.pack) if self.base else None

    def failures(self, case: Case) -> Iterator[Failure]:
        outcomes = list(replay(self.reader, case.transcript))
        self.replies[essence(case.transcript)] = digest(outcomes)
        self.reached.update(*map(reached, outcomes))
        self.note_rivals(case.subject, outcomes[-1])
        for n, expected in enumerate(case.expected, start=len(outcomes) - len(case.expected)):
            if failure := self.judge(case, case.transcript.turns[: n + 1], expected, outcomes[n]):
                yield failure

    def note_rivals(self, rule_id: str, outcome: Outcome) -> None:
        """A card has none: it cannot override, and what speaks beside it answers no ask of its."""
        builtin = self.base.rulebook.rules if self.base else {}
        own = (f for f in outcome.firings if f.rule.id == rule_id and not f.rule.card)
        if rule_id in builtin or not any(
            f.silence in RIVALLED and "verdict" in f.parts for f in own
        ):
            return
        answering = {f.rule.id for f in speaking(outcome.firings) if "verdict" in f.parts}
        if rivals := answering & builtin.keys():
            self.rivals[rule_id] = sorted(rivals.union(self.rivals.get(rule_id, ())))

    def judge(
        self, case: Case, turns: tuple[str, ...], expected: Exchange, outcome: Outcome
    ) -> Failure | None:
        turn, broken = outcome.turn, list(breakdowns(expected, outcome))
        faults = [*unmet(self.pack, expected, outcome), *broken]
        if not faults:
            return None
        inherited = expected.where in self.inherited
        change = self.change(case, turns) if inherited else None
        wanted = change.before.urgency if change else expected.urgency or turn.urgency
        endangers = wanted in DANGERS and URGENCIES.index(turn.urgency) < URGENCIES.index(wanted)
        if endangers:
            intended = " / ".join(turns) in self.pack.waived
        else:
            intended = (turns, turn.urgency, turn.reply) in self.pack.assurance.accepted
        if inherited and intended and not broken:
            self.accepted += 1
            return None
        return Failure(
            subject=case.subject,
            file=expected.where.file,
            line=expected.where.line,
            turns=turns,
            faults=faults,
            answer=answer_of(turn),
            inherited=inherited,
            endangers=endangers,
            acceptable=inherited and not endangers and not broken,
            before=change.before if change else None,
            causes=change.causes if change else [],
        )

    def change(self, case: Case, turns: tuple[str, ...]) -> Change | None:
        changes = self.comparison.changes(case.transcript) if self.comparison else ()
        return next((change for change in changes if change.turns == turns), None)


def acceptance(report: TestReport, reason: str, today: date) -> dict[str, bytes]:
    """A new file for the pack, under which the acceptable failures pass while their replies
    stay as they are now. Empty if there are none."""
    answers = {failure.turns: failure.answer for failure in report.failures if failure.acceptable}
    replies = [
        {"turns": list(turns), "urgency": answer.urgency, "reply": answer.reply}
        for turns, answer in answers.items()
    ]
    note = "kgbot test --accept 的记录：这些回复是有意改的。回复再变，测试会重新报告。"
    entry = {"reason": reason, "replies": replies}
    return new_record("accepted", entry, today, note) if replies else {}
