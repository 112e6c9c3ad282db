"""The common edits, made from a few fields. Each writes what an author could have typed."""

from copy import deepcopy
from itertools import chain, repeat
from typing import Annotated, Any, Literal

from msgspec import Struct
from pydantic import BaseModel, Field, FiniteFloat, StringConstraints

from kgbot.authoring.checks.overrides import fingerprint
from kgbot.authoring.editing.conflicts import Choice, Chooser, Place
from kgbot.authoring.editing.entry_writer import EntryWriter, builtin_entry
from kgbot.authoring.editing.field_merging import FieldMerger, collected
from kgbot.authoring.editing.files import EditError, Files, layers_of
from kgbot.authoring.plain.describe import CARD_PARTS, CASE_NAMES, PART_NAMES
from kgbot.authoring.plain.search import id_of, names_like
from kgbot.authoring.plain.threshold_search import thresholds_like
from kgbot.dialogue.explain.why import is_clinics
from kgbot.dialogue.say.referral import CONTACT, HOURS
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
Parts = dict[Part, str]

NO_SUCH_PART = "这张问答卡现在没有这一段，可能同事刚改过。请先复制您写的文字，再重新打开表单"


def rule_of(pack: Pack, name: str) -> Rule:
    """By its id or its title."""
    rules = pack.rulebook.rules
    if rule := rules.get(id_of(pack, name)):
        return rule
    if namesakes := [rule.id for rule in rules.values() if rule.title == name]:
        raise EditError(f"有几条都叫“{name}”，请从列表里选一条：{'、'.join(namesakes)}")
    raise EditError(not_found("规则", name, [*rules, *(rule.title for rule in rules.values())]))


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
    opened: FiniteFloat | None = None  # the value that the form showed
    choices: dict[str, Choice] = {}

    def write(self, writer: EntryWriter) -> None:
        if not (limit := writer.pack.rulebook.thresholds.get(self.name)):
            if alike := [one.name for one in thresholds_like(writer.pack, self.name)]:
                raise EditError(f"请先从列表里点选一个界值，如“{alike[0]}”")
            raise EditError(not_found("界值", self.name, writer.pack.rulebook.thresholds))
        if self.opened is not None and limit.value not in (self.opened, self.value):
            chooser, place = (
                Chooser(self.choices),
                Place(limit.where.file, limit.where.line, f"界值“{self.name}”"),
            )
            choice = chooser.choice(
                place, f"{self.value:g} {limit.unit}", f"{limit.value:g} {limit.unit}"
            )
            chooser.require_decided()
            if choice == "theirs":
                writer.find("thresholds", self.name)
                return
        source, note = writer.cite(self.source), "改界值。删掉这个文件，就恢复内置的数值。"
        with writer.entry("thresholds", self.name, "rules/thresholds", note) as entry:
            entry["value"] = int(self.value) if self.value.is_integer() else self.value
            entry["source"] = source


class Meanings(Struct, frozen=True):
    """What a name that was typed stands for, and what else of the clinic's own it may be."""

    card: str | None  # its id
    concept: str | None
    own: list[str]  # questions of cards, and names of concepts


def meanings_of(pack: Pack, name: str) -> Meanings:
    concepts, rules = pack.ontology.concepts, pack.rulebook.rules
    rule = rules.get(id_of(pack, name))
    if rule and rule.card and (name not in concepts or is_clinics(rule.where.file)):
        return Meanings(rule.id, None, [])
    concept = next((named.concept for named in names_like(pack, name)), None)
    own = [
        rule.title
        for rule in rules.values()
        if rule.card and is_clinics(rule.where.file) and any(name in w for w in rule.card.wordings)
    ]
    own += (c.name for c in concepts.values() if is_clinics(c.where.file) and name in c.name)
    return Meanings(None, concept, [other for other in own if other != concept])


class SynonymForm(BaseModel):
    kind: Literal["synonym"]
    words: Name
    meaning: Name  # a concept; or a card, which is known by whole wordings and not by names

    def write(self, writer: EntryWriter) -> None:
        meant = meanings_of(writer.pack, self.meaning)
        if meant.card:
            note = "给问答卡加问法。删掉这个文件，就恢复内置的。"
            wordings = [text.strip() for text in self.words.split("、") if text.strip()]
            with writer.entry("cards", meant.card, "rules/replies", note) as entry:
                entry["wordings"] = collected(None, wordings, entry.get("wordings"))
            return
        if meant.own and meant.concept != self.meaning:
            options = "".join(f"“{name}”" for name in (*meant.own, meant.concept) if name)
            raise EditError(f"拿不准“{self.meaning}”指哪一个，请写全或点选：{options}")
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


