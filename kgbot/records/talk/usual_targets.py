"""A patient's own targets change what is said of a figure, but never make it less urgent.

The diary's trends do follow them: days within such a target are no reason to see a doctor.
"""

from msgspec.structs import replace

from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import Fact
from kgbot.dialogue.triage import above
from kgbot.dialogue.turn import Outcome
from kgbot.pack.model import DANGERS, Pack


def is_own_figure(fact: Fact) -> bool:
    return bool(fact.order and fact.amount)


def no_less_urgent(pack: Pack, own: Outcome, usual: Outcome) -> Outcome:
    """A danger by the usual targets is answered by them. A call to see a doctor is added."""
    urgency = usual.turn.urgency
    if urgency not in above(own.turn.urgency):
        return own
    graver = [rule for rule in usual.turn.explanation.rules if rule.urgency == urgency]
    if urgency in DANGERS or not graver:
        return usual
    explanation = replace(own.turn.explanation, rules=[*own.turn.explanation.rules, *graver])
    turn = own.turn.with_line(message(pack, "usual_targets", 名称=graver[0].title))
    return replace(
        own,
        turn=replace(turn, urgency=urgency, explanation=explanation),
        dialogue=replace(own.dialogue, last=explanation),
    )
