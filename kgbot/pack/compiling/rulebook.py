"""Compile thresholds, derived facts, tables, vetoes and rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fnmatch import filter as matching
from functools import cache, partial
from typing import Any, TypeGuard

from msgspec.structs import replace

from kgbot.pack.compiling.attention import compile_concern
from kgbot.pack.compiling.cards import compile_card
from kgbot.pack.compiling.consultations import ConsultationCompiler
from kgbot.pack.compiling.cycles import cycles
from kgbot.pack.compiling.examples import examples_of
from kgbot.pack.compiling.fingerprints import names_behind, names_in, tests_of
from kgbot.pack.compiling.guards import GuardCompiler
from kgbot.pack.compiling.ontology import nearest_first
from kgbot.pack.files.draft import Draft, Placed
from kgbot.pack.files.entries import CardEntry, RuleEntry, TableEntry, VetoEntry
from kgbot.pack.logic import Has, Is, Test
from kgbot.pack.model import (
    DANGERS,
    PARTS,
    Derived,
    Ontology,
    Pack,
    Row,
    Rule,
    Rulebook,
    Table,
    Threshold,
    Veto,
    Where,
)
from kgbot.pack.needs import NeedFinder

MESSAGE_NAMES = ("原话", "名称", "字数", "候选")


class RulebookCompiler:
    def __init__(self, draft: Draft, ontology: Ontology, base: Pack | None) -> None:
        self.draft, self.ontology, self.problems = draft, ontology, draft.problems
        self.guards = GuardCompiler(draft, ontology)
        self.rule_ids = sorted(draft.ids("rules"))
        rules = draft.sections["rules"]
        self.involves = {name: p.entry.involves for name, p in rules.items() if p.entry.involves}
        self.concept_ids = draft.ids("concepts")
        self.base = base.rulebook if base and keeps_definitions(draft, base) else None
        self.like = cache(partial(matching, self.rule_ids))
        self.consultations = ConsultationCompiler(draft, self.guards, self.rule_ids_like)
        facts = draft.sections["facts"]
        guards = {
            name: old.derived[name].guard
            if (old := self.base_of(p))
            else self.guards.guard(p, [p.entry.of])
            for name, p in facts.items()
        }
        columns = dict(self.table_columns())
        self.needs = NeedFinder(ontology.concepts, guards, columns)
        self.columns = {column: self.with_needs(table) for column, table in columns.items()}
        self.derived = {
            name: Derived(
                name,
                guards[name],
                tuple(self.needs.of_shared(guards[name])),
                tuple(p.entry.source),
                p.where(),
                self.consultations.gathering(p),
            )
            for name, p in facts.items()
        }
        self.reads = self.dependencies()
        self.report_cycle()
        self.precedence: dict[str, int] = {}
        for placed in draft.sections["precedence"].values():
            for place, pattern in enumerate(placed.entry.order):
                for rule_id in self.rule_ids_like([pattern], placed.where("order", place)):
                    self.precedence.setdefault(rule_id, place)

    def base_of(self, placed: Placed[Any]) -> Rulebook | None:
        """The rulebook beneath, if this entry is compiled there as it would be here."""
        return self.base if placed.layer < self.draft.top else None

    def compile(self) -> Rulebook:
        sections = self.draft.sections
        rules = {
            name: self.linked_rule(placed) for name, placed in sorted(sections["rules"].items())
        }
        vetoes, vetoes_of = sections["vetoes"], defaultdict(list)
        for name, placed in vetoes.items():
            for rule_id in self.forbidden(placed):
                vetoes_of[rule_id].append(name)
        return Rulebook(
            thresholds={
                name: Threshold(name, p.entry.value, p.entry.unit, tuple(p.entry.source), p.where())
                for name, p in sections["thresholds"].items()
            },
            derived=self.derived,
            columns=self.columns,
            rules=rules,
            vetoes={name: self.veto(name, placed) for name, placed in vetoes.items()},
            vetoes_of={rule_id: tuple(names) for rule_id, names in vetoes_of.items()},
            messages={
                name: self.guards.wording(placed.entry.text, placed.where(), MESSAGE_NAMES)
                for name, placed in sections["messages"].items()
            },
            sections=self.consultations.sections(rules),
            attention={
                name: compile_concern(self.guards, name, placed)
                for name, placed in sections["attention"].items()
            },
        )

    def table_columns(self) -> Iterator[tuple[str, Table]]:
        taken = self.guards.facts | self.draft.ids("thresholds") | set(self.ontology.properties)
        for name, placed in self.draft.sections["tables"].items():
            entry: TableEntry = placed.entry
            if compiled := self.base_of(placed):
                rows = compiled.columns[entry.gives[0]].rows
            else:
                rows = tuple(self.row(placed, n) for n in range(len(entry.rows)))
            for column in entry.gives:
                if column in taken:
                    message = f"“{column}”这个名称已经用过了"
                    self.problems.add(placed.where("gives"), message, "repeated", "请换一个")
                taken.add(column)
                yield column, Table(name, entry.variable, tuple(entry.gives), rows)

    def row(self, table: Placed[TableEntry], number: int) -> Row:
        entry, scope = table.entry.rows[number], [table.entry.variable]
        placed = Placed(entry, table.document, (*table.path, "rows", number), table.layer)
        if len(entry.then) != len(table.entry.gives):
            self.problems.add(
                placed.where(), "“then”和“gives”的项数不同", "wrong-type", "请一一对应"
            )
        values = tuple(self.guards.expression(text, placed.where(), scope) for text in entry.then)
        sources = tuple(entry.source or table.entry.source)
        return Row(self.guards.guard(placed, scope), (), values, sources, placed.where())

    def with_needs(self, table: Table) -> Table:
        rows = (replace(row, needs=tuple(self.needs.of_shared(row.guard))) for row in table.rows)
        return replace(table, rows=tuple(rows))

    def dependencies(self) -> dict[str, set[str]]:
        reads = {name: names_behind(d) for name, d in self.derived.items()}
        for column, table in self.columns.items():
            reads[column] = names_in(n for r in table.rows for n in (*tests_of(r.guard), *r.values))
        return reads

    def concepts_read(self, tests: list[Test]) -> frozenset[str]:
        names = nearest_first(names_in(tests), lambda name: self.reads.get(name, ()))
        return frozenset(self.ontology.concepts.keys() & names)

    def report_cycle(self) -> None:
        own = self.draft.own("facts")
        for circle in cycles(self.reads):
            name = min(circle, key=lambda name: name not in own)
            first = self.derived.get(name) or self.columns[name].rows[0]
            message = "推导绕成了圈：" + " → ".join(circle)
            self.problems.add(first.where, message, "cycle", "请去掉其中一个条件")

    def rule_ids_like(self, patterns: Iterable[str], where: Where) -> list[str]:
        ids = []
        for pattern in patterns:
            found = [pattern] if pattern in self.draft.sections["rules"] else self.like(pattern)
            if not found:
                self.problems.require(where, "规则", pattern, self.rule_ids)
            ids += found
        return ids

    def veto(self, name: str, placed: Placed[VetoEntry]) -> Veto:
        guard = self.guards.guard(placed)
        needs = tuple(self.needs.of_guard(guard))
        return Veto(name, guard, needs, tuple(placed.entry.forbids), placed.where())

    def forbidden(self, placed: Placed[VetoEntry]) -> set[str]:
        forbids = set(placed.entry.forbids)
        involving = {name: forbids.intersection(tags) for name, tags in self.involves.items()}
        patterns = sorted(forbids.difference(*involving.values()))
        ids = self.rule_ids_like(patterns, placed.where("forbids"))
        ids += [rule_id for rule_id, shared in involving.items() if shared]
        return set(ids)

    def linked_rule(self, placed: Placed[Any]) -> Rule:
        """The rule with its standing among the others, which any new rule may change."""
        entry, compiled = placed.entry, self.base_of(placed)
        if isinstance(entry, CardEntry):
            return compiled.rules[entry.id] if compiled else compile_card(self, placed)
        overrides = self.rule_ids_like(entry.overrides, placed.where("overrides"))
        return replace(
            compiled.rules[entry.id] if compiled else self.rule(placed),
            precedence=self.precedence.get(entry.id),
            overrides=tuple(other for other in overrides if other != entry.id),
            opens=self.consultations.opening(placed),
        )

    def rule(self, placed: Placed[RuleEntry]) -> Rule:
        entry, guard = placed.entry, self.guards.guard(placed)
        self.check_rule(placed)
        concepts = self.ontology.concepts
        classes = [w.name.head for has in guard.variables.values() for w in has.options]
        required = [c.test for c in guard.conditions if not c.blocks]
        classes += [o.head for test in required if isinstance(test, Is) for o in test.options]
        asking = [t for t in (*guard.variables.values(), *required) if is_of_an_ask(t)]
        aspects = [w.name.head for t in asking if t.relation == "asks" for w in t.options]
        depth = max((concepts[name].depth for name in classes if name in concepts), default=0)
        topic = "".join(aspects[:1]) if guard.variables else entry.id
        written = {part: text for part in PARTS if (text := getattr(entry.then, part))}
        return Rule(
            id=entry.id,
            title=entry.title,
            guard=guard,
            needs=tuple(self.needs.of_guard(guard)),
            reads=self.concepts_read([*guard.variables.values(), *required]),
            urgency=entry.urgency,
            about=entry.about or topic,
            precedence=None,
            specificity=(depth, len(required)),
            answers=frozenset(entry.answers),
            overrides=(),
            override_patterns=tuple(entry.overrides),
            fallback=entry.fallback,
            status=entry.status,
            act=entry.act,
            slots=entry.slots,
            wording={
                part: self.guards.wording(text, placed.where("then", part), entry.bound)
                for part, text in written.items()
            },
            written=written,
            asks=entry.asks,
            sources=tuple(placed.entry.source),
            examples=tuple(examples_of(placed)),
            where=placed.where(),
            per_ask=bool(asking) and not is_of_the_whole_message(entry),
            aspects=frozenset(aspects),
            line=self.consultations.line(placed),
            choices=tuple(
                self.guards.wording(text, placed.where("choices"), entry.bound)
                for text in entry.choices
            ),
        )

    def check_rule(self, placed: Placed[RuleEntry]) -> None:
        entry, require = placed.entry, self.problems.require
        if not (entry.variables or entry.when or entry.any or entry.section or entry.in_place_of):
            self.problems.add(
                placed.where(), "规则没有条件", "missing-key", "请写 for、when 或 any"
            )
        if not entry.then.model_fields_set:
            self.problems.add(placed.where("then"), "“then”是空的", "missing-key", "至少要写一句话")
        self.check_labels(placed)
        for aspect in entry.answers:
            require(placed.where("answers"), "问法", aspect, self.concept_ids)
        if entry.asks:
            require(placed.where("asks"), "概念", entry.asks, self.concept_ids)

    def check_labels(self, placed: Placed[Any]) -> None:
        entry, require = placed.entry, self.problems.require
        if entry.act:
            require(placed.where("act"), "对话行为", entry.act, self.ontology.acts)
        for slot in entry.slots:
            require(placed.where("slots"), "槽位", slot, self.ontology.slots)


def is_of_an_ask(test: Test) -> TypeGuard[Has]:
    return isinstance(test, Has) and test.relation in ("asks", "asks_about", "asks_only")


def is_of_the_whole_message(entry: RuleEntry) -> bool:
    is_consultation = bool(entry.shows or entry.section)
    return is_consultation or is_warning(entry) or entry.fallback in ("last", "net")


def is_warning(entry: RuleEntry) -> bool:
    return entry.urgency in DANGERS or (entry.urgency == "see_doctor" and entry.act == "AdviceNot")


def keeps_definitions(draft: Draft, base: Pack) -> bool:
    """Whether the last layer leaves every derived fact and table beneath it as it was."""
    derived, tables = base.rulebook.derived, {t.name for t in base.rulebook.columns.values()}
    return (
        draft.own("facts").isdisjoint((*derived, *base.ontology.concepts))
        and (draft.own("concepts") - base.ontology.concepts.keys()).isdisjoint(derived)
        and draft.own("tables").isdisjoint(tables)
    )
