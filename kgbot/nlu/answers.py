"""Short answers to a question of yes or no, built from the pack's words: 好像没有吧, 有一点."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from functools import cached_property

from kgbot.nlu.parsed import (
    ASKABLE,
    CHRONIC_HOURS,
    HOURS,
    UNSTATED_HOURS,
    Clause,
    Mention,
    Parsed,
    Presence,
)
from kgbot.nlu.text import Span
from kgbot.nlu.times import hours_ago
from kgbot.pack.model import Concept

MAX_ANSWER = 16  # characters in one clause
MAX_WORD = 6
OTHER = ""  # the sense of a word that is none of an answer's
DENIALS = ("not", "absent")
CONTEXT = ("person", "time", "habitual")
# Within a clause the first of these decides (不太会); between clauses a yes is never lost.
YES, FAINT = ("present", "ongoing", "echo"), ("assent", "murmur")
WITHIN = ("mistake", "stop", "puzzled", "unsure", "absent", *YES, *FAINT)
BETWEEN = (*YES, "mistake", "stop", "unsure", "absent", "puzzled", *FAINT)
STATUSES: dict[str, Presence] = {
    "absent": "absent",
    "unsure": "unsure",
    "stop": "unsure",
    "puzzled": "unsure",
    "mistake": "absent",
}


@dataclass(frozen=True)
class ShortAnswer:
    sense: str
    span: Span
    clauses: list[Clause]  # those that hold the answer
    hours_ago: float
    ended: bool  # 刚才有，现在没了

    @property
    def status(self) -> Presence:
        return STATUSES.get(self.sense, "present")

    def about(self, concept: Concept, person: str) -> Mention:
        mention = Mention((self.span,), concept.where, concept, status=self.status, person=person)
        mention.hours_ago, mention.ended = self.hours_ago, self.ended
        return mention


def is_in_passing(yes: Clause, said: Mapping[Clause, str], parsed: Parsed) -> bool:
    """Whether a yes is only part of other talk: 有一个月了, or …，医生说是."""
    has_lasted = any(n.unit == HOURS and n.low >= CHRONIC_HOURS for n in yes.numbers)
    others = [c for c in parsed.clauses if c not in said and not c.is_question]
    told = [c for c in others if c.unread or c.with_role(*ASKABLE)]
    return has_lasted or any(c.start < yes.start or said[yes] in FAINT for c in told)


@dataclass(frozen=True)
class Listener:
    """Hears the answer to one question."""

    words: Mapping[str, str]  # each with its sense
    just_asked: bool  # 嗯, or the question's own words (疼), are a yes only straight after it
    question: str = ""
    about: Set[str] = frozenset()  # the concepts that an answer may name
    rivals: Set[str] = frozenset()  # a clause that names one answers another question
    taking_back: bool = False  # the question has had its yes; only a 点错了 is heard
    strict: bool = True  # a yes or no must hold no other word
    unheard: Set[str] = frozenset({"puzzled"})  # the senses that do not answer this question

    def hear(self, parsed: Parsed) -> ShortAnswer | None:
        text = parsed.text.folded
        said = {clause: sense for clause in parsed.clauses if (sense := self.sense(text, clause))}
        if not said:
            return None
        clause = min(said, key=lambda clause: BETWEEN.index(said[clause]))
        if said[clause] in ("murmur", "puzzled") and len(said) < len(parsed.clauses):
            return None
        if self.strict and said[clause] not in STATUSES and is_in_passing(clause, said, parsed):
            return None
        if (said[clause] == "mistake") != self.taking_back:
            return None
        dated = any(other.with_effect("time") for other in said)
        ended = dated and said[clause] not in STATUSES and "absent" in said.values()
        ages = (hours_ago(cue, clause) for cue in clause.with_effect("time"))
        ago = next(filter(None, ages), UNSTATED_HOURS)
        return ShortAnswer(said[clause], (clause.start, clause.stop), list(said), ago, ended)

    def sense(self, text: str, clause: Clause) -> str | None:
        if clause.stop - clause.start > MAX_ANSWER:
            return None
        if any(mention.concept.name in self.rivals for mention in clause.mentions):
            return None
        found = set(self.senses(text, clause)) - self.unheard
        if OTHER in found:
            if not (self.just_asked and self.keeps_to_the_subject(clause)):
                return None
            is_loose = "echo" in found and not self.strict
            found = found - {"echo", "murmur"} if is_loose else found & {"stop", "unsure"}
        if not self.just_asked:
            found -= {"assent", "murmur", "echo"}
        return None if "instead" in found else next((s for s in WITHIN if s in found), None)

    def keeps_to_the_subject(self, clause: Clause) -> bool:
        others = [m for m in clause.with_role(*ASKABLE) if self.about.isdisjoint(m.concept.kinds)]
        return not (others or clause.is_question)

    def senses(self, text: str, clause: Clause) -> list[str]:
        """A denial turns a word of being well (不太正常), or is the question's own (不太清)."""
        senses: list[str] = []
        before, denial = "", ""
        for word, sense in self.split(text, clause):
            if (sense, before) == ("fine", "not"):
                senses[-1] = "present"
            elif sense == "echo" and denial and denial + word in self.echoes:
                senses[-1] = "echo"
            elif word not in self.words and sense == "echo" and self.is_only_denied(word):
                senses.append("absent")
            else:
                senses.append("absent" if sense in ("not", "fine") else sense)
            before, denial = sense, word[0] if sense in DENIALS else ""
        return senses

    def is_only_denied(self, word: str) -> bool:
        """The question has it only after a denial, so that alone it is the opposite: 看得见."""
        before = self.echoes.split(word)[:-1]
        return all(self.words.get(text[-1:]) in DENIALS for text in before)

    def split(self, text: str, clause: Clause) -> Iterator[tuple[str, str]]:
        """The clause's words that have a sense, the longest first."""
        durations = (number for number in clause.numbers if number.unit == HOURS)
        spans = [(part.start, part.end) for part in clause.with_effect(*CONTEXT)]
        spans += ((number.start, number.end) for number in durations)
        context = {text[start:end]: "light" for start, end in spans}
        place = clause.start
        while place < clause.stop:
            for end in range(min(place + MAX_WORD, clause.stop), place, -1):
                word = text[place:end]
                cuts_a_denial = self.words.get(word[-1]) in DENIALS  # 说话不 of 说话不太清
                echo = "echo" if word in self.echoes and not cuts_a_denial else OTHER
                if sense := self.words.get(word) or context.get(word) or echo:
                    break
            if sense != "light":
                yield word, sense
            place = end

    @cached_property
    def echoes(self) -> str:
        """The question without a hint that follows it, or its 有没有, which 没有… would echo."""
        question = self.question.partition("？")[0]
        for word in (word for word, sense in self.words.items() if sense == "unsure"):
            question = question.replace(word, " ")
        return question
