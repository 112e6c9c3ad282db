"""The entries in which two packs differ, whatever files they were written in."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from kgbot.authoring.plain.consultations import part_of
from kgbot.authoring.plain.describe import CARD_PARTS, CASE_NAMES, PART_NAMES
from kgbot.authoring.plain.sentences import Sentences, amount, one_of
from kgbot.dialogue.explain.explanation import URGENCY_NAMES
from kgbot.pack.compiling.assurance import as_text
from kgbot.pack.compiling.spellings import FEW
from kgbot.pack.logic import Guard
from kgbot.pack.model import (
    Card,
    Concept,
    Gap,
    Lexicon,
    Pack,
    Part,
    Pattern,
    Rule,
    Where,
    Written,
)
from kgbot.pack.spellings import Spellings

Entry = tuple[str, str, Where, Mapping[str, Any]]  # section, name, place and fields
Action = Literal["added", "changed", "removed"]
ACTIONS: dict[Action, str] = {"added": "新增", "changed": "修改", "removed": "去掉"}
SECTION_NAMES = {
    "thresholds": "界值", "rules": "规则", "facts": "推导", "tables": "对照表", "vetoes": "禁令",
    "cards": "问答卡", "sections": "栏目", "attention": "关注规则",
    "messages": "固定回复", "concepts": "概念", "words": "说法", "lists": "词表里的词",
    "sources": "出处", "cues": "提示词", "units": "单位", "values": "读数词", "waive": "豁免",
    "sounds": "按读音认的词", "pinyin": "按拼音认的词", "respell": "改读的写法",
}  # fmt: skip
ABSENT = Written(Where("", 0), {})
GAPS: dict[Gap, str] = {"none": "", "near": "~", "far": "~~"}
INHERITED = (
    "name", "where", "parents", "lineage", "kinds", "depth", "properties", "sources",
    "property_sources",
)  # fmt: skip


class Difference(Struct, frozen=True):
    field: str
    before: str
    after: str

    def __str__(self) -> str:
        if self.before and self.after:
            return f"{self.field}：{self.before} → {self.after}"
        return f"{self.field}：{self.after or f'{self.before}（已去掉）'}"


class Edit(Struct, frozen=True):
    section: str
    name: str
    action: Action
    file: str  # empty for the few entries that keep no place
    line: int
    differences: tuple[Difference, ...]

    @property
    def summary(self) -> str:
        return f"{ACTIONS[self.action]}{SECTION_NAMES.get(self.section, self.section)}“{self.name}”"


def edits_between(old: Pack, new: Pack) -> list[Edit]:
    before, after = entries_of(old, new), entries_of(new, old)
    edits, disabled = [], new.assurance.written["disable"]
    for section, name in after | before:
        was, now = before.get((section, name), ABSENT), after.get((section, name), ABSENT)
        if was.fields == now.fields:
            continue
        action: Action = "added" if was is ABSENT else "removed" if now is ABSENT else "changed"
        place = (disabled.get(name, was) if now is ABSENT else now).where
        differences = tuple(
            Difference(field, was.fields.get(field, ""), now.fields.get(field, ""))
            for field in was.fields | now.fields
            if was.fields.get(field) != now.fields.get(field)
        )
        edits.append(Edit(section, name, action, place.file, place.line, differences))
    return edits


def entries_of(pack: Pack, other: Pack) -> dict[tuple[str, str], Written]:
    """What is plainly the same in the other pack may be left out."""
    entries = {
        (section, name): Written(
            where, {k: text for k, v in fields.items() if (text := as_text(v))}
        )
        for section, name, where, fields in chain(
            in_rulebook(pack, other),
            in_ontology(pack, other),
            in_words(pack.lexicon, other.lexicon),
            in_lists(pack.lexicon, other.lexicon),
        )
    }
    for section, members in pack.assurance.written.items():
        if section != "disable":
            entries |= {(section, name): entry for name, entry in members.items()}
    return entries


def in_rulebook(pack: Pack, other: Pack) -> Iterator[Entry]:
    book, sentences = pack.rulebook, Sentences(pack)

    def conditions(guard: Guard) -> dict[str, Any]:
        return {
            "对象": "；".join(f"{n}：{words}" for n, words in sentences.subjects(guard).items()),
            "条件": "；".join(c.text for c in guard.conditions if not c.blocks),
            "例外": "；".join(c.text for c in guard.conditions if c.blocks),
        }

    for name, limit in book.thresholds.items():
        yield "thresholds", name, limit.where, {"数值": amount(limit), "出处": limit.sources}
    for name, rule in book.rules.items():
        theirs = other.rulebook.rules.get(name)
        if rule == theirs:
            continue
        fields = {"问题" if rule.card else "标题": rule.title} | conditions(rule.guard)
        fields |= of(rule, CARD_PARTS if rule.card else PART_NAMES)
        fields |= part_of(rule, book, sentences)
        if rule.card:
            fields |= of_card(rule.card, theirs.card if theirs else None)
        for number, case in enumerate(rule.variants[1:], start=1):
            plain, own = of(rule, CASE_NAMES), conditions(case.guard) | of(case, CASE_NAMES)
            fields |= {f"情况 {number} 的{k}": v for k, v in own.items() if v != plain.get(k)}
        yield rule.section, name, rule.where, fields
    for name, fact in book.derived.items():
        listing = {"列法": sentences.gathering(fact.gathering), "出处": fact.sources}
        yield "facts", name, fact.where, conditions(fact.guard) | listing
    for name, veto in book.vetoes.items():
        yield "vetoes", name, veto.where, conditions(veto.guard) | {"禁止": veto.forbids}
    for words in sorted(pack.waived):
        yield "waive", words, ABSENT.where, {"效果": "不再要求这句话按危险情况处理"}


def of_card(card: Card, theirs: Card | None) -> dict[str, Any]:
    """Of its many wordings, only those that the other pack's card lacks."""
    wordings, near_misses = (theirs.wordings, theirs.near_misses) if theirs else ((), ())
    return {
        "必须说到": "；".join(map(one_of, card.about)),
        "附在这些回复后面": card.attach_to,
        "问法": [text for text in card.wordings[1:] if text not in wordings],
        "不回答": [text for text in card.near_misses if text not in near_misses],
    }


