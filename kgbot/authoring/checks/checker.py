"""Compile the pack, then run each further check on as much of it as compiled."""

from collections.abc import Iterable, Mapping

from kgbot.authoring.changes.safeguard import require_dangers_heard
from kgbot.authoring.checks import overrides
from kgbot.authoring.checks.advice import with_better_advice
from kgbot.authoring.checks.cards import shared_wordings
from kgbot.authoring.checks.clinic import Clinic
from kgbot.authoring.checks.conclusions import Conclusions
from kgbot.authoring.checks.conflicts import Conflicts
from kgbot.authoring.checks.dangers import RiskyWords
from kgbot.authoring.checks.graph import graph_problems
from kgbot.authoring.checks.ranges import crossed_limits
from kgbot.authoring.checks.reasoner import NotReasonedError, Reasoner
from kgbot.authoring.checks.report import NotRun, Report
from kgbot.authoring.checks.rules import DeadRules, override_circles
from kgbot.authoring.checks.schema import Schema
from kgbot.authoring.checks.solver import Solver
from kgbot.authoring.checks.urgency import TOO_LOW, Urgencies
from kgbot.pack.compiling.fingerprints import Dependencies
from kgbot.pack.layers import Layer, builtin_layers
from kgbot.pack.loader import beneath, builtin_pack, collector_paused, compile_layers
from kgbot.pack.model import Pack, Where
from kgbot.pack.problems import PackError, Problem

Pins = Mapping[str, str]  # "section/name", and the built-in entry's fingerprint when first seen


def check(layers: list[Layer], reasoner: bool = True, pins: Pins | None = None) -> Report:
    """With `pins`, the caller undertakes to keep the report's for the next check."""
    with collector_paused():
        try:
            is_builtin = tuple(layers) == builtin_layers()
            pack, errors = builtin_pack() if is_builtin else compile_layers(layers), []
        except PackError as error:
            if error.partial is None or any(p.code == "limit" for p in error.problems):
                return unreadable(error)
            pack, errors = error.partial, error.problems
        return Checker(pack, layers, errors).run(reasoner, pins)


def unreadable(error: PackError) -> Report:
    reason = "其余各项都没有查：要先改好上面的问题"
    return Report(problems=error.problems, not_run=[NotRun("all", reason)])


class Checker:
    def __init__(self, pack: Pack, layers: list[Layer], errors: list[Problem]) -> None:
        self.pack, self.layers, self.compiles = pack, layers, not errors
        self.clinic, self.schema = Clinic(layers), Schema(pack, layers)
        self.builtin = beneath(pack)
        self.report = Report()
        self.add(with_better_advice(pack, error) for error in errors)
        self.spoiled = self.clinic.spoiled(self.report.errors)

    def add(self, problems: Iterable[Problem]) -> None:
        self.report.add(map(self.clinic.brought_home, problems))

    def skip(self, code: str, reason: str) -> None:
        self.report.not_run.append(NotRun(code, reason))

    def run(self, reasons: bool, pins: Pins | None) -> Report:
        with Reasoner(self.pack, self.schema) as reasoner:
            if reasons:
                reasoner.start()
            self.check_dangers()
            self.check_rules()
            self.add(crossed_limits(self.pack, self.clinic))
            self.add(graph_problems(self.pack, self.schema, self.clinic))
            self.add(self.schema.ignored_imports())
            if not self.clinic.is_builtin:
                self.add(RiskyWords(self.builtin, self.pack, self.clinic).problems())
                self.check_overrides(pins)
            try:
                if not reasons:
                    raise NotReasonedError("这次没有要求做")
                self.add_conclusions(Conclusions(self.pack, self.schema, reasoner.outcome()))
            except NotReasonedError as error:
                self.skip("inconsistent", f"没有做 OWL 一致性推理：{error}")
        return self.report

    def check_dangers(self) -> None:
        if self.builtin and not self.compiles:
            self.skip("danger-silenced", "没有试内置的危险例句：要先改好上面的错误")
        elif self.builtin:
            try:
                require_dangers_heard(self.builtin, self.pack)
            except PackError as error:
                self.add(error.problems)
        if self.report.passed:
            self.report.pack = self.pack

    def check_rules(self) -> None:
        """The clinic's own rules, and the built-in ones that read what it has changed."""
        rules, solver, clinic = self.pack.rulebook.rules, Solver(self.pack), self.clinic
        causes, unsound = self.affected_rules()
        dead_rules = DeadRules(self.pack, solver)
        for name in causes.keys() - unsound:
            for problem in dead_rules.problems(rules[name]):
                unsound.add(name)
                self.add([clinic.brought_home(problem, causes[name])])
        conflicts = Conflicts(self.pack, Solver(self.pack, self.schema.exclusions()))
        own = {name for name, rule in rules.items() if clinic.owns(rule.where)}
        self.add([*conflicts.problems(own, unsound), *override_circles(self.pack, own)])
        self.add(shared_wordings(self.pack, own))
        if conflicts.undecided:
            reason = f"有 {conflicts.undecided} 对规则的条件太复杂，没能判断会不会同时用上"
            self.skip("opposite-advice", reason)
        urgencies = Urgencies(self.pack, solver, clinic)
        self.add(urgencies.problems(unsound))
        if urgencies.undecided:
            names = "、".join(sorted(urgencies.undecided))
            self.skip(TOO_LOW, f"{names} 的回复变化太多，没能查完它和紧急程度是否一致")

    def affected_rules(self) -> tuple[dict[str, Where], set[str]]:
        """Each with the edit that affects it; and those that rest on an entry with an error."""
        dependencies = Dependencies(self.pack.rulebook, self.pack.record)
        causes, unsound = {}, set()
        for name, rule in self.pack.rulebook.rules.items():
            read = set() if self.clinic.is_builtin else dependencies.of_rule(rule)
            if not self.spoiled.isdisjoint({name, *read, *rule.reads}):
                unsound.add(name)
            edit = self.clinic.place_of(read, "thresholds", "facts")
            if cause := rule.where if self.clinic.owns(rule.where) else edit:
                causes[name] = cause
        return causes, unsound

    def check_overrides(self, pins: Pins | None) -> None:
        unpinned = []
        for own, original in overrides.overridden(self.clinic, self.layers[:-1]):
            key, now = "/".join(own.key), overrides.fingerprint(original)
            seen = str(own.raw.get("based_on") or (pins or {}).get(key, now))
            self.report.pins[key] = seen
            if seen != now:
                self.add([overrides.stale(own, original)])
            if pins is None and "based_on" not in own.raw:
                unpinned.append(f"{own.where} 加 based_on: {now}")
        if self.builtin:
            self.add(overrides.leaps(self.builtin, self.pack))
        if unpinned:
            reason = "没有查被改动的内置条目后来是否变过；要在升级后得到提醒，请在 "
            self.skip("override-stale", reason + "；".join(unpinned))

    def add_conclusions(self, conclusions: Conclusions) -> None:
        """Where a simpler check has found a fault, the reasoner's adds nothing."""
        known = {problem.where for problem in self.report.errors}
        self.add(problem for problem in conclusions.problems() if problem.where not in known)
        self.report.reasoned, self.report.confirmed = True, conclusions.confirmed()
