"""Replies whose urgency does not agree with their words."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache

from kgbot.authoring.checks.calls import Call, Calls
from kgbot.authoring.checks.clinic import Clinic
from kgbot.authoring.checks.printing import (
    Printing,
    TooManyTextsError,
    literals,
    printings,
)
from kgbot.authoring.checks.rules import items_of
from kgbot.authoring.checks.situation import Situation
from kgbot.authoring.checks.solver import Solver
from kgbot.pack.compiling.wording import names_read
from kgbot.pack.logic import Constant, Name, Wording
from kgbot.pack.model import URGENCIES, Concept, Pack, Rule, Urgency, Where
from kgbot.pack.problems import Problem

TOO_LOW, NO_CALL = "urgency-too-low", "emergency-without-call"
ASKED = {"emergency": "马上打 120 或去急诊", "act_now": "马上或今天就医"}
CONDITION = "把条件写在同一句的前面，如“如果……，”“出现……，”"

Things = dict[str, Concept]  # what a rule's variable stands for


class Urgencies:
    """The clinic's own wording, and what built-in rules print of its concepts and tables."""

    def __init__(self, pack: Pack, solver: Solver, clinic: Clinic) -> None:
        self.pack, self.solver, self.clinic = pack, solver, clinic
        self.concepts, self.columns = pack.ontology.concepts, pack.rulebook.columns
        self.calls = Calls(pack.lexicon)
        self.own = {name for name, concept in self.concepts.items() if clinic.owns(concept.where)}
        self.texts: dict[str, set[str]] = defaultdict(set)  # of each property
        for concept in self.concepts.values():
            for key, value in concept.properties.items():
                if isinstance(value, str):
                    self.texts[key].add(value)
        self.may_call = cache(self._may_call)
        self.undecided: set[str] = set()

    def problems(self, unsound: Collection[str]) -> Iterator[Problem]:
        found: dict[tuple[Where, str], Problem] = {}  # a text once, however many rules print it
        for rule in self.pack.rulebook.rules.values():
            if rule.id in unsound:
                continue
            try:
                if rule.urgency == "emergency":
                    yield from self.missing_call(rule)
                else:
                    for variant in rule.variants:
                        self.add_understated(variant, found)
            except TooManyTextsError:
                self.undecided.add(rule.id)
        yield from found.values()
        yield from self.in_inquiry()

    def keys_read(self, wording: Wording) -> set[str]:
        """The properties and columns that it reads, and those that such a column passes on."""
        keys: set[str] = set()
        names = list(names_read(wording))
        while names:
            name = names.pop()
            for key in {name.head, *name.properties} - keys:
                keys.add(key)
                names += (cell for cell in self.cells(key) if isinstance(cell, Name))
        return keys

    def cells(self, column: str) -> list[object]:
        table = self.columns.get(column)
        return [row.values[table.columns.index(column)] for row in table.rows] if table else []

    def _may_call(self, key: str) -> bool:
        cells = (str(cell.value) for cell in self.cells(key) if isinstance(cell, Constant))
        return any(map(self.calls.may_come_of, [*cells, *self.texts[key]]))

    def cases(self, rule: Rule, wording: Wording) -> Iterator[tuple[Things, list[Printing]]]:
        """What the wording prints of each concept, for one variable at a time."""
        tables = [self.columns[key] for key in self.keys_read(wording) & self.columns.keys()]
        places = [rule.where, *(row.where for table in tables for row in table.rows)]
        is_own = any(map(self.clinic.owns, places))
        read = {name.head for name in names_read(wording) if name.properties}
        variables = {v: has for v, has in rule.guard.variables.items() if v in read}
        if not variables and (is_own or not self.own.isdisjoint(read)):
            yield {}, list(printings(self.pack, wording, {}))
        for variable, selector in variables.items() if is_own or self.own else ():
            for name in sorted(self.solver.catalogue.selected(selector)):
                if is_own or not self.own.isdisjoint(self.concepts[name].kinds):
                    things = {variable: self.concepts[name]}
                    yield things, list(printings(self.pack, wording, things))

    def can_print(self, rule: Rule, things: Things, printing: Printing) -> bool:
        """Whether the rule can fire for these concepts, with the rows that were printed."""
        items = items_of(rule)
        start = Situation(items={items[v]: frozenset([c.name]) for v, c in things.items()})
        guards = [(rule.guard, items)]
        for table, row, owner in printing.rows:
            guards += [
                (row.guard, {table.variable: items[v]}) for v, c in things.items() if c is owner
            ]
        return self.solver.possible(guards, start) is not False

    def unmet(self, text: str, urgency: Urgency) -> list[Call]:
        higher = URGENCIES[URGENCIES.index(urgency) + 1 :]
        return [c for c in self.calls.in_text(text) if c.needs in higher and not c.is_conditional]

    def add_understated(self, rule: Rule, found: dict[tuple[Where, str], Problem]) -> None:
        for wording in rule.wording.values():
            in_own_words = any(map(self.calls.may_come_of, literals(wording)))
            if not (in_own_words or any(map(self.may_call, self.keys_read(wording)))):
                continue
            for things, printed in self.cases(rule, wording):
                for printing in printed:
                    for call in self.unmet(printing.text, rule.urgency):
                        key, problem = self.understated(rule, printing, call)
                        if key not in found and self.can_print(rule, things, printing):
                            found[key] = problem

    def understated(
        self, rule: Rule, printing: Printing, call: Call
    ) -> tuple[tuple[Where, str], Problem]:
        """At the property or row that holds the call, if its author can mend that."""
        whole = self.pack.rulebook.rules[rule.id]  # `rule` may be one of its cases
        speaker = f"{whole.kind}“{rule.id}”"
        by_a_rule = f"请{CONDITION}；或者另写一条 urgency: {call.needs} 的规则来说这句话"
        for origin in printing.origins:
            if call.clause in origin.text and self.clinic.owns(origin.where):
                message = f"“{origin.name}”里的{too_low(call, speaker, rule.urgency)}"
                problem = Problem(origin.where, message, TOO_LOW, by_a_rule)
                return (origin.where, call.clause), problem
        raising = f"患者确实到了这一步，请写 urgency: {call.needs}；否则请{CONDITION}"
        advice = by_a_rule if whole.card else raising  # a card is never a danger
        where = self.edit_behind(rule, printing)
        problem = Problem(where, too_low(call, speaker, rule.urgency), TOO_LOW, advice)
        return (where, rule.id + call.needs), problem

    def edit_behind(self, rule: Rule, printing: Printing) -> Where:
        places = [rule.where, *(origin.where for origin in printing.origins)]
        return next(filter(self.clinic.owns, places), rule.where)

    def missing_call(self, rule: Rule) -> Iterator[Problem]:
        """Some part must always make the call, if only on a condition. A lone caution need not."""
        if rule.wording.keys() <= {"caution"} or not self.clinic.owns(rule.where):
            return
        for wording in rule.wording.values():
            cases = [(t, p) for t, printed in self.cases(rule, wording) for p in printed]
            mute = [(t, p) for t, p in cases if not self.calls_emergency(p.text)]
            if len(mute) < len(cases) and not any(self.can_print(rule, *case) for case in mute):
                return
        message = f"规则“{rule.id}”是 emergency，回复却可能没有叫患者打 120 或去急诊"
        advice = (
            "请在 first_aid 里写上“马上打 120”或“马上去急诊”；今天就医即可的，请写 urgency: act_now"
        )
        yield Problem(rule.where, message, NO_CALL, advice)

    def calls_emergency(self, text: str) -> bool:
        return any(call.needs == "emergency" for call in self.calls.in_text(text))

    def in_inquiry(self) -> Iterator[Problem]:
        """Its urgencies are fixed, so only the words can change."""
        for where, wording, urgency in self.inquiry_wording():
            try:
                printed = list(printings(self.pack, wording, {})) if self.clinic.owns(where) else []
            except TooManyTextsError:
                self.undecided.add(str(where))
                continue
            for call in (call for p in printed for call in self.unmet(p.text, urgency)):
                advice = f"请{CONDITION}；或者另写一条 urgency: {call.needs} 的规则来说这句话"
                yield Problem(where, too_low(call, "追问时的这条回复", urgency), TOO_LOW, advice)

    def inquiry_wording(self) -> Iterator[tuple[Where, Wording, Urgency]]:
        graph, written = self.pack.inquiry, self.pack.assurance.written
        for complaint in graph.complaints.values():
            yield Where(complaint.file, complaint.line), (complaint.warning,), "see_doctor"
        for cause in graph.diagnoses.values():
            yield Where(cause.file, cause.line), (cause.reason, cause.next_step), "see_doctor"
        for name, probe in graph.probes.items():
            yield written["questions"][name].where, probe.wording, "routine"
        for name, wording in self.pack.rulebook.messages.items():
            if name.startswith("inquiry_"):
                urgency: Urgency = "act_now" if name == "inquiry_alarm" else "routine"
                yield written["messages"][name].where, wording, urgency


def too_low(call: Call, speaker: str, urgency: Urgency) -> str:
    return f"“{call.clause}”不带条件地叫患者{ASKED[call.needs]}，{speaker}的紧急程度却是 {urgency}"