def of(rule: Rule, labels: dict[Part, str]) -> dict[str, Any]:
    return {
        "紧急程度": URGENCY_NAMES[rule.urgency],
        **{labels[part]: text for part, text in rule.written.items()},
        "取代": rule.override_patterns,
        "出处": rule.sources,
        "about": "" if rule.about == rule.id else rule.about,
        "status": "" if rule.status == "answered" else rule.status,
        "answers": sorted(rule.answers),
        "slots": [f"{slot}={value}" for slot, value in rule.slots.items()],
        **{key: getattr(rule, key) for key in ("fallback", "act", "asks")},
    }


def in_ontology(pack: Pack, other: Pack) -> Iterator[Entry]:
    concepts = pack.ontology.concepts
    for name, concept in concepts.items():
        if concept != other.ontology.concepts.get(name):
            fields = {"属于": concept.parents, **concept.properties, "出处": concept.sources}
            fields |= {f"{key}出处": cited for key, cited in concept.property_sources.items()}
            yield "concepts", name, concept.where, fields | own_settings(concept, concepts)


def own_settings(concept: Concept, concepts: Mapping[str, Concept]) -> dict[str, Any]:
    """What it does not simply share with its first class."""
    parent = concepts.get(concept.parents[0]) if concept.parents else None
    settings = ((key, value) for key, value in asdict(concept).items() if key not in INHERITED)
    return {key: str(value) for key, value in settings if value != getattr(parent, key, None)}


def in_words(lexicon: Lexicon, other: Lexicon) -> Iterator[Entry]:
    if (lexicon.names, lexicon.patterns) == (other.names, other.patterns):
        return
    spoken = [(word, owner, False, where) for word, (owner, where) in lexicon.names.items()]
    shared = set(other.patterns)
    if patterns := [p for p in lexicon.patterns if not p.mined and p not in shared]:
        sets = spelling_sets(lexicon.spellings)
        spoken += ((spelt(p, sets), p.target, p.blocks, p.where) for p in patterns)
    meanings: dict[str, tuple[Where, dict[str, list[str]]]] = {}
    for word, owner, blocks, where in spoken:
        if word != owner.lower():
            _, owners = meanings.setdefault(word, (where, {}))
            owners.setdefault("不是指" if blocks else "指", []).append(owner or "（忽略）")
    for word, (where, owners) in meanings.items():
        yield "words", word, where, {key: sorted(set(names)) for key, names in owners.items()}


def in_lists(lexicon: Lexicon, other: Lexicon) -> Iterator[Entry]:
    for word, lists in lexicon.lists.items():
        if lists != other.lists.get(word):
            yield "lists", word, ABSENT.where, {"词表": sorted(lists)}
    if (respellings := lexicon.respellings) == other.respellings:
        return
    for word, listing in respellings.words.items():
        if listing != "names":
            yield listing, word, ABSENT.where, {"读作": word}
    for spelling, word in respellings.table.items():
        when = "有旁证时读作" if spelling in respellings.doubtful else "读作"
        yield "respell", spelling, ABSENT.where, {when: word or "（略去）"}


def spelling_sets(spellings: Spellings) -> dict[str, list[str]]:
    sets = defaultdict(list)
    for word, names in spellings.each():
        for name in names:
            sets[name].append(word)
    return sets


def spelt(pattern: Pattern, sets: Mapping[str, list[str]]) -> str:
    pieces: list[str] = []
    for step in pattern.steps:
        words = sorted(word for symbol in step.symbols for word in sets.get(symbol, [symbol]))
        more = f"|…共 {len(words)} 种" if len(words) > FEW else ""
        pieces += GAPS[step.gap], f"({'|'.join(words[:FEW])}{more})" if words[1:] else words[0]
    return "".join(pieces)
