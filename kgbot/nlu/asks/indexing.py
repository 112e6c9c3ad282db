"""Read every card's wordings once, when a pack is compiled."""

from array import array
from collections import Counter, defaultdict
from math import sqrt

from msgspec.structs import replace

from kgbot.nlu.asks.aspects import aspects_of, cues_of
from kgbot.nlu.asks.likeness import SCALE, shares_of, weight_of
from kgbot.nlu.asks.pieces import pieces_of
from kgbot.nlu.asks.terms import ASPECT, terms_of
from kgbot.nlu.scanner import Scanner
from kgbot.pack.model import Card, CardIndex, Pack

USUAL_LENGTH = 9  # a card of few terms gains only so much by its brevity


def with_card_index(pack: Pack, beneath: Pack | None) -> Pack:
    """What the pack `beneath` has read is not read again."""
    cards, known = cards_of(pack), beneath.cards.terms if beneath else {}
    if not cards:
        return pack
    if beneath and texts_of(cards) == texts_of(cards_of(beneath)):
        return replace(pack, cards=beneath.cards)
    scanner = Scanner(pack)
    terms = {
        text: known.get(text) or terms_in(pack, scanner, text, is_question=text != card.answer)
        for card in cards.values()
        for text in (*card.texts, *card.near_misses)
    }
    shares = [
        shares_of(uses_in(card, terms), len(card.wordings), terms[card.answer])
        for card in cards.values()
    ]
    own = frozenset(cards.keys() - beneath.rulebook.rules.keys() if beneath else ())
    return replace(pack, cards=CardIndex(tuple(cards), terms, postings_of(shares), own))


def uses_in(card: Card, terms: dict[str, str]) -> Counter[str]:
    return Counter(" ".join(map(terms.__getitem__, card.wordings)).split())


def postings_of(cards: list[dict[str, float]]) -> dict[str, bytes]:
    held: dict[str, list[float]] = defaultdict(list)
    for shares in cards:
        for term, share in shares.items():
            held[term].append(share)
    # A card that seldom uses a term counts as less than one of its holders.
    weights = {term: weight_of(term, sum(s) / max(s), len(cards)) for term, s in held.items()}
    postings = {term: array("H", [round(SCALE * weight)]) for term, weight in weights.items()}
    for number, shares in enumerate(cards):
        length = sqrt(sum(weights[term] * share**2 for term, share in shares.items()))
        scale = SCALE * 2 * USUAL_LENGTH / (length + USUAL_LENGTH)
        for term, share in shares.items():
            postings[term].extend((number, round(scale * weights[term] * share)))
    return {term: found.tobytes() for term, found in postings.items()}


def cards_of(pack: Pack) -> dict[str, Card]:
    return {rule.id: rule.card for rule in pack.rulebook.rules.values() if rule.card}


def texts_of(cards: dict[str, Card]) -> dict[str, object]:
    return {name: (card.texts, card.near_misses) for name, card in cards.items()}


def terms_in(pack: Pack, scanner: Scanner, text: str, is_question: bool) -> str:
    parsed = scanner.scan(text)
    pieces = pieces_of(parsed)
    terms = {term for piece in pieces for term in terms_of(pack, parsed, piece)}
    for piece in ([p for p in pieces if p.cues] or pieces)[-1:] if is_question else ():
        terms.add(ASPECT + aspects_of(pack, piece, cues_of(pack, parsed, piece))[0][0])
    return " ".join(sorted(terms))
