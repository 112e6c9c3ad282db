"""A clinic's own card that has earned the answer goes first, unless it ignores who is asking."""

from collections.abc import Iterator

from kgbot.dialogue.answer.candidates import OWN_EARNING, SURE, Candidate, weighed
from kgbot.dialogue.answer.cards import first_case
from kgbot.dialogue.answer.comparison import knows
from kgbot.dialogue.answer.own_signs import OwnAsk
from kgbot.dialogue.answer.scope import Scope
from kgbot.dialogue.state import Fact
from kgbot.nlu.asks.likeness import profile_of
from kgbot.nlu.asks.own_cards import own_cards
from kgbot.nlu.asks.terms import STANDING, is_standing
from kgbot.pack.model import Concept


def own_candidates(scope: Scope, rivals: list[Candidate]) -> Iterator[Candidate]:
    for name, signs, nearest in OwnAsk(scope, rivals).matches(own_cards(scope.pack)):
        yield Candidate(scope.pack.rulebook.rules[name], scope.ask.aspect, signs, [], nearest)


def own_first(scope: Scope, own: list[Candidate], rivals: list[Candidate]) -> list[Candidate]:
    """All of them, in the order in which they are tried."""
    own = weighed(scope.pack, own, OWN_EARNING)
    if own and rivals and min(own[0].chance, rivals[0].chance) >= SURE:
        for concept in particulars(scope, rivals[0]):
            own = [card for card in own if knows(profile_of(scope.pack, card.rule.id), concept)]
    sure = [card for card in own if card.chance >= SURE]
    return [*sure, *sorted([*rivals, *own[len(sure) :]], key=lambda candidate: -candidate.score)]


def particulars(scope: Scope, answer: Candidate) -> Iterator[Concept]:
    """What an answer heeds besides its subject: a pregnancy, an age, or a lasting illness."""
    firings, names = answer.firings, set[str]()
    if answer.rule.card:
        firings = first_case(scope.evaluator(answer.aspect), answer.rule, asked=())
        names = scope.kinds & profile_of(scope.pack, answer.rule.id).themes
    names.update(e.concept for firing in firings for e in firing.evidence if isinstance(e, Fact))
    names -= {fact.concept for firing in firings for fact in firing.bindings.values()}
    for name in sorted(names):
        concept = scope.concepts[name]
        is_lasting_figure = concept.role == "measure" and concept.lasts >= STANDING
        is_illness = concept.role == "finding" and concept.lifelong and name != scope.background
        if concept.circumstance or is_standing(concept) or is_lasting_figure or is_illness:
            yield concept
