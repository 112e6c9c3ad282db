"""A simulated patient, who answers in words and remembers what they have said."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from random import Random

from pypinyin import lazy_pinyin

from kgbot.nlu.parsed import Presence
from kgbot.pack.compiling.dictionary import general_words
from kgbot.pack.model import Concept, Pack
from kgbot.research.scoring.goals import TELL, Phrasebook

ANSWER, ASIDE, PICK = "回答", "跑题", "选择"
SENSES: dict[Presence, str] = {"present": "肯定", "absent": "否定", "unsure": "不确定"}
CHANCES = (0.3, 0.55, 0.15)  # of each sense, for a finding that has not come up yet


@dataclass(frozen=True)
class Noise:
    typos: float = 0  # the share of messages with one
    wrong_answers: float = 0  # the share of answers that are untrue, off the point or withheld


@dataclass(frozen=True)
class Message:
    text: str
    is_clear: bool = True  # it has no typo, and is to the point
    concept: str = ""
    status: Presence = "present"


@cache
def sound_alikes() -> dict[str, list[str]]:
    """For each common character, the others that a pinyin keyboard offers with it."""
    groups = defaultdict(list)
    for word in general_words():
        if len(word) == 1:
            groups[lazy_pinyin(word)[0]].append(word)
    return {c: [o for o in group if o != c] for group in groups.values() for c in group}


class Patient:
    def __init__(self, pack: Pack, book: Phrasebook, noise: Noise, random: Random) -> None:
        self.concepts, self.book = pack.ontology.concepts, book
        self.noise, self.random = noise, random

    def typed(self, message: Message) -> Message:
        """Now and then, one character becomes another of the same sound, or is left out."""
        text = message.text
        places = [n for n, character in enumerate(text) if character in sound_alikes()]
        if not places or self.random.random() >= self.noise.typos:
            return message
        n = self.random.choice(places)
        slip = self.random.choice([*sound_alikes()[text[n]][:3], ""])
        return Message(text[:n] + slip + text[n + 1 :], is_clear=False)

    def pick(self) -> Message:
        return Message(self.book.say([PICK], "", self.random))

    def answer(self, asked: Concept) -> Message | None:
        """The answer to kgbot's question, or None if the patient ignores it."""
        sense = self.random.choices(list(SENSES), CHANCES)[0]
        if self.random.random() < self.noise.wrong_answers:
            untrue = self.truthful(asked, "present" if sense == "absent" else "absent")
            aside = Message(self.book.say([ASIDE], "", self.random), is_clear=False)
            return self.random.choice([untrue, aside, None])
        return self.truthful(asked, sense)

    def truthful(self, asked: Concept, sense: Presence) -> Message:
        name, keys = asked.name, [f"{ANSWER} {kind} {SENSES[sense]}" for kind in asked.lineage]
        if asked.role in ("measure", "tag"):
            keys = [f"{verb} {kind}" for kind in asked.lineage for verb in (ANSWER, TELL)]
            if sense == "unsure" or self.book.phrasings.keys().isdisjoint(keys):
                return Message(self.book.say([SENSES["unsure"]], "", self.random))
            members = sorted(c.name for c in self.concepts.values() if name in c.parents)
            text = self.book.say(keys, self.random.choice(members or [name]), self.random)
            return Message(text, concept=name if asked.role == "measure" else "")
        text = self.book.say([*keys, SENSES[sense]], name if asked.named else "", self.random)
        return Message(text, concept=name, status=sense)
