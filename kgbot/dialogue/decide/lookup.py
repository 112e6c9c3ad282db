"""Find the value of a name: a variable, threshold, measure, table column, trend or property."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from itertools import chain

from kgbot.dialogue.decide.evidence import Evidence, Lookup, Worked, once_each
from kgbot.dialogue.decide.lists import TOTALS, Item
from kgbot.dialogue.decide.person import Person
from kgbot.dialogue.decide.series import stored_series, typed_series
from kgbot.dialogue.decide.values import (
    Interval,
    Match,
    Truth,
    Value,
    calculate,
    interval_of,
    members,
    shown,
)
from kgbot.dialogue.state import ANYONE, HOUR, RECALLED, Fact, Figure
from kgbot.pack import graph
from kgbot.pack.logic import Constant, Expression, Guard, Name
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Concept, Derived, Pack, Row, Table, Where
from kgbot.pack.record_model import OwnTarget, Trend

Bindings = Mapping[str, Value]

MAX_LINKS = 200_000  # followed for one person in one turn; only a runaway pack gets there
KIND = "类"  # ends the name of a class: 蛋类
SETTER = "设定人"  # the property that names who set a patient's own target
PLACES_IN_A_TURN = 100_000  # more than a message has characters

FACT_PROPERTIES: dict[str, Callable[[Fact, float], Value]] = {
    "原话": lambda fact, _: fact.words,
    "数值": lambda fact, _: interval_of(fact),
    "单位": lambda fact, _: fact.amount.unit if fact.amount else None,
    "原单位": lambda fact, _: fact.amount.said_unit if fact.amount else None,
    "推定单位": lambda f, _: f.amount.said_unit if f.amount and f.amount.is_guess else None,
    "修饰": lambda fact, _: fact.tags or None,
    "第几句": lambda fact, _: float(fact.turn),
    "几小时前": lambda fact, now: (now - fact.time) / HOUR,
    "次序": lambda fact, _: (
        fact.turn + fact.spans[-1][1] / PLACES_IN_A_TURN if fact.spans else None
    ),
    "日期": lambda f, _: f"{d.month}月{d.day}日" if f.when and (d := f.when.day) else None,
    "钟点": lambda fact, _: fact.when.hour if fact.when else None,
    "持续天数": lambda fact, _: fact.lasted_hours and fact.lasted_hours / 24,
    "所写整数": lambda fact, _: fact.amount.typed if fact.amount else None,
    "用量": lambda fact, _: fact.dose.words if fact.dose else None,
    "每日毫克": lambda fact, _: fact.dose.daily_mg if fact.dose else None,
    "每日片数": lambda fact, _: fact.dose.daily_tablets if fact.dose else None,
    "单次毫克": lambda fact, _: fact.dose.single_mg if fact.dose else None,
    "每日次数": lambda fact, _: fact.dose.times if fact.dose else None,
    "商品名": lambda f, _: None if f.name in f.words or f.words in f.name else f.words,
    "几个名字": lambda fact, _: fact.names or None,
    "星期": lambda f, _: float(f.when.day.isoweekday()) if f.when and f.when.day else None,
    "成串": lambda fact, _: 1.0 if fact.in_log else None,
    "惯常": lambda fact, _: 1.0 if fact.habitual else None,
    "克数": lambda fact, _: fact.grams,
    "所说的量": lambda f, _: (f.portion.words or None) if f.portion else None,
    "所说的份数": lambda f, _: Interval(p.low, p.high) if (p := f.portion) and p.words else None,
    "所说的量词": lambda f, _: (f.portion.unit or None) if f.portion else None,
    "份量大小": lambda f, _: (f.portion.size or None) if f.portion else None,
    "整道菜": lambda f, _: (f.portion.dish or None) if f.portion else None,
    "配在": lambda f, _: f.portion.dish if f.portion and f.portion.is_ingredient else None,
    "单上名称": lambda fact, _: fact.printed.name if fact.printed else None,
    "单上结果": lambda fact, _: fact.printed.result if fact.printed else None,
    "单上范围": lambda fact, _: (fact.printed and fact.printed.reference) or None,
    "单上高低": lambda fact, _: fact.printed.standing if fact.printed else None,
    "上限倍数": lambda fact, _: fact.printed.times_limit if fact.printed else None,
    "来历": lambda f, _: "档案" if f.recorded else "已被取代" if f.superseded else "对话",
    SETTER: lambda fact, _: fact.order.by if fact.order else None,
    "重提": lambda f, _: f.words if f.clause == RECALLED and not f.recorded else None,
    "名称和数值": lambda f, _: f"{f.name} {shown(f)} {f.amount.unit}" if f.amount else f.name,
}


class Lookups(ABC):
    def __init__(self, pack: Pack, person: Person, turn_values: Mapping[str, Value]) -> None:
        self.pack, self.person, self.turn_values = pack, person, turn_values
        self.concepts, self.rulebook = pack.ontology.concepts, pack.rulebook
        self.plan, self.read_diary = pack.record, False
        self.links = 0
        self.own_targets: dict[str, Fact | None] = {}
        self.derivations: dict[tuple[str, bool], tuple[Truth, Evidence]] = {}
        self.rows: dict[tuple[str, int], tuple[Row | None, Evidence]] = {}
        self.cells: dict[tuple[str, int], tuple[Value, Evidence, Value]] = {}  # with its owner
        self.lists: dict[tuple[str, int], tuple[list[Item], Value]] = {}  # each with its owner

    @abstractmethod
    def holds(
        self, guard: Guard, outer: Bindings, evidence: Evidence, exact: bool = False
    ) -> Truth:
        """Whether some binding satisfies the guard."""

    @abstractmethod
    def gather(self, derived: Derived, outer: Bindings) -> list[Item]:
        """The things that it holds for, ranked and cut."""

    def items(self, derived: Derived, owner: Value) -> list[Item]:
        key = (derived.name, id(owner))
        if key not in self.lists:
            outer = {derived.gathering.owner: owner} if owner else {}
            self.lists[key] = self.gather(derived, outer), owner
        return self.lists[key][0]

    def from_list(self, derived: Derived, owner: Value, evidence: Evidence) -> Value:
        key = (derived.name, id(owner))
        if key not in self.cells:
            items = self.items(derived, owner)
            read = once_each([derived, *chain.from_iterable(item.evidence for item in items)])
            self.cells[key] = tuple(i.value for i in items) or None, read if items else [], owner
        value, read, _ = self.cells[key]
        evidence += read
        return value

    def value(self, expression: Expression, bindings: Bindings, evidence: Evidence) -> Value:
        if isinstance(expression, Name):
            head = expression.head
            if SETTER in expression.properties:  # to ask who set a target is not to use it
                evidence = []
            found = bindings[head] if head in bindings else self.named(head, evidence)
            for key in expression.properties:
                found = self.property(found, key, evidence)
            return found
        if isinstance(expression, Constant):
            return expression.value
        left = self.value(expression.left, bindings, evidence)
        right = None if left is None else self.value(expression.right, bindings, evidence)
        return calculate(expression.operator, left, right)

    def named(self, name: str, evidence: Evidence) -> Value:
        if threshold := self.rulebook.thresholds.get(name):
            evidence.append(threshold)
            return threshold.value
        if table := self.rulebook.columns.get(name):
            if name in self.plan.replaced and (own := self.own_target(self.plan.replaced[name])):
                evidence.append(own)
                return own
            return self.from_table(table, name, None, evidence)
        concept = self.concepts.get(name)
        if concept and concept.scales:
            return self.last_reading(name, evidence)
        if trend := self.plan.trends.get(name):
            read = self.series if trend.gives == "readings" else self.from_diary
            return read(trend, evidence)
        if name in self.plan.groups:
            return self.from_profile(name, evidence)
        if not concept and (derived := self.rulebook.derived.get(name)):
            return self.from_list(derived, None, evidence)
        return concept or self.turn_values.get(name)

    def own_target(self, target: OwnTarget) -> Fact | None:
        """What a clinician has set, while it is within its bounds and the situation is the same."""
        name = target.concept
        if name in self.person.by_kind and name not in self.own_targets:
            self.own_targets[name] = None  # for bounds that lead back here
            for fact in self.person.by_kind[name]:
                if fact.order and fact.amount and fact.order.situation == self.situation(target):
                    bounds = self.bounds(target)
                    if bounds.low <= fact.amount.low <= bounds.high:
                        self.own_targets[name] = fact
        return self.own_targets.get(name)

    def situation(self, target: OwnTarget) -> str:
        return shown(self.value(target.holds_while, {}, [])) if target.holds_while else ""

    def bounds(self, target: OwnTarget) -> Interval:
        least, most = (
            [found.low for bound in ends if (found := interval_of(self.value(bound, {}, [])))]
            for ends in (target.at_least, target.at_most)
        )
        return Interval(max(least, default=-math.inf), min(most, default=math.inf))

    def last_reading(self, measure: str, evidence: Evidence) -> Value:
        for fact in reversed(self.person.related("has", measure)):
            if fact.amount and not fact.superseded:
                evidence.append(fact)
                return fact
        return None

    def from_diary(self, trend: Trend, evidence: Evidence) -> Value:
        """Not known for a guest."""
        if figure := self.figure(trend):
            where = Where(*trend.place)
            evidence.append(Worked(trend.name, figure.value, trend.sources, where, figure.basis))
        return figure.value if figure else None

    def figure(self, trend: Trend) -> Figure | None:
        self.read_diary = True
        trends = self.person.record.trends if self.person.record else {}
        return (trends.get(self.person.name) or trends.get(ANYONE, {})).get(trend.name)

    def series(self, trend: Trend, _: Evidence) -> Value:
        """A typed log comes before the diary, and the diary before other told readings."""
        person, diary = self.person, self.plan.diary
        if diary and trend.name not in person.series:
            told = person.related("ever_had", diary.measure)
            found = typed_series(told, trend, diary, person.now)
            if not any(fact.in_log for fact in found) and (figure := self.figure(trend)):
                low = interval_of(self.value(diary.low, {}, []))
                limit, where = low.low if low else 0, Where(*trend.place)
                stored = stored_series(
                    figure.readings, person.name, diary, limit, where, person.now
                )
                found = list(stored) or found
            person.series[trend.name] = tuple(found)
            person.lent.update(map(id, found))
        return person.series.get(trend.name) or None

    def from_profile(self, group: str, evidence: Evidence) -> Value:
        """What the record holds of a group; for a guest, what the conversation does."""
        person, kept = self.person, self.plan.kept
        facts = {
            fact.name: fact
            for name in person.by_kind
            if name in kept and kept[name].group == group
            for fact in person.related("has", name)
            if fact.concept == name and not fact.superseded and (fact.recorded or not person.record)
        }
        evidence += facts.values()
        return tuple(facts.values()) or None

    def property(self, owner: Value, key: str, evidence: Evidence) -> Value:
        if total := TOTALS.get(key):
            return total(owner)
        if isinstance(owner, tuple):
            found: list[Value] = []
            for member in owner:
                found += members(self.property(member, key, evidence))
            return tuple(found) or None
        if isinstance(owner, Match) and key in owner.things:
            return owner.things[key]
        if not isinstance(owner, (Fact, Concept, Match)):
            return None
        if table := self.rulebook.columns.get(key):
            return self.from_table(table, key, owner, evidence)
        if (derived := self.rulebook.derived.get(key)) and derived.gathering.owner:
            return self.from_list(derived, owner, evidence)
        return None if isinstance(owner, Match) else self.own_property(owner, key, evidence)

    def own_property(self, owner: Fact | Concept, key: str, evidence: Evidence) -> Value:
        if key == "各种":
            return kinds_of(self.pack, name_of(owner))
        if key == "名称":
            return owner.name
        if key == "过敏原" and isinstance(owner, Fact) and owner.allergen:
            return allergens(self.pack, owner.allergen)
        if key in FACT_PROPERTIES:
            return FACT_PROPERTIES[key](owner, self.person.now) if isinstance(owner, Fact) else None
        if key not in self.pack.ontology.properties:
            return None
        return self.from_graph(name_of(owner), key, evidence)

    def from_graph(self, name: str, key: str, evidence: Evidence) -> Value:
        value, read = inherited(self.pack, name, key)
        evidence += read
        if isinstance(value, tuple):
            self.links += len(value)
            if self.links > MAX_LINKS:
                raise OverflowError("the pack's properties lead to too many concepts")
        return value

    def from_table(self, table: Table, column: str, owner: Value, evidence: Evidence) -> Value:
        key = (column, id(owner))
        if key not in self.cells:
            self.cells[key] = *self.cell(table, column, owner), owner
        value, read, _ = self.cells[key]
        evidence += read
        return value

    def cell(self, table: Table, column: str, owner: Value) -> tuple[Value, Evidence]:
        """Each piece of evidence is kept once, so tables that rest on tables stay cheap."""
        bindings = {table.variable: owner} if owner else {}
        key = (table.name, id(owner))
        if key not in self.rows:
            told = owner is None or (isinstance(owner, Fact) and id(owner) not in self.person.lent)
            self.rows[key] = self.first_row(table, bindings, told)
        row, found = self.rows[key]
        read: Evidence = []
        value = self.value(row.values[table.columns.index(column)], bindings, read) if row else None
        if row is None or value is None:
            return None, []
        every = [Worked(column, value, row.sources, row.where), *found, *read]
        return value, once_each(every)

    def first_row(
        self, table: Table, bindings: Bindings, told: bool
    ) -> tuple[Row | None, Evidence]:
        """A row's needs speak of what was told, so they say nothing of a bare concept."""
        found: Evidence = []
        for row in table.rows:
            if (not told or self.person.meets(row.needs)) and self.holds(
                row.guard, bindings, found
            ):
                return row, found
        return None, found


