"""Bound what one turn stores. The reply, and every rule that spoke with its grounds, stay whole.

What grows with a message is the list of all that was read in it, so only that is cut.
"""

from msgspec.structs import replace

from kgbot.dialogue.explain.explanation import Explanation
from kgbot.dialogue.turn import MAX_MESSAGE, Outcome
from kgbot.nlu.acts import Understood

MOST_LISTED = 100  # facts, slots, findings, asks or unread spans
MOST_SPANS = 5  # of one finding


def abridged(outcome: Outcome, said: str) -> Outcome:
    whole, last = replace(outcome.turn, text=said[:MAX_MESSAGE]), outcome.dialogue.last
    turn = replace(
        whole,
        understood=first_understood(whole.understood),
        explanation=main_grounds(whole.explanation),
        unread=whole.unread and whole.unread[:MOST_LISTED],
        asks=whole.asks and whole.asks[:MOST_LISTED],
    )
    dialogue = replace(outcome.dialogue, last=last and main_grounds(last))
    return replace(outcome, turn=replace(turn, abridged=turn != whole), dialogue=dialogue)


def main_grounds(explanation: Explanation) -> Explanation:
    """Facts that a rule used come first; of a fact that is repeated, its first telling."""
    facts = explanation.facts
    if len(facts) > MOST_LISTED:
        told = {(f.name, f.value, f.person, f.status, f.tags, f.used): f for f in reversed(facts)}
        firsts = set(map(id, told.values()))
        ranked = sorted(facts, key=lambda fact: (not fact.used, id(fact) not in firsts))
        kept = set(map(id, ranked[:MOST_LISTED]))
        facts = [fact for fact in facts if id(fact) in kept]
    return replace(explanation, facts=facts, asks=explanation.asks[:MOST_LISTED])


def first_understood(understood: Understood) -> Understood:
    acts, room = [], MOST_LISTED
    for act in understood.acts:
        if room > 0:
            acts.append(replace(act, slots=act.slots[:room]))
            room -= len(act.slots) or 1
    findings = understood.findings[:MOST_LISTED]
    return Understood(acts, [replace(one, spans=one.spans[:MOST_SPANS]) for one in findings])
