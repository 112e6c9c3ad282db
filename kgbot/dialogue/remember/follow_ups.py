"""Messages that lean on the last one: short answers and ellipsis."""

from collections.abc import Iterable, Mapping, Set

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.state import Fact, Question
from kgbot.nlu.parsed import ASKABLE, Parsed
from kgbot.pack.model import Concept


class Recall(Struct, frozen=True):
    """Earlier facts that this message takes up again, and the versions that they replace."""

    facts: list[Fact]
    replaced: list[Fact]
    reopens: bool = False  # the last question is asked again


class FollowUps:
    def __init__(
        self, concepts: Mapping[str, Concept], background: str, parsed: Parsed, topic: list[Fact]
    ) -> None:
        self.concepts, self.background = concepts, background
        self.parsed, self.topic = parsed, topic

    def with_role(self, facts: Iterable[Fact], *roles: str) -> list[Fact]:
        return [fact for fact in facts if self.concepts[fact.concept].role in roles]

    def subjects(self, facts: Iterable[Fact]) -> list[Fact]:
        return [f for f in self.with_role(facts, *ASKABLE) if f.concept != self.background]

    def families(self, names: Iterable[str]) -> set[str]:
        return {self.concepts[name].family for name in names if name in self.concepts}

    def retagged(self, fact: Fact, tags: tuple[str, ...]) -> Fact:
        kept = (tag for tag in fact.tags if not self.families([tag]) & self.families(tags))
        return replace(fact, tags=(*kept, *tags))

    def answer(self, question: Question, message: list[Fact], is_next: bool) -> Recall | None:
        """The message that kgbot's question was asked for, if this one answers it."""
        wanted = self.concepts[question.concept]
        answers = tuple(f.concept for f in message if wanted.name in self.concepts[f.concept].kinds)
        if not answers or (self.parsed.is_question and self.subjects(message)):
            return None
        about = [fact for fact in question.about if fact.concept in self.concepts]
        if wanted.role != "tag":
            return Recall(about, about, True)
        if any(fact.amount for fact in message):
            return None  # a new reading with its own time
        if not is_next and any(not self.concepts[f.concept].scales for f in self.subjects(message)):
            return None  # the talk has moved on: 饭后走一走
        lacking = [f for f in about if f.amount and wanted.family not in self.families(f.tags)]
        return Recall(
            [self.retagged(f, answers) if f in lacking else f for f in about], about, True
        )

    def sampling_time(self, message: list[Fact]) -> Recall | None:
        """空腹抽的, after a report, says when its untimed rows were taken."""
        tags = tuple(fact.concept for fact in self.with_role(message, "tag"))
        if self.parsed.is_question or any(fact.amount for fact in message):
            return None
        timed = {kind for tag in tags for kind in self.concepts[tag].describes}
        rows = [f for f in self.topic if f.printed and f.concept in timed and not f.tags]
        return Recall([self.retagged(row, tags) for row in rows], rows) if rows else None

    def confirmation(self, now: float) -> Recall | None:
        """我现在就是这样: what the last message only supposed is so now."""
        if "actual" not in self.parsed.effects:
            return None
        told, person = self.with_role(self.topic, "finding", "measure"), self.parsed.person
        facts = [replace(f, mode="real", time=now, habitual=False, person=person) for f in told]
        return Recall(facts, told)

    def inherited_aspects(self, message: list[Fact]) -> tuple[str, ...]:
        """那葡萄呢 asks of a new subject what was last asked of one like it."""
        if "ellipsis" not in self.parsed.effects:
            return ()
        families = self.families(fact.concept for fact in self.subjects(message))
        alike = (f for f in self.subjects(self.topic) if self.families([f.concept]) & families)
        return tuple(dict.fromkeys(aspect for fact in alike for aspect in fact.aspects))

    def only_changes_the_case(self, message: list[Fact], aspects: tuple[str, ...]) -> bool:
        """那孕妇呢 has no question of its own, and names only something that lasts."""
        bare = all(self.concepts[aspect].family == aspect for aspect in aspects)
        lasting = all(self.concepts[fact.concept].lasts for fact in self.subjects(message))
        return bare and lasting and len(message) > 1

    def ellipsis(
        self, message: list[Fact], memory: list[Fact], reviewed: Set[str]
    ) -> Recall | None:
        """What the message leaves out: its question (那孕妇呢) or its subject (一次吃多少).

        A report's rows are meant only by the aspects that the last consultation has `reviewed`.
        """
        if inherited := self.inherited_aspects(message):
            return Recall([fact for fact in self.topic if fact.concept in inherited], [])
        aspects = tuple(fact.concept for fact in self.with_role(message, "aspect"))
        if not aspects or self.parsed.has_unknown:
            return None
        if "ellipsis" in self.parsed.effects and self.only_changes_the_case(message, aspects):
            tags = tuple(fact.concept for fact in self.with_role(message, "tag"))
            asked = [f for f in self.topic if not f.amount and not self.with_role([f], "tag")]
            asked = [f for f in asked if f.aspects or not self.concepts[f.concept].lasts]
            person = self.parsed.person
            return Recall([replace(self.retagged(f, tags), person=person) for f in asked], [], True)
        last = self.subjects(self.topic)
        if told := self.with_role(message, *ASKABLE):
            # 我有心衰，能用吗 still asks about the drug or food that was just in question.
            clauses = self.parsed.clauses
            is_history = (
                self.concepts[f.concept].lifelong and not clauses[f.clause].is_question
                for f in told
            )
            last = [
                f for f in last if f.mode == "considered" or not set(aspects).isdisjoint(f.aspects)
            ]
            last = self.with_role(last, "thing", "treatment") if all(is_history) else []
        if kinds := {kind for aspect in aspects for kind in self.concepts[aspect].describes}:
            last = [f for f in last if not kinds.isdisjoint(self.concepts[f.concept].kinds)]
        particular = [self.concepts[a] for a in aspects if self.concepts[a].family != a]
        if particular and all(aspect.kinds.isdisjoint(reviewed) for aspect in particular):
            last = [fact for fact in last if not fact.printed]
        if not last:
            return None
        # What memory has since ended or redated comes back as it now stands.
        standing = {(fact.turn, fact.spans, fact.concept): fact for fact in memory}
        focus = [fact for fact in last if fact.aspects] or last
        focus = [standing.get((f.turn, f.spans, f.concept), f) for f in focus]
        return Recall([replace(fact, aspects=aspects) for fact in focus], focus)