@per_pack
def kinds_of(pack: Pack, name: str) -> Value:
    """The concepts directly under a class, as they are written."""
    kinds = (concept for concept in pack.ontology.concepts.values() if name in concept.parents)
    return tuple(sorted(kinds, key=lambda concept: concept.where)) or None


def allergens(pack: Pack, word: str) -> Value:
    """What the word names, and the things that are named after it: 花生 and 花生酱."""
    names, concepts = pack.lexicon.names, pack.ontology.concepts
    is_list = word not in names and all(c in names or c + KIND in concepts for c in word)  # 鱼虾
    words = tuple(word) if is_list else (word,)
    named = {names.get(each, (each,))[0] for each in words}
    alike = (
        c
        for c in concepts.values()
        if c.name in named or (c.role == "thing" and any(each in c.name for each in words))
    )
    return tuple(c for c in alike if c.whole and c.family != c.name) or None


@per_pack
def inherited(pack: Pack, name: str, key: str) -> tuple[Value, tuple[Lookup, ...]]:
    """A concept's property, and the edges that give it."""
    holders = graph.holders(pack.ontology, name, key)
    if not holders:
        return None, ()
    read = tuple(
        Lookup(name, (holder.name, key, shown(target)), holder.sources_of(key))
        for holder in holders
        for target in members(holder.properties[key])
    )
    value = graph.combined([holder.properties[key] for holder in holders])
    if isinstance(value, tuple):
        return tuple(pack.ontology.concepts[target] for target in value) or None, read
    if pack.ontology.properties[key].range == "span":
        ends = [float(end) for end in str(value).split("～")]
        return Interval(ends[0], ends[-1]), read
    return value, read


def name_of(thing: Value) -> str:
    if isinstance(thing, Fact):
        return thing.concept
    return thing.name if isinstance(thing, Concept) else thing if isinstance(thing, str) else ""
