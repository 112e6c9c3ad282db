"""One turn: (pack, state, text, now) -> (turn, new state), with nothing kept in between."""

import logging
from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.answer.asks import answer_asks
from kgbot.dialogue.answer.choosing import Answer
from kgbot.dialogue.answer.offers import as_meant, is_only, remembered, turned_down
from kgbot.dialogue.comment import comment, shorten_repeats
from kgbot.dialogue.consult.blocks import Block, first_page
from kgbot.dialogue.consult.opening import Consultation, Opener
from kgbot.dialogue.consult.showing import own_choices, show
from kgbot.dialogue.consult.taking_over import take_over
from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.decide.repeats import warned_after
from kgbot.dialogue.explain.asks import ask_records, understood
from kgbot.dialogue.explain.explanation import AskRecord, Explanation, explain
from kgbot.dialogue.explain.for_patients import cited_in, reasons_for_patients
from kgbot.dialogue.inquiry.hearing import hear
from kgbot.dialogue.inquiry.steering import Steering
from kgbot.dialogue.remember.tracking import Tracked, Tracker, expectation
from kgbot.dialogue.repair.gist import gist_of
from kgbot.dialogue.repair.protests import Protest, protest_in
from kgbot.dialogue.repair.queries import (
    Query,
    asked_again,
    has_own_question,
    is_idle,
    query_after,
)
from kgbot.dialogue.say.choices import choices_for, yes_or_no
from kgbot.dialogue.say.postscripts import with_notes, with_safety_net
from kgbot.dialogue.say.referral import Referral, referral, whom_to_ask
from kgbot.dialogue.say.reply import Reply, acts_of, compose, not_understood
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import MAX_FACTS, Consulted, Fact, Question, State
from kgbot.dialogue.triage import fragment_after, triage
from kgbot.nlu.acts import Act, Understood
from kgbot.nlu.context import PASSING_HOURS
from kgbot.nlu.parsed import ASKABLE, Parsed
from kgbot.nlu.text import Span
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import DANGERS, Pack, Status, Urgency, gravest

MAX_MESSAGE = 10_000  # characters

log = logging.getLogger("kgbot")


class Turn(Struct, frozen=True, omit_defaults=True):
    text: str
    reply: str
    urgency: Urgency
    status: Status
    understood: Understood
    acts: list[Act]
    explanation: Explanation
    choices: list[str]  # ready answers to the question that the reply ends with
    unread: list[Span] | None = None  # words and numbers with no place; None in old records
    failure: str = ""  # the kind of error, if kgbot itself failed on this message
    asks: list[AskRecord] | None = None  # None in old records
    blocks: list[Block] = []  # the whole reply for a page, if it has sections
    abridged: bool = False  # as stored, it lists only part of what was read in a long message
    referral: Referral = ""

    def with_line(self, line: str, place: int | None = None) -> "Turn":
        """With one more paragraph: last, first (0), or before the last (-1)."""
        lines, blocks = self.reply.split("\n"), list(self.blocks)
        lines.insert(len(lines) if place is None else place, line)
        if blocks:
            blocks.insert(len(blocks) if place is None else place, Block(line))
        return replace(self, reply="\n".join(lines), blocks=blocks)


class Dialogue(Struct, frozen=True):
    """A conversation's state, with the record of its last reply for 为什么."""

    state: State = State()
    last: Explanation | None = None
    choices: tuple[str, ...] = ()
    rest: str = ""  # what its plain text had no room for
    gist: str = ""  # it in short
    query: Query | None = None  # the message that a correction would have answered anew
    missed: bool = False  # the last message got no answer


class Outcome(Struct, frozen=True):
    turn: Turn
    dialogue: Dialogue
    evaluators: list[Evaluator]
    firings: list[Firing]  # every rule that fired, those that lost included
    heard: tuple[Parsed, Tracked] | None = None  # for the record to learn from
    answers: list[Answer] = []

    @property
    def is_unanswered(self) -> bool:
        """To offer the nearest questions is no answer either."""
        status = self.turn.status
        return status == "unknown" or (status == "asked" and bool(self.dialogue.state.offers))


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


