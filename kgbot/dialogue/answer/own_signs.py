"""The signs for and against each of the clinic's own cards that an ask is like.

A paraphrase and a near miss are about equally like a card. They differ in the words that the
card lacks, so each of those is a sign with a weight of its own.
"""

from collections import defaultdict
from collections.abc import Iterator, Set
from itertools import islice
from math import exp, sqrt

from kgbot.dialogue.answer.candidates import LIKE_NEAR_MISS, NARROWER, NEAREST, OFF_THEME, Candidate
from kgbot.dialogue.answer.cards import (
    BESIDE_THE_POINT,
    MOST_TRIED,
    VERY_LIKE,
    fits,
)
from kgbot.dialogue.answer.comparison import verbatim_signs
from kgbot.dialogue.answer.scope import Scope
from kgbot.nlu.asks.meanings import thesaurus
from kgbot.nlu.asks.own_cards import OwnCard, OwnCards, kind_of, own_terms, written_terms
from kgbot.nlu.asks.pieces import Piece
from kgbot.nlu.asks.terms import ASPECT, CONCEPT

SHORTLIST = 3
LONGEST_STORY = 3  # pieces
STORY = 0.7  # what a term of the story counts for
USUAL_SECOND = 0.12  # the cosine of a runner-up, for a clinic with too few cards to have one
TERM_SCALE = 10  # so that a term's weight is of the size of the other signs
SUBJECTS = ("话题", "名称")
ASKS_ALIKE = "问法有问什么"  # the ask wants to know what one of the wordings does
GIST, LACKS_LITTLE = "卡片的要点", "卡片几乎不缺"
HAS, LACKS = "有", "缺"


