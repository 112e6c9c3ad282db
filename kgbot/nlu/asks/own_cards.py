"""How like an ask is to each of a clinic's own cards, which have few wordings to go by."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import chain, filterfalse
from math import prod, sqrt

from kgbot.nlu.asks.likeness import USUAL_TERMS, likest, weights_of
from kgbot.nlu.asks.meanings import TOPIC, WANTED, thesaurus
from kgbot.nlu.asks.terms import ASPECT, CONCEPT, MEANING
from kgbot.pack.folding import fold_word
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Card, Pack

MEANING_WEIGHTS = {"问什么": 3.0, "话题": 6.0}
NAME = 0.35  # of the weight that a name has among the built-in cards
ANSWER = 0.5  # the share of a term that only the answer holds; one in every wording has 1
USUAL_SHEET = 15  # cards


def kind_of(term: str) -> str:
    if term[0] == TOPIC:
        return "问什么" if term.startswith(WANTED) else "话题"
    return "名称" if term[0] in (CONCEPT, MEANING) else "双字" if term[1:] else "单字"


def own_terms(pack: Pack, folded: str, usual: Iterable[str]) -> set[str]:
    """Of the `usual` terms, by which built-in cards are found, names and synonyms are kept."""
    named = {term for term in usual if term[0] in (CONCEPT, MEANING)}
    return thesaurus(pack).terms(folded) | named - {CONCEPT + pack.settings.background}


def written_terms(pack: Pack, text: str, usual: str) -> set[str]:
    """The same for a text as it was written, with its `usual` terms separated by spaces."""
    return own_terms(pack, fold_word(pack.lexicon.folding, text), usual.split())


class OwnCard:
    def __init__(self, pack: Pack, card: Card, usual: Mapping[str, str]) -> None:
        def terms(text: str) -> set[str]:
            return written_terms(pack, text, usual[text])

        self.card = card
        self.wordings = {text: terms(text) for text in card.wordings}
        self.near_misses = list(map(terms, card.near_misses))
        self.uses = Counter(chain.from_iterable(self.wordings.values()))
        self.shares = dict.fromkeys(terms(card.answer), ANSWER) | {
            term: ANSWER + (1 - ANSWER) * uses / len(card.wordings)
            for term, uses in self.uses.items()
        }
        shared = (term for term, uses in self.uses.items() if uses >= min(len(card.wordings), 2))
        self.common = [term for term in shared if kind_of(term) != "问什么"]
        self.themes = [term for term in self.common if kind_of(term) == "话题"]
        self.pack, self.usual = pack, [set(usual[text].split()) for text in card.wordings]
        self.aspects = shares([t[1:] for terms in self.usual for t in terms if t[0] == ASPECT])

    def usual_likeness(self, asked: set[str]) -> float:
        """To the nearest wording, in the terms of built-in cards: there, a name has no spelling."""
        weights = weights_of(self.pack)

        def cosine(terms: set[str]) -> float:
            shared, *wholes = (weights.of(sorted(t)) for t in (asked & terms, asked, terms))
            return shared and shared / sqrt(prod(wholes))

        return max(map(cosine, self.usual))

    @cached_property
    def twins(self) -> dict[str, float]:
        """The built-in cards that its wordings are likest to, each with its share of them."""
        ranked = ((name for name, _ in likest(self.pack, terms)) for terms in self.usual)
        return shares([next(filterfalse(self.pack.cards.own.__contains__, r), "") for r in ranked])


def shares(names: list[str]) -> dict[str, float]:
    return {name: count / len(names) for name, count in Counter(names).items()}


class OwnCards:
    """`usual` gives each of their texts as in the index of all cards."""

    def __init__(self, pack: Pack, cards: Mapping[str, Card], usual: Mapping[str, str]) -> None:
        self.pack, self.weight = pack, lru_cache(USUAL_TERMS)(self.weight_of)
        self.cards = {name: OwnCard(pack, card, usual) for name, card in cards.items()}
        self.holders = Counter(chain.from_iterable(card.uses for card in self.cards.values()))
        self.postings: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for name, card in self.cards.items():
            length = sqrt(sum(self.weight(t) * share**2 for t, share in card.shares.items())) or 1
            for term, share in card.shares.items():
                self.postings[term].append((name, share / length))

    def weight_of(self, term: str) -> float:
        """Less for what is common in all cards, and for what many of these cards share."""
        plain = MEANING_WEIGHTS.get(kind_of(term)) or weights_of(self.pack)[term]
        holders = self.holders[term] * min(USUAL_SHEET / len(self.cards), 1)
        return plain * (NAME if term[0] == CONCEPT else 1) / sqrt(max(holders, 1))

    def weighed(self, terms: Iterable[str]) -> dict[str, float]:
        return {term: self.weight(term) for term in sorted(terms)}

    def likest(self, asked: Mapping[str, float]) -> list[tuple[str, float]]:
        """The cards that share any term, with their cosines."""
        length, cosines = sqrt(sum(asked.values())), defaultdict[str, float](float)
        for term, weight in asked.items():
            for name, share in self.postings.get(term, ()):
                cosines[name] += weight * share / length
        return sorted(cosines.items(), key=lambda pair: (-pair[1], pair[0]))

    def cosine(self, asked: Mapping[str, float], terms: set[str]) -> float:
        shared = sum(weight for term, weight in asked.items() if term in terms)
        return shared and shared / sqrt(sum(asked.values()) * sum(self.weighed(terms).values()))


@per_pack
def own_cards(pack: Pack) -> OwnCards:
    rules = (pack.rulebook.rules[name] for name in sorted(pack.cards.own))
    return OwnCards(pack, {rule.id: rule.card for rule in rules if rule.card}, pack.cards.terms)
