"""The signs for and against a card that rest on an ask's own words and subjects."""

from functools import cached_property
from math import sqrt
from operator import add

from kgbot.dialogue.answer.candidates import OFF_THEME, STRANGE, VERBATIM
from kgbot.dialogue.answer.scope import Scope
from kgbot.nlu.asks.likeness import Asked, Profile, weights_of
from kgbot.nlu.asks.terms import ASPECT, CLASS, CONCEPT
from kgbot.pack.model import STATEMENT, Card, Concept


class Comparison:
    """One ask, with what is the same for every card worked out once."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self.weights = scope, weights_of(scope.pack)
        self.subjects = list(map(scope.concept, scope.subjects))
        self.inherited = self.subjects[len(scope.named) :]
        self.known: dict[Profile, dict[str, float]] = {}

    @cached_property
    def own(self) -> Asked:
        return self.weights.asked(self.scope.terms)

    @cached_property
    def words(self) -> tuple[Asked, Asked, Asked, list[Asked]]:
        """Its aspects, its unread words, the piece before, and each noun that the pack lacks."""
        scope, weights = self.scope, self.weights
        ask, piece, text = scope.ask, scope.ask.piece, scope.parsed.text.folded
        aspects = [(STATEMENT, 1.0)] if ask.is_remark else ask.aspects
        unread = " ".join([text[a:b] for a, b in piece.holding(piece.clause.unread)])
        before = scope.terms_of(ask.story[0]) if ask.story and not piece.entities else ()
        nouns = (text[a:b] for a, b in piece.holding(piece.clause.unknown))
        return (
            [(weights.entry(ASPECT + name)[0], share) for name, share in aspects],
            weights.asked(filter(unread.__contains__, scope.terms)),
            weights.asked(before),
            [weights.asked(map(add, noun, noun[1:]) if noun[1:] else noun) for noun in nouns],
        )

    def in_its_terms(self, profile: Profile, asked: Asked) -> Asked:
        """To a card about all drugs, the name of one that its wordings lack is no strange word."""
        terms = [
            term
            for concept in self.subjects
            if concept.name not in profile.named
            if not profile.card.concepts.isdisjoint(concept.kinds) or self.is_usual(concept)
            for term in (CONCEPT + concept.name, *map(CLASS.__add__, concept.lineage))
        ]
        if not terms:
            return asked
        spared = {self.weights.entry(term) for term in terms if not profile.share(term)}
        return [entry for entry in asked if entry not in spared]

    def is_usual(self, concept: Concept) -> bool:
        """A kind of the background to which a general answer applies: 2型."""
        return self.scope.background in concept.kinds and not concept.circumstance

    def signs(self, profile: Profile) -> dict[str, float]:
        if profile not in self.known:
            self.known[profile] = self.word_signs(profile) | self.subject_signs(profile)
        return self.known[profile]

    def word_signs(self, profile: Profile) -> dict[str, float]:
        aspects, unread, before, nouns = self.words
        return {
            "卡片": 1,
            **verbatim_signs(self.scope, profile.card),
            "卡片读到别的词": sqrt(profile.held(unread)) / 3,
            STRANGE: not all(map(profile.held, nouns)),
            "卡片问法相同": sqrt(profile.held(aspects)),
            "卡片只是陈述": self.scope.ask.is_remark,
            "卡片不像前一句": lacking(profile, before),
        }

    def subject_signs(self, profile: Profile) -> dict[str, float]:
        """Likeness finds what is asked, and only the ontology says what about."""
        scope, akin, lasting, other = self.scope, False, False, False
        for concept in scope.entities:
            if knows(profile, concept):
                continue
            if not profile.named.isdisjoint(concept.kinds):
                akin = True
            elif concept.lifelong:
                lasting = True
            else:
                other = True
        unheeded = [concept for concept in self.inherited if not knows(profile, concept)]
        return {
            "卡片只认得上级": akin,
            "卡片不认得的病": lasting,
            "卡片不认得的事物": other,
            "卡片不顾前文": 0 < len(unheeded) == len(self.inherited),
            "卡片不顾前文的病症": not knows_all(profile, self.complaints),
            "卡片不管情况": not knows_all(profile, self.circumstances),
            "卡片不管数值": self.has_figure,
            OFF_THEME: not profile.themes <= scope.kinds,
        }

    @cached_property
    def complaints(self) -> list[Concept]:
        findings = (concept for concept in self.inherited[:2] if concept.role == "finding")
        return [concept for concept in findings if concept.circumstance or not concept.whole]

    @cached_property
    def circumstances(self) -> list[Concept]:
        told = (*map(self.scope.concept, self.scope.own), *self.inherited)
        return [concept for concept in told if concept.circumstance]

    @cached_property
    def has_figure(self) -> bool:
        return any(fact.amount for fact in self.scope.subjects)


def knows(profile: Profile, concept: Concept) -> bool:
    return concept.name in profile.named or not profile.card.concepts.isdisjoint(concept.kinds)


def knows_all(profile: Profile, concepts: list[Concept]) -> bool:
    return not concepts or all(knows(profile, concept) for concept in concepts)


def lacking(profile: Profile, terms: Asked) -> float:
    """The share of their weight that the card lacks."""
    if not terms:
        return 0
    missing = sum([weight for symbol, weight in terms if not profile.share_of(symbol)])
    return missing / (sum([weight for _, weight in terms]) or 1)


def verbatim_signs(scope: Scope, card: Card) -> dict[str, float]:
    return {
        VERBATIM: said_among(scope, card.wordings),
        "卡片正是反例": said_among(scope, card.near_misses),
    }


def said_among(scope: Scope, texts: tuple[str, ...]) -> int:
    """The whole message counts for more than the ask's own words, which may lean on others."""
    is_whole = scope.message in texts and not scope.recalled
    return is_whole + (is_whole or (scope.words in texts and not scope.inherited))
