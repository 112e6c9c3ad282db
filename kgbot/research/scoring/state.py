"""Score state tracking against the states that Diachat publishes."""

import re
from collections.abc import Sequence

from msgspec import Struct

from kgbot.bot import Bot
from kgbot.dialogue.diachat import (
    DiachatView,
    GoalItem,
    Move,
    SysState,
    as_published,
    diachat_view,
)
from kgbot.dialogue.suggestions import Remark
from kgbot.nlu.acts import Act, Slot
from kgbot.research.learning.corpus import DiachatDialogue, SlotValue, Utterance
from kgbot.research.learning.diachat_labels import ROLES
from kgbot.research.scoring.scores import Score, micro_score, share

Value = tuple[str, str, str, str]  # domain, section, slot and value


class StatedUtterance(Utterance, frozen=True):
    sys_state_init: SysState | None = None


class StatedDialogue(Struct, frozen=True):
    utterances: list[StatedUtterance]
    goal: list[GoalItem] = []


class Agreement(Struct, frozen=True):
    values: Score
    whole_states: float  # the share of turns whose records are all the same


class StateReport(Struct, frozen=True):
    turns: int
    labelled_acts: Agreement
    labelled_acts_as_published: Agreement
    from_text: Agreement
    goal: Score


class Miss(Struct, frozen=True):
    text: str
    extra: list[Value]
    missed: list[Value]


def labelled_moves(dialogue: DiachatDialogue | StatedDialogue) -> list[Move]:
    def slot(label: SlotValue) -> Slot:
        stated = re.match(r"\d{1,6}", label.pos or "")
        start = int(stated[0]) if stated else None
        return Slot(label.domain or "", label.slot or "", label.value or "", start, None)

    return [
        (ROLES[u.role], [Act(a.act_label, list(map(slot, a.slot_values))) for a in u.acts])
        for u in dialogue.utterances
    ]


def score_state(bot: Bot, dialogues: Sequence[StatedDialogue]) -> tuple[StateReport, list[Miss]]:
    def compared(views: list[DiachatView]) -> list[tuple[str, SysState, SysState]]:
        return [
            (utterance.text, step.sys_state_init or {}, utterance.sys_state_init)
            for dialogue, view in zip(dialogues, views, strict=True)
            for utterance, step in zip(dialogue.utterances, view.utterances, strict=True)
            if utterance.sys_state_init is not None
        ]

    moves = list(map(labelled_moves, dialogues))
    views = list(map(diachat_view, moves))
    if not (states := compared(views)):
        raise ValueError("这些对话里没有 sys_state_init")
    published = [diachat_view(each, as_published) for each in moves]
    heard = [bot.diachat([Remark(ROLES[u.role], u.text) for u in d.utterances]) for d in dialogues]
    goals = zip(views, dialogues, strict=True)
    report = StateReport(
        turns=len(states),
        labelled_acts=agreement(states),
        labelled_acts_as_published=agreement(compared(published)),
        from_text=agreement(compared(heard)),
        goal=micro_score((wishes(view.goal), wishes(d.goal)) for view, d in goals if d.goal),
    )
    pairs = ((text, values(found), values(wanted)) for text, found, wanted in states)
    return report, [Miss(t, sorted(f - w), sorted(w - f)) for t, f, w in pairs if f != w]


def agreement(states: list[tuple[str, SysState, SysState]]) -> Agreement:
    same = sum(records(found) == records(wanted) for _, found, wanted in states)
    score = micro_score((values(found), values(wanted)) for _, found, wanted in states)
    return Agreement(score, share(same, len(states)))


def records(state: SysState) -> set[frozenset[Value]]:
    return {
        frozenset((domain, section, slot, value) for slot, value in record.items())
        for domain, sections in state.items()
        for section, listed in sections.items()
        for record in listed
    }


def values(state: SysState) -> set[Value]:
    return {value for record in records(state) for value in record}


def wishes(goal: list[GoalItem]) -> set[tuple[str, str]]:
    """Each item's act and slots. Diachat gives AskWhy no slots, and blanks where there are none."""
    found = set()
    for item in goal:
        for act, body in item.items():
            args = body.get("args", ()) if isinstance(body, dict) else [list(body)[:3]]
            found.add((act, "" if act == "AskWhy" else str([arg for arg in args if any(arg)])))
    return found