class OwnAsk:
    """An ask in the terms of a clinic's cards. `rivals` are its other answers, likeliest first."""

    def __init__(self, scope: Scope, rivals: list[Candidate]) -> None:
        self.scope, ask = scope, scope.ask
        folded = scope.parsed.text.folded[ask.piece.start : ask.piece.stop]
        self.words = [(folded[a:b], meant) for (a, b), meant in thesaurus(scope.pack).words(folded)]
        self.terms = self.terms_of(ask.piece)
        story = [*ask.story[:LONGEST_STORY], *ask.others * ask.leans]
        lent = set() if story else self.last_subject()
        self.story = lent.union(*map(self.terms_of, story)) - self.terms
        self.usual = scope.terms | {ASPECT + ask.likeliest}
        self.rivals = [] if lent else rivals[:SHORTLIST]

    def terms_of(self, piece: Piece) -> set[str]:
        folded = self.scope.parsed.text.folded[piece.start : piece.stop]
        return own_terms(self.scope.pack, folded, self.scope.terms_of(piece))

    def last_subject(self) -> set[str]:
        """A bare 多少钱 is about what was last asked."""
        scope, last = self.scope, self.scope.tracked.state.last_ask
        has_subject = any(kind_of(term) in SUBJECTS for term in self.terms)
        if not last or has_subject or not (scope.ask.leans and scope.ask.is_short):
            return set()
        terms = written_terms(scope.pack, last.words, last.terms)
        return {term for term in terms if kind_of(term) != "问什么"}

    def matches(self, own: OwnCards) -> Iterator[tuple[str, dict[str, float], str]]:
        """The likest cards whose subjects fit, each with its signs and its nearest wording."""
        asked = own.weighed(self.terms) | {t: STORY * w for t, w in own.weighed(self.story).items()}
        fitting = (pair for pair in own.likest(asked) if fits(self.scope, own.cards[pair[0]].card))
        found = list(islice(fitting, MOST_TRIED))
        best, second, *_ = sorted([0, USUAL_SECOND, *(c for _, c in found[:2])], reverse=True)
        for rank, (name, cosine) in enumerate(found):
            card = own.cards[name]
            if rank >= SHORTLIST and self.scope.message not in card.wordings:
                continue
            near = {text: own.cosine(asked, terms) for text, terms in card.wordings.items()}
            nearest = max(near, key=near.__getitem__)
            miss = max((own.cosine(asked, terms) for terms in card.near_misses), default=0)
            signs = self.term_signs(card, asked) | verbatim_signs(self.scope, card.card)
            signs |= {
                "卡片": 1,
                NEAREST: near[nearest],
                LIKE_NEAR_MISS: max(miss - near[nearest], 0),
                "卡片像各种问法": cosine,
                "卡片领先": max(cosine - second, 0),
                "卡片落后": best - cosine,
                "卡片很像一种问法": max(near[nearest] - VERY_LIKE, 0),
                "卡片只换了叫法": max(card.usual_likeness(self.usual) - VERY_LIKE, 0),
            }
            signs |= self.theme_signs(own, card, asked.keys())
            is_off = signs[OFF_THEME] == 1 and signs[GIST] < sqrt(1 / 2)
            if is_off and self.rivals and len(card.wordings) > 1:
                signs[NARROWER] = self.rivals[0].chance * sqrt(signs[LACKS_LITTLE])
            yield name, signs, nearest

    def theme_signs(self, own: OwnCards, card: OwnCard, asked: Set[str]) -> dict[str, float]:
        """二甲双胍怎么吃 has no word that a card on 肠镜 lacks, but lacks its subject."""
        common = {t: w * card.uses[t] ** 2 for t, w in own.weighed(card.common).items()}
        gist = sum(w for term, w in common.items() if term in asked) / (sum(common.values()) or 1)
        missing = [card.uses[t] / len(card.wordings) for t in card.themes if t not in asked]
        off_theme = max(missing, default=0) ** 2
        has_subject = any(kind_of(term) in SUBJECTS for term in asked & card.shares.keys())
        likeness = [(rival.chance, self.sameness(card, rival)) for rival in self.rivals]
        other = max((chance * (1 - same) for chance, same in likeness), default=0)
        twin = max((chance * same for chance, same in likeness), default=0)
        return {
            "没有共同的主题": not has_subject and gist < BESIDE_THE_POINT,
            GIST: sqrt(gist),
            OFF_THEME: off_theme,
            "另有回答": other,
            "另有回答且不着要点": other * (1 - gist),
            "另有回答且没提主题": other * off_theme,
            "同题的回答": twin,
            "同题的回答且没提主题": twin * off_theme,
            "同题的卡片": twin * bool(self.rivals and self.rivals[0].rule.card),
        }

    def sameness(self, card: OwnCard, rival: Candidate) -> float:
        """How far a built-in answer is to the card's own question, and so vouches for it."""
        if rival.rule.card:
            return sqrt(card.twins.get(rival.rule.id, 0))
        is_known = all(CONCEPT + concept.name in card.uses for concept in self.scope.entities)
        return is_known * sqrt(card.aspects.get(rival.aspect, 0))

    def term_signs(self, card: OwnCard, asked: dict[str, float]) -> dict[str, float]:
        signs: dict[str, float] = defaultdict(float)
        for term in sorted(self.terms - self.synonyms(card)):
            holder = "问法" if term in card.uses else "回答" if term in card.shares else "卡片"
            held = HAS if term in card.shares else LACKS
            signs[holder + held + kind_of(term)] += asked[term] / TERM_SCALE
            signs[f"{held}={term}"] = 1
        for term in sorted(self.story):
            if (kind := kind_of(term)) != "双字":
                holder = "前文" + (HAS if term in card.shares else LACKS)
                signs[holder + kind] += asked[term] / TERM_SCALE
        signs["问的全没答"] = "卡片缺问什么" in signs and ASKS_ALIKE not in signs
        lacking = sum(signs.get("卡片缺" + kind, 0) for kind in ("单字", "问什么", *SUBJECTS))
        return {**signs, LACKS_LITTLE: exp(-2 * lacking)}

    def synonyms(self, card: OwnCard) -> set[str]:
        """The terms of other words for what the card holds, or for a member of its class."""
        pack, folded, terms = self.scope.pack, self.scope.parsed.text.folded, set[str]()
        for mention in self.scope.ask.piece.entities:
            concept, name = mention.concept, CONCEPT + mention.concept.name
            if concept.whole and (name in card.shares or card.card.concepts & concept.kinds):
                terms |= own_terms(pack, folded[mention.start : mention.end], [name])
        for word, meanings in self.words:
            if meanings <= card.shares.keys():
                terms |= thesaurus(pack).terms(word)
        return terms - card.shares.keys()
