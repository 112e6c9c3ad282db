"""Join the words found in a message into the lexicon's patterns."""

from bisect import bisect_left
from collections.abc import Iterator
from operator import itemgetter

from kgbot.nlu.parsed import Clause
from kgbot.nlu.text import Span, contains
from kgbot.pack.model import Lexicon, Pattern, Step

NEAR = 10
FAR = 40
GAP_LENGTHS = {"near": NEAR, "far": FAR}
BODY_PARTS = "<部位>"
CONJUNCTIONS = "<连词>"
LEAD_INS = "<:>"  # what parts a label from its number in a row: 钾(K): 6.8
BY_END = itemgetter(1, 0)

Chain = tuple[Span, ...]


class PatternIndex:
    def __init__(self, lexicon: Lexicon) -> None:
        self.patterns, self.anchors = lexicon.patterns, lexicon.anchors
        self.seconds = [pattern.steps[pattern.second].symbols for pattern in self.patterns]

    def worth_trying(self, present: frozenset[str]) -> Iterator[Pattern]:
        """Those whose two rarest steps are both present, in the lexicon's order."""
        lacks, seconds = present.isdisjoint, self.seconds
        anchored = set().union(*filter(None, map(self.anchors.get, present)))
        return map(
            self.patterns.__getitem__, sorted([n for n in anchored if not lacks(seconds[n])])
        )


class Matcher:
    def __init__(self, hits: dict[str, list[Span]], clause_at: list[Clause]) -> None:
        self.hits, self.clause_at = hits, clause_at
        self.present = frozenset(hits)
        self.parts = sorted(hits.get(BODY_PARTS, ()))
        self.part_spans = set(self.parts)
        self.conjunctions = dict(hits.get(CONJUNCTIONS, ()))

    def matches(self, index: PatternIndex) -> Iterator[tuple[Pattern, Chain]]:
        lacks = self.present.isdisjoint
        for pattern in index.worth_trying(self.present):
            for step in pattern.steps:
                if lacks(step.symbols):
                    break
            else:
                for chain in self.chains(pattern.steps):
                    yield pattern, chain

    def spans(self, step: Step) -> list[Span]:
        """Where the step occurs, in the order of the ends."""
        found = self.present & step.symbols
        if len(found) == 1:
            (symbol,) = found
            return self.hits[symbol]
        return sorted(set().union(*map(self.hits.__getitem__, found)), key=BY_END)

    def chains(self, steps: tuple[Step, ...]) -> list[Chain]:
        """For each place where the last step occurs, the tightest chain that reaches it."""
        firsts = self.spans(steps[0])
        chains: list[Chain] = list(zip(firsts))
        if len(steps) == 1:
            return chains
        for step in steps[1:]:
            chains = (
                self.adjoin(chains, step)
                if step.gap == "none"
                else self.bridge(chains, step, firsts)
            )
            if not chains:
                return []
        return [tuple([piece for piece in chain if piece[0] < piece[1]]) for chain in chains]

    def adjoin(self, chains: list[Chain], step: Step) -> list[Chain]:
        by_end = {chain[-1][1]: chain for chain in chains}
        for start, end in self.hits.get(LEAD_INS, ()):
            if start in by_end:
                by_end.setdefault(end, by_end[start])
        return [(*by_end[span[0]], span) for span in self.spans(step) if span[0] in by_end]

    def bridge(self, chains: list[Chain], step: Step, firsts: list[Span]) -> list[Chain]:
        longer, done = [], 0
        for span in self.spans(step):
            while done < len(chains) and chains[done][-1][1] <= span[0]:
                done += 1
            for n in range(done - 1, -1, -1):
                left = chains[n][-1]
                if span[0] - left[1] > GAP_LENGTHS[step.gap]:
                    break
                if left[1] <= span[0] and self.bridges(left, span, step, firsts):
                    longer.append((*chains[n], span))
                    break
        return longer

    def bridges(self, left: Span, right: Span, step: Step, firsts: list[Span]) -> bool:
        clause = self.clause_at[max(left[1] - 1, left[0])]
        if step.gap == "near" and right[0] >= clause.end and right[0] < right[1]:
            # 胸口，很疼: a clause that is cut off right after the piece runs on into the next.
            following = self.clause_at[right[0]]
            if (
                left[1] < clause.stop
                or following.start != clause.end
                or left not in self.part_spans
            ):
                return False
        elif step.gap == "near" and right[0] > clause.end:
            return False
        return left not in self.part_spans or not self.other_part_between(left, right, firsts)

    def other_part_between(self, left: Span, right: Span, firsts: list[Span]) -> bool:
        """In 胸口不闷就是腿疼 the pain is the leg's; in 胸口和后背都疼 it is shared."""
        reached = left[1]
        first = bisect_left(self.parts, (left[0], 0))
        for part in self.parts[first : bisect_left(self.parts, (right[0], 0))]:
            if part[1] <= reached or part[1] > right[0]:
                continue
            joined = part[0] <= self.conjunctions.get(reached, reached)
            if not joined and not any(contains(own, part) for own in firsts):
                return True
            reached = part[1]
        return False
