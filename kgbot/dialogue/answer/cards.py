"""The cards that an ask is like, and whose subjects fit it."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt
from operator import add

from kgbot.dialogue.answer.candidates import (
    COINCIDENCE,
    NEAREST,
    OFF_THEME,
    STRANGE,
    VERBATIM,
    Candidate,
)
from kgbot.dialogue.answer.scope import Scope
from kgbot.dialogue.decide.decision import Firing, fire, speaking, word
from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.nlu.asks.likeness import (
    Likeness,
    Profile,
    cards_by_wording,
    likest,
    profile_of,
    weights_of,
)
from kgbot.nlu.asks.pieces import Piece
from kgbot.nlu.asks.terms import ASPECT, CLASS, CONCEPT, concept_terms
from kgbot.pack.model import STATEMENT, Card, Concept, Rule

LONGEST_WINDOW = 3  # pieces of the story that are read as part of the question
SHORT_STORY = 2
MOST_TRIED = 30
SHORTLIST = 6
CLOSE = 0.8  # of the first card's rough score
VERY_LIKE = 0.6
HARDLY_LIKE = 0.27
BESIDE_THE_POINT = 0.1


def card_candidates(scope: Scope) -> Iterator[Candidate]:
    """Each card once for each window in which it is among the likest."""
    ask, weights = scope.ask, weights_of(scope.pack)
    before = scope.terms_of(ask.story[0]) if ask.story and not ask.piece.entities else set()
    own, last = ({term: weights[term] for term in sorted(t)} for t in (scope.terms, before))
    beside: dict[str, dict[str, float]] = {}  # the signs that no window changes
    for reach, terms in enumerate(windows(scope, scope.terms | {ASPECT + ask.likeliest})):
        asked = {term: weights[term] for term in sorted(terms)}
        found = [
            (rule, profile, profile.likeness(in_its_terms(scope, profile, asked)))
            for rule, profile in shortlist(scope, terms)
        ]
        best, second, *_ = sorted([0, 0, *(likeness.merit for *_, likeness in found)], reverse=True)
        nearest = max((likeness.to_nearest for *_, likeness in found), default=0)
        for rule, profile, likeness in found:
            if rule.id not in beside:
                beside[rule.id] = word_signs(scope, profile) | subject_signs(scope, profile)
                beside[rule.id]["卡片不像前一句"] = lacking(profile, last)
            signs = beside[rule.id] | likeness_signs(likeness)
            signs["卡片领先"] = max(likeness.merit - second, 0)
            signs["卡片落后"] = best - likeness.merit
            signs["卡片的问法落后"] = nearest - likeness.to_nearest
            signs[COINCIDENCE] = bool(signs[STRANGE]) and likeness.to_nearest < HARDLY_LIKE
            if reach:
                signs["卡片连同前文"], signs["卡片只像前文"] = 1, lacking(profile, own)
            yield Candidate(rule, ask.aspect, signs, [], likeness.nearest)


def shortlist(scope: Scope, terms: set[str]) -> list[tuple[Rule, Profile]]:
    """The likest cards whose subjects fit, as long as they come close to the first."""
    found: list[tuple[Rule, Profile]] = []
    least, own = 0.0, scope.pack.cards.own
    for name, score in islice(likest(scope.pack, terms), MOST_TRIED):
        if len(found) == SHORTLIST or (score < least and len(found) > 1):
            break
        rule = scope.pack.rulebook.rules[name]
        if rule.card and name not in own and fits(scope, rule.card):
            found.append((rule, profile_of(scope.pack, name)))
            least = least or CLOSE * score
    names = (cards_by_wording(scope.pack).get(text) for text in (scope.message, scope.words))
    for name in sorted(set(filter(None, names)) - own - {rule.id for rule, _ in found}):
        if fits(scope, (profile := profile_of(scope.pack, name)).card):
            found.append((scope.pack.rulebook.rules[name], profile))
    return found


def lacking(profile: Profile, terms: dict[str, float]) -> float:
    """The share of their weight that the card lacks."""
    missing = sum([weight for term, weight in terms.items() if term not in profile.shares])
    return missing / (sum(terms.values()) or 1)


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


def in_its_terms(scope: Scope, profile: Profile, asked: dict[str, float]) -> dict[str, float]:
    """To a card about all drugs, the name of one that its wordings lack is no strange word."""
    members = [
        concept
        for concept in map(scope.concept, scope.subjects)
        if concept.name not in profile.named
        if not profile.card.concepts.isdisjoint(concept.kinds) or is_usual(scope, concept)
    ]
    if not members:
        return asked
    own = {CONCEPT + c.name for c in members} | {CLASS + k for c in members for k in c.lineage}
    return {term: w for term, w in asked.items() if term in profile.shares or term not in own}


def is_usual(scope: Scope, concept: Concept) -> bool:
    """A kind of the background to which a general answer applies: 2型."""
    return scope.background in concept.kinds and not concept.circumstance


def knows(profile: Profile, concept: Concept) -> bool:
    return concept.name in profile.named or not profile.card.concepts.isdisjoint(concept.kinds)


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


def word_signs(scope: Scope, profile: Profile) -> dict[str, float]:
    ask = scope.ask
    aspects = [(STATEMENT, 1.0)] if ask.is_remark else ask.aspects
    aspect = sum(share * profile.shares.get(ASPECT + name, 0) for name, share in aspects)
    unread = sum(w * profile.shares.get(term, 0) for term, w in scope.unread_terms.items())
    return {
        "卡片": 1,
        **verbatim_signs(scope, profile.card),
        "卡片读到别的词": sqrt(unread) / 3,
        STRANGE: is_strange(scope, ask.piece, profile),
        "卡片问法相同": sqrt(aspect),
        "卡片只是陈述": ask.is_remark,
    }


def verbatim_signs(scope: Scope, card: Card) -> dict[str, float]:
    return {
        VERBATIM: said_among(scope, card.wordings),
        "卡片正是反例": said_among(scope, card.near_misses),
    }


def said_among(scope: Scope, texts: tuple[str, ...]) -> int:
    """The whole message counts for more than the ask's own words, which may lean on others."""
    is_whole = scope.message in texts and not scope.recalled
    return is_whole + (is_whole or (scope.words in texts and not scope.inherited))


