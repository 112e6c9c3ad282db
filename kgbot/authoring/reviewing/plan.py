"""The order in which to review a pack: in stages by risk and use, and in each by subject."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct

from kgbot.authoring.reviewing.reading_time import BASIS, duration, reading_time
from kgbot.authoring.reviewing.usage import (
    ENOUGH_REPLIES,
    Usage,
    clinical,
    expected_usage,
    share_by_entry,
    share_resting_on,
)
from kgbot.authoring.signing import dependencies_of, fingerprints, to_review
from kgbot.dialogue.explain.why import is_clinics
from kgbot.pack.compiling.fingerprints import digest, names_of
from kgbot.pack.model import DANGERS, ROW, URGENCIES, Pack, Rule

STAGES = ("危险情况", "危险情况用到的资料", "最常说的", "就医提醒和禁忌", "其余的")
DANGER, DANGER_ROWS, COMMON, WARNING, REST = STAGES
CLINICS, OTHER = "本机构的", "其他"
MOST_REPLIES = 0.8  # the share that is covered by the end of COMMON
SITTING = 25  # minutes; a longer subject is read in parts


class Group(Struct, frozen=True):
    code: str  # changes with any of its entries, so that it names just what was read
    stage: str
    subject: str
    entries: list[str]  # rules and then rows, the gravest and the most used first
    definitions: list[str]  # which no earlier group has needed
    minutes: float
    time: str  # that, in words
    signed: int


class Coverage(Struct, frozen=True):
    dangers: int
    dangers_signed: int
    danger_rows: int
    danger_rows_signed: int
    share: float  # of replies, which rest only on what is signed
    entries: int
    entries_signed: int
    minutes_to_dangers: float  # of reading that is left, their rows included
    minutes_to_most: float  # to those, and to MOST_REPLIES as well
    minutes_to_all: float


class Plan(Struct, frozen=True):
    coverage: Coverage
    summary: list[str]  # the same in sentences
    basis: list[str]  # how use and time were reckoned
    groups: list[Group]


class Planner:
    """Signing changes the figures, but never the groups or their order."""

    def __init__(self, pack: Pack, logged: Usage | None = None) -> None:
        self.pack, self.entries, self.time = pack, to_review(pack), reading_time(pack)
        self.logged = round(sum(clinical(pack, logged or {}).values()))
        self.usage = expected_usage(pack, logged or {})
        self.use = defaultdict(float, share_by_entry(self.usage))
        self.dangers = {
            name for name in pack.reviewable if self.gravity(name) >= URGENCIES.index(DANGERS[0])
        }
        self.danger_rows = rows_read_by(pack, self.dangers)
        self.common = self.commonest(given=self.dangers | self.danger_rows)

    def commonest(self, given: set[str]) -> set[str]:
        """From all, drop what serves the fewest replies for a minute's reading, while most stay."""
        kept, spare = dict(self.usage), (1 - MOST_REPLIES) * sum(self.usage.values())
        served = defaultdict(list)
        for grounds in kept:
            for name in grounds - given:
                served[name].append(grounds)

        def replies(name: str) -> float:
            return sum(kept.get(grounds, 0) for grounds in served[name])

        def worth(name: str) -> tuple[float, str]:
            return replies(name) / self.time.entries[name], name

        queue = sorted(map(worth, served))
        while queue:
            _, name = heapq.heappop(queue)
            if 0 < (lost := replies(name)) < spare:
                spare -= lost
                dropped = [grounds for grounds in served[name] if kept.pop(grounds, 0)]
                for other in frozenset().union(*dropped) - given:
                    heapq.heappush(queue, worth(other))
        return set().union(*kept) - given

    def stage_of(self, name: str) -> str:
        if name in self.dangers or name in self.danger_rows:
            return DANGER if name in self.dangers else DANGER_ROWS
        return COMMON if name in self.common else WARNING if self.gravity(name) > 0 else REST

    def subject_of(self, name: str) -> str:
        file, subjects = self.entries[name].where.file, self.pack.assurance.subjects
        path = file.partition("/")[2]
        start = max(filter(path.startswith, subjects), key=len, default="")
        return CLINICS if is_clinics(file) else subjects.get(start, OTHER)

    def gravity(self, name: str) -> int:
        """A row comes after any rule."""
        entry = self.entries[name]
        if not isinstance(entry, Rule):
            return -1
        return max(URGENCIES.index(variant.urgency) for variant in entry.variants)

    def subjects(self, stage: str) -> list[tuple[str, list[str]]]:
        """Dangers go by their gravest rule, and otherwise the most used subject is first."""
        found = defaultdict(list)
        for name in sorted(self.entries, key=lambda name: (-self.gravity(name), -self.use[name])):
            if self.stage_of(name) == stage:
                found[self.subject_of(name)].append(name)

        def weight(subject: str) -> tuple[int, float]:
            ids = found[subject]
            return self.gravity(ids[0]) * (stage == DANGER), sum(self.use[name] for name in ids)

        return [(subject, found[subject]) for subject in sorted(found, key=weight, reverse=True)]

    def sittings(self, ids: list[str], defined: set[str]) -> list[list[str]]:
        """Parts of about equal length."""
        total = self.time.minutes(ids, self.time.defined_for(ids) - defined)
        size = math.ceil(len(ids) / math.ceil(total / SITTING))
        return [ids[start : start + size] for start in range(0, len(ids), size)]

    def groups(self, signed: set[str]) -> Iterator[Group]:
        defined: set[str] = set()
        for stage in STAGES:
            for subject, ids in self.subjects(stage):
                parts = self.sittings(ids, defined)
                for n, part in enumerate(parts, start=1):
                    new = self.time.defined_for(part) - defined
                    defined |= new
                    minutes = self.time.minutes(part, new)
                    yield Group(
                        code=digest(fingerprints(self.pack, part))[:6],
                        stage=stage,
                        subject=f"{subject}（{n}/{len(parts)}）" if parts[1:] else subject,
                        entries=part,
                        definitions=sorted(new),
                        minutes=round(minutes, 1),
                        time=duration(minutes),
                        signed=len(signed.intersection(part)),
                    )

    def coverage(self, signed: set[str]) -> Coverage:
        def left(ids: Iterable[str]) -> float:
            unread = set(ids) - signed
            definitions = self.time.defined_for(unread) - self.time.defined_for(signed)
            return round(self.time.minutes(unread, definitions), 1)

        share, first = share_resting_on(self.usage, signed), self.dangers | self.danger_rows
        return Coverage(
            dangers=len(self.dangers),
            dangers_signed=len(self.dangers & signed),
            danger_rows=len(self.danger_rows),
            danger_rows_signed=len(self.danger_rows & signed),
            share=round(share, 4),
            entries=len(self.entries),
            entries_signed=len(self.entries.keys() & signed),
            minutes_to_dangers=left(first),
            minutes_to_most=left(first.union(self.common if share < MOST_REPLIES else ())),
            minutes_to_all=left(self.entries),
        )

    def plan(self, signed: set[str]) -> Plan:
        coverage = self.coverage(signed)
        basis = [use_basis(self.logged), f"时间{BASIS}。"]
        return Plan(coverage, summary(coverage), basis, list(self.groups(signed)))


