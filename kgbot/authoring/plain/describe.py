"""Rules, thresholds and definitions in plain Chinese, as data for terminals and pages."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from kgbot.authoring.plain.consultations import part_of
from kgbot.authoring.plain.sentences import OPERATORS, Sentences, amount, one_of
from kgbot.dialogue.decide.values import members, shown
from kgbot.dialogue.explain.explanation import (
    URGENCY_NAMES,
    VERIFICATION,
    ReviewRecord,
    review_record,
)
from kgbot.dialogue.say.postscripts import attached_cards
from kgbot.pack.compiling.fingerprints import Dependencies, row_fingerprint
from kgbot.pack.logic import AnyOf, Guard
from kgbot.pack.model import (
    ROW,
    Card,
    Concept,
    Concern,
    Derived,
    Pack,
    Part,
    Row,
    Rule,
    Table,
    Threshold,
    Urgency,
    Verification,
)
from kgbot.pack.record_model import Figure, Trend

MOST_TITLES = 5  # of the rules that one overrides, or is attached to
PART_NAMES: dict[Part, str] = {
    "first_aid": "急救",
    "verdict": "结论",
    "reason": "原因",
    "caution": "提醒",
    "next_step": "下一步",
    "question": "追问",
}
CARD_PARTS: dict[Part, str] = {"verdict": "回答", "caution": "补充", "question": "追问"}
CASE_NAMES: dict[Part, str] = CARD_PARTS | {"verdict": "改说"}
FIGURES: dict[Figure, str] = {
    "count": "次数", "days": "天数", "episodes": "发作次数", "mean": "平均值", "min": "最低值",
    "max": "最高值", "share": "所占比例", "last": "最近一次的数值",
    "readings": "各个读数",
    "days_since": "最近一次距今的天数",
}  # fmt: skip
FALLBACKS = {
    "general": "没有更具体的规则回答时才说",
    "last": "别的规则都不说话时才说",
    "net": "回复里还没有讲何时呼救时才补上",
}


class Citation(Struct, frozen=True):
    citation: str
    status: Verification
    note: str  # the status in words

    def __str__(self) -> str:
        return f"{self.citation}（{self.note}）"


class Conditions(Struct, frozen=True):
    subjects: list[str]
    required: list[list[str]]  # one sentence of each list must hold
    exceptions: list[str]


class Saying(Struct, frozen=True):
    part: Part
    label: str
    plain: str
    written: str


class ThresholdDescription(Struct, frozen=True):
    name: str
    value: float
    amount: str  # with its unit
    sources: list[Citation]
    file: str
    line: int


class Definition(Struct, frozen=True):
    """A derived fact, a veto or a table's row: conditions, and what follows from them."""

    name: str
    conditions: Conditions
    outcome: str
    sources: list[Citation]
    file: str
    line: int


class CaseDescription(Struct, frozen=True):
    conditions: Conditions
    says: list[Saying]  # only what differs from the card's own answer
    urgency_name: str  # empty if it is the card's


class CardDescription(Struct, frozen=True):
    subjects: list[str]  # the question must name each
    wordings: tuple[str, ...]  # besides its question
    near_misses: tuple[str, ...]
    cases: list[CaseDescription]


class RuleDescription(Struct, frozen=True):
    id: str
    title: str
    kind: str
    card: CardDescription | None
    urgency: Urgency
    urgency_name: str
    conditions: Conditions
    says: list[Saying]
    standing: list[str]  # how it ranks among other rules
    thresholds: list[ThresholdDescription]  # read directly or through definitions
    definitions: list[str]  # the derived facts and table columns that it reads
    sources: list[Citation]
    review: ReviewRecord
    fingerprint: str
    fires_on: list[tuple[str, ...]]
    silent_on: list[tuple[str, ...]]
    file: str
    line: int


class ConceptRow(Struct, frozen=True):
    """What is written of one food, drug or other concept, without what it inherits."""

    id: str
    title: str
    classes: tuple[str, ...]
    values: dict[str, str]
    sources: list[Citation]
    review: ReviewRecord
    fingerprint: str


