"""Score kgbot's acts against those of the doctor's next turn in Diachat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from kgbot.bot import Bot
from kgbot.nlu.acts import Understood
from kgbot.research.learning.corpus import DiachatDialogue
from kgbot.research.scoring.nlu import Item, Miss, found_items, wanted_items
from kgbot.research.scoring.scores import Score, micro_score


class PolicyReport(Struct, frozen=True):
    act_f1: float
    act_slot_f1: float  # act, domain and slot
    full_f1: float  # and the value, in the doctor's own words
    commonest_act_f1: float  # of always giving this file's commonest act
    turns: int
    acts: dict[str, Score]


def exchanges(bot: Bot, dialogue: DiachatDialogue) -> Iterator[tuple[str, set[Item], set[Item]]]:
    """kgbot hears only the patient, and so never what the real doctor had said or asked."""
    conversation, text, found = bot.conversation(), "", set[Item]()
    for role, run in groupby(dialogue.utterances, key=lambda utterance: utterance.role):
        if role == "User":
            text = "\n".join(utterance.text for utterance in run)
            found = found_items(Understood(conversation.say(text).acts, []))
        elif text and (wanted := {item for utterance in run for item in wanted_items(utterance)}):
            yield text, found, wanted


def score_policy(bot: Bot, dialogues: Sequence[DiachatDialogue]) -> tuple[PolicyReport, list[Miss]]:
    scored = [exchange for dialogue in dialogues for exchange in exchanges(bot, dialogue)]
    if not scored:
        raise ValueError("这些对话里没有标注过的医生回复")

    def f1(fields: int) -> float:
        cut = (({i[:fields] for i in f}, {i[:fields] for i in w}) for _, f, w in scored)
        return micro_score(cut).f1

    acts = [({i.act for i in found}, {i.act for i in wanted}) for _, found, wanted in scored]
    often = Counter(act for _, wanted in acts for act in sorted(wanted))
    commonest = {act for act, _ in often.most_common(1)}
    report = PolicyReport(
        act_f1=f1(1),
        act_slot_f1=f1(3),
        full_f1=f1(4),
        commonest_act_f1=micro_score((commonest, wanted) for _, wanted in acts).f1,
        turns=len(scored),
        acts={a: micro_score((f & {a}, w & {a}) for f, w in acts) for a in sorted(often)},
    )
    misses = [Miss("doctor", t, sorted(f - w), sorted(w - f)) for t, f, w in scored if f != w]
    return report, misses
