"""The known questions most like one that no rule answers."""

from collections import defaultdict
from itertools import repeat
from math import log, sqrt
from operator import add

from kgbot.nlu.reading import SPEAKER
from kgbot.pack.model import DANGERS, Pack, Rule

MAX_OFFERS = 3
MIN_LIKENESS = 0.38
MAX_LENGTH = 20  # of a question worth offering
COMMON_SHARE = 0.02  # a pair of characters in more of the questions than this tells nothing


def pairs(text: str) -> set[str]:
    return set(map(add, text, text[1:]))


def is_offered(rule: Rule) -> bool:
    return rule.urgency not in DANGERS and rule.status == "answered" and rule.fallback != "last"


class NearestQuestions:
    """Compares the rules' examples by the rarer pairs of characters that they share."""

    def __init__(self, pack: Pack) -> None:
        self.rules = {
            example.turns[0]: rule.id
            for rule in filter(is_offered, pack.rulebook.rules.values())
            for example in rule.examples
            # One clause without figures, so that choosing it states nothing about the patient.
            if example.fires and len(example.turns) == 1 and example.turns[0].isalpha()
            if len(example.turns[0]) <= MAX_LENGTH and SPEAKER not in example.turns[0]
        }
        holders = defaultdict(list)
        for question in self.rules:
            for pair in pairs(question):
                holders[pair].append(question)
        self.weights = {
            p: log(1 + len(self.rules) / len(found)) ** 2 for p, found in holders.items()
        }
        most = max(COMMON_SHARE * len(self.rules), MAX_OFFERS)
        self.unseen = log(1 + len(self.rules)) ** 2 / 2
        self.holders = {pair: found for pair, found in holders.items() if len(found) <= most}

    def length(self, text: str) -> float:
        return sqrt(sum(map(self.weights.get, sorted(pairs(text)), repeat(self.unseen))))

    def like(self, text: str) -> tuple[str, ...]:
        shared: dict[str, float] = defaultdict(float)
        for pair in sorted(pairs(text) & self.holders.keys()):
            for question in self.holders[pair]:
                shared[question] += self.weights[pair]
        closest = sorted(shared, key=lambda question: (-shared[question], question))[:10]
        own = self.length(text) if closest else 0
        likeness = {q: shared[q] / (own * self.length(q)) for q in closest}
        offers: dict[str, str] = {}  # one for each rule
        for question in sorted(likeness, key=likeness.__getitem__, reverse=True):
            if likeness[question] >= MIN_LIKENESS:
                offers.setdefault(self.rules[question], question)
        return tuple(offers.values())[:MAX_OFFERS]
