"""How like an ask is to each card. Rare terms weigh most, as in BM25."""

from collections import Counter, defaultdict
from collections.abc import Set
from heapq import nlargest
from math import log, sqrt

from msgspec import Struct

from kgbot.nlu.asks.terms import CLASS, CONCEPT, MEANING
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Card, Pack

FULL_SHARE = 1000  # in the index, the weight of a term that all of a card's wordings hold
SHORTLIST = 8
COMMON = 0.2  # a term of more cards than this share does not help to find one
SATURATION = 0.15  # a term in this share of the wordings counts half
EMPHASIS = {CONCEPT: 2.0, CLASS: 0.7, MEANING: 1.5}
GIST_TERMS = 4
PAIR = 0.6  # a pair of characters, which are also counted singly
UNSEEN = 0.6  # of the weight of the rarest term


class Likeness(Struct):
    card: str
    nearest: str  # the wording most like the ask
    to_nearest: float  # cosines
    to_all: float
    to_near_miss: float
    covered: float  # the share of the ask's weight that some wording holds
    typical: float  # the same, with each term counted by how many wordings hold it
    left_over: float  # the weight that none holds
    gist: float  # the share that the ask holds of the words which the wordings have in common


class Weights(dict[str, float]):
    """Each term's squared weight, worked out when it is first needed."""

    def __init__(self, pack: Pack) -> None:
        self.postings, self.cards = pack.cards.postings, len(pack.cards.ids) + 20

    def __missing__(self, term: str) -> float:
        emphasis = EMPHASIS.get(term[0]) or (PAIR if len(term) > 1 else 1)
        if (found := self.postings.get(term)) is None:
            return emphasis * UNSEEN * log(self.cards) ** 2  # not kept: patients' words are endless
        weight = self[term] = emphasis * log(self.cards / (len(found) // 4)) ** 2
        return weight

    def of(self, terms: Set[str]) -> float:
        return sum(map(self.__getitem__, terms))


@per_pack
def weights_of(pack: Pack) -> Weights:
    return Weights(pack)


def saturated(share: float) -> float:
    return share * (1 + SATURATION) / (share + SATURATION)


class Profile:
    """One card's wordings, ready to compare."""

    def __init__(self, pack: Pack, name: str, card: Card) -> None:
        self.name, self.weights, phrasings = name, weights_of(pack), pack.cards.phrasings
        self.wordings, self.near_misses = (
            [
                (text, terms, sqrt(self.weights.of(terms)) or 1)
                for text in texts
                for terms in [frozenset(phrasings[text].terms.split())]
            ]
            for texts in (card.wordings, card.near_misses)
        )
        count = len(card.wordings)
        uses = Counter(term for _, terms, _ in self.wordings for term in terms)
        self.shares = {term: saturated(n / count) for term, n in uses.items()}
        self.length = sqrt(sum(self.weights[t] * s * s for t, s in self.shares.items())) or 1
        words = {
            t: self.weights[t] * n * n
            for t, n in uses.items()
            if t[0] not in (CONCEPT, CLASS) and "[" not in t
        }
        most = sum(nlargest(GIST_TERMS, words.values()))
        self.gist = {term: weight / most for term, weight in words.items() if uses[term] > 1}
        aspects = Counter(phrasings[text].aspect for text in card.wordings)
        self.aspects = {aspect: saturated(n / count) for aspect, n in aspects.items()}
        self.named = {term[1:] for term in uses if term[0] == CONCEPT}

    def likeness(self, asked: dict[str, float]) -> Likeness:
        """`asked` gives the ask's terms with their weights."""
        total = sum(asked.values()) or 1
        length, terms, weigh = sqrt(total), asked.keys(), asked.__getitem__
        shared = terms & self.shares.keys()
        nearest, text = max(
            (sum(map(weigh, shared & own)) / size, text) for text, own, size in self.wordings
        )
        misses = (sum(map(weigh, terms & own)) / size for _, own, size in self.near_misses)
        covered = sum(map(weigh, shared))
        typical = sum([asked[term] * self.shares[term] for term in shared])
        return Likeness(
            card=self.name,
            nearest=text,
            to_nearest=nearest / length,
            to_all=typical / length / self.length,
            to_near_miss=max(misses, default=0) / length,
            covered=covered / total,
            typical=typical / total,
            left_over=max(total - covered, 0),
            gist=min(sum([self.gist[term] for term in shared & self.gist.keys()]), 1),
        )


@per_pack
def profile_of(pack: Pack, name: str) -> Profile:
    card = pack.rulebook.rules[name].card
    assert card is not None
    return Profile(pack, name, card)


@per_pack
def holders_of(pack: Pack, term: str) -> list[tuple[int, float]]:
    """The cards that hold a telling term, with what it adds to each."""
    found, index = memoryview(pack.cards.postings[term]).cast("H"), pack.cards
    if len(found) // 2 > max(COMMON * len(index.ids), SHORTLIST):
        return []
    weight = sqrt(weights_of(pack)[term])
    pairs = zip(found[::2], found[1::2], strict=True)
    return [(number, weight * saturated(share / FULL_SHARE)) for number, share in pairs]


def shortlist(pack: Pack, terms: Set[str]) -> list[str]:
    scores: dict[int, float] = defaultdict(float)
    for term in sorted(terms & pack.cards.postings.keys()):
        for number, weight in holders_of(pack, term):
            scores[number] += weight
    return [pack.cards.ids[n] for n in nlargest(SHORTLIST, scores, key=scores.__getitem__)]
