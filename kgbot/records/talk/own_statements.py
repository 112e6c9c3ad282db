"""Tell what patients state of themselves from what they merely name or ask about.

A conversation may assume gout from 痛风能吃猪肝吗. A record must not.
"""

from functools import cached_property
from itertools import starmap

from kgbot.dialogue.state import Fact
from kgbot.nlu.parsed import Clause, Mention, Parsed
from kgbot.pack.model import Pack
from kgbot.pack.record_model import Telling

CLOSE = 3  # characters between 我 and what it owns, inside a question


class Statements:
    """The facts of one message, each judged by the words around it."""

    def __init__(self, pack: Pack, parsed: Parsed, facts: list[Fact], asked: str) -> None:
        self.plan, self.concepts = pack.record, pack.ontology.concepts
        self.parsed, self.text = parsed, parsed.text.folded
        self.facts, self.asked, self.history = facts, asked, pack.settings.history

    def mention(self, fact: Fact) -> Mention | None:
        """None for a bare yes or no."""
        for mention in self.clause(fact).mentions:
            span = self.parsed.text.span(*mention.pieces[0])
            if mention.concept.name == fact.concept and span == fact.spans[0]:
                return mention
        return None

    def clause(self, fact: Fact) -> Clause:
        return self.parsed.clauses[fact.clause]

    def has(self, fact: Fact, words: tuple[str, ...]) -> bool:
        clause = self.clause(fact)
        return any(self.text.find(word, clause.start, clause.end) >= 0 for word in words)

    def says(self, fact: Fact, telling: Telling) -> bool:
        return self.has(fact, self.plan.telling[telling])

    def is_bare(self, fact: Fact) -> bool:
        """昨晚血糖20以上 tells of a reading, but 血糖不能超过20 and 低于3.9，要吃糖 give a rule."""
        clause = self.clause(fact)
        is_dated = bool(clause.with_effect("time"))
        if clause.is_question or not (is_dated or len(self.parsed.clauses) == 1):
            return False
        cues = clause.with_effect("above", "below", "person", "time", "clock")
        spans = [piece for m in clause.with_role("measure", "tag") for piece in m.pieces]
        spans += self.parsed.hits.get(f"<{fact.concept}>", ())
        spans += [(part.start, part.end) for part in cues]
        spans += [(number.start, number.end) for number in clause.numbers]
        rest = set(range(clause.start, clause.stop)).difference(*starmap(range, spans))
        return len(rest) <= (CLOSE if is_dated else 1)

    def is_begun(self, fact: Fact) -> bool:
        """换成了 X: the conversation only considers X, but it is being taken."""
        mention = self.mention(fact)
        before = self.text[: mention.start] if mention else ""
        return fact.mode == "considered" and before.endswith(self.plan.telling["begun"])

    def is_plain(self, fact: Fact) -> bool:
        """Neither supposed, nor doubted, nor about a single day."""
        if fact.status == "unsure" or not (fact.mode == "real" or self.is_begun(fact)):
            return False
        if self.says(fact, "doubted") or (fact.amount and self.says(fact, "unmeasured")):
            return False
        if any(f.concept == fact.concept and f.status == "unsure" for f in self.facts):
            return False  # 糖尿病的问题：我是糖尿病吗
        kept = self.plan.kept.get(fact.concept)
        if kept and self.has(fact, kept.not_in):
            return False
        present = (self.concepts[f.concept].kinds for f in self.facts if f.status == "present")
        if (
            kept
            and not fact.ended
            and any(not kinds.isdisjoint(kept.not_with) for kinds in present)
        ):
            return False
        if self.concepts[fact.concept].role != "treatment":
            return True
        if fact.status == "absent" and not self.says(fact, "firm"):
            return False  # 没吃 may be one missed dose
        return not ((fact.status == "absent" or fact.ended) and self.says(fact, "passing"))

    def is_claimed(self, fact: Fact, last_claim: int) -> bool:
        mention, clause = self.mention(fact), self.clause(fact)
        if mention is None or self.asked in self.concepts[fact.concept].kinds or mention.corrects:
            return True
        if mention.ended or mention.allergen or mention.dose or self.is_begun(fact):
            return True
        people = [match for match in self.parsed.with_effect("person") if match.cue.person]
        if not clause.is_question:
            named = any(match.start < mention.end for match in people)
            is_history = self.history in mention.concept.kinds
            return named or is_history or bool(fact.amount) or self.says(fact, "owned")
        kept = self.plan.kept.get(fact.concept)
        if (kept and kept.in_questions) or any(m.cue.effect == "taken" for m in mention.cues):
            return True
        owners = [(m.start, m.end) for m in people if m.start >= clause.start]
        return any(
            start < mention.end and mention.start - end <= CLOSE
            for start, end in (*owners, (last_claim - CLOSE, last_claim - CLOSE + 1))
        )

    @cached_property
    def owned(self) -> list[Fact]:
        """In 男，56岁，高血压, one claim carries the rest of what is stated."""
        enders = {name for kept in self.plan.kept.values() for name in kept.ended_by}
        plain = [
            fact
            for fact in self.facts
            if fact.concept in self.plan.kept or fact.concept in enders
            if self.is_plain(fact) and (fact.amount or not self.concepts[fact.concept].scales)
        ]
        claimed, last_claim = [], -CLOSE
        for fact in plain:
            if self.is_claimed(fact, last_claim):
                claimed.append(fact)
                last_claim = mention.end if (mention := self.mention(fact)) else last_claim
        return [f for f in plain if f in claimed or (claimed and not self.clause(f).is_question)]
