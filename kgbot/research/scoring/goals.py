"""What a simulated patient comes to tell and ask: drawn from the pack, or from Diachat."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from kgbot.dialogue.diachat import filled
from kgbot.nlu.acts import Act
from kgbot.nlu.acts.model import ASKED
from kgbot.nlu.parsed import Presence
from kgbot.pack.model import Pack
from kgbot.pack.network import BLANK
from kgbot.research.learning.corpus import DiachatDialogue
from kgbot.research.scoring.state import labelled_moves

TELL, DENY, ASK = "告知", "否认", "提问"
MAX_TOLD = 3
MAX_ASKED = 3
NEEDLESS_SPACE = re.compile(r"(?<!\d) | (?!\d)")  # only two numbers need one between them


@dataclass(frozen=True)
class Wish:
    """One message that the patient means to send."""

    text: str
    wants_answer: bool = False
    concept: str = ""  # what it states, where that is known
    status: Presence = "present"


class Phrasebook:
    def __init__(self, pack: Pack) -> None:
        self.phrasings = pack.phrasings
        self.names: dict[str, list[str]] = defaultdict(list)
        for word, (concept, _) in sorted(pack.lexicon.names.items()):
            self.names[concept].append(word)

    def say(self, keys: Iterable[str], name: str, random: Random) -> str:
        """A phrasing under the first of the keys that has any, with the name filled in."""
        keys = list(keys)
        choices = next((self.phrasings[key] for key in keys if key in self.phrasings), None)
        if choices is None:
            raise ValueError(f"知识包的 phrasings 里缺少“{keys[-1]}”的说法")
        return random.choice(choices).replace(BLANK, name)

    def word_for(self, concept: str, random: Random) -> str:
        return random.choice(self.names.get(concept) or [concept])


class PackGoals:
    """A few facts, then a few requests: about concepts, from rules' examples, or complaints."""

    def __init__(self, pack: Pack, book: Phrasebook) -> None:
        self.book = book
        named = sorted(name for name, c in pack.ontology.concepts.items() if c.named)
        probes = pack.inquiry.probes
        self.askable = {*probes, *(part for probe in probes.values() for part in probe.parts)}
        self.subjects: dict[tuple[str, str], list[str]] = {}
        for key in pack.phrasings:
            verb, _, kind = key.partition(" ")
            members = [name for name in named if kind in pack.ontology.concepts[name].lineage]
            if verb in (TELL, DENY, ASK) and members:
                self.subjects[verb, kind] = members
        examples = (e for rule in pack.rulebook.rules.values() for e in rule.examples if e.fires)
        self.examples = [
            e.turns for e in examples if pack.rulebook.rules[e.rule].status != "unknown"
        ]
        self.complaints = [(complaint.example,) for complaint in pack.inquiry.complaints.values()]

    def draw(self, random: Random) -> list[Wish]:
        told = (self.about((TELL, DENY), random) for _ in range(random.randint(0, MAX_TOLD)))
        wishes = list({wish.concept: wish for wish in told}.values())
        for _ in range(random.randint(1, MAX_ASKED)):
            question = [(self.about([ASK], random).text,)]
            pools = [pool for pool in (question, self.examples, self.complaints) if pool]
            *before, last = random.choice(random.choice(pools))
            wishes += [*map(Wish, before), Wish(last, wants_answer=True)]
        return wishes

    def about(self, verbs: Sequence[str], random: Random) -> Wish:
        keys = [key for key in self.subjects if key[0] in verbs]
        if not keys:
            raise ValueError(f"知识包的 phrasings 里缺少“{verbs[0]} 类别”的说法")
        verb, kind = random.choice(keys)
        # Half the time, it is something that kgbot might otherwise ask about.
        members = self.subjects[verb, kind]
        askable = [name for name in members if name in self.askable and verb != ASK]
        concept = random.choice(random.choice([members, askable or members]))
        text = self.book.say([f"{verb} {kind}"], self.book.word_for(concept, random), random)
        return Wish(text, False, concept, "absent" if verb == DENY else "present")


class DiachatGoals:
    """The labelled acts of one real patient, put into the phrasebook's words."""

    def __init__(self, dialogues: Sequence[DiachatDialogue], book: Phrasebook) -> None:
        self.book = book
        goals = (
            [act for role, acts in labelled_moves(d) if role == "patient" for act in acts]
            for d in dialogues
        )
        self.goals = [acts for acts in goals if any(act.act.startswith("Ask") for act in acts)]
        if not self.goals:
            raise ValueError("这些对话里没有患者的提问")

    def draw(self, random: Random) -> list[Wish]:
        acts = (act for act in random.choice(self.goals) if act.act in self.book.phrasings)
        return [wish for act in acts if (wish := self.worded(act, random)).text]

    def worded(self, act: Act, random: Random) -> Wish:
        slots = filled(act)
        spoken = sorted((s for s in slots if s.value != ASKED), key=lambda slot: slot.start or 0)
        values = NEEDLESS_SPACE.sub("", " ".join(slot.value for slot in spoken))
        topics = [*(s.slot for s in slots if s.value == ASKED), *(s.domain for s in slots[-1:])]
        keys = [*(f"{act.act} {topic}" for topic in topics), act.act]
        return Wish(self.book.say(keys, values, random), act.act.startswith("Ask"))
