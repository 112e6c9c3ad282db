"""Write one card from a few fields: a new one, or changes to one that exists."""

from collections.abc import Collection, Iterator
from itertools import count
from typing import Annotated, Any

from pydantic import BaseModel, Field

from kgbot.authoring.checks.cards import holders_of
from kgbot.authoring.editing.conflicts import Choice, Chooser, Place
from kgbot.authoring.editing.entry_writer import LONGEST_STEM, EntryWriter
from kgbot.authoring.editing.field_merging import FieldMerger
from kgbot.authoring.editing.files import EditError
from kgbot.authoring.editing.forms import Filled, Name, Short, concept_of, listed, rule_of
from kgbot.authoring.examples import play
from kgbot.nlu.understanding import Reader
from kgbot.pack.files import amending
from kgbot.pack.folding import letters
from kgbot.pack.model import DANGERS, Card, Pack, Rule, Urgency

Lines = Annotated[list[Filled], Field(max_length=300)]

UNSET: dict[str, Any] = {"urgency": "routine", "about": [], "attach_to": []}
NEW = "问答卡：患者的话像其中一种问法，就这样回答。没听懂的问法，可以加在 wordings 里。"
AMENDMENT = "补充或修改内置的问答卡。删掉这个文件，就恢复内置的。"


def card_of(pack: Pack, name: str) -> tuple[Rule, Card]:
    rule = rule_of(pack, name)
    if rule.card is None:
        raise EditError(f"“{rule.title}”是规则，不是问答卡。请用“改回复”或“改规则原文”")
    return rule, rule.card


class CardKeys(BaseModel):
    """The fields that are replaced whole."""

    question: Name | None = None
    answer: Filled | None = None
    urgency: Urgency | None = None
    about: list[Name] | None = None  # each is required; 、 separates alternatives
    attach_to: list[Name] | None = None

    def keys(self, pack: Pack) -> dict[str, Any]:
        """Those that are given, as a file has them."""
        groups = ([concept_of(pack, word).name for word in listed(g)] for g in self.about or ())
        keys = {
            "question": self.question,
            "about": self.about and ["、".join(names) for names in groups],
            "say": self.answer,
            "urgency": self.urgency,
            "attach_to": self.attach_to,
        }
        return {key: value for key, value in keys.items() if value is not None}


