"""Weigh the terms of all cards, and lay them out so that a turn only looks them up."""

from array import array
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from heapq import nlargest
from math import sqrt

from kgbot.nlu.asks.likeness import SCALE, USUAL_TERMS, symbol_of, weight_of
from kgbot.nlu.asks.terms import ASPECT, CLASS, CONCEPT
from kgbot.pack.card_texts import compressed
from kgbot.pack.model import Card, CardIndex, CardTerms

USUAL_LENGTH = 9  # a card of few terms gains only so much by its brevity
SATURATION = 0.1  # how soon more wordings with a term stop counting
ANSWER = 0.3  # what the answer counts for, beside one wording
GIST_TERMS = 4


class Counted:
    """Which of a card's texts hold each term."""

    def __init__(self, card: Card, terms: Mapping[str, str]) -> None:
        self.wordings = len(card.wordings)
        self.texts = [terms[text].split() for text in (*card.wordings, *card.near_misses)]
        self.holders: dict[str, str] = defaultdict(str)
        self.add(range(self.wordings))
        self.uses = dict(zip(self.holders, map(len, self.holders.values()), strict=True))
        self.add(range(self.wordings, len(self.texts)))
        said = {term: self.uses.get(term, 0) + ANSWER for term in terms[card.answer].split()}
        self.shares = {t: saturated(n, self.wordings) for t, n in (self.uses | said).items()}

    def add(self, texts: range) -> None:
        for number in texts:
            mark = chr(number + 1)
            for term in self.texts[number]:
                self.holders[term] += mark

    def laid_out(
        self, weights: Mapping[str, float], symbols: Mapping[str, str], background: str
    ) -> CardTerms:
        uses, least = self.uses, 1 + (self.wordings > GIST_TERMS)
        words = {t: (weights[t] * n) ** 2 for t, n in uses.items() if n >= least and is_word(t)}
        most = sum(nlargest(GIST_TERMS, words.values())) or 1
        shares = dict.fromkeys(self.holders, 0.0) | self.shares
        named = {term[1:] for term in uses if term[0] == CONCEPT}
        usual = {name for name in named if uses[CONCEPT + name] > self.wordings / 2}
        lengths = [sqrt(sum(map(weights.__getitem__, text))) or 1 for text in self.texts]
        return CardTerms(
            symbols="".join(map(symbols.__getitem__, shares)),
            shares=array("f", shares.values()).tobytes(),
            gists=array("f", [words.get(term, 0) / most for term in shares]).tobytes(),
            holders=tuple(map(self.holders.__getitem__, shares)),
            lengths=array("d", lengths).tobytes(),
            length=length_of(self.shares, weights) or 1,
            named=frozenset(named),
            themes=frozenset(usual - {background}),
        )


def card_index(
    cards: Mapping[str, Card], terms: dict[str, str], background: str, own: frozenset[str]
) -> CardIndex:
    counted = [Counted(card, terms) for card in cards.values()]
    exact = term_weights(counted)
    stored = array("H", [round(SCALE * weight) for weight in exact.values()])
    weights = {term: weight / SCALE for term, weight in zip(exact, stored, strict=True)}
    numbers = {term: number for number, term in enumerate(exact)}
    symbols = {term: symbol_of(number) for term, number in numbers.items()}
    laid_out = (card.laid_out(weights, symbols, background) for card in counted)
    by_id = dict(zip(cards, laid_out, strict=True))
    postings = postings_of(counted, exact)
    texts = compressed(((*card.texts, *card.near_misses) for card in cards.values()), terms)
    return CardIndex(tuple(cards), texts, numbers, stored.tobytes(), postings, by_id, own)


def term_weights(cards: list[Counted]) -> dict[str, float]:
    """A card that seldom uses a term counts as less than one of its holders."""
    held: dict[str, list[float]] = defaultdict(list)
    for card in cards:
        for term, share in card.shares.items():
            held[term].append(share)
    only_missed = sorted(set().union(*(card.holders for card in cards)) - held.keys())
    holders = {term: sum(s) / max(s) for term, s in held.items()} | dict.fromkeys(only_missed, 1)
    return {term: weight_of(term, count, len(cards)) for term, count in holders.items()}


def postings_of(cards: list[Counted], weights: Mapping[str, float]) -> tuple[bytes, ...]:
    postings = {term: array("H") for term in weights}
    for number, card in enumerate(cards):
        scale = SCALE * 2 * USUAL_LENGTH / (length_of(card.shares, weights) + USUAL_LENGTH)
        for term, share in card.shares.items():
            postings[term].extend((number, round(scale * weights[term] * share)))
    return tuple(map(array.tobytes, postings.values()))


def length_of(shares: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sqrt(sum([weights[term] * share**2 for term, share in shares.items()]))


@lru_cache(USUAL_TERMS)
def saturated(count: float, wordings: int) -> float:
    """How much a term belongs to a card, from how many of its wordings use it."""
    share = min(count / wordings, 1)
    return share * (1 + SATURATION) / (share + SATURATION)


def is_word(term: str) -> bool:
    return term[0] not in (CONCEPT, CLASS, ASPECT) and "[" not in term
