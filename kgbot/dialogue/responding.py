"""The straight line of a turn: remember, triage, answer, comment, consult, say, explain."""

from msgspec.structs import replace

from kgbot.dialogue.answer.asks import answer_asks
from kgbot.dialogue.answer.offers import as_meant, remembered, turned_down
from kgbot.dialogue.comment import comment, shorten_repeats
from kgbot.dialogue.consult.opening import Consultation, Opener
from kgbot.dialogue.consult.showing import own_choices, show
from kgbot.dialogue.consult.taking_over import take_over
from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.decide.repeats import warned_after
from kgbot.dialogue.explain.asks import ask_records, understood
from kgbot.dialogue.explain.explanation import explain
from kgbot.dialogue.inquiry.hearing import hear
from kgbot.dialogue.inquiry.steering import Steering
from kgbot.dialogue.outcome import Dialogue, Outcome, Turn
from kgbot.dialogue.remember.tracking import Tracker
from kgbot.dialogue.repair.gist import gist_of
from kgbot.dialogue.repair.queries import (
    query_after,
)
from kgbot.dialogue.say.choices import choices_for, yes_or_no
from kgbot.dialogue.say.postscripts import with_notes, with_safety_net
from kgbot.dialogue.say.reply import Reply, acts_of, compose, not_understood
from kgbot.dialogue.state import MAX_FACTS, Consulted, Fact, Question, State
from kgbot.dialogue.triage import fragment_after, triage
from kgbot.nlu.parsed import Parsed
from kgbot.nlu.text import Span
from kgbot.nlu.understanding import Reader


def respond(
    reader: Reader, dialogue: Dialogue, said: Parsed, now: float, meant: Parsed | None = None
) -> Outcome:
    """`meant`, if given, is answered in place of what was said."""
    pack, text = reader.pack, said.text.original
    rejected = turned_down(pack, dialogue.state, said)
    heard = None if meant else hear(pack, dialogue.state, said)
    parsed = meant or as_meant(reader, dialogue.state, said)
    # remember
    before = heard.state if heard else dialogue.state
    tracked = Tracker(pack, before, parsed, now).track()
    # triage, answer each ask, comment
    triaged = triage(reader, before, parsed, tracked, now)
    answers = answer_asks(pack, triaged, heard.rest if heard else None, rejected, now)
    firings = comment(pack, triaged, answers)
    # consult
    consultations = Opener(pack, before, triaged, answers, firings).consultations()
    firings = take_over(pack, consultations, answers, firings)
    # say
    shorten_repeats(pack, before, answers, firings)
    reply = compose(pack, firings, triaged.tracked.message, answers)
    reply = reply if reply.spoke else not_understood(pack, parsed, reply)
    steering = Steering(pack, before, triaged, reply, now)
    move = steering.keep_out(None) if consultations else steering.move(heard)
    move = with_notes(pack, with_safety_net(pack, triaged, move), before, text)
    shown = show(pack, move.reply, consultations)
    reply, told = shown.reply, triaged.tracked.message
    choices = yes_or_no(pack) if move.asks else choices_for(pack, reply) + own_choices(reply.spoke)
    # explain
    asks = ask_records(answers, reply.spoke, said if parsed is not said else None)
    explanation = explain(pack, told, reply.spoke, now)
    explanation = replace(explanation, rules=explanation.rules + move.records, asks=asks)
    turn = Turn(
        text=text,
        reply=reply.text,
        urgency=reply.urgency,
        status=reply.status,
        understood=understood(said, answers if parsed is said else []),
        acts=acts_of(pack, reply.spoke) + move.acts,
        explanation=explanation,
        choices=choices,
        unread=unread_spans(said),
        asks=asks,
        blocks=shown.blocks,
    )
    last_ask = remembered(triaged, answers, rejected)
    state = replace(move.state, fragment=fragment_after(before, parsed), last_ask=last_ask)
    state = after(remembering(state, consultations, reply), told, reply, firings)
    query = query_after(dialogue.query, parsed, answers, state.turn, reply, now)
    dialogue = Dialogue(state, explanation, tuple(choices), shown.rest, gist_of(reply), query)
    evaluators = [*triaged.evaluators, *(e for a in answers for e in a.scope.evaluators.values())]
    lines = (line for c in consultations for filled in c.sections for line in filled.tried)
    firings = list(dict.fromkeys((*firings, *lines, *reply.spoke)))
    return Outcome(turn, dialogue, evaluators, firings, (triaged.parsed, triaged.tracked), answers)


def unread_spans(parsed: Parsed) -> list[Span]:
    return [parsed.text.span(*span) for clause in parsed.clauses for span in clause.unread]


def remembering(state: State, consultations: list[Consultation], reply: Reply) -> State:
    for consultation in consultations[:1]:
        opener = consultation.opener
        has_asked = bool(reply.asking and (reply.asking.rule.line or reply.asking is opener))
        last = Consulted(opener.rule.id, opener.person, state.turn, consultation.said, has_asked)
        return replace(state, consulted=last)
    return state


def after(state: State, told: list[Fact], reply: Reply, firings: list[Firing]) -> State:
    firings = [firing for firing in firings if not firing.rule.card]  # no facts keep a card open
    spoke = [firing for firing in reply.spoke if not firing.rule.card]
    dangers = {(f.person, f.rule.id): None for f in firings if f.is_danger and f.silence != "stale"}
    open_emergencies = (
        f for f in firings if f.rule.urgency == "emergency" and f.silence not in ("stale", "vetoed")
    )
    is_new = any(
        f.is_danger and f.fresh and (f.person, f.rule.id) not in state.dangers for f in spoke
    )
    emergencies = tuple({firing.person: None for firing in open_emergencies})
    grounds = state.grounds
    if any(f.fresh and f.rule.urgency == "emergency" for f in spoke) and (is_new or not grounds):
        grounds = (*grounds, *told)[-MAX_FACTS:]
    state = replace(
        state,
        dangers=tuple(dangers),
        emergencies=emergencies,
        grounds=grounds if emergencies else (),
        alarmed=state.turn if is_new else state.alarmed,
        correcting=state.correcting and not is_new,  # 记混了，吃了四片 told of a mishap
        offers=reply.offers,
        warned=warned_after(state, spoke),
    )
    asking = reply.asking
    if asking is None:
        return state
    about = tuple(told[-MAX_FACTS:])
    question = state.question  # a prompt that awaits nothing in particular leaves it open
    if asking.rule.asks:
        question = Question(asking.rule.asks, asking.person, state.turn, about)
    return replace(state, question=question, asked=(*state.asked, asking.rule.id))