def repaired(
    reader: Reader, dialogue: Dialogue, protest: Protest, plain: Outcome, now: float
) -> Outcome:
    """A message about the conversation itself: its rest is answered, or the last question anew."""
    pack, outcome = reader.pack, plain
    if plain.turn.urgency in DANGERS and not protest.dismissed:
        return plain
    if defence := defended(pack, dialogue, protest.rest, plain):
        return defence
    if protest.effects:
        heeding = replace(dialogue, state=protest.heeded(dialogue.state))
        outcome = respond(reader, heeding, protest.rest, now)
    if outcome.turn.urgency in DANGERS:
        return outcome
    if "briefly" in protest.effects and dialogue.state.inquiry:
        return plain  # it explains its own questions
    if "briefly" in protest.effects:
        return in_short(pack, dialogue, protest, outcome)
    if anew := answered_anew(reader, dialogue, protest, outcome, now):
        return anew
    if not (protest.effects and dialogue.last):
        return outcome
    if not protest.rest.text.is_chinese:
        apology = message(pack, "ask_again")
        return about_last(pack, dialogue, dialogue.last, protest.rest, apology)
    return opened_with(outcome, message(pack, protest.opening))


def defended(pack: Pack, dialogue: Dialogue, parsed: Parsed, plain: Outcome) -> Outcome | None:
    """A doubt that brings no new subject gets the last answer in short, with its sources."""
    last = dialogue.last
    if "doubted" not in parsed.effects or not (last and last.rules and dialogue.gist):
        return None
    known = {fact.name for fact in last.facts} | {pack.settings.background}
    if plain.turn.urgency != "routine" or any(
        m.amount or (m.concept.role in ASKABLE and m.concept.name not in known)
        for m in parsed.mentions
    ):
        return None
    sources = pack.ontology.sources.values()
    conventions = tuple(source.document for source in sources if source.status == "convention")
    cited = [source for source in cited_in(last) if not source.startswith(conventions)]
    if not cited:
        return None
    words = message(pack, "stands_by", 原话=dialogue.gist, 名称="；".join(cited))
    return about_last(pack, dialogue, last, parsed, words)


def answered_anew(
    reader: Reader, dialogue: Dialogue, protest: Protest, told: Outcome, now: float
) -> Outcome | None:
    """Memory and the record keep only what the patient really said, which is in `told`."""
    query, pack = dialogue.query, reader.pack
    if not (query and told.heard) or has_own_question(told.answers) or told.turn.blocks:
        return None
    again = asked_again(reader, query, protest, told.heard[1], told.turn.explanation, now)
    if again is None:
        return None
    anew = respond(reader, replace(dialogue, state=again.state), protest.rest, now, again.question)
    turn, kept = anew.turn, anew.dialogue
    is_as_urgent = gravest([turn.urgency, told.turn.urgency]) == turn.urgency
    if not (is_as_urgent and again.is_worth(pack, turn.reply, turn.explanation)):
        return None
    state = again.rejoined(told.dialogue.state, kept.state)
    query = kept.query and replace(kept.query, first_turn=query.first_turn)
    anew = replace(anew, dialogue=replace(kept, state=state, query=query), heard=told.heard)
    return anew if turn.urgency in DANGERS else opened_with(anew, message(pack, again.opening))


def in_short(pack: Pack, dialogue: Dialogue, protest: Protest, outcome: Outcome) -> Outcome:
    """The gist of the answer to its own question, or else of the last reply."""
    turn, gist = outcome.turn, outcome.dialogue.gist
    is_new = any(m.concept.role not in ("aspect", "signal") for m in protest.rest.mentions)
    if turn.blocks or (is_new and not has_own_question(outcome.answers)):
        return outcome
    if turn.status == "answered" and not is_idle(pack, turn.explanation):
        return replace(outcome, turn=replace(turn, reply=gist or turn.reply, choices=[]))
    if is_new or not dialogue.last:
        return outcome
    words = message(pack, "in_short", 原话=dialogue.gist) if dialogue.gist else ""
    words = words or message(pack, "ask_again")
    return about_last(pack, dialogue, dialogue.last, protest.rest, words)


def opened_with(outcome: Outcome, words: str) -> Outcome:
    turn = outcome.turn
    blocks = [Block(words), *turn.blocks] if turn.blocks else []
    return replace(outcome, turn=replace(turn, reply=words + turn.reply, blocks=blocks))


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
