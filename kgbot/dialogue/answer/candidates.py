"""An answer that an ask might get, and the chance that it is the one asked for."""

from math import exp

from msgspec import Struct

from kgbot.dialogue.decide.decision import Firing
from kgbot.pack.memo import per_pack
from kgbot.pack.model import KEEP, Pack, Rule

SURE = 0.4  # the chance that an answer is the right one
EARNING = "作答"  # the table of weights
OWN_EARNING = "本院作答"  # and that for a clinic's own cards
NEAREST, VERBATIM, STRANGE = "卡片像一种问法", "卡片原话", "卡片不认得的生词"
OFF_THEME = "卡片没提到它的主题"
LIKE_NEAR_MISS = "本院卡片更像反例"
NARROWER = "本院卡片比问题窄"  # the ask is its words without the topic that all its wordings name
COINCIDENCE = "卡片只是撞字"  # an unknown name shares a character with it: 蜜罗果, 蜜月期
# For a pack with no such table, and for the signs that no corpus can weigh: an author's own words
# always decide, and so does a rule that was written for just these words.
GIVEN = {
    VERBATIM: 5.0,
    "卡片正是反例": -12.0,
    "专条": 4.0,
    "接话": 3.0,
    "同上一问": 2.5,
    COINCIDENCE: -3.0,
    LIKE_NEAR_MISS: -15.0,
    NARROWER: -4.0,
}
UNFITTED = {"卡片": -6.0, NEAREST: 10.0, "卡片更像反例": -10.0, "规则": 2.0, "评语": 2.0}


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


@per_pack
def sign_weights(pack: Pack, table: str) -> dict[str, float]:
    fitted = {sign: line.votes.get(KEEP, 0) for sign, line in pack.tallies.get(table, {}).items()}
    return GIVEN | (fitted or UNFITTED)


def weighed(pack: Pack, candidates: list[Candidate], table: str = EARNING) -> list[Candidate]:
    """The likeliest first."""
    weights = sign_weights(pack, table)
    for candidate in candidates:
        candidate.score = sum([weights.get(s, 0) * value for s, value in candidate.signs.items()])
    return sorted(candidates, key=lambda candidate: (-candidate.score, candidate.rule.id))
