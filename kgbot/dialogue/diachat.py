"""A dialogue as Diachat describes it: the system's state, and the user's goal."""

import copy
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct

from kgbot.nlu.acts import Act, Slot, Speaker

Record = dict[str, str]  # slots that belong together, such as a reading and its time
SysState = dict[str, dict[str, list[Record]]]  # by domain, then by section
GoalItem = dict[str, Any]
Move = tuple[Speaker, Sequence[Act]]
Layout = Callable[[Act], dict[str, list[Record]]]

SECTIONS: dict[tuple[Speaker, str], str] = {
    ("patient", "Inform"): "现状",
    ("doctor", "Advice"): "建议",
    ("doctor", "AdviceNot"): "建议",
    ("doctor", "Explanation"): "解释",
}
ADVISED = "是否建议"
VERDICTS = {"Advice": {ADVISED: "true"}, "AdviceNot": {ADVISED: "false"}}
ANSWER_KEYS = {"AskForSure": "sure", "AskHow": "how", "AskWhy": "why"}
ANSWERING_ACTS = {"sure": ("Assure", "Deny"), "how": ("Advice",), "why": ("Explanation",)}


class Step(Struct, frozen=True, omit_defaults=True):
    """A patient's turn has `user_state`; a doctor's has the state before and after it."""

    role: Speaker
    user_state: list[GoalItem] | None = None
    sys_state_init: SysState | None = None
    sys_state: SysState | None = None


class DiachatView(Struct, frozen=True):
    goal: list[GoalItem]  # all that the patient came to tell and ask
    final_goal: list[GoalItem]  # the same, done, and with the doctor's answers
    sys_state: SysState
    utterances: list[Step]


def filled(act: Act) -> list[Slot]:
    return [slot for slot in act.slots if slot.domain and slot.slot]


def key_of(slot: Slot) -> str:
    return "".join(filter(str.isalnum, slot.slot))


def in_spoken_order(act: Act) -> dict[str, list[Record]]:
    """A slot that comes again opens a new record, so each value stays with its neighbours."""
    domains: dict[str, list[Record]] = defaultdict(list)
    for slot in filled(act):
        records = domains[slot.domain]
        if not records or key_of(slot) in records[-1]:
            records.append(dict(VERDICTS.get(act.act, {})))
        records[-1][key_of(slot)] = slot.value
    return domains


def as_published(act: Act) -> dict[str, list[Record]]:
    """The corpus's own layout, for comparison only: it overwrites values and mispairs them."""
    domains: dict[str, list[Record]] = defaultdict(lambda: [{}])
    verdict, slots = VERDICTS.get(act.act, {}), filled(act)
    for slot in slots:
        records = domains[slot.domain]
        if key_of(slot) in records[-1]:
            records[0] |= verdict
            records.append({key_of(slot): slot.value})
        else:
            records[0][key_of(slot)] = slot.value
    if slots:
        domains[slots[-1].domain][-1] |= verdict
    return domains


def updated(state: SysState, move: Move, layout: Layout) -> SysState:
    state, (role, acts) = copy.deepcopy(state), move
    for act in acts:
        if section := SECTIONS.get((role, act.act)):
            for domain, records in layout(act).items():
                kept = state.setdefault(domain, {}).setdefault(section, [])
                kept.extend(record for record in records if record not in kept)
    return state


def triples(acts: Iterable[Act]) -> list[list[str]]:
    return [[slot.domain, key_of(slot), slot.value] for act in acts for slot in filled(act)]


def goal_items(acts: Sequence[Act], done: bool, reply: Sequence[Act] = ()) -> list[GoalItem]:
    """What one turn of the patient's adds to the goal, with what the reply said to it."""
    items: list[GoalItem] = []
    for act in acts:
        if act.act == "Inform":
            items += ({"current": [*triple, done]} for triple in triples([act]))
        elif act.act == "Chitchat":
            items.append({act.act: ["none", "none", "none", done]})
        elif act.act.startswith("Ask"):
            item: dict[str, object] = {"args": triples([act]), "done": done}
            if key := ANSWER_KEYS.get(act.act):
                answers = [answer for answer in reply if answer.act in ANSWERING_ACTS[key]]
                item[key] = (
                    "".join(a.act for a in answers[:1]) if key == "sure" else triples(answers)
                )
            items.append({act.act: item})
    return items


def goal_after(moves: Sequence[Move], spoken: int) -> list[GoalItem]:
    """The whole goal, as it stands when so many turns have been spoken."""
    items = []
    for n, (role, acts) in enumerate(moves):
        if role == "patient":
            reply = next((said for who, said in moves[n:spoken] if who == "doctor"), ())
            items += goal_items(acts, n < spoken, reply)
    return items


def diachat_view(moves: Sequence[Move], layout: Layout = in_spoken_order) -> DiachatView:
    state: SysState = {}
    steps = []
    for spoken, move in enumerate(moves, start=1):
        before, state = state, updated(state, move, layout)
        if move[0] == "patient":
            steps.append(Step("patient", user_state=goal_after(moves, spoken)))
        else:
            steps.append(Step("doctor", sys_state_init=before, sys_state=state))
    return DiachatView(goal_after(moves, 0), goal_after(moves, len(moves)), state, steps)
