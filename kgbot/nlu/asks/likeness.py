"""How like an ask is to each card. Rare terms weigh most, as in BM25."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import lru_cache
from heapq import nlargest
from itertools import chain, compress, repeat
from math import log, sqrt
from operator import mul, truediv
from sys import intern

from msgspec import Struct

from kgbot.nlu.asks.terms import ASPECT, CLASS, CONCEPT, MEANING
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Card, Pack

USUAL_TERMS = 2048  # whose postings are kept ready
SATURATION = 0.1  # how soon more wordings with a term stop counting
EMPHASIS = {CONCEPT: 2.4, CLASS: 0.7, MEANING: 0.8, ASPECT: 0.8}
PAIR = 0.4  # a pair of characters, which are also counted singly
FEW_CARDS = 20  # assumed besides those of the pack, so that a small pack's terms weigh something
ANSWER = 0.3  # what the answer counts for, beside one wording
SCALE = 1000  # the index holds small integers
GIST_TERMS = 4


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


def shares_of(uses: Mapping[str, int], wordings: int, answer: str) -> dict[str, float]:
    """How much each term belongs to a card, from how many of its wordings use it."""
    shares = {term: saturated(count, wordings) for term, count in uses.items()}
    said = map(intern, answer.split())
    return shares | {term: saturated(uses.get(term, 0) + ANSWER, wordings) for term in said}


@lru_cache(USUAL_TERMS)
def saturated(count: float, wordings: int) -> float:
    share = min(count / wordings, 1)
    return share * (1 + SATURATION) / (share + SATURATION)


class Weights(dict[str, float]):
    """Each term's weight, worked out when it is first needed."""

    def __init__(self, pack: Pack) -> None:
        self.postings, self.cards = pack.cards.postings, len(pack.cards.ids)
        self.row = lru_cache(USUAL_TERMS)(self.packed_row)

    def __missing__(self, term: str) -> float:
        if (found := self.postings.get(term)) is None:
            return weight_of(term, 1, self.cards)  # not kept: patients' words are endless
        weight = self[term] = memoryview(found).cast("H")[0] / SCALE
        return weight

    def of(self, terms: Iterable[str]) -> float:
        return sum(map(self.__getitem__, terms))

    def packed_row(self, term: str) -> int:
        """What the term adds to every card, as one integer, so that one sum adds them all."""
        found, row = memoryview(self.postings[term]).cast("H"), array("I", bytes(4 * self.cards))
        for number, score in zip(found[1::2], found[2::2], strict=True):
            row[number] = score
        return int.from_bytes(row, "little")


@per_pack
def weights_of(pack: Pack) -> Weights:
    return Weights(pack)


def likest(pack: Pack, terms: Set[str]) -> Iterator[tuple[str, int]]:
    """The cards that share any term, with a rough score, the likest first."""
    index = pack.cards
    total = sum(map(weights_of(pack).row, terms & index.postings.keys()))
    scores = array("I", total.to_bytes(4 * len(index.ids), "little")).tolist()
    while best := max(scores, default=0):
        number = scores.index(best)
        scores[number] = 0
        yield index.ids[number], best


class Texts:
    """Several texts as their terms."""

    def __init__(self, pack: Pack, texts: Sequence[str]) -> None:
        self.terms = [tuple(map(intern, pack.cards.terms[text].split())) for text in texts]
        self.lengths = [sqrt(weights_of(pack).of(terms)) or 1 for terms in self.terms]

    def overlaps(self, asked: Mapping[str, float]) -> list[float]:
        """The weight that each shares with an ask, for its length."""
        shared = [sum(map(asked.get, terms, repeat(0))) for terms in self.terms]
        return list(map(truediv, shared, self.lengths))


class Profile:
    """One card's wordings, ready to compare."""

    def __init__(self, pack: Pack, card: Card) -> None:
        weights, self.card = weights_of(pack), card
        self.wordings, self.near_misses = Texts(pack, card.wordings), Texts(pack, card.near_misses)
        uses = Counter(chain.from_iterable(self.wordings.terms))
        self.shares = shares_of(uses, len(card.wordings), pack.cards.terms[card.answer])
        self.length = sqrt(sum([weights[t] * share**2 for t, share in self.shares.items()])) or 1
        least = 1 + (len(card.wordings) > GIST_TERMS)
        words = {t: (weights[t] * n) ** 2 for t, n in uses.items() if n >= least and is_word(t)}
        most = sum(nlargest(GIST_TERMS, words.values()))
        self.gist = {term: weight / most for term, weight in words.items()}
        self.named = {term[1:] for term in uses if term[0] == CONCEPT}
        usual = {name for name in self.named if uses[CONCEPT + name] > len(card.wordings) / 2}
        self.themes = usual - {pack.settings.background}  # what most of its wordings name

    def likeness(self, asked: dict[str, float]) -> Likeness:
        """`asked` gives the ask's terms with their weights."""
        total = sum(asked.values()) or 1
        length, overlaps = sqrt(total), self.wordings.overlaps(asked)
        covered = sum(compress(asked.values(), map(self.shares.__contains__, asked)))
        typical = sum(map(mul, asked.values(), map(self.shares.get, asked, repeat(0))))
        return Likeness(
            nearest=self.card.wordings[overlaps.index(max(overlaps))],
            to_nearest=max(overlaps) / length,
            to_all=typical / length / self.length,
            to_near_miss=max(self.near_misses.overlaps(asked), default=0) / length,
            covered=covered / total,
            typical=typical / total,
            left_over=max(total - covered, 0),
            gist=min(sum(map(self.gist.get, asked, repeat(0))), 1),
        )


def is_word(term: str) -> bool:
    return term[0] not in (CONCEPT, CLASS, ASPECT) and "[" not in term


@per_pack
def profile_of(pack: Pack, name: str) -> Profile:
    card = pack.rulebook.rules[name].card
    assert card is not None
    return Profile(pack, card)


@per_pack
def cards_by_wording(pack: Pack) -> dict[str, str]:
    rules = pack.rulebook.rules.values()
    return {text: rule.id for rule in rules if rule.card for text in rule.card.wordings}
