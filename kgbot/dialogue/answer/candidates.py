"""An answer that an ask might get, and the chance that it is the one asked for."""

from math import exp

from msgspec import Struct

from kgbot.dialogue.decide.decision import Firing
from kgbot.pack.model import KEEP, Pack, Rule

EARNING = "作答"  # the table of weights
NEAREST, VERBATIM = "卡片像一种问法", "卡片原话"
UNFITTED = 10.0  # with no such table, likeness alone decides


class Candidate(Struct, eq=False):
    rule: Rule
    aspect: str
    signs: dict[str, float]  # how well it fits the ask, by the lines of that table
    firings: list[Firing] = []  # a card is fired only once it leads
    nearest: str = ""  # for a card, the wording most like the ask
    comment: Firing | None = None  # of a rule on the whole message, which speaks in any case
    score: float = 0  # log odds

    @property
    def chance(self) -> float:
        return 1 / (1 + exp(-max(self.score, -30)))


def weighed(pack: Pack, candidates: list[Candidate]) -> list[Candidate]:
    """The likeliest first."""
    lines = pack.tallies.get(EARNING, {})
    for candidate in candidates:
        signs = candidate.signs
        if lines:
            weighty = signs.keys() & lines.keys()
            candidate.score = sum(lines[sign].votes[KEEP] * signs[sign] for sign in sorted(weighty))
        else:
            candidate.score = UNFITTED * (signs.get(NEAREST, 0.7) - 0.6)
    return sorted(candidates, key=lambda candidate: (-candidate.score, candidate.rule.id))