def subject_signs(scope: Scope, profile: Profile) -> dict[str, float]:
    """Likeness finds what is asked, and only the ontology says what about."""
    strange = [concept for concept in scope.entities if not knows(profile, concept)]
    akin = [concept for concept in strange if not profile.named.isdisjoint(concept.kinds)]
    lasting = [concept for concept in strange if concept.lifelong and concept not in akin]
    inherited = [scope.concept(fact) for fact in scope.inherited]
    told = [*map(scope.concept, scope.own), *inherited]
    return {
        "卡片只认得上级": bool(akin),
        "卡片不认得的病": bool(lasting),
        "卡片不认得的事物": len(strange) > len(akin) + len(lasting),
        "卡片不顾前文": bool(inherited) and not any(knows(profile, c) for c in inherited),
        "卡片不顾前文的病症": any(is_complaint(c) and not knows(profile, c) for c in inherited[:2]),
        "卡片不管情况": any(c.circumstance and not knows(profile, c) for c in told),
        "卡片不管数值": any(fact.amount for fact in scope.subjects),
        OFF_THEME: not profile.themes <= scope.kinds,
    }


def is_complaint(concept: Concept) -> bool:
    return concept.role == "finding" and (concept.circumstance or not concept.whole)


def is_strange(scope: Scope, piece: Piece, profile: Profile) -> bool:
    """Whether the piece has a noun that neither the pack nor this card has seen."""
    words = (scope.parsed.text.folded[a:b] for a, b in piece.holding(piece.clause.unknown))
    return any(profile.shares.keys().isdisjoint(map(add, w, w[1:]) if w[1:] else w) for w in words)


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
