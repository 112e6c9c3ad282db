"""Score the suggestions against what the doctor really raised next."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from kgbot.bot import Bot
from kgbot.dialogue.suggestions import Consultation
from kgbot.reasoning.paths import Suggestion
from kgbot.research.learning.actions import doctors_moves
from kgbot.research.scoring.findings import Miss
from kgbot.research.scoring.scores import micro_score, share


class ActionsReport(Struct, frozen=True):
    entity_f1: float
    precision: float
    recall: float
    with_path: float
    turns: int


def score_actions(bot: Bot, dialogues: Sequence[Consultation]) -> tuple[ActionsReport, list[Miss]]:
    moves = [move for dialogue in dialogues for move in doctors_moves(dialogue)]
    if not moves:
        raise ValueError("这些对话里没有一轮医生的回复标有 entities")
    pairs, misses, chained = [], [], list[bool]()
    for before, raised in moves:
        suggestions = bot.suggest(before)
        found = {suggestion.name for suggestion in suggestions}
        pairs.append((found, raised))
        chained += map(has_path, suggestions)
        if found != raised:
            misses.append(Miss(before[-1].text, sorted(found - raised), sorted(raised - found)))
    score, with_path = micro_score(pairs), share(sum(chained), len(chained))
    return ActionsReport(score.f1, score.precision, score.recall, with_path, len(moves)), misses


def has_path(suggestion: Suggestion) -> bool:
    """Whether each edge meets the next, and the last one meets the suggestion."""
    ends = [{head, tail} for head, _, tail in suggestion.path]
    return bool(ends) and all(a & b for a, b in pairwise([*ends, {suggestion.name}]))
