"""The common edits, made from a few fields. Each writes what an author could have typed."""

from copy import deepcopy
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, FiniteFloat, StringConstraints

from kgbot.authoring.checks.overrides import fingerprint
from kgbot.authoring.editing.entry_writer import EntryWriter, builtin_entry
from kgbot.authoring.editing.files import EditError, Files, layers_of
from kgbot.authoring.plain.search import names_like
from kgbot.pack.compiling.cards import CASE_PARTS
from kgbot.pack.files.amending import LOCAL_SOURCE
from kgbot.pack.files.documents import split_list
from kgbot.pack.loader import compile_layers
from kgbot.pack.model import Concept, Pack, Part, Rule
from kgbot.pack.problems import PackError, not_found

Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Name = Annotated[Short, Field(min_length=1)]
Long = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]
Filled = Annotated[Long, Field(min_length=1)]


def rule_of(pack: Pack, rule_id: str) -> Rule:
    if rule_id not in pack.rulebook.rules:
        raise EditError(not_found("规则", rule_id, pack.rulebook.rules))
    return pack.rulebook.rules[rule_id]


def concept_of(pack: Pack, word: str) -> Concept:
    if not (named := next(names_like(pack, word), None)):
        raise EditError(not_found("名称", word, pack.ontology.concepts))
    return pack.ontology.concepts[named.concept]


def listed(text: str) -> list[str]:
    if not (words := list(dict.fromkeys(split_list(text)))):
        raise EditError("请至少写一个词")
    return words


def compiled(files: Files) -> Pack:
    try:
        return compile_layers(layers_of(files))
    except PackError as error:
        raise EditError.of(error) from error


class ThresholdForm(BaseModel):
    kind: Literal["threshold"]
    name: Name
    value: FiniteFloat
    source: Short = ""

    def write(self, writer: EntryWriter) -> None:
        if self.name not in (thresholds := writer.pack.rulebook.thresholds):
            raise EditError(not_found("界值", self.name, thresholds))
        source, note = writer.cite(self.source), "改界值。删掉这个文件，就恢复内置的数值。"
        with writer.entry("thresholds", self.name, "rules/thresholds", note) as entry:
            entry["value"] = int(self.value) if self.value.is_integer() else self.value
            entry["source"] = source


class SynonymForm(BaseModel):
    kind: Literal["synonym"]
    words: Name
    meaning: Name

    def write(self, writer: EntryWriter) -> None:
        words, concept = listed(self.words), concept_of(writer.pack, self.meaning)
        writer.add("lexicons", words[0], "患者的叫法。", {"words": {concept.name: words}})


class FoodForm(BaseModel):
    kind: Literal["food"]
    name: Name
    like: Name  # its class, or another member of it
    words: Short = ""
    properties: dict[Name, Long] = {}
    source: Short = ""

    def write(self, writer: EntryWriter) -> None:
        if known := next(names_like(writer.pack, self.name), None):
            raise EditError(f"kgbot 已经认识“{self.name}”了（指{known.concept}），不用再加")
        like, concepts = concept_of(writer.pack, self.like), writer.pack.ontology.concepts
        is_class = any(like.name in concept.parents for concept in concepts.values())
        entry = {
            "is": [like.name] if is_class else list(like.parents),
            **{key: value for key, value in self.properties.items() if value},
            "source": writer.cite(self.source),
        }
        words = {"words": {self.name: listed(self.words)}} if self.words else {}
        note = "一样食物。没有写的各项，照 is 里的那一类来回答。"
        writer.add("ontology/foods", self.name, note, {"concepts": {self.name: entry}, **words})


class WordingForm(BaseModel):
    kind: Literal["wording"]
    rule: Name
    parts: dict[Part, Filled]
    cases: list[dict[Part, Filled]] = []  # of a card, in its order

    def write(self, writer: EntryWriter) -> None:
        rule = rule_of(writer.pack, self.rule)
        if rule.card and (self.parts.keys() - {"verdict"} or self.cases[len(rule.card.cases) :]):
            raise EditError("这张问答卡没有这一段，请重新打开表单")
        own, *cases = map(changed_parts, rule.variants, [self.parts, *self.cases])
        if not (own or any(cases)):
            raise EditError("文字和原来一样，没有要保存的")
        note = "改回复的措辞。删掉这个文件，就恢复内置的。"
        with writer.entry(rule.section, rule.id, "rules/replies", note) as entry:
            if not rule.card:
                entry.setdefault("then", {}).update(own)
            elif own:
                entry["say"] = own["verdict"]
            if any(cases):
                reword_cases(entry, rule.id, cases)


def changed_parts(rule: Rule, parts: dict[Part, str]) -> dict[Part, str]:
    return {p: text for p, text in parts.items() if text != rule.written.get(p, "").strip()}


def reword_cases(entry: dict[str, Any], name: str, changes: list[dict[Part, str]]) -> None:
    """An amendment replaces a card's cases together, so the built-in ones are copied first."""
    if "cases" not in entry and (original := builtin_entry("cards", name)):
        entry["cases"] = deepcopy(original.raw["cases"])
    for case, parts in zip(entry["cases"], changes, strict=False):
        case.update({key: parts[part] for key, part in CASE_PARTS.items() if part in parts})


class DisableForm(BaseModel):
    kind: Literal["disable"]
    rule: Name

    def write(self, writer: EntryWriter) -> None:
        rule = rule_of(writer.pack, self.rule)
        if not writer.find("rules", rule.id):
            note = f"停用{rule.kind}“{rule.title}”。删掉这个文件就恢复。"
            writer.add("rules/switched-off", rule.id, note, {"disable": {"rules": [rule.id]}})
            return
        with writer.document() as document:  # a rule is switched off after it has been read
            document["disable"] = section = document.pop("disable", None) or {}
            others = section.get("rules", [])
            section["rules"] = [*(others if isinstance(others, list) else [others]), rule.id]


class OverrideForm(BaseModel):
    kind: Literal["override"]
    rule: Name

    def write(self, writer: EntryWriter) -> None:
        """A built-in rule is copied whole, unless the clinic has changed it already."""
        rule = rule_of(writer.pack, self.rule)
        if writer.find("rules", rule.id) or not (original := builtin_entry("rules", rule.id)):
            return
        head = {"id": rule.id, "override": True, "based_on": fingerprint(original)}
        entry = head | original.raw | {"source": [*rule.sources, LOCAL_SOURCE]}
        note = f"整条替换内置的{rule.kind}。删掉这个文件，就恢复内置的。"
        writer.add("rules/overrides", rule.id, note, {rule.section: [entry]})


Form = Annotated[
    ThresholdForm | SynonymForm | FoodForm | WordingForm | DisableForm | OverrideForm,
    Field(discriminator="kind"),
]
