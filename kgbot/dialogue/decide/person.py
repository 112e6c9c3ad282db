"""One person's facts at one moment, and how the person stands to each concept."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import chain

from kgbot.dialogue.decide.need_index import Needs, need_index
from kgbot.dialogue.state import HOUR, Fact, Recalled
from kgbot.nlu.parsed import ASKABLE, OVER_HOURS
from kgbot.pack.logic import Relation
from kgbot.pack.model import FOREVER, Pack, Rule
from kgbot.pack.needs import AFFIRMED, ASKED, NAMED, REPORTED, SAID, VALUED

MESSAGE_RELATIONS = frozenset({"mentions", "reports", "asks_about", "asks_only", "asks"})


class Person:
    def __init__(
        self,
        pack: Pack,
        name: str,
        message: list[Fact],
        memory: list[Fact],
        now: float,
        record: Recalled | None = None,
        has_unknown_words: bool = False,
        aspect: str = "",  # given where the message is one ask
    ) -> None:
        self.aspect = aspect
        self.name, self.now, self.told = name, now, (memory, message)
        self.record, self.has_unknown_words = record, has_unknown_words
        self.concepts, self.background = pack.ontology.concepts, pack.settings.background
        self.message = [
            f for f in message if f.person == name or self.concepts[f.concept].role == "aspect"
        ]
        self.fresh = set(map(id, self.message))
        self.by_kind: dict[str, list[Fact]] = defaultdict(list)
        self.denials: dict[str, Fact] = {}
        self.known: dict[tuple[Relation, str], list[Fact]] = {}
        self.series: dict[str, tuple[Fact, ...]] = {}  # by trend
        self.lent: set[int] = set()  # the ids of their facts, which need not have been told
        self.index, self.met = need_index(pack), 0
        for fact in memory:
            if fact.person == name:
                self.add(fact)
        for fact in self.message:
            self.add(fact)
        self.kinds = set(self.by_kind)
        self.flags = self.met + self.index.lowest

    def add(self, fact: Fact) -> None:
        for kind in self.concepts[fact.concept].kinds:
            self.by_kind[kind].append(fact)
        if (fact.status == "absent" or fact.ended) and fact.mode == "real" and self.is_recent(fact):
            self.denials[fact.concept] = fact
        marks = NAMED + AFFIRMED if fact.status == "present" else NAMED
        if fact.amount:
            marks += VALUED
        if id(fact) in self.fresh:
            marks += SAID + (ASKED if fact.aspects else "") + (REPORTED if fact.amount else "")
        self.met |= self.index.met_by(fact.concept, marks)
        for tag in fact.tags:
            self.met |= self.index.met_by(tag, NAMED) if tag in self.concepts else 0

    @cached_property
    def rules(self) -> list[Rule]:
        """Those that this message touches, and whose needs are met."""
        return self.index.flagged_rules(self.flags & self.index.of_messages)

    @cached_property
    def answer_rules(self) -> list[Rule]:
        """The same, where the message is one ask."""
        return self.index.flagged_rules(self.flags & self.index.of_asks)

    def meets(self, needs: Needs) -> int:
        return self.flags >> self.index.flag_of[needs] & 1

    def related(self, relation: Relation, kind: str, tags: Iterable[str] = ()) -> list[Fact]:
        facts = self.known.get((relation, kind))
        if facts is None:
            facts = self.known[relation, kind] = []
            stands = self.is_said if relation in MESSAGE_RELATIONS else self.stands
            for fact in self.by_kind.get(kind, ()):
                if stands(relation, fact):
                    facts.append(fact)
        for tag in tags:
            facts = self.tagged(facts, tag)
        return facts

    def tagged(self, facts: list[Fact], tag: str) -> list[Fact]:
        return [fact for fact in facts if fact.tags and self.any_is(fact.tags, tag)]

    def of_relatives(self, kind: str) -> list[Fact]:
        theirs = (
            f for f in chain(*self.told) if f.person != self.name and self.is_a(f.concept, kind)
        )
        return [fact for fact in theirs if self.stands("ever_had", fact)]

    def any_is(self, names: Iterable[str], kind: str) -> bool:
        return any(self.is_a(name, kind) for name in names)

    def is_a(self, name: str, kind: str) -> bool:
        return name in self.concepts and kind in self.concepts[name].kinds

    def denial(self, kind: str) -> Fact | None:
        """The standing denial of this kind, or of a wider one."""
        for ancestor in self.concepts[kind].lineage if self.denials else ():
            fact = self.denials.get(ancestor)
            if fact and (fact.status == "absent" or ancestor == kind):
                return fact
        return None

    def is_recent(self, fact: Fact) -> bool:
        concept = self.concepts[fact.concept]
        return concept.lifelong or (
            self.now - fact.time <= min(concept.lasts or 1, OVER_HOURS - 1) * HOUR
        )

    def stands(self, relation: Relation, fact: Fact) -> bool:
        if relation == "suspects":
            return fact.status == "unsure" and fact.mode == "real" and self.is_recent(fact)
        if fact.status != "present":
            return False
        if fact.mode != "real":
            return relation == "involves" and id(fact) in self.fresh and not fact.ended
        if relation == "ever_had":
            return True
        if relation == "stopped":
            return (
                fact.ended if self.is_recent(fact) else self.concepts[fact.concept].lasts == FOREVER
            )
        if not self.is_recent(fact) or (fact.ended and relation != "just_had"):
            return False
        if relation == "latest":
            return fact.amount is not None and not fact.superseded and not fact.habitual
        return not (relation == "having" and fact.habitual)

    @cached_property
    def sole_subject(self) -> set[int]:
        """The facts of the one concept that the message is about, the background aside."""
        subjects = [f for f in self.message if self.concepts[f.concept].role in ASKABLE]
        subjects = [fact for fact in subjects if fact.aspects] or subjects
        own = [fact for fact in subjects if fact.concept != self.background] or subjects
        return set(map(id, own)) if len({fact.concept for fact in own}) == 1 else set()

    def is_said(self, relation: Relation, fact: Fact) -> bool:
        if id(fact) not in self.fresh:
            return False
        match relation:
            case "reports":
                return fact.amount is not None and fact.mode == "real"
            case "asks_about":
                return bool(fact.aspects)
            case "asks_only":
                return not self.has_unknown_words and id(fact) in self.sole_subject
        return fact.status != "absent" or self.concepts[fact.concept].role == "thing"
