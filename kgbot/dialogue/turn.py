"""One turn: (pack, state, text, now) -> (turn, new state), with nothing kept in between."""

import logging
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from kgbot.dialogue.answer.offers import is_only
from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.explain.explanation import explain
from kgbot.dialogue.last_reply import reasons, the_rest
from kgbot.dialogue.outcome import Dialogue, Outcome, Turn
from kgbot.dialogue.remember.tracking import expectation
from kgbot.dialogue.repair.protests import protest_in
from kgbot.dialogue.repair.repairing import repaired
from kgbot.dialogue.responding import respond
from kgbot.dialogue.say.referral import referral, whom_to_ask
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import Fact, State
from kgbot.nlu.acts import Understood
from kgbot.nlu.context import PASSING_HOURS
from kgbot.nlu.parsed import Parsed
from kgbot.nlu.text import Span
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import DANGERS, Pack

__all__ = ["MAX_MESSAGE", "Dialogue", "Outcome", "Turn", "take_turn"]

MAX_MESSAGE = 10_000  # characters

log = logging.getLogger("kgbot")


def take_turn(reader: Reader, dialogue: Dialogue, text: str, now: datetime) -> Outcome:
    pack = reader.pack
    try:
        if len(text) > MAX_MESSAGE:
            return too_long(reader, dialogue, text, now.timestamp())
        return answer(reader, dialogue, text, now.timestamp())
    except Exception as error:  # the patient must still be told when to seek care
        log.exception("kgbot failed on a message")
        return fixed(pack, dialogue, text, message(pack, "failure"), type(error).__name__)


def fixed(pack: Pack, dialogue: Dialogue, text: str, reply: str, failure: str = "") -> Outcome:
    explanation = explain(pack, [], [], 0)
    turn = Turn(
        text, reply, "routine", "unknown", Understood([], []), [], explanation, [], [], failure, []
    )
    return Outcome(turn, dialogue, [], [])


def too_long(reader: Reader, dialogue: Dialogue, text: str, now: float) -> Outcome:
    """The two ends of such a message are read, and only for a danger."""
    ends = [(0, MAX_MESSAGE // 2), (len(text) - MAX_MESSAGE // 2, len(text))]
    outcome = answer(reader, dialogue, text, now, ends)
    refusal = message(reader.pack, "too_long", 字数=str(MAX_MESSAGE))
    if outcome.turn.urgency not in DANGERS:
        return fixed(reader.pack, dialogue, text, refusal)
    return replace(outcome, turn=outcome.turn.with_line(refusal), heard=None)


def answer(
    reader: Reader, dialogue: Dialogue, text: str, now: float, only: Sequence[Span] = ()
) -> Outcome:
    pack = reader.pack
    parsed = reader.read(text, expectation(pack, dialogue.state, now), only=only)
    if dialogue.last and is_only(parsed, pack.settings.explain_request):
        return reasons(pack, dialogue, dialogue.last, parsed)
    if dialogue.last and dialogue.rest and is_only(parsed, pack.settings.more_request):
        return the_rest(pack, dialogue, dialogue.last, parsed)
    outcome = respond(reader, dialogue, parsed, now)
    if outcome.turn.urgency == "emergency" and is_cancelling(dialogue, parsed):
        state = stood_down(pack, dialogue.state, outcome.firings)
        return respond(reader, replace(dialogue, state=state), parsed, now)
    if only or outcome.turn.urgency == "emergency":
        return outcome
    if not dialogue.state.dangers:
        outcome = repaired(reader, dialogue, protest_in(reader, parsed), outcome, now)
    return referred(pack, dialogue, parsed, outcome)


def referred(pack: Pack, before: Dialogue, parsed: Parsed, outcome: Outcome) -> Outcome:
    """With how to reach a person, if that is due. It stands before any closing question."""
    turn, missed = outcome.turn, outcome.is_unanswered
    if missed != outcome.dialogue.missed:
        outcome = replace(outcome, dialogue=replace(outcome.dialogue, missed=missed))
    due = referral(pack, parsed, turn.status == "answered", missed and before.missed)
    if not due or turn.urgency == "emergency":
        return outcome
    words = whom_to_ask(pack)
    if message(pack, "emergency_call") not in turn.reply:
        words += message(pack, "ask_in_emergency")
    offers = outcome.dialogue.state.offers if turn.choices else ()
    closing = len(offers) + bool(turn.choices)
    return replace(outcome, turn=replace(turn.with_line(words, -closing or None), referral=due))


def is_cancelling(dialogue: Dialogue, parsed: Parsed) -> bool:
    """Whether it is the button that takes an emergency back."""
    return parsed.text.original in dialogue.choices and "withdrawn" in parsed.effects


def stood_down(pack: Pack, state: State, firings: list[Firing]) -> State:
    """Without the emergencies, nor the signs from before the latest alarm that they rest on."""
    alarms = [firing for firing in firings if firing.rule.urgency == "emergency"]
    signs = {
        fact.key
        for alarm in alarms
        for fact in alarm.evidence
        if isinstance(fact, Fact) and fact.turn < state.alarmed and not fact.amount
        if pack.ontology.concepts[fact.concept].lasts <= PASSING_HOURS
    }
    closed = {(alarm.person, alarm.rule.id) for alarm in alarms}
    return replace(
        state,
        facts=tuple(fact for fact in state.facts if fact.key not in signs),
        dangers=tuple(danger for danger in state.dangers if danger not in closed),
    )
