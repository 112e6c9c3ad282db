"""Read every card's wordings once, when a pack is compiled."""

from array import array
from collections import Counter, defaultdict

from msgspec.structs import replace

from kgbot.nlu.asks.aspects import aspects_of, cues_of
from kgbot.nlu.asks.likeness import FULL_SHARE
from kgbot.nlu.asks.pieces import pieces_of
from kgbot.nlu.asks.terms import terms_of
from kgbot.nlu.scanner import Scanner
from kgbot.pack.model import STATEMENT, Card, CardIndex, Pack, Phrasing


def with_card_index(pack: Pack, beneath: Pack | None) -> Pack:
    """What the pack `beneath` has read is not read again."""
    cards, known = cards_of(pack), beneath.cards.phrasings if beneath else {}
    if not cards:
        return pack
    if beneath and texts_of(cards) == texts_of(cards_of(beneath)):
        return replace(pack, cards=beneath.cards)
    scanner = Scanner(pack)
    phrasings = {
        text: known.get(text) or phrasing(pack, scanner, text)
        for card in cards.values()
        for text in (*card.wordings, *card.near_misses)
    }
    postings: dict[str, array[int]] = defaultdict(lambda: array("H"))
    for number, card in enumerate(cards.values()):
        uses = Counter(term for text in card.wordings for term in phrasings[text].terms.split())
        for term, count in uses.items():
            postings[term].extend((number, round(FULL_SHARE * count / len(card.wordings))))
    packed = {term: found.tobytes() for term, found in postings.items()}
    return replace(pack, cards=CardIndex(tuple(cards), phrasings, packed))


def cards_of(pack: Pack) -> dict[str, Card]:
    return {rule.id: rule.card for rule in pack.rulebook.rules.values() if rule.card}


def texts_of(cards: dict[str, Card]) -> dict[str, object]:
    return {name: (card.wordings, card.near_misses) for name, card in cards.items()}


def phrasing(pack: Pack, scanner: Scanner, text: str) -> Phrasing:
    parsed = scanner.scan(text)
    pieces = pieces_of(parsed)
    terms = {term for piece in pieces for term in terms_of(pack, parsed, piece)}
    asking = [piece for piece in pieces if piece.cues] or pieces
    aspects = (aspects_of(pack, p, cues_of(pack, parsed, p))[0][0] for p in reversed(asking))
    return Phrasing(" ".join(sorted(terms)), next(aspects, STATEMENT))
