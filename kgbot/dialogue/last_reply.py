"""Replies about the last reply, which leave the conversation as it was."""

from msgspec.structs import replace

from kgbot.dialogue.consult.blocks import first_page
from kgbot.dialogue.explain.asks import understood
from kgbot.dialogue.explain.explanation import Explanation
from kgbot.dialogue.explain.for_patients import reasons_for_patients
from kgbot.dialogue.outcome import Dialogue, Outcome, Turn
from kgbot.dialogue.say.wording import message
from kgbot.nlu.acts import Act
from kgbot.nlu.parsed import Parsed
from kgbot.pack.model import DANGERS, Pack, gravest


def reasons(pack: Pack, dialogue: Dialogue, last: Explanation, parsed: Parsed) -> Outcome:
    """为什么 shows the last record."""
    return about_last(pack, dialogue, last, parsed, reasons_for_patients(pack, last))


def the_rest(pack: Pack, dialogue: Dialogue, last: Explanation, parsed: Parsed) -> Outcome:
    """继续 gives what the last reply had no room for."""
    more = "\n" + message(pack, "consultation_more")
    page, rest = first_page(dialogue.rest, len(more + message(pack, "act_now")))
    return about_last(pack, replace(dialogue, rest=rest), last, parsed, page + more * bool(rest))


def about_last(
    pack: Pack, dialogue: Dialogue, last: Explanation, parsed: Parsed, words: str
) -> Outcome:
    """A danger in the last reply is as urgent as it was."""
    urgency = gravest(rule.urgency for rule in last.rules)
    reminder = message(pack, urgency) + "\n" if urgency in DANGERS else ""
    reply, acts = reminder + words, [Act("Explanation", [])]
    text, choices = parsed.text.original, list(dialogue.choices)
    turn = Turn(
        text, reply, urgency, "answered", understood(parsed, []), acts, last, choices, [], asks=[]
    )
    return Outcome(turn, dialogue, [], [])