def sources_of(rule: Rule) -> list[str]:
    return list(dict.fromkeys(source for variant in rule.variants for source in variant.sources))


def titles_of(rules: list[Rule]) -> str:
    rest = f"等 {len(rules)} 条" if len(rules) > MOST_TITLES else ""
    return "".join(f"“{rule.title}”" for rule in rules[:MOST_TITLES]) + rest


class Describer:
    def __init__(self, pack: Pack) -> None:
        self.pack, self.rulebook = pack, pack.rulebook
        self.sentences, self.dependencies = (
            Sentences(pack),
            Dependencies(pack.rulebook, pack.record),
        )

    def rule(self, rule: Rule) -> RuleDescription:
        read, thresholds = sorted(self.dependencies.of_rule(rule)), self.rulebook.thresholds
        return RuleDescription(
            id=rule.id,
            title=rule.title,
            kind=rule.kind,
            card=self.card(rule, rule.card) if rule.card else None,
            urgency=rule.urgency,
            urgency_name=URGENCY_NAMES[rule.urgency],
            conditions=self.conditions(rule.guard),
            says=self.sayings(rule, CARD_PARTS if rule.card else PART_NAMES),
            standing=self.standing(rule),
            thresholds=[self.threshold(thresholds[name]) for name in read if name in thresholds],
            definitions=[name for name in read if name not in thresholds],
            sources=self.citations(sources_of(rule)),
            review=review_record(self.pack, rule.id),
            fingerprint=self.dependencies.fingerprint(rule),
            fires_on=[example.turns for example in rule.examples if example.fires],
            silent_on=[example.turns for example in rule.examples if not example.fires],
            file=rule.where.file,
            line=rule.where.line,
        )

    def concept(self, concept: Concept) -> ConceptRow:
        values = concept.properties
        cited = dict.fromkeys(source for key in values for source in concept.sources_of(key))
        return ConceptRow(
            id=ROW + concept.name,
            title=concept.name,
            classes=concept.parents,
            values={key: "、".join(map(shown, members(value))) for key, value in values.items()},
            sources=self.citations(cited),
            review=review_record(self.pack, ROW + concept.name),
            fingerprint=row_fingerprint(concept),
        )

    def definitions(self, names: Collection[str]) -> list[Definition]:
        """Of the derived facts, table columns and trends among the names."""
        tables = {t.name: t for column, t in self.rulebook.columns.items() if column in names}
        return [
            *(self.fact(fact) for name, fact in self.rulebook.derived.items() if name in names),
            *(self.row(table, row) for table in tables.values() for row in table.rows),
            *(self.trend(one) for name, one in self.pack.record.trends.items() if name in names),
        ]

    def sayings(self, rule: Rule, labels: dict[Part, str]) -> list[Saying]:
        return [
            Saying(part, labels[part], self.sentences.wording(wording), rule.written[part])
            for part, wording in rule.wording.items()
        ]

    def card(self, rule: Rule, card: Card) -> CardDescription:
        cases = [
            CaseDescription(
                self.conditions(case.guard),
                [
                    s
                    for s in self.sayings(case, CASE_NAMES)
                    if s.written != rule.written.get(s.part)
                ],
                URGENCY_NAMES[case.urgency] if case.urgency != rule.urgency else "",
            )
            for case in card.cases
        ]
        subjects = list(map(one_of, card.about))
        return CardDescription(subjects, card.wordings[1:], card.near_misses, cases)

    def conditions(self, guard: Guard) -> Conditions:
        say, subjects = self.sentences.test, self.sentences.subjects(guard)
        required = (condition.test for condition in guard.conditions if not condition.blocks)
        return Conditions(
            subjects=[f"{words}，下面称为“{name}”" for name, words in subjects.items()],
            required=[
                [say(test) for test in (one.operands if isinstance(one, AnyOf) else [one])]
                for one in required
            ],
            exceptions=[say(condition.test) for condition in guard.conditions if condition.blocks],
        )

    def standing(self, rule: Rule) -> list[str]:
        notes = [FALLBACKS[rule.fallback]] if rule.fallback else []
        rules = self.rulebook.rules
        if silenced := [rules[other] for other in rule.overrides if other in rules]:
            notes.append(f"它说话时，这些规则不说：{titles_of(silenced)}")
        attached = attached_cards(self.pack)
        if leaders := [rules[name] for name, cards in attached.items() if rule in cards]:
            notes.append(f"它还附在这些回复的后面：{titles_of(leaders)}")
        if vetoes := self.rulebook.vetoes_of.get(rule.id):
            notes.append(f"受这些禁令约束：{'、'.join(vetoes)}")
        parts = part_of(rule, self.rulebook, self.sentences)
        return notes + [f"{label}：{words}" for label, words in parts.items()]

    def citations(self, ids: Iterable[str]) -> list[Citation]:
        sources = (self.pack.ontology.sources[source] for source in ids)
        return [Citation(s.citation, s.status, VERIFICATION[s.status]) for s in sources]

    def threshold(self, limit: Threshold) -> ThresholdDescription:
        sources, where = self.citations(limit.sources), limit.where
        return ThresholdDescription(
            limit.name, limit.value, amount(limit), sources, where.file, where.line
        )

    def facts(self) -> list[Definition]:
        return list(map(self.fact, self.rulebook.derived.values()))

    def fact(self, fact: Derived) -> Definition:
        conditions, sources = self.conditions(fact.guard), self.citations(fact.sources)
        outcome = "，".join([f"算作「{fact.name}」", *self.sentences.gathering(fact.gathering)])
        where = fact.where
        return Definition(fact.name, conditions, outcome, sources, where.file, where.line)

    def trends(self) -> list[Definition]:
        return list(map(self.trend, self.pack.record.trends.values()))

    def trend(self, trend: Trend) -> Definition:
        until = f"{trend.days_ago} 天前" if trend.days_ago else "今天"
        counted = [f"日记里到{until}为止 {trend.days} 天的读数"]
        counted += [f"时点是{one_of(sorted(trend.tags))}"] if trend.tags else []
        counted += [f"在 {trend.hours[0]} 点到 {trend.hours[1]} 点之间"] if trend.hours else []
        counted += (OPERATORS[sign] + self.sentences.value(limit) for sign, limit in trend.limits)
        outcome, sources = f"{trend.name}：{FIGURES[trend.gives]}", self.citations(trend.sources)
        return Definition(trend.name, Conditions(counted, [], []), outcome, sources, *trend.place)

    def concerns(self) -> list[Definition]:
        return list(map(self.concern, self.rulebook.attention.values()))

    def concern(self, concern: Concern) -> Definition:
        conditions, sources = self.conditions(concern.guard), self.citations(concern.sources)
        outcome, where = f"列入需要关注的名单：{self.sentences.wording(concern.why)}", concern.where
        return Definition(concern.name, conditions, outcome, sources, where.file, where.line)

    def vetoes(self) -> list[Definition]:
        definitions = []
        for name, veto in self.rulebook.vetoes.items():
            count = sum(name in vetoes for vetoes in self.rulebook.vetoes_of.values())
            conditions, outcome = self.conditions(veto.guard), f"受它约束的 {count} 条规则不说"
            definitions.append(
                Definition(name, conditions, outcome, [], veto.where.file, veto.where.line)
            )
        return definitions

    def rows(self) -> list[Definition]:
        tables = {table.name: table for table in self.rulebook.columns.values()}
        return [self.row(table, row) for table in tables.values() for row in table.rows]

    def row(self, table: Table, row: Row) -> Definition:
        cells = zip(table.columns, map(self.sentences.value, row.values), strict=True)
        return Definition(
            table.name,
            self.conditions(row.guard),
            "；".join(f"{column}是{value}" for column, value in cells),
            self.citations(row.sources),
            row.where.file,
            row.where.line,
        )