def rows_read_by(pack: Pack, ids: set[str]) -> set[str]:
    """Those that hold a property which one of these rules reads, directly or not."""
    dependencies, rules = dependencies_of(pack), pack.reviewable
    read = {name for rule in ids for name in names_of(rules[rule])}
    read = read.union(*(dependencies.direct[name] for name in dependencies.behind(read)))
    concepts = pack.ontology.concepts.values()
    return {ROW + concept.name for concept in concepts if not read.isdisjoint(concept.properties)}


def summary(of: Coverage) -> list[str]:
    def left(minutes: float, mark: str) -> str:
        return f"，{mark}还要{duration(minutes)}。" if minutes else "。"

    most = f"连同危险情况审到 {MOST_REPLIES:.0%} "
    return [
        f"危险情况：已审核 {of.dangers_signed} / {of.dangers} 条，"
        f"它们用到的资料 {of.danger_rows_signed} / {of.danger_rows} 条"
        + left(of.minutes_to_dangers, "审完"),
        f"给患者的回复：{math.floor(of.share * 100)}% 只用到审核过的内容"
        + left(of.minutes_to_most, most),
        f"全部内容：已审核 {of.entries_signed} / {of.entries} 条" + left(of.minutes_to_all, "审完"),
    ]


def use_basis(logged: int) -> str:
    if not logged:
        return "用量按知识包自带的统计，不含寒暄；本机构的患者问的可能不同。"
    rest = f"，不足 {ENOUGH_REPLIES} 条的部分用自带的统计补上" * (logged < ENOUGH_REPLIES)
    return f"用量按本机构最近的 {logged} 条回复计{rest}，不含寒暄。"
