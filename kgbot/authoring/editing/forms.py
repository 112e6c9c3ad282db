"""The common edits, made from a few fields. Each writes what an author could have typed."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, FiniteFloat, StringConstraints

from kgbot.authoring.checks.overrides import fingerprint
from kgbot.authoring.editing.entry_writer import EntryWriter, builtin_entry
from kgbot.authoring.editing.files import EditError, Files, layers_of
from kgbot.authoring.plain.search import names_like
from kgbot.authoring.testing import run_tests
from kgbot.pack.files.amending import LOCAL_SOURCE
from kgbot.pack.files.documents import split_list
from kgbot.pack.loader import compile_layers
from kgbot.pack.model import DANGERS, Concept, Pack, Part, Rule
from kgbot.pack.problems import PackError, not_found

Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Name = Annotated[Short, Field(min_length=1)]
Long = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]
Filled = Annotated[Long, Field(min_length=1)]

TOPIC = "话题"  # the class of what a question-and-answer rule is about
SMALL_TALK = "你好"  # every rule needs a message on which it stays silent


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

    def write(self, writer: EntryWriter) -> None:
        was = rule_of(writer.pack, self.rule).written
        changed = {p: text for p, text in self.parts.items() if text != was.get(p, "").strip()}
        if not changed:
            raise EditError("文字和原来一样，没有要保存的")
        note = "改回复的措辞。删掉这个文件，就恢复内置的。"
        with writer.entry("rules", self.rule, "rules/replies", note) as entry:
            entry.setdefault("then", {}).update(changed)


class DisableForm(BaseModel):
    kind: Literal["disable"]
    rule: Name

    def write(self, writer: EntryWriter) -> None:
        rule = rule_of(writer.pack, self.rule)
        if not writer.find("rules", rule.id):
            note = f"停用规则“{rule.title}”。删掉这个文件就恢复。"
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
        note = "整条替换内置的规则。删掉这个文件，就恢复内置的。"
        writer.add("rules/overrides", rule.id, note, {"rules": [entry]})


class RuleForm(BaseModel):
    kind: Literal["rule"]
    examples: Filled  # one a line
    words: Name
    answer: Filled
    title: Short = ""
    source: Short = ""
    alone: bool = True  # whether it replaces other answers to its examples

    def write(self, writer: EntryWriter) -> None:
        words, rules = listed(self.words), writer.pack.rulebook.rules
        stem = "".join(filter(str.isalnum, words[0]))
        topic, rule_id = f"关于{stem}", f"my.{stem}"
        if rule_id in rules or topic in writer.pack.ontology.concepts:
            raise EditError(f"已经有关于“{stem}”的规则了。请用“改回复”修改它，或换一个关键词")
        examples = [line.strip() for line in self.examples.splitlines() if line.strip()]
        rule = {
            "id": rule_id,
            "title": self.title or f"问到{stem}",
            "when": f"提到 {topic}",
            "then": {"verdict": self.answer},
            "source": writer.cite(self.source),
            "examples": {"fires": examples, "silent": [SMALL_TALK]},
        }
        document = {"concepts": {topic: {"is": TOPIC}}, "words": {topic: words}, "rules": [rule]}
        writer.add("rules", stem, "一问一答：患者的话里有 words 里的词，就这样回答。", document)
        if rivals := self.rivals(writer, rule_id):
            with writer.document() as written:
                written["rules"][0]["overrides"] = rivals

    def rivals(self, writer: EntryWriter, rule_id: str) -> list[str]:
        """The rules to replace. Refuses a rule that would not answer its own examples."""
        report = run_tests(compiled(writer.files), writer.pack, only=rule_id)
        for failure in report.failures:
            said = f"“{failure.turns[-1]}”"
            if failure.answer.urgency in DANGERS:
                raise EditError(f"{said}里有危险情况，要先说急救。请换一句平常的问法")
            if rule_id not in failure.answer.rules:
                advice = "关键词要原样出现在这句话里，而且不能只是某个已有名称的一部分"
                raise EditError(f"{said}用不上这条规则：{advice}。")
            raise EditError(f"{said}：{'；'.join(failure.faults)}")
        return report.rivals.get(rule_id, []) if self.alone else []


Form = Annotated[
    ThresholdForm | SynonymForm | FoodForm | WordingForm | DisableForm | OverrideForm | RuleForm,
    Field(discriminator="kind"),
]
