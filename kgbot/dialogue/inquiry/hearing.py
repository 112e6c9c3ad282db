"""Read a message as the answer to the inquiry's open question."""

from dataclasses import dataclass

from kgbot.dialogue.inquiry.wording import question_text
from kgbot.dialogue.state import Inquiry, State
from kgbot.dialogue.tracking import QUESTION_TURNS
from kgbot.nlu.answers import ShortAnswer, short_answer
from kgbot.nlu.reading import ASKABLE, Clause, Mention, Presence, Reading
from kgbot.pack.model import Pack


@dataclass(frozen=True)
class Heard:
    status: Presence
    stops: bool  # the patient wants no more questions
    rest: list[Clause]  # what the message says besides


def open_inquiry(pack: Pack, state: State) -> Inquiry | None:
    """A side question does not lose it, but an edit to the pack may."""
    inquiry, graph = state.inquiry, pack.inquiry
    if inquiry is None or state.turn - inquiry.turn >= QUESTION_TURNS:
        return None
    return (
        inquiry
        if inquiry.complaint in graph.complaints and inquiry.asking in graph.probes
        else None
    )


def hear(pack: Pack, state: State, reading: Reading) -> Heard | None:
    """A yes is added to the reading, so that every rule sees it.

    A bare no is not: it must never quieten a danger that is told in other words later.
    """
    inquiry = open_inquiry(pack, state)
    if inquiry is None or state.question or state.offers:
        return None
    question = question_text(pack, inquiry.asking, inquiry.parts)
    just_asked = inquiry.turn == state.turn
    short = short_answer(pack.inquiry.answers, reading, just_asked, question)
    named = naming(inquiry, reading)
    told = next((m for m in named if m.status == "present"), next(iter(named), None))
    if told and not (short and short.status == "present" and told not in mentions_in(short)):
        ago, span = told.hours_ago, (told.start, told.end)
        own = [c for c in reading.clauses if any(m in named for m in c.mentions)]
        short = ShortAnswer(
            told.status, span, own + (short.clauses if short else []), ago, told.ended
        )
    if short is None:
        return None
    for clause in short.clauses:
        clause.is_question = False
    rest = [clause for clause in reading.clauses if clause not in short.clauses]
    if not any(clause.with_role(*ASKABLE) for clause in rest):
        reading.person = inquiry.person  # 我不清楚 does not move the talk to the speaker
    if short.status == "present":
        affirm(pack, inquiry, short, named)
    return Heard(short.status, short.sense == "stop", rest)


def mentions_in(answer: ShortAnswer) -> list[Mention]:
    return [mention for clause in answer.clauses for mention in clause.mentions]


def naming(inquiry: Inquiry, reading: Reading) -> list[Mention]:
    """What the message states of the thing that was asked, in its own words: 手有点抖."""
    asked = {inquiry.asking, *inquiry.parts}
    return [
        mention
        for clause in reading.clauses
        for mention in clause.mentions
        if not asked.isdisjoint(mention.concept.kinds) and not clause.is_question
        if mention.person == inquiry.person and mention.mode == "real"
    ]


def affirm(pack: Pack, inquiry: Inquiry, answer: ShortAnswer, named: list[Mention]) -> None:
    stated = {kind for m in named if m.status == "present" for kind in m.concept.kinds}
    for name in (inquiry.asking, *pack.inquiry.probes[inquiry.asking].implies):
        if name not in stated:
            concept = pack.ontology.concepts[name]
            answer.clauses[0].mentions.append(answer.about(concept, inquiry.person))
