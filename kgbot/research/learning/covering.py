"""Choose the patterns and blockers of one label, one at a time, by how much each helps."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from heapq import nlargest
from math import sqrt
from operator import or_

from kgbot.research.learning.concordance import Concordance, Places, Texts, bits, pieces_of
from kgbot.research.learning.evidence import Evidence

GAPS = ("", "~", "~~")
SHORTLIST = 60  # pieces that are tried for a label
PROMISING = 0.25  # the precision of two pieces anywhere in a text, for their patterns to be tried
NAME_TRUST = 1.0  # right matches credited to a pattern made wholly from the label's name
PAIR_TRUST = 0.3  # and to one that is half made from it
BREAK_EVEN = 0.5  # the precision below which a pattern does harm
LOOSENESS = 0.02  # the cost of each ~, so that the tighter of two equal patterns wins
LEAST_GAIN = 0.3
LEAST_SPARED = 2  # wrong matches that a blocker must remove
CAUTION = 2  # wrong matches that it must remove besides, for each right one


class Cover:
    """One label's patterns and blockers."""

    def __init__(self, concordance: Concordance, name: str, evidence: Evidence) -> None:
        self.concordance, self.evidence = concordance, evidence
        self.words = [name]
        self.blockers: dict[str, Texts] = {}  # each with the labelled texts that it silenced
        self.blocked: dict[int, Places] = defaultdict(int)
        own = pieces_of(name)
        own |= {symbol for piece in own for symbol in concordance.lists.get(piece, ())}
        self.anchors = sorted(own & concordance.holders.keys())
        self.add_words()
        self.add_blockers()

    def matches(self, word: str) -> Iterator[tuple[int, Places]]:
        for number, matches in self.concordance.find(word).items():
            yield from ((number, m) for m in matches if not m & self.blocked.get(number, 0))

    def reach(self, word: str) -> Texts:
        return bits(number for number, _ in self.matches(word))

    def add_words(self) -> None:
        """Each word is judged only on the texts that the words before it left uncovered."""
        evidence = self.evidence
        uncovered = ~self.reach(self.words[0])
        trusts = dict(self.candidates(uncovered))
        reaches = {word: self.reach(word) for word in trusts}

        def gain(word: str) -> float:
            texts = reaches[word] & uncovered
            margin = evidence.precision(texts, trusts[word]) - BREAK_EVEN
            return evidence.size(texts) * margin - LOOSENESS * word.count("~")

        while reaches and gain(best := max(reaches, key=gain)) >= LEAST_GAIN:
            self.words.append(best)
            uncovered &= ~reaches.pop(best)

    def candidates(self, uncovered: Texts) -> Iterator[tuple[str, float]]:
        """The pieces that go with the label, alone and joined to pieces of its name."""
        evidence = self.evidence
        holders = {piece: texts & uncovered for piece, texts in self.concordance.holders.items()}
        associations = {
            piece: evidence.precision(texts) * sqrt(evidence.size(texts))
            for piece, texts in holders.items()
            if texts & evidence.positive
        }
        for piece in dict.fromkeys([*self.anchors, *shortlist(associations)]):
            yield piece, 0
            trust = NAME_TRUST if piece in self.anchors else PAIR_TRUST
            for anchor in self.anchors:
                both = holders[piece] & holders[anchor]
                if piece != anchor and evidence.precision(both, trust) > PROMISING:
                    yield from ((pattern, trust) for pattern in combinations(piece, anchor))

    def add_blockers(self) -> None:
        """Only labels can show a match to be wrong: a reply that omits a term proves nothing."""
        while True:
            heard: dict[int, list[Places]] = defaultdict(list)
            for word in self.words:
                for number, match in self.matches(word):
                    if self.evidence.labelled >> number & 1:
                        heard[number].append(match)
            silenced = {blocker: self.silenced(blocker, heard) for blocker in self.suspects(heard)}
            spared = {blocker: self.spared(texts) for blocker, texts in silenced.items()}
            if max(spared.values(), default=0) < LEAST_SPARED:
                return
            best = shortlist(spared)[0]
            self.blockers[best] = silenced[best]
            for number, matches in self.concordance.find(best, blocks=True).items():
                self.blocked[number] |= reduce(or_, matches)

    def suspects(self, heard: dict[int, list[Places]]) -> Iterator[str]:
        texts = bits(heard)
        wrong = texts & ~self.evidence.positive
        holders = self.concordance.holders
        for piece in shortlist(
            {p: self.spared(t & texts) for p, t in holders.items() if t & wrong}
        ):
            yield piece
            for anchor in self.anchors:
                yield from combinations(piece, anchor)

    def silenced(self, blocker: str, heard: dict[int, list[Places]]) -> Texts:
        found = self.concordance.find(blocker, self.evidence.labelled, blocks=True)
        return bits(
            number
            for number in found.keys() & heard.keys()
            if all(match & reduce(or_, found[number]) for match in heard[number])
        )

    def spared(self, texts: Texts) -> float:
        right = texts & self.evidence.positive
        return (texts ^ right).bit_count() - CAUTION * right.bit_count()


def shortlist(scores: dict[str, float]) -> list[str]:
    return nlargest(SHORTLIST, scores, key=scores.__getitem__)


def combinations(a: str, b: str) -> list[str]:
    return [gap.join(pair) for gap in GAPS for pair in ((a, b), (b, a))]
