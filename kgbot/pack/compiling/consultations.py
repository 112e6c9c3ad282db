"""Compile sections, and what ties a rule to them."""

from collections.abc import Callable, Iterable, Mapping

from kgbot.pack.compiling.guards import GuardCompiler
from kgbot.pack.consultation_model import Gathering, Line, Opening, Section
from kgbot.pack.files.draft import Draft, Placed
from kgbot.pack.files.entries import FactEntry, RuleEntry, SectionEntry
from kgbot.pack.logic import Expression
from kgbot.pack.model import DANGERS, Rule, Where

RuleIds = Callable[[Iterable[str], Where], list[str]]


class ConsultationCompiler:
    def __init__(self, draft: Draft, guards: GuardCompiler, rule_ids_like: RuleIds) -> None:
        self.draft, self.guards, self.problems = draft, guards, draft.problems
        self.rule_ids_like = rule_ids_like

    def gathering(self, placed: Placed[FactEntry]) -> Gathering:
        entry = placed.entry
        owner = [entry.of] if entry.of else []
        return Gathering(
            entry.of,
            self.expression(placed.where("rank"), entry.rank, [*owner, *entry.bound]),
            self.expression(placed.where("skip"), entry.skip, owner),
            self.expression(placed.where("take"), entry.take, owner),
        )

    def expression(self, where: Where, text: str, scope: list[str]) -> Expression | None:
        return self.guards.expression(text, where, scope) if text else None

    def opening(self, placed: Placed[RuleEntry]) -> Opening | None:
        entry = placed.entry
        if not entry.shows:
            self.refuse(placed, ("in_place_of", "beside"), "只能和 shows 一起写")
            return None
        self.refuse(placed, ("variables", "section"), "不能和 shows 一起写")
        self.check_place(placed, "shows", entry.shows)
        replaced, beside = (
            tuple(self.rule_ids_like(getattr(entry, key), placed.where(key)))
            for key in ("in_place_of", "beside")
        )
        return Opening(tuple(entry.shows), replaced, beside)

    def line(self, placed: Placed[RuleEntry]) -> Line | None:
        entry = placed.entry
        if not entry.section:
            self.refuse(placed, ("each", "rank", "cells"), "只能和 in 一起写")
            return None
        self.check_place(placed, "in", [entry.section])
        section = self.draft.sections["sections"].get(entry.section)
        if section and entry.cells and len(entry.cells) != len(section.entry.columns):
            message = "“cells”和栏目的“columns”项数不同"
            self.problems.add(placed.where("cells"), message, "wrong-type", "请一一对应")
        cells = (self.guards.wording(c, placed.where("cells"), entry.bound) for c in entry.cells)
        rank = self.expression(placed.where("rank"), entry.rank, entry.bound)
        return Line(entry.section, rank, tuple(cells))

    def check_place(self, placed: Placed[RuleEntry], key: str, sections: list[str]) -> None:
        for name in sections:
            self.problems.require(placed.where(key), "栏目", name, self.draft.ids("sections"))
        if placed.entry.urgency in DANGERS:
            message = f"危险规则不能写“{key}”"
            self.problems.add(placed.where(key), message, "wrong-type", "危险总是单独先说")

    def refuse(self, placed: Placed[RuleEntry], fields: Iterable[str], why: str) -> None:
        for field in (field for field in fields if getattr(placed.entry, field)):
            key = RuleEntry.model_fields[field].alias or field
            self.problems.add(placed.where(key), f"“{key}”{why}", "wrong-type", "请删掉它")

    def sections(self, rules: Mapping[str, Rule]) -> dict[str, Section]:
        lines = sorted((rule for rule in rules.values() if rule.line), key=lambda rule: rule.where)
        return {
            name: self.section(name, placed, lines, rules)
            for name, placed in self.draft.sections["sections"].items()
        }

    def section(
        self, name: str, placed: Placed[SectionEntry], lines: list[Rule], rules: Mapping[str, Rule]
    ) -> Section:
        entry, where = placed.entry, placed.where()
        own = [rule for rule in lines if rule.line and rule.line.section == name]
        others = self.draft.sections["sections"]
        ids = [i for g in entry.gathers for i in (others[g].entry.gathers if g in others else [g])]
        named = filter(None, map(rules.get, self.rule_ids_like(ids, where)))
        gathered = [r for r in named if not (r.card or r.opens or r.urgency in DANGERS)]
        return Section(
            name=name,
            heading=self.guards.wording(entry.heading, where, ()),
            layout=entry.layout,
            columns=tuple(entry.columns),
            limit=entry.limit,
            recap=entry.recap,
            rules=tuple(dict.fromkeys(rule.id for rule in (*own, *gathered))),
        )
