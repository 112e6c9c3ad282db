"""Find the card that a clinician has in mind, from a patient's question or a few words."""

from dataclasses import dataclass
from itertools import islice

from kgbot.nlu.asks.indexing import terms_in
from kgbot.nlu.asks.likeness import likest
from kgbot.nlu.understanding import Reader
from kgbot.pack.folding import letters

MOST_FOUND = 12


@dataclass(frozen=True)
class FoundCard:
    id: str
    question: str
    answer: str


def find_cards(reader: Reader, text: str) -> list[FoundCard]:
    """The card with this id; those whose question holds every word; then the likest."""
    pack = reader.pack
    words = [word for part in text.split() if (word := letters(pack, part))]
    if not words:
        return []
    cards = {rule.id: rule.card for rule in pack.rulebook.rules.values() if rule.card}
    headings = {name: letters(pack, card.wordings[0]) for name, card in cards.items()}
    terms = set(terms_in(pack, reader.scanner, text, is_question=False).split())
    alike = [name for name, _ in islice(likest(pack, terms), 10 * MOST_FOUND)]
    named = {name for name, heading in headings.items() if all(w in heading for w in words)}
    ranked = dict.fromkeys([*cards.keys() & {text}, *alike, *sorted(named)])
    best = sorted(ranked, key=lambda name: (name != text, name not in named))[:MOST_FOUND]
    return [FoundCard(name, cards[name].wordings[0], cards[name].answer) for name in best]