class CardForm(CardKeys):
    """It holds only what changes, so that a colleague's work on the same card is kept."""

    card: Short = ""  # the id of the card to change; empty for a new one
    source: Short | None = None
    wordings: Lines = []  # to add
    near_misses: Lines = []  # to add
    dropped: Lines = []  # the clinic's own wordings and near misses to take away
    opened: CardKeys = CardKeys()  # as the form showed them, to find another's change since then
    choices: dict[str, Choice] = {}

    def write(self, writer: EntryWriter) -> str:
        """Returns the card's id. Nothing is compiled: see `faults`."""
        self.require_distinct(writer.pack)
        return self.change(writer) if self.card else self.add(writer)

    @property
    def asked(self) -> list[str]:
        return list(dict.fromkeys(filter(None, [self.question, *self.wordings])))

    def add(self, writer: EntryWriter) -> str:
        if not (self.question and self.answer):
            raise EditError("请写上问题和回答")
        stem = "".join(filter(str.isalnum, self.question))[:LONGEST_STEM]
        stems = (f"{stem}{f'-{n}' * (n > 1)}" for n in count(1))
        stem = next(stem for stem in stems if is_free(writer, stem))
        keys = {key: v for key, v in self.keys(writer.pack).items() if v != UNSET.get(key)}
        entry = {"id": f"my.{stem}", "question": self.question, "wordings": self.asked[1:]}
        near_misses = {"not": list(dict.fromkeys(self.near_misses))} if self.near_misses else {}
        card = entry | near_misses | keys | {"source": writer.cite(self.source or "")}
        writer.add("rules", stem, NEW, {"cards": [card]})
        return f"my.{stem}"

    def changed_keys(self, pack: Pack) -> dict[str, Any]:
        """Merged with what others have changed since the form was opened."""
        (rule, card), chooser = card_of(pack, self.card), Chooser(self.choices)
        present = {
            "question": rule.title,
            "about": ["、".join(names) for names in card.about],
            "say": rule.written["verdict"].strip(),
            "urgency": rule.urgency,
            "attach_to": list(card.attach_to),
        }
        place = Place(rule.where.file, rule.where.line, f"{rule.kind}“{rule.title}”")
        opened = present | self.opened.keys(pack)
        merged = FieldMerger(chooser, place).mapping(opened, opened | self.keys(pack), present)
        chooser.require_decided()
        return {key: value for key, value in (UNSET | merged).items() if value != present[key]}

    def change(self, writer: EntryWriter) -> str:
        (rule, card), keys = card_of(writer.pack, self.card), self.changed_keys(writer.pack)
        if self.source is not None and (source := writer.cite(self.source)) not in rule.sources:
            keys["source"] = source
        wordings = [text for text in self.wordings if text not in card.wordings]
        if "question" in keys and rule.title in self.wordings:
            wordings.append(rule.title)
        near_misses = [text for text in self.near_misses if text not in card.near_misses]
        dropped = set(self.dropped) - {*self.wordings, *self.near_misses}
        if keys or wordings or near_misses or dropped:
            with writer.entry("cards", rule.id, "rules/replies", AMENDMENT) as entry:
                entry.update(keys)
                revise(entry, "wordings", wordings, {*dropped, *near_misses})
                revise(entry, "not", near_misses, {*dropped, *wordings})
        else:
            writer.find("rules", rule.id)
        return rule.id

    def require_distinct(self, pack: Pack) -> None:
        """No wording may be another card's, or one of this card's near misses too."""
        holders = holders_of(pack) if self.asked else {}
        for text in self.asked:
            for rule, _ in holders.get(letters(pack, text), ()):
                if rule.id != self.card:
                    advice = "请修改那一条；要换过来，先把这句话写进那一条的“不该这样回答的话”"
                    raise EditError(f"“{text}”已经是问答卡“{rule.title}”的问法。{advice}")
        question = self.question or (card_of(pack, self.card)[0].title if self.card else "")
        own = {letters(pack, text) for text in (question, *self.asked)}
        for text in (text for text in self.near_misses if letters(pack, text) in own):
            raise EditError(f"“{text}”是这条问答的问题或问法，不能又说它不该这样回答")

    def faults(self, reader: Reader, name: str) -> Iterator[str]:
        """What does not work as the form says, in the pack that it was written into."""
        rule, _ = card_of(reader.pack, name)
        for text in dict.fromkeys([rule.title, *self.asked]):
            turn = play(reader, [text]).turn
            speakers = turn.explanation.rules
            is_second = any(r.urgency in DANGERS and r.id != name for r in speakers)
            if any(r.id == name for r in speakers) and not (is_second and text in self.asked):
                continue
            rival = "".join(f"，回答它的是“{r.title}”" for r in speakers[:1])
            if turn.urgency in DANGERS:
                yield f"“{text}”里有危险情况，要先说急救。请换一句平常的问法"
            else:
                yield f"“{text}”用不上这条问答{rival}。{advice_on(rule)}"
        for text in self.near_misses:
            if any(spoke.id == name for spoke in play(reader, [text]).turn.explanation.rules):
                yield f"“{text}”仍然会得到这条回答。请只留下其中被答错的那一问"


def is_free(writer: EntryWriter, stem: str) -> bool:
    """The files count too: the writer's pack lacks what has just been written."""
    name = f"my.{stem}"
    is_taken = name in writer.pack.rulebook.rules or writer.find("rules", name)
    return not (is_taken or f"rules/{stem}.yaml" in writer.files)


def revise(entry: dict[str, Any], key: str, added: list[str], dropped: Collection[str]) -> None:
    before = list(map(str, amending.listed(entry, key)))
    after = list(dict.fromkeys([*(text for text in before if text not in dropped), *added]))
    if after != before:
        entry[key] = after


def advice_on(rule: Rule) -> str:
    groups = rule.card.about if rule.card else ()
    needed = "，以及".join("或".join(names) for names in groups)
    return "请写成简短的一句话，只问一件事" + (f"，并且提到{needed}" if needed else "")
