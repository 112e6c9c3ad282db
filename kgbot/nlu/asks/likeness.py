"""How like an ask is to each card. Rare terms weigh most, as in BM25."""

from array import array
from collections import Counter
from collections.abc import Iterator, Mapping, Set
from functools import lru_cache
from heapq import nlargest
from math import log, sqrt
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


def shares_of(card: Card, terms: Mapping[str, str]) -> dict[str, float]:
    """How much each term belongs to the card."""
    uses: dict[str, float] = dict.fromkeys(terms[card.answer].split(), ANSWER)
    for term, count in Counter(" ".join(map(terms.__getitem__, card.wordings)).split()).items():
        uses[term] = uses.get(term, 0) + count
    return {term: saturated(min(n / len(card.wordings), 1)) for term, n in uses.items()}


def saturated(share: float) -> float:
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

    def of(self, terms: Set[str]) -> float:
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


def likest(pack: Pack, terms: Set[str]) -> Iterator[str]:
    """The cards that share any term, the likest first."""
    index = pack.cards
    total = sum(map(weights_of(pack).row, terms & index.postings.keys()))
    scores = array("I", total.to_bytes(4 * len(index.ids), "little"))
    for number in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
        if not scores[number]:
            return
        yield index.ids[number]


class Profile:
    """One card's wordings, ready to compare."""

    def __init__(self, pack: Pack, card: Card) -> None:
        weights, texts = weights_of(pack), pack.cards.terms

        def read(text: str) -> tuple[str, frozenset[str], float]:
            terms = frozenset(map(intern, texts[text].split()))
            return text, terms, sqrt(weights.of(terms)) or 1

        self.wordings = list(map(read, card.wordings))
        self.near_misses = list(map(read, card.near_misses))
        self.shares = {intern(t): share for t, share in shares_of(card, texts).items()}
        self.length = sqrt(sum(weights[t] * share**2 for t, share in self.shares.items())) or 1
        uses = Counter(term for _, terms, _ in self.wordings for term in terms)
        words = {t: weights[t] ** 2 * n**2 for t, n in uses.items() if is_word(t)}
        most = sum(nlargest(GIST_TERMS, words.values()))
        self.gist = {t: w / most for t, w in words.items() if uses[t] > 1 or len(self.wordings) < 4}
        self.named = {term[1:] for term in uses if term[0] == CONCEPT}
        usual = {name for name in self.named if uses[CONCEPT + name] > len(self.wordings) / 2}
        self.themes = usual - {pack.settings.background}  # what most of its wordings name

    def likeness(self, asked: dict[str, float]) -> Likeness:
        """`asked` gives the ask's terms with their weights."""
        total = sum(asked.values()) or 1
        length, terms, weigh = sqrt(total), asked.keys(), asked.__getitem__
        shared = terms & self.shares.keys()
        nearest, text = max(
            (round(sum(map(weigh, shared & own)) / size, 6), text)
            for text, own, size in self.wordings
        )
        misses = (sum(map(weigh, terms & own)) / size for _, own, size in self.near_misses)
        covered = sum(map(weigh, shared))
        typical = sum([asked[term] * self.shares[term] for term in shared])
        return Likeness(
            nearest=text,
            to_nearest=nearest / length,
            to_all=typical / length / self.length,
            to_near_miss=max(misses, default=0) / length,
            covered=covered / total,
            typical=typical / total,
            left_over=max(total - covered, 0),
            gist=min(sum([self.gist[term] for term in shared & self.gist.keys()]), 1),
        )


def is_word(term: str) -> bool:
    return term[0] not in (CONCEPT, CLASS, ASPECT) and "[" not in term


@per_pack
def profile_of(pack: Pack, name: str) -> Profile:
    card = pack.rulebook.rules[name].card
    assert card is not None
    return Profile(pack, card)
