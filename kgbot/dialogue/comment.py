"""What is said besides the answers: warnings, and a word on news that no answer covered."""

from kgbot.dialogue.answer.choosing import Answer
from kgbot.dialogue.answer.rules import leads
from kgbot.dialogue.decide.decision import LEADS, Firing, last_resorts, speaking
from kgbot.dialogue.decide.repeats import is_repeat
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import Fact, State
from kgbot.dialogue.triage import Triage
from kgbot.pack.model import Pack


def comment(pack: Pack, triage: Triage, answers: list[Answer]) -> list[Firing]:
    """Quieten the rules that only speak of an ask's story. Returns every firing of the turn."""
    asked = [answer for answer in answers if answer.scope.ask.is_marked or answer.firings]
    covered = {fact.key for a in answers for f in a.firings for fact in facts_of(f)}
    taking = [answer.taken_by for answer in answers]
    is_answered = any(answer.by for answer in asked)
    for firing in speaking(triage.firings) if asked else ():
        if firing not in taking and not is_worth_saying(pack, firing, covered, is_answered):
            firing.mute("aside")
    firings = [*triage.firings, *(firing for answer in answers for firing in answer.tried)]
    if speaking(firings):
        return firings
    resorts = last_resorts(pack, triage.evaluators, triage.tracked.state)
    for answer in asked:
        answer.taken_by = next(filter(answer.scope.is_met_by, speaking(resorts)), None)
    if asked and not any(answer.taken_by for answer in asked):
        for firing in speaking(resorts):
            if firing.rule.urgency == "routine" and firing.rule.status == "answered":
                firing.mute("aside")
    return firings + resorts


def shorten_repeats(pack: Pack, state: State, answers: list[Answer], firings: list[Firing]) -> None:
    """Beside an answer, an earlier warning is only recalled, and an earlier caution left out."""
    answering = [answer.by for answer in answers if answer.by]
    for firing in speaking(firings) if answering else ():
        if firing in answering or not is_repeat(state, firing):
            continue
        if firing.rule.urgency != "routine":
            recall(pack, firing, answering)
        elif not any(answer.scope.names_all_of(firing) for answer in answers):
            firing.mute("aside")


def recall(pack: Pack, warning: Firing, answers: list[Firing]) -> None:
    """Its call to ask first replaces a routine answer's next step, which may say to carry on."""
    warning.parts.pop("reason", None)
    if warning.parts.pop("next_step", None) is None:
        return
    if not any(is_warning(answer) and "next_step" in answer.parts for answer in answers):
        warning.parts["next_step"] = message(pack, "warned_before")
    for answer in answers:
        if answer.item == warning.item and answer.rule.urgency == "routine" and leads(answer):
            answer.parts.pop("next_step", None)


def is_warning(firing: Firing) -> bool:
    return firing.rule.act == "AdviceNot" and firing.rule.urgency != "routine"


def facts_of(firing: Firing) -> list[Fact]:
    return list(firing.bindings.values()) or firing.fresh


def is_worth_saying(pack: Pack, firing: Firing, covered: set[object], is_answered: bool) -> bool:
    rule, concepts = firing.rule, pack.ontology.concepts
    if firing.is_danger or rule.act == "AdviceNot" or any(fact.amount for fact in firing.fresh):
        return True
    keys = [fact.key for fact in facts_of(firing)]
    is_covered = covered.issuperset(keys) if firing.bindings else not covered.isdisjoint(keys)
    if rule.urgency != "routine":
        return not (is_covered and rule.fallback)
    if not is_answered:
        return False
    if firing.parts.keys().isdisjoint(LEADS) and not rule.fallback:
        return True
    news = (concepts[fact.concept] for fact in firing.fresh if fact.mode == "real")
    return not is_covered and any(
        c.role == "signal" or (c.role == "finding" and not c.lifelong) for c in news
    )
