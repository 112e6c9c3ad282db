"""The cards that an ask is like, and whose subjects fit it."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt

from kgbot.dialogue.answer.candidates import COINCIDENCE, NEAREST, STRANGE, Candidate
from kgbot.dialogue.answer.comparison import Comparison, lacking, said_among
from kgbot.dialogue.answer.scope import Scope
from kgbot.dialogue.decide.decision import Firing, fire, speaking, word
from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.nlu.asks.likeness import (
    Likeness,
    Profile,
    likest,
    profile_of,
    weights_of,
)
from kgbot.nlu.asks.terms import ASPECT, concept_terms
from kgbot.pack.model import Card, Rule

LONGEST_WINDOW = 3  # pieces of the story that are read as part of the question
SHORT_STORY = 2
MOST_TRIED = 30
SHORTLIST = 6
CLOSE = 0.8  # of the first card's rough score
VERY_LIKE = 0.6
HARDLY_LIKE = 0.27
BESIDE_THE_POINT = 0.1


def card_candidates(scope: Scope, least: float = 0) -> Iterator[Candidate]:
    """Each card once for each window in which it is among the likest.

    One whose nearest wording is less like the ask than `least` is left out, unless it is quoted.
    """
    ask, weights = scope.ask, weights_of(scope.pack)
    comparison = Comparison(scope)
    for reach, terms in enumerate(windows(scope, scope.terms | {ASPECT + ask.likeliest})):
        asked = weights.asked(terms)
        found = [
            (rule, profile, profile.likeness(comparison.in_its_terms(profile, asked)))
            for rule, profile in shortlist(scope, terms)
        ]
        merits = [likeness.merit for _, _, likeness in found]
        best, second = sorted([0, 0, *merits])[:-3:-1]
        nearest = max([likeness.to_nearest for _, _, likeness in found], default=0)
        for (rule, profile, likeness), merit in zip(found, merits, strict=True):
            if likeness.to_nearest < least and not said_among(scope, profile.card.wordings):
                continue
            signs = comparison.signs(profile) | likeness_signs(likeness)
            signs["卡片领先"] = max(merit - second, 0)
            signs["卡片落后"] = best - merit
            signs["卡片的问法落后"] = nearest - likeness.to_nearest
            signs[COINCIDENCE] = bool(signs[STRANGE]) and likeness.to_nearest < HARDLY_LIKE
            if reach:
                signs["卡片连同前文"], signs["卡片只像前文"] = 1, lacking(profile, comparison.own)
            yield Candidate(rule, ask.aspect, signs, [], likeness.nearest)


def shortlist(scope: Scope, terms: set[str]) -> list[tuple[Rule, Profile]]:
    """The likest cards whose subjects fit, as long as they come close to the first."""
    found: list[tuple[Rule, Profile]] = []
    pack, least = scope.pack, 0.0
    rules, own = pack.rulebook.rules, pack.cards.own
    for name, score in islice(likest(pack, terms), MOST_TRIED):
        if score < least and len(found) > 1:
            break
        rule = rules[name]
        if rule.card and name not in own and fits(scope, rule.card):
            found.append((rule, profile_of(pack, name)))
            least = least or CLOSE * score
            if len(found) == SHORTLIST:
                break
    for name in scope.quoted_cards:
        is_new = name not in own and all(rule.id != name for rule, _ in found)
        if is_new and fits(scope, (profile := profile_of(pack, name)).card):
            found.append((rules[name], profile))
    return found


def windows(scope: Scope, own: set[str]) -> Iterator[set[str]]:
    """The ask's own terms; then with its figures, what it inherits, and more and more story."""
    yield own
    if not (whole := scope.terms_of(scope.ask.piece)) <= own:
        yield (own := own | whole)
    lent = {
        term for f in scope.inherited[:LONGEST_WINDOW] for term in concept_terms(scope.concept(f))
    }
    if not lent <= own:
        yield own | lent
    terms, ask = own | scope.lent_terms, scope.ask
    if scope.lent_terms:
        yield terms
    for piece in ask.story[: LONGEST_WINDOW if ask.leans else SHORT_STORY]:
        yield (terms := terms | scope.terms_of(piece))


def fits(scope: Scope, card: Card) -> bool:
    return not any(map(scope.kinds.isdisjoint, card.about))


def likeness_signs(likeness: Likeness) -> dict[str, float]:
    return {
        NEAREST: likeness.to_nearest,
        "卡片很像一种问法": max(likeness.to_nearest - VERY_LIKE, 0),
        "卡片像各种问法": likeness.to_all,
        "卡片见过的词": likeness.covered,
        "卡片常用的词": likeness.typical,
        "卡片没见过的词": sqrt(likeness.left_over) / 5,
        "卡片的要点": sqrt(likeness.gist),
        "卡片不着要点": likeness.gist < BESIDE_THE_POINT,
        "卡片更像反例": max(likeness.to_near_miss - likeness.to_nearest, 0),
    }


def fire_card(scope: Scope, rule: Rule, aspect: str) -> list[Firing]:
    """For the things that are asked about, if its case holds for any of them."""
    evaluator = scope.evaluator(aspect)
    firings = first_case(evaluator, rule, scope.tracked.state.asked)
    asked = [fact for fact in evaluator.person.message if fact.aspects]
    own = [fact for fact in scope.own if scope.concept(fact).role != "aspect"]
    named = [firing for firing in firings if any(f in asked for f in firing.fresh)]
    for firing in (firings := named or firings):
        firing.fresh = [*firing.fresh, *asked, *own, evaluator.person.message[-1]]
        firing.evidence += firing.fresh
    return firings


def first_case(evaluator: Evaluator, card: Rule, asked: tuple[str, ...]) -> list[Firing]:
    """The first of a card's cases that holds and can be worded, or else its own text."""
    for variant in (*card.variants[1:], card):
        firings = fire(evaluator, variant)
        for firing in firings:
            word(firing, asked)
        if worded := speaking(firings):
            return worded
    return []
