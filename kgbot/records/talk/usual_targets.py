"""A patient's own targets change what is said of a figure, but never make a reply less urgent."""

from itertools import filterfalse

from msgspec.structs import replace

from kgbot.dialogue.remember.recall import Tallies, empty_tallies
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import Fact
from kgbot.dialogue.triage import above
from kgbot.dialogue.turn import Outcome
from kgbot.pack.model import DANGERS, Pack
from kgbot.records.talk.counting import Trends


def is_own_figure(fact: Fact) -> bool:
    return bool(fact.order and fact.amount)


class UsualTrends(Trends):
    """Counted against the usual targets. They are not stored."""

    def empty(self, person: str) -> Tallies:
        facts = list(filterfalse(is_own_figure, self.profile.facts()))
        return empty_tallies(self.pack, person, facts, self.now.timestamp())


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
