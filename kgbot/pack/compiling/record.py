"""Compile what a pack says about the record: the profile, the diary and its trends."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import chain
from operator import itemgetter
from typing import Any, cast, get_args

from kgbot.pack.compiling.guards import GuardCompiler
from kgbot.pack.compiling.ontology import hours
from kgbot.pack.files.draft import Draft, Placed
from kgbot.pack.files.entries import ExampleEntry
from kgbot.pack.files.record_entries import (
    AgeingEntry,
    DiaryEntry,
    ProfileEntry,
    TargetEntry,
    TrendEntry,
)
from kgbot.pack.folding import fold_word
from kgbot.pack.model import Concept, Lexicon, Ontology, Where
from kgbot.pack.patterns import PatternError, is_word, parse_pattern
from kgbot.pack.record_model import (
    READING,
    Comparison,
    Diary,
    GivenRecord,
    Kept,
    Moment,
    OwnTarget,
    RecordPlan,
    Telling,
    Trend,
)

SHORTEST_KEPT = 7 * 24  # hours
COMPARISONS: dict[str, Comparison] = {"below": "<", "at_most": "<=", "above": ">", "at_least": ">="}


class RecordCompiler:
    def __init__(self, draft: Draft, ontology: Ontology, lexicon: Lexicon) -> None:
        self.sections, self.problems = draft.sections, draft.problems
        self.concepts, self.lexicon = ontology.concepts, lexicon
        self.concept_ids = draft.ids("concepts")
        self.guards = GuardCompiler(draft, ontology)
        self.taken = self.guards.facts | draft.ids("thresholds")

    def compile(self) -> RecordPlan:
        for name, placed in (*self.sections["profile"].items(), *self.sections["trends"].items()):
            if name in self.taken:
                self.problems.add(
                    placed.where(), f"“{name}”这个名称已经用过了", "repeated", "请换一个"
                )
            self.taken.add(name)
        targets = {name: self.target(name, p) for name, p in self.sections["targets"].items()}
        return RecordPlan(
            groups=tuple(self.sections["profile"]),
            kept=dict(self.kept()),
            telling=dict.fromkeys(get_args(Telling), ()) | dict(self.telling()),
            moments={
                word: Moment(**placed.entry.model_dump(exclude={"words", "override"}))
                for placed in self.sections["moments"].values()
                for word in self.words(placed, "words")
            },
            diary=self.diary(),
            trends={name: self.trend(name, p) for name, p in self.sections["trends"].items()},
            targets=targets,
            replaced={target.replaces: target for target in targets.values() if target.replaces},
        )

    def known(self, names: Collection[str], where: Where) -> tuple[str, ...]:
        for name in names:
            self.problems.require(where, "概念", name, self.concept_ids)
        return tuple(name for name in names if name in self.concepts)

    def named(self, placed: Placed[Any], key: str) -> tuple[str, ...]:
        return self.known(getattr(placed.entry, key), placed.where(key))

    def words(self, placed: Placed[Any], key: str) -> tuple[str, ...]:
        return self.spelt(getattr(placed.entry, key), placed.where(key))

    def spelt(self, patterns: Collection[str], where: Where) -> tuple[str, ...]:
        """Every spelling of patterns that hold only words."""
        found: set[str] = set()
        for text in patterns:
            try:
                (step,), *others = parse_pattern(text, partial(fold_word, self.lexicon.folding))
                if others or not all(map(is_word, step.symbols)):
                    raise PatternError
                found |= step.symbols
            except ValueError:
                self.problems.add(
                    where,
                    f"“{text}”写得不对",
                    "bad-pattern",
                    "只能有文字、(甲|乙) 和 [可省的字]",
                )
        return tuple(sorted(found))

    def telling(self) -> Iterator[tuple[Telling, tuple[str, ...]]]:
        for name, placed in self.sections["telling"].items():
            if self.problems.require(placed.where(), "词组", name, get_args(Telling)):
                yield cast(Telling, name), self.words(placed, "words")

    def kept(self) -> Iterator[tuple[str, Kept]]:
        """Each concept is in the group that holds its nearest class."""
        holders: dict[str, str | None] = {}
        for group, placed in self.sections["profile"].items():
            holders |= dict.fromkeys(self.named(placed, "holds"), group)
            for name in self.named(placed, "but_not"):
                holders.setdefault(name, None)
        barred = {
            group: (self.named(placed, "not_with"), self.words(placed, "not_in"))
            for group, placed in self.sections["profile"].items()
        }
        for name, placed in self.sections["ageing"].items():
            entry = placed.entry
            named = [name, *entry.ended_by, *entry.goes_with, entry.on_asking]
            self.known(list(filter(None, named)), placed.where())
        for concept in self.concepts.values():
            holder = next((holders[kind] for kind in concept.lineage if kind in holders), None)
            if holder and can_be_kept(concept) and (concept.named or concept.name in holders):
                kept = self.keeping(concept, holder, *barred[holder])
                if kept.lasts >= SHORTEST_KEPT:
                    yield concept.name, kept

    def keeping(
        self, concept: Concept, group: str, not_with: tuple[str, ...], not_in: tuple[str, ...]
    ) -> Kept:
        entry: ProfileEntry = self.sections["profile"][group].entry
        placed = self.sections["ageing"].get(concept.name)
        ageing: AgeingEntry = placed.entry if placed else AgeingEntry.model_validate({})
        return Kept(
            group=group,
            lasts=hours(ageing.lasts) if ageing.lasts else concept.lasts,
            in_questions=entry.in_questions,
            not_with=not_with,
            not_in=not_in + (self.words(placed, "not_in") if placed else ()),
            rises_every=hours(ageing.rises_every) if ageing.rises_every else 0,
            ended_by=tuple(ageing.ended_by),
            goes_with=tuple(ageing.goes_with),
            on_asking=ageing.on_asking,
        )

    def diary(self) -> Diary | None:
        diaries = list(self.sections["diary"].items())
        for _, placed in diaries[1:]:
            self.problems.add(placed.where(), "日记只能记一种指标", "repeated", "请删掉这一条")
        if not diaries:
            for placed in self.sections["trends"].values():
                self.problems.add(
                    placed.where(), "缺少“diary”", "missing-key", "请先写明日记记的是什么"
                )
            return None
        measure, placed = diaries[0]
        entry: DiaryEntry = placed.entry
        if not (measure in self.concepts and self.concepts[measure].scales):
            self.problems.add(
                placed.where(),
                f"“{measure}”不是指标",
                "unknown-name",
                "应该是一个写了 units 的概念",
            )
            return None
        self.known(entry.usual_hours, placed.where("usual_hours"))
        self.named(placed, "parts_of_day")
        self.known([*chain(entry.grid, *entry.grid.values())], placed.where("grid"))
        bounds = {word.label: (word.low, word.high) for word in self.lexicon.values.values()}
        for label in entry.labels:
            self.problems.require(placed.where("labels"), "读数写法", label, bounds)
        value = partial(self.guards.expression, where=placed.where(), scope=[READING])
        return Diary(
            measure=measure,
            unit=self.concepts[measure].scales[0].unit,
            tags={tag: self.parts_of(tag) for tag in self.named(placed, "tags")},
            usual_hours=entry.usual_hours,
            parts_of_day=dict(sorted(entry.parts_of_day.items(), key=itemgetter(1))),
            headings=self.tags_by_word(placed, "headings"),
            kinds_of_day=self.tags_by_word(placed, "kinds_of_day"),
            pair=self.named(placed, "pair"),
            labels={label: bounds[label] for label in entry.labels if label in bounds},
            episode_gap=entry.episode_gap_minutes * 60,
            group=value(entry.group),
            low=value(entry.low),
            band=(value(entry.band[0]), value(entry.band[1])),
            target=(value(entry.target[0]), value(entry.target[1])),
            grid={tag: tuple(vaguer) for tag, vaguer in entry.grid.items() if tag in entry.tags},
            sensor={key: value(text) for key, text in entry.sensor or ()},
        )

    def tags_by_word(self, placed: Placed[Any], key: str) -> dict[str, str]:
        patterns = getattr(placed.entry, key)
        return {
            word: tag
            for tag in self.named(placed, key)
            for word in self.spelt(patterns[tag], placed.where(key))
        }

    def parts_of(self, tag: str) -> frozenset[str]:
        """A tag of two classes, such as 早餐后, is no more than those two."""
        return frozenset(k for k in self.concepts[tag].kinds if len(self.concepts[k].parents) < 2)

    def trend(self, name: str, placed: Placed[TrendEntry]) -> Trend:
        entry, where, tags = placed.entry, placed.where(), self.named(placed, "tags")
        return Trend(
            name=name,
            gives=entry.gives,
            days=entry.days,
            days_ago=entry.days_ago,
            tags=frozenset(c.name for c in self.concepts.values() if c.kinds.intersection(tags)),
            hours=entry.hours,
            limits=tuple(
                (symbol, self.guards.expression(text, placed.where(key), ()))
                for key, symbol in COMPARISONS.items()
                if (text := getattr(entry, key))
            ),
            sources=tuple(entry.source),
            place=(where.file, where.line),
        )

    def target(self, name: str, placed: Placed[TargetEntry]) -> OwnTarget:
        entry, value = placed.entry, partial(self.guards.expression, where=placed.where(), scope=())
        self.known([name], placed.where())
        if entry.replaces:
            tables = (table.entry for table in self.sections["tables"].values())
            columns = {column for table in tables if not table.variable for column in table.gives}
            self.problems.require(placed.where("replaces"), "表里的列", entry.replaces, columns)
        return OwnTarget(
            concept=name,
            replaces=entry.replaces,
            unit=entry.unit,
            at_least=tuple(map(value, entry.at_least)),
            at_most=tuple(map(value, entry.at_most)),
            holds_while=value(entry.holds_while) if entry.holds_while else None,
        )

    def check_examples(self, plan: RecordPlan) -> None:
        recordable = plan.kept.keys() | plan.targets.keys()
        for placed in self.sections["rules"].values():
            for example in (*placed.entry.examples.fires, *placed.entry.examples.silent):
                given, where = given_record(example), placed.where("examples")
                for name, _ in given.profile if given else ():
                    self.problems.require(where, "能记入档案的概念", name, recordable)
                self.known([tag for *_, tag in given.diary if tag] if given else (), where)


def compile_record(draft: Draft, ontology: Ontology, lexicon: Lexicon) -> RecordPlan:
    compiler = RecordCompiler(draft, ontology, lexicon)
    plan = compiler.compile()
    compiler.check_examples(plan)
    return plan


def can_be_kept(concept: Concept) -> bool:
    """Not a measure without units, nor a class as wide as its role."""
    has_value = concept.role != "measure" or bool(concept.scales)
    return has_value and bool(concept.named or not concept.whole)


def given_record(example: ExampleEntry) -> GivenRecord | None:
    if example.profile is None and example.diary is None:
        return None
    profile, diary = [], []
    for name, *value in map(str.split, example.profile or ()):
        profile.append((name, float(value[0]) if value else None))
    for day, clock, *tag, figure in map(str.split, example.diary or ()):
        hour, minute = map(int, clock.split(":"))
        diary.append(
            (int(day.removesuffix("天前")), hour * 60 + minute, float(figure), "".join(tag))
        )
    return GivenRecord(tuple(profile), tuple(diary))
