"""Read a message as the answer to the inquiry's open question."""

from dataclasses import dataclass

from msgspec.structs import replace

from kgbot.dialogue.inquiry.wording import question_text
from kgbot.dialogue.remember.tracking import QUESTION_TURNS
from kgbot.dialogue.state import Inquiry, State
from kgbot.nlu.answers import Listener, ShortAnswer
from kgbot.nlu.parsed import ASKABLE, Clause, Mention, Parsed, Presence
from kgbot.pack.model import Pack


@dataclass(frozen=True)
class Heard:
    status: Presence
    sense: str  # of the answer's words
    rest: list[Clause]  # what the message says besides
    state: State  # without a yes that the message takes back


def open_inquiry(pack: Pack, state: State) -> Inquiry | None:
    """A side question does not lose it, but an edit to the pack may."""
    inquiry, graph = state.inquiry, pack.inquiry
    if inquiry is None or state.turn - inquiry.turn >= (1 if inquiry.alarmed else QUESTION_TURNS):
        return None
    is_known = inquiry.complaint in graph.complaints and inquiry.asking in graph.probes
    return inquiry if is_known else None


def hear(pack: Pack, state: State, parsed: Parsed) -> Heard | None:
    """A yes is added to the reading, so that every rule sees it.

    A bare no is not: it must never quieten a danger that is told in other words later.
    """
    inquiry = open_inquiry(pack, state)
    if inquiry is None or state.question or state.offers:
        return None
    named = naming(inquiry, parsed)
    short = listener(pack, inquiry, just_asked=inquiry.turn == state.turn).hear(parsed)
    if named and not inquiry.alarmed:
        short = with_named(short, named, parsed)
    if short is None:
        return None
    for clause in short.clauses:
        clause.is_question, clause.unread = False, []
        clause.mentions = [
            m for m in clause.mentions if m.concept.name != pack.settings.unread_news
        ]
    rest = [clause for clause in parsed.clauses if clause not in short.clauses]
    if not any(clause.with_role(*ASKABLE) for clause in rest):
        parsed.person = inquiry.person  # 我不清楚 does not move the talk to the speaker
    if short.status == "present":
        affirm(pack, inquiry, short, named)
    if inquiry.alarmed:
        state = without_the_yes(pack, inquiry, state)
    return Heard(short.status, short.sense, rest, state)


def without_the_yes(pack: Pack, inquiry: Inquiry, state: State) -> State:
    """Only what the yes itself added goes; what the patient told in words stays."""
    added = (inquiry.asking, *pack.inquiry.probes[inquiry.asking].implies)
    kept = (fact for fact in state.facts if fact.turn != inquiry.turn or fact.concept not in added)
    return replace(state, facts=tuple(kept), grounds=())


def listener(pack: Pack, inquiry: Inquiry, just_asked: bool) -> Listener:
    graph = pack.inquiry
    complaint = graph.complaints[inquiry.complaint]
    is_danger = inquiry.asking in complaint.dangers
    about = {inquiry.asking, *inquiry.parts, *complaint.opens_on}
    return Listener(
        words=graph.answers | graph.probes[inquiry.asking].answers,
        just_asked=just_asked,
        question=question_text(pack, inquiry.asking, inquiry.parts),
        about=about,
        rivals=set() if is_danger else graph.probes.keys() - about,
        taking_back=inquiry.alarmed,
        strict=is_danger,
        unheard={"ongoing"} if is_danger else set(),
    )


def with_named(short: ShortAnswer | None, named: list[Mention], parsed: Parsed) -> ShortAnswer:
    """What is named decides, unless it only denies a part after a yes: 有，不过手不抖."""
    told = next((mention for mention in named if mention.status == "present"), named[0])
    own = [clause for clause in parsed.clauses if any(m in named for m in clause.mentions)]
    if short and short.status == "present" and all(c.start != short.span[0] for c in own):
        return short
    clauses = own + (short.clauses if short else [])
    return ShortAnswer(told.status, (told.start, told.end), clauses, told.hours_ago, told.ended)


def naming(inquiry: Inquiry, parsed: Parsed) -> list[Mention]:
    """What the message states of the thing that was asked, in its own words: 手有点抖."""
    asked = {inquiry.asking, *inquiry.parts}
    return [
        mention
        for clause in parsed.clauses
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
