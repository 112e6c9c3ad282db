"""The record that a turn leaves: facts with their words, and rules with their grounds."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.decide.evidence import (
    Assumed,
    Check,
    Evidence,
    Lookup,
    Membership,
    Worked,
    once_each,
)
from kgbot.dialogue.decide.values import shown
from kgbot.dialogue.state import HOUR, Fact
from kgbot.nlu.parsed import Mode, Presence
from kgbot.nlu.text import Span
from kgbot.pack.graph import Triple, path_to, rows_behind
from kgbot.pack.memo import per_pack
from kgbot.pack.model import ROW, Derived, Pack, Status, Threshold, Urgency

Outcome = Literal["true", "false", "unknown"]
OUTCOMES: dict[bool | None, Outcome] = {True: "true", False: "false", None: "unknown"}
VERIFICATION = {
    "confirmed": "已核对原文",
    "second_hand": "只核对过转引",
    "unverified": "未核对原文",
    "convention": "非临床内容",
}
URGENCY_NAMES: dict[Urgency, str] = {
    "routine": "一般",
    "see_doctor": "几天内就医",
    "act_now": "马上处理",
    "emergency": "急救",
}


class PackRecord(Struct, frozen=True):
    name: str
    hash: str


class FactRecord(Struct, frozen=True):
    name: str
    value: str | None
    person: str
    status: Presence
    mode: Mode
    hours_ago: float
    ended: bool
    habitual: bool
    tags: tuple[str, ...]
    words: str
    cues: tuple[str, ...]
    turn: int
    spans: tuple[Span, ...]
    lexicon: str
    used: bool  # by a rule that spoke
    recorded: bool = False  # it came from the patient's record
    internal: bool = False  # its name is a label for rule authors, which patients do not say
    set_by: str = ""  # for one of the patient's own targets: the clinician, and the day


class ConditionRecord(Struct, frozen=True):
    condition: str
    value: str
    outcome: Outcome
    unless: bool


class ReviewRecord(Struct, frozen=True):
    status: Literal["unreviewed", "reviewed", "lapsed"] = "unreviewed"
    by: str | None = None
    date: str | None = None
    rows: tuple[str, ...] = ()  # the concepts whose unsigned rows keep a signed rule from counting

    def __str__(self) -> str:
        rows = f"{'、'.join(self.rows)}的资料"
        if self.status == "lapsed":
            changed = rows if self.rows else "它或它用到的界值、推导"
            return f"已失效（{self.by} {self.date} 审核之后，{changed}改过）"
        if self.rows:
            return f"未审核（规则审核过，{rows}还没有）"
        return f"{self.by} {self.date} 已审核" if self.by else "未审核"


class ThresholdRecord(Struct, frozen=True):
    name: str
    value: float
    unit: str
    file: str
    line: int


class RuleRecord(Struct, frozen=True):
    id: str
    title: str
    file: str
    line: int
    urgency: Urgency
    person: str
    source: str
    bindings: dict[str, str]
    conditions: list[ConditionRecord]
    values: list[str]  # the thresholds and worked values that it read
    paths: list[Triple]
    review: ReviewRecord = ReviewRecord()
    thresholds: tuple[ThresholdRecord, ...] = ()


class AskRecord(Struct, frozen=True):
    start: int
    end: int
    words: str
    subjects: list[str]
    aspect: str
    status: Status
    id: str | None  # of the rule or card that answered it
    nearest: str = ""  # the card's wording that is most like it


class Explanation(Struct, frozen=True):
    pack: PackRecord
    facts: list[FactRecord]
    rules: list[RuleRecord]
    asks: list[AskRecord] = []


def explain(pack: Pack, message: list[Fact], spoke: list[Firing], now: float) -> Explanation:
    used = {e.key: e for firing in spoke for e in firing.evidence if type(e) is Fact}
    facts = {fact.key: fact for fact in message} | used
    return Explanation(
        PackRecord(pack.name, pack.hash),
        [fact_record(pack, fact, key in used, now) for key, fact in facts.items()],
        [rule_record(pack, firing) for firing in spoke],
    )


def fact_record(pack: Pack, fact: Fact, used: bool, now: float) -> FactRecord:
    concept = pack.ontology.concepts.get(fact.concept)
    return FactRecord(
        name=fact.concept,
        value=with_unit(fact) if fact.amount else fact.words if fact.order else None,
        person=fact.person,
        status=fact.status,
        mode=fact.mode,
        hours_ago=round((now - fact.time) / HOUR, 1),
        ended=fact.ended,
        habitual=fact.habitual,
        tags=fact.tags,
        words=fact.words,
        cues=fact.cues,
        turn=fact.turn,
        spans=fact.spans,
        lexicon=str(fact.entry),
        used=used,
        recorded=fact.recorded,
        internal=not (concept is None or concept.named or fact.amount or fact.order),
        set_by=fact.order.by if fact.order else "",
    )


def with_unit(fact: Fact) -> str:
    return f"{shown(fact)} {fact.amount.unit}" if fact.amount else fact.concept


def rule_record(pack: Pack, firing: Firing) -> RuleRecord:
    rule, sources = firing.rule, list(firing.rule.sources)
    values: list[Threshold | Worked] = []
    edges: list[Triple] = []
    limits: dict[str, ThresholdRecord] = {}
    for item in once_each(firing.evidence):
        if isinstance(item, Membership):
            edges += class_path(pack, item.concept, item.kind)
        elif isinstance(item, Fact):
            continue
        elif isinstance(item, Lookup):
            edges += (*path_between(pack, item.concept, item.triple[0]), item.triple)
            sources += item.sources
        elif isinstance(item, Derived):
            sources += item.sources
        elif not isinstance(item, Assumed):
            values.append(item)
            sources += item.sources
            if isinstance(item, Threshold):
                limits[item.name] = threshold_record(item)
    checks = [firing.evaluator.made_exact(check, firing.names) for check in firing.checks]
    return RuleRecord(
        id=rule.id,
        title=rule.title,
        file=rule.where.file,
        line=rule.where.line,
        urgency=rule.urgency,
        person=firing.person,
        source=citations(pack, dict.fromkeys(sources)),
        bindings={variable: with_unit(fact) for variable, fact in firing.bindings.items()},
        conditions=[condition_record(check, firing.bindings) for check in checks],
        values=list(described(values)),
        paths=list(dict.fromkeys(edges)),
        review=reply_review(pack, rule.id, edges),
        thresholds=tuple(limits.values()),
    )


def threshold_record(limit: Threshold) -> ThresholdRecord:
    return ThresholdRecord(limit.name, limit.value, limit.unit, limit.where.file, limit.where.line)


def review_record(pack: Pack, rule_id: str) -> ReviewRecord:
    if review := pack.assurance.reviews.get(rule_id):
        return ReviewRecord("lapsed" if review.lapsed else "reviewed", review.by, review.date)
    return ReviewRecord()


def reply_review(pack: Pack, rule_id: str, paths: list[Triple]) -> ReviewRecord:
    """What a rule said is reviewed only if the rule is, and every row that it read."""
    own = review_record(pack, rule_id)
    if own.status != "reviewed":
        return own
    rows = {name: review_record(pack, ROW + name) for name in rows_behind(pack.ontology, paths)}
    for status in ("lapsed", "unreviewed"):
        if names := tuple(name for name, row in rows.items() if row.status == status):
            return replace(rows[names[0]], rows=names)
    records = [own, *rows.values()]
    signers = "、".join(dict.fromkeys(str(record.by) for record in records))
    return ReviewRecord("reviewed", signers, max(str(record.date) for record in records))


def citations(pack: Pack, sources: Iterable[str]) -> str:
    """A document is named once for all its checked sections, and again for what is unchecked."""
    sections: dict[tuple[str, str], list[str]] = {}
    for cited in map(pack.ontology.sources.__getitem__, sources):
        sections.setdefault((cited.document, cited.status), []).append(cited.section)
    return "；".join(
        f"{document} {'、'.join(filter(None, parts))}".rstrip() + f"（{VERIFICATION[status]}）"
        for (document, status), parts in sections.items()
    )


def condition_record(check: Check, bindings: dict[str, Fact]) -> ConditionRecord:
    condition = check.condition
    read: Evidence = []
    for variable, fact in bindings.items():
        if variable in condition.text:
            read.append(fact)
    read += check.evidence
    value = "；".join(described(read)) if read else ""
    return ConditionRecord(condition.text, value, OUTCOMES[check.holds], condition.blocks)


def describe_fact(fact: Fact) -> str:
    if fact.amount:
        return f"{fact.concept} {with_unit(fact)}"
    return ("没有" if fact.status == "absent" else "") + fact.concept


def describe_worked(worked: Worked) -> str:
    return f"{worked.name} {shown(worked.value)}" + (f"，按{worked.basis}" if worked.basis else "")


DESCRIBE: dict[type, Callable[[Any], str]] = {
    Fact: describe_fact,
    Threshold: lambda limit: f"{limit.name} {limit.value:g} {limit.unit}".rstrip(),
    Worked: describe_worked,
    Derived: lambda derived: f"推出{derived.name}",
    Lookup: lambda lookup: " ".join(lookup.triple),
    Assumed: lambda assumed: f"没说{assumed.concept}，按没有算",
}


def described(evidence: Iterable[object]) -> Iterable[str]:
    return {DESCRIBE[type(item)](item): None for item in evidence if type(item) in DESCRIBE}


def class_path(pack: Pack, name: str, kind: str) -> tuple[Triple, ...]:
    """That one way of asking is a kind of another is not worth showing."""
    concept = pack.ontology.concepts.get(name)
    is_shown = name != kind and concept and concept.role != "aspect"
    return path_between(pack, name, kind) if is_shown else ()


@per_pack
def path_between(pack: Pack, name: str, kind: str) -> tuple[Triple, ...]:
    return tuple(path_to(pack.ontology, name, kind))
