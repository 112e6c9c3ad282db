"""Read every card's wordings once, when a pack is compiled."""

from msgspec.structs import replace

from kgbot.nlu.asks.aspects import aspects_of, cues_of
from kgbot.nlu.asks.card_index import card_index
from kgbot.nlu.asks.pieces import pieces_of
from kgbot.nlu.asks.terms import ASPECT, terms_of
from kgbot.nlu.scanner import Scanner
from kgbot.pack.model import Card, CardIndex, Pack


def with_card_index(pack: Pack, beneath: Pack | None) -> Pack:
    """What the pack `beneath` has read is not read again."""
    cards, known = cards_of(pack), (beneath.cards if beneath else CardIndex()).terms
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
    own = frozenset(cards.keys() - beneath.rulebook.rules.keys() if beneath else ())
    return replace(pack, cards=card_index(cards, terms, pack.settings.background, own))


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