class Texts(BaseModel):
    parts: dict[Part, Filled] = {}
    cases: list[dict[Part, Filled]] = []  # of a card, in its order


class WordingForm(Texts):
    kind: Literal["wording"]
    rule: Name
    opened: Texts = Texts()  # as the form showed them; what has changed since then is merged in
    choices: dict[str, Choice] = {}

    def write(self, writer: EntryWriter) -> None:
        rule, chooser = rule_of(writer.pack, self.rule), Chooser(self.choices)
        if rule.card and self.parts.keys() - {"verdict"}:
            raise EditError(NO_SUCH_PART)
        place = Place(rule.where.file, rule.where.line, f"{rule.kind}“{rule.title}”")
        merger, names = FieldMerger(chooser, place), CARD_PARTS if rule.card else PART_NAMES
        edits = edits_of(rule, self.opened.parts, self.parts)
        own, cases = merged_parts(merger, names, rule, edits), {}
        for shown_as, (parts, opened) in enumerate(
            zip(self.cases, chain(self.opened.cases, repeat({})), strict=False)
        ):
            if opened and parts == opened:
                continue
            n = case_number(rule, shown_as, opened)
            case, within = rule.variants[1 + n], merger.within(f"情况 {n + 1}")
            edits |= (in_case := edits_of(case, opened, parts))
            if changes := merged_parts(within, CASE_NAMES, case, in_case):
                cases[n] = changes
        chooser.require_decided()
        if not edits:
            raise EditError("文字和原来一样，没有要保存的")
        if own or cases:
            reword(writer, rule, own, cases)
        else:
            writer.find("rules", rule.id)


def text_of_part(rule: Rule, part: Part) -> str | None:
    return rule.written[part].strip() if part in rule.written else None


def edits_of(rule: Rule, opened: Parts, typed: Parts) -> dict[Part, tuple[str | None, str]]:
    """What each part that was edited said before, and says now."""
    pairs = {p: (opened.get(p, text_of_part(rule, p)), text) for p, text in typed.items()}
    return {part: (was, now) for part, (was, now) in pairs.items() if was != now}


def merged_parts(
    merger: FieldMerger, names: Parts, rule: Rule, edits: dict[Part, tuple[str | None, str]]
) -> Parts:
    """The parts to write: those that were edited, unless another's edit is to stay."""
    merged = {
        part: merger.within(names.get(part, part)).value(*edit, text_of_part(rule, part))
        for part, edit in edits.items()
    }
    return {part: text for part, text in merged.items() if text != text_of_part(rule, part)}


def case_number(rule: Rule, shown_as: int, opened: Parts) -> int:
    """Where a case stands now, if others have been added or removed since the form was opened."""
    cases = rule.variants[1:]
    unchanged = [
        n
        for n, case in enumerate(cases)
        if opened and all(text == text_of_part(case, part) for part, text in opened.items())
    ]
    if (number := min(unchanged, key=lambda n: abs(n - shown_as), default=shown_as)) >= len(cases):
        raise EditError(NO_SUCH_PART)
    return number


def reword(writer: EntryWriter, rule: Rule, own: Parts, cases: dict[int, Parts]) -> None:
    note = "改回复的措辞。删掉这个文件，就恢复内置的。"
    with writer.entry(rule.section, rule.id, "rules/replies", note) as entry:
        if not rule.card:
            entry.setdefault("then", {}).update(own)
        elif own:
            entry["say"] = own["verdict"]
        if cases:
            reword_cases(entry, rule.id, cases)


def reword_cases(entry: dict[str, Any], name: str, changes: dict[int, Parts]) -> None:
    """An amendment replaces a card's cases together, so the built-in ones are copied first."""
    if "cases" not in entry and (original := builtin_entry("cards", name)):
        entry["cases"] = deepcopy(original.raw["cases"])
    for n, parts in changes.items():
        entry["cases"][n].update({key: parts[p] for key, p in CASE_PARTS.items() if p in parts})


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


class ContactForm(BaseModel):
    kind: Literal["contact"]
    contact: Name
    hours: Short = ""

    def write(self, writer: EntryWriter) -> None:
        new = {}
        for name, text in {HOURS: self.hours, CONTACT: self.contact}.items():
            if writer.find("messages", name):
                with writer.document() as document:
                    document["messages"][name] = text
                    if not text:
                        del document["messages"][name]
            elif text:
                new[name] = text
        if new:
            note = "本院的联系方式。患者要找人时，kgbot 会告诉他。"
            writer.add("rules", "联系方式", note, {"messages": dict(sorted(new.items()))})


Form = Annotated[
    ContactForm | ThresholdForm | SynonymForm | FoodForm | WordingForm | DisableForm | OverrideForm,
    Field(discriminator="kind"),
]
