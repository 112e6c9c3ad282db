"""What one ask can see: its own words, what it inherits, and the patient."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from kgbot.dialogue.decide.decision import Firing, apply_vetoes
from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.decide.person import Person
from kgbot.dialogue.decide.repeats import is_repeat
from kgbot.dialogue.decide.values import Value
from kgbot.dialogue.state import RECALLED, Fact
from kgbot.dialogue.triage import Triage, quoted
from kgbot.nlu.asks.finding import Ask
from kgbot.nlu.asks.likeness import cards_by_wording
from kgbot.nlu.asks.pieces import Piece, is_entity
from kgbot.nlu.asks.terms import is_standing, terms_of, without_figures
from kgbot.nlu.parsed import ASKABLE, SPEAKER
from kgbot.pack.model import Concept, Pack, Rule

CLOSING_MARKS = " \n？?。！!"
LIKELY_ASPECT = 0.08
YES_OR_NO = "AskForSure"  # the act of an aspect such as 能否
STORY_SUBJECTS = 3  # the nearest pieces of the story whose subjects an ask inherits


class Scope:
    def __init__(self, pack: Pack, triage: Triage, ask: Ask, now: float) -> None:
        self.pack, self.triage, self.ask, self.now = pack, triage, ask, now
        self.parsed, self.tracked = parsed, tracked = triage.parsed, triage.tracked
        self.concepts, self.background = pack.ontology.concepts, pack.settings.background
        self.span = parsed.text.span(ask.piece.start, max(ask.piece.stop, ask.piece.start + 1))
        self.own = self.facts_in(ask.piece)
        self.recalled = [fact for fact in tracked.message if fact.clause == RECALLED]
        stories = [self.facts_in(piece) for piece in ask.story]
        self.story = [fact for facts in stories for fact in facts]
        lent = list(filter(None, map(self.askable, stories)))[:STORY_SUBJECTS] * ask.leans
        listed = [fact for fact in reversed(self.story) if fact.aspects and not ask.leans]
        self.named = self.askable([*listed * bool(self.askable(self.own)), *self.own])
        earlier = [*self.askable(self.recalled), *(f for facts in lent for f in facts)]
        self.inherited = list(filter(self.may_be_meant, earlier))
        self.subjects = [*self.named, *self.inherited]  # the nearest first
        self.unknown = quoted(parsed, ask.piece.holding(ask.piece.clause.unknown))
        self.lent_terms: set[str] = set()  # the last ask's, if this one only changes its subject
        self.last_answer = ""  # and the id of what answered it
        self.evaluators: dict[str, Evaluator] = {}
        self.known_terms: dict[Piece, set[str]] = {}

    def facts_in(self, piece: Piece) -> list[Fact]:
        facts = [fact for fact in self.tracked.message if fact.clause in piece.numbers]
        if piece.mentions is piece.clause.mentions:
            return facts
        start, end = self.parsed.text.span(piece.start, piece.stop)
        return [fact for fact in facts if start < fact.spans[-1][1] <= end]

    def askable(self, facts: list[Fact]) -> list[Fact]:
        return [
            fact
            for fact in facts
            if (role := self.concept(fact).role) in ASKABLE and fact.concept != self.background
            if not (fact.status == "absent" and role == "finding")
        ]

    def may_be_meant(self, fact: Fact) -> bool:
        """加两个单位行不 is of a drug, and not of the food that was named before it."""
        signals = (c for c in map(self.concept, self.own) if c.role == "signal")
        kinds, concept = {kind for c in signals for kind in c.describes}, self.concept(fact)
        return not (kinds and concept.role == "thing" and kinds.isdisjoint(concept.kinds))

    def concept(self, fact: Fact) -> Concept:
        return self.concepts[fact.concept]

    @cached_property
    def terms(self) -> set[str]:
        return self.terms_of(without_figures(self.ask.piece))

    def terms_of(self, piece: Piece) -> set[str]:
        if piece not in self.known_terms:
            self.known_terms[piece] = terms_of(self.pack, self.parsed, piece)
        return self.known_terms[piece]

    @cached_property
    def quoted_cards(self) -> list[str]:
        """Those that have its very words among their wordings."""
        names = map(cards_by_wording(self.pack).get, (self.message, self.words))
        return sorted(set(filter(None, names)))

    @cached_property
    def words(self) -> str:
        return self.parsed.text.original[slice(*self.span)]

    @cached_property
    def message(self) -> str:
        return self.parsed.text.original.strip(CLOSING_MARKS)

    @cached_property
    def person(self) -> str:
        """Whose subject it is, unless it has none of its own and says 我."""
        people = (match.cue.person for match in self.ask.piece.clause.with_effect("person"))
        if not self.named and SPEAKER in people:
            return SPEAKER
        facts = self.named or self.inherited or self.own or self.story
        return facts[0].person if facts else self.parsed.person

    @cached_property
    def entities(self) -> list[Concept]:
        """What its own words name, which an answer must account for."""
        named = {fact.concept: self.concept(fact) for fact in self.named}
        return [c for c in named.values() if is_entity(c) and self.background not in c.kinds]

    @cached_property
    def kinds(self) -> set[str]:
        """All that it names or could be taken to mean."""
        told = (*self.own, *self.recalled, *self.story)
        facts = [f for f in told if f.status != "absent" or self.concept(f).role != "finding"]
        return {
            kind for f in facts for name in (f.concept, *f.tags) for kind in self.kinds_of(name)
        }

    def kinds_of(self, name: str) -> Iterable[str]:
        return self.concepts[name].kinds if name in self.concepts else ()

    def of_other_cases(self) -> list[Fact]:
        """In 孕妇能吃西瓜吗？糖尿病能喝酒吗 each question names its own case, and nobody's."""
        if self.background not in self.kinds or self.ask.leans:
            return []
        unowned = (p for p in self.ask.others if not self.is_owned(p))
        return [fact for piece in unowned for fact in self.facts_in(piece) if not fact.amount]

    def treatments_beside(self) -> list[Fact]:
        """A drug that another ask names may clash with what this one asks about."""
        facts = (fact for piece in self.ask.others for fact in self.facts_in(piece))
        return [fact for fact in facts if self.concept(fact).role == "treatment"]

    def is_owned(self, piece: Piece) -> bool:
        people = piece.clause.with_effect("person")
        return any(SPEAKER in self.parsed.text.folded[m.start : m.end] for m in people)

    def touches(self, firing: Firing) -> list[Fact]:
        """The facts of this ask on which a rule that read the whole message rests."""
        own = set(map(id, (*self.own, *self.subjects, *self.story * self.ask.leans)))
        return [fact for fact in firing.fresh if id(fact) in own]

    def is_met_by(self, firing: Firing) -> bool:
        """Whether such a rule speaks to this ask, and not only of something that it names."""
        rule, facts = firing.rule, self.touches(firing)
        if firing.is_danger or (facts and self.share_answered(rule)):
            return True
        warns = rule.act == "AdviceNot" and any(fact.concept != self.background for fact in facts)
        return not rule.answers and (warns or self.reads_its_words(firing))

    @property
    def wants_yes_or_no(self) -> bool:
        return self.concepts[self.ask.aspect].act == YES_OR_NO

    def goes_beyond(self, warning: Firing) -> bool:
        """It was given before, and this asks something else than whether to use that one thing."""
        if not is_repeat(self.tracked.state, warning):
            return False
        treatments = {f.concept for f in self.subjects if self.concept(f).role == "treatment"}
        return not self.wants_yes_or_no or len(treatments) > 1

    def names_all_of(self, firing: Firing) -> bool:
        """Whether it asks about the things that a rule is about, for a yes or a no."""
        subjects = {fact.concept for fact in self.subjects}
        is_named = subjects.issuperset(fact.concept for fact in firing.bindings.values())
        return is_named and self.wants_yes_or_no

    def reads_its_words(self, firing: Firing) -> bool:
        return any(is_phrase(self.concept(fact)) for fact in self.touches(firing))

    def share_answered(self, rule: Rule) -> float:
        """The chance that the ask has one of the aspects which a comment answers."""
        settings, ask = self.pack.settings, self.ask
        meant = self.subjects if self.named else self.subjects[:1]  # 这样行吗 means the nearest
        is_of_figures = bool(meant) and all(fact.amount for fact in meant)
        if (
            is_of_figures
            and ask.is_short
            and ask.aspect in (settings.permission, settings.question)
        ):
            return bool(rule.answers) * 1.0  # 空腹6.7，可以吗
        likely = ((name, share) for name, share in self.ask.aspects if share >= LIKELY_ASPECT)
        return sum(share for name, share in likely if rule.answers & self.concepts[name].kinds)

    def apply_vetoes(self, firing: Firing) -> None:
        """What forbids an answer may have been said anywhere in the message."""
        whole = [e for e in self.triage.evaluators if e.person.name == firing.person]
        whole *= not self.of_other_cases()
        for evaluator in (firing.evaluator, *whole):
            apply_vetoes(self.pack, firing, evaluator, {})

    def evaluator(self, aspect: str) -> Evaluator:
        """The patient, with this ask as the whole message and `aspect` as all that it asks."""
        if aspect not in self.evaluators:
            self.evaluators[aspect] = self.asking(aspect)
        return self.evaluators[aspect]

    def asking(self, aspect: str) -> Evaluator:
        tracked, name = self.tracked, self.person
        seen = {
            id(fact): fact
            for fact in (*self.treatments_beside(), *self.story, *self.recalled, *self.own)
        }
        asked = {id(f) for f in self.own if f.concept == self.background}
        asked.update(map(id, self.subjects))
        message = [
            replace(fact, aspects=(aspect,) if key in asked else ())
            for key, fact in reversed(seen.items())
            if self.concept(fact).role != "aspect"
        ][::-1]
        entry, turn = self.concepts[aspect].where, tracked.state.turn
        clause = self.ask.piece.numbers[-1]
        message.append(Fact(aspect, name, self.now, turn, self.words, (self.span,), entry, clause))
        hidden = seen.keys() | map(id, self.of_other_cases())
        memory = [fact for fact in tracked.state.facts if id(fact) not in hidden]
        person = Person(
            self.pack,
            name,
            message,
            memory,
            self.now,
            tracked.state.record,
            bool(self.unknown),
            aspect,
        )
        values: dict[str, Value] = {"患者": name, "生词": self.unknown, "全部生词": self.unknown}
        return Evaluator(self.pack, person, values | {"刚看过": tracked.state.last_opener})


def is_phrase(concept: Concept) -> bool:
    """A way of asking or of saying something, as opposed to a thing or a lasting fact."""
    return not (is_entity(concept) or concept.role == "tag" or is_standing(concept))
