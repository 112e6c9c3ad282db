"""The entries in which two packs differ, whatever files they were written in."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from kgbot.authoring.describe import PART_NAMES
from kgbot.authoring.sentences import Sentences, amount
from kgbot.dialogue.explanation import URGENCY_NAMES
from kgbot.pack.logic import Guard
from kgbot.pack.model import Concept, Gap, Pack, Pattern, Rule, Where

Action = Literal["added", "changed", "removed"]
ACTIONS: dict[Action, str] = {"added": "新增", "changed": "修改", "removed": "去掉"}
SECTION_NAMES = {
    "thresholds": "界值", "rules": "规则", "facts": "推导", "tables": "对照表", "vetoes": "禁令",
    "messages": "固定回复", "concepts": "概念", "words": "说法", "lists": "词表里的词",
    "sources": "出处", "cues": "提示词", "units": "单位", "values": "读数词", "waive": "豁免",
}  # fmt: skip
GAPS: dict[Gap, str] = {"none": "", "near": "~", "far": "~~"}
INHERITED = ("name", "where", "parents", "lineage", "kinds", "depth", "properties", "sources")


class Difference(Struct, frozen=True):
    field: str
    before: str
    after: str


class Edit(Struct, frozen=True):
    section: str
    name: str
    action: Action
    file: str  # empty for the few entries that keep no place
    line: int
    differences: tuple[Difference, ...]

    @property
    def summary(self) -> str:
        return f"{ACTIONS[self.action]}{SECTION_NAMES[self.section]}“{self.name}”"


class Written(NamedTuple):
    where: Where | None
    fields: dict[str, str]


def edits_between(old: Pack, new: Pack) -> list[Edit]:
    before, after = entries_of(old), entries_of(new)
    edits, absent = [], Written(None, {})
    for section, name in after | before:
        was, now = before.get((section, name), absent), after.get((section, name), absent)
        if was.fields == now.fields:
            continue
        action: Action = "added" if was is absent else "removed" if now is absent else "changed"
        places = new.assurance.places
        place = now.where or places.get(f"disable/{name}") or was.where or Where("", 0)
        differences = tuple(
            Difference(field, was.fields.get(field, ""), now.fields.get(field, ""))
            for field in was.fields | now.fields
            if was.fields.get(field) != now.fields.get(field)
        )
        edits.append(Edit(section, name, action, place.file, place.line, differences))
    return sorted(edits, key=lambda edit: list(SECTION_NAMES).index(edit.section))


def entries_of(pack: Pack) -> dict[tuple[str, str], Written]:
    return {
        (section, name): Written(
            where or pack.assurance.places.get(f"{section}/{name}"),
            {field: text for field, value in fields.items() if (text := as_text(value))},
        )
        for section, name, where, fields in (*in_rulebook(pack), *in_vocabulary(pack))
    }


def as_text(value: object) -> str:
    if isinstance(value, tuple | list):
        return "、".join(map(as_text, value))
    if isinstance(value, float):
        return f"{value:.10g}"
    return "" if value is None or value is False else str(value)


Entry = tuple[str, str, Where | None, Mapping[str, Any]]


def in_rulebook(pack: Pack) -> Iterator[Entry]:
    book, sentences = pack.rulebook, Sentences(pack, amounts=False)

    def conditions(guard: Guard) -> dict[str, str]:
        return {
            "对象": "；".join(f"{n}：{sentences.has(has)}" for n, has in guard.variables.items()),
            "条件": "；".join(c.text for c in guard.conditions if not c.blocks),
            "例外": "；".join(c.text for c in guard.conditions if c.blocks),
        }

    for name, limit in book.thresholds.items():
        yield "thresholds", name, limit.where, {"数值": amount(limit), "出处": limit.sources}
    for name, rule in book.rules.items():
        yield "rules", name, rule.where, {"标题": rule.title} | conditions(rule.guard) | of(rule)
    for name, fact in book.derived.items():
        yield "facts", name, fact.where, conditions(fact.guard) | {"出处": fact.sources}
    for name, veto in book.vetoes.items():
        yield "vetoes", name, veto.where, conditions(veto.guard) | {"禁止": veto.forbids}
    for table in book.columns.values():
        rows = {
            f"第 {n} 行": f"{'；'.join(filter(None, conditions(row.guard).values())) or '其余'} → "
            + "、".join(sentences.value(value).strip() for value in row.values)
            for n, row in enumerate(table.rows, start=1)
        }
        yield "tables", table.name, None, {"给出": table.columns} | rows
    for name, wording in book.messages.items():
        yield "messages", name, None, {"回复": sentences.wording(wording)}
    for words in sorted(pack.waived):
        yield "waive", words, None, {"效果": "不再要求这句话按危险情况处理"}


def of(rule: Rule) -> dict[str, Any]:
    return {
        "紧急程度": URGENCY_NAMES[rule.urgency],
        **{PART_NAMES[part]: text for part, text in rule.written.items()},
        "取代": rule.override_patterns,
        "出处": rule.sources,
        "about": "" if rule.about == rule.id else rule.about,
        "status": "" if rule.status == "answered" else rule.status,
        "answers": sorted(rule.answers),
        "slots": [f"{slot}={value}" for slot, value in rule.slots.items()],
        **{key: getattr(rule, key) for key in ("fallback", "act", "asks", "precedence")},
    }


def in_vocabulary(pack: Pack) -> Iterator[Entry]:
    lexicon, concepts = pack.lexicon, pack.ontology.concepts
    for name, concept in concepts.items():
        fields = {"属于": concept.parents, **concept.properties, "出处": concept.sources}
        yield "concepts", name, concept.where, fields | own_settings(concept, concepts)
    meanings: dict[str, tuple[Where, dict[str, list[str]]]] = {}
    spoken = [(word, owner, False, where) for word, (owner, where) in lexicon.names.items()]
    spoken += ((spelt(p), p.target, p.blocks, p.where) for p in lexicon.patterns if not p.mined)
    for word, owner, blocks, where in spoken:
        if word != owner.lower():
            owners = meanings[word][1] if word in meanings else {}
            owners.setdefault("不是指" if blocks else "指", []).append(owner or "（忽略）")
            meanings[word] = (where, owners)  # the highest layer's place
    for word, (where, owners) in meanings.items():
        yield "words", word, where, {key: sorted(set(names)) for key, names in owners.items()}
    for word, lists in lexicon.lists.items():
        yield "lists", word, None, {"词表": sorted(lists)}
    plain: dict[str, Mapping[str, Struct]] = {
        "sources": pack.ontology.sources,
        "cues": lexicon.cues,
        "units": lexicon.units,
        "values": lexicon.values,
    }
    for section, members in plain.items():
        yield from ((section, name, None, asdict(member)) for name, member in members.items())


def own_settings(concept: Concept, concepts: Mapping[str, Concept]) -> dict[str, Any]:
    """What it does not simply share with its first class."""
    parent = concepts.get(concept.parents[0]) if concept.parents else None
    settings = ((key, value) for key, value in asdict(concept).items() if key not in INHERITED)
    return {key: str(value) for key, value in settings if value != getattr(parent, key, None)}


def spelt(pattern: Pattern) -> str:
    choices = ((GAPS[step.gap], sorted(step.symbols)) for step in pattern.steps)
    return "".join(gap + (f"({'|'.join(s)})" if s[1:] else s[0]) for gap, s in choices)
