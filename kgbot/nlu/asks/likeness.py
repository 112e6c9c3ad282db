"""How like an ask is to each card. Rare terms weigh most, as in BM25."""

from array import array
from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from math import log, sqrt
from operator import truediv

from msgspec import Struct

from kgbot.nlu.asks.terms import ASPECT, CLASS, CONCEPT, MEANING
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Card, CardTerms, Pack

USUAL_TERMS = 2048  # whose rows are kept ready
EMPHASIS = {CONCEPT: 2.4, CLASS: 0.7, MEANING: 0.8, ASPECT: 0.8}
PAIR = 0.4  # a pair of characters, which are also counted singly
FEW_CARDS = 20  # assumed besides those of the pack, so that a small pack's terms weigh something
SCALE = 1000  # the index holds small integers
LONG_POSTING = 128  # bytes; so many scores are quicker to add as one integer
SEPARATOR = "\0"

Asked = list[tuple[str, float]]  # the symbol and weight of each of an ask's terms


class Likeness(Struct):
    nearest: str  # the wording most like the ask
    to_nearest: float  # cosines
    to_all: float
    to_near_miss: float
    covered: float  # the share of the ask's weight that the card holds
    typical: float  # the same, with each term counted by how many wordings hold it
    left_over: float  # the weight that it lacks
    gist: float  # the share that the ask holds of the words which the wordings have in common

    @property
    def merit(self) -> float:
        return (self.to_nearest / 2 + 2 * self.to_all + self.typical) / 3.5


def weight_of(term: str, holders: float, cards: int) -> float:
    emphasis = EMPHASIS.get(term[0]) or (PAIR if len(term) > 1 else 1)
    return emphasis * log((cards + FEW_CARDS) / max(holders, 1))


def symbol_of(number: int) -> str:
    """A term as one character, so that `str.find` looks it up among a card's."""
    return chr(0x10000 + number)


class Weights:
    """The weight of each term, and what it adds to each card's rough score."""

    def __init__(self, pack: Pack) -> None:
        self.index = index = pack.cards
        self.numbers, self.weights = index.numbers, memoryview(index.weights).cast("H")
        self.row = lru_cache(USUAL_TERMS)(self.packed_row)

    def __getitem__(self, term: str) -> float:
        return self.entry(term)[1]

    def entry(self, term: str) -> tuple[str, float]:
        """Its symbol and weight. One that no card has gets a symbol that is never found."""
        if (number := self.numbers.get(term)) is None:
            return SEPARATOR + term, weight_of(term, 1, len(self.index.ids))
        return symbol_of(number), self.weights[number] / SCALE

    def asked(self, terms: Iterable[str]) -> Asked:
        return list(map(self.entry, sorted(terms)))

    def of(self, terms: Iterable[str]) -> float:
        return sum(map(self.__getitem__, terms))

    def packed_row(self, number: int) -> int:
        """What the term adds to every card, as one integer, so that one sum adds them all."""
        row = array("I", bytes(4 * len(self.index.ids)))
        for card, score in pairs_in(self.index.postings[number]):
            row[card] = score
        return int.from_bytes(row, "little")

    def scores(self, terms: Set[str]) -> list[int]:
        postings, total, rare = self.index.postings, 0, []
        for number in map(self.numbers.__getitem__, terms & self.numbers.keys()):
            if len(postings[number]) > LONG_POSTING:
                total += self.row(number)
            else:
                rare.append(postings[number])
        scores = array("I", total.to_bytes(4 * len(self.index.ids), "little")).tolist()
        for card, score in pairs_in(b"".join(rare)):
            scores[card] += score
        return scores


def pairs_in(posting: bytes) -> Iterator[tuple[int, int]]:
    """Each card's number and score."""
    found = iter(array("H", posting))
    return zip(found, found, strict=False)


@per_pack
def weights_of(pack: Pack) -> Weights:
    return Weights(pack)


def likest(pack: Pack, terms: Set[str]) -> Iterator[tuple[str, int]]:
    """The cards that share any term, with a rough score, the likest first. Few get sorted."""
    ids, scores = pack.cards.ids, weights_of(pack).scores(terms)
    floor, done = max(scores, default=0), 0
    while floor:
        floor //= 2
        above = [number for number, score in enumerate(scores) if score > floor]
        for number in sorted(above, key=scores.__getitem__, reverse=True)[done:]:
            yield ids[number], scores[number]
        done = len(above)


class Profile:
    """One card's wordings, ready to compare."""

    def __init__(self, weights: Weights, card: Card, terms: CardTerms) -> None:
        self.weights, self.card, self.length = weights, card, terms.length
        self.symbols, self.holders = terms.symbols, terms.holders
        self.shares, self.gists = (memoryview(b).cast("f") for b in (terms.shares, terms.gists))
        self.lengths = array("d", terms.lengths).tolist()
        self.named, self.themes = terms.named, terms.themes

    def share(self, term: str) -> float:
        """How much the term belongs to the card."""
        return self.share_of(self.weights.entry(term)[0])

    def share_of(self, symbol: str) -> float:
        place = self.symbols.find(symbol)
        return self.shares[place] if place >= 0 else 0

    def held(self, asked: Asked) -> float:
        """Their weight, each counted by its share."""
        total = 0.0
        for symbol, weight in asked:
            if (place := self.symbols.find(symbol)) >= 0:
                total += weight * self.shares[place]
        return total

    def likeness(self, asked: Asked) -> Likeness:
        find, shares, gists, holders = self.symbols.find, self.shares, self.gists, self.holders
        total = covered = typical = gist = 0.0
        shared = [0.0] * len(self.lengths)
        for symbol, weight in asked:
            total += weight
            if (place := find(symbol)) >= 0:
                for text in map(ord, holders[place]):
                    shared[text - 1] += weight
                if share := shares[place]:
                    covered += weight
                    typical += weight * share
                    gist += gists[place]
        total, wordings = total or 1, self.card.wordings
        length, overlaps = sqrt(total), list(map(truediv, shared, self.lengths))
        most = max(overlaps[: len(wordings)])
        return Likeness(
            nearest=wordings[overlaps.index(most)],
            to_nearest=most / length,
            to_all=typical / length / self.length,
            to_near_miss=max(overlaps[len(wordings) :], default=0) / length,
            covered=covered / total,
            typical=typical / total,
            left_over=max(total - covered, 0),
            gist=min(gist, 1),
        )


@per_pack
def profile_of(pack: Pack, name: str) -> Profile:
    card = pack.rulebook.rules[name].card
    assert card is not None
    return Profile(weights_of(pack), card, pack.cards.cards[name])


@per_pack
def cards_by_wording(pack: Pack) -> dict[str, str]:
    rules = pack.rulebook.rules.values()
    return {text: rule.id for rule in rules if rule.card for text in rule.card.wordings}
