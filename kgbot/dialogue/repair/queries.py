"""The last question is kept, to be answered anew when the patient corrects or adds to its facts."""

from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.answer.choosing import Answer
from kgbot.dialogue.explain.explanation import Explanation, FactRecord
from kgbot.dialogue.remember.tracking import Tracked, expectation
from kgbot.dialogue.repair.protests import Protest
from kgbot.dialogue.repair.rewriting import rewritten
from kgbot.dialogue.say.reply import Reply
from kgbot.dialogue.state import HOUR, Fact, State
from kgbot.nlu.parsed import Parsed
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import DANGERS, Pack

LONGEST_QUERY = 600  # characters
STANDING_TURNS = 2
LASTING_HOURS = 24 * 30


class Query(Struct, frozen=True):
    """The last message that got an answer, or asked for one. It is never a danger."""

    text: str
    person: str
    is_question: bool
    first_turn: int  # in which its facts were told
    turn: int  # in which it was last answered
    time: float
    mark: int  # of that answer


class Again(Struct, frozen=True):
    query: Query
    question: Parsed  # as it now stands
    state: State  # without the facts that it tells again
    opening: str  # the message that introduces the new answer
    commented: Explanation | None = None  # what the news has drawn by itself

    def is_worth(self, pack: Pack, reply: str, explanation: Explanation) -> bool:
        """Mere news brings the answer back only if it changes it, or beside a comment, to warn."""
        if self.commented:
            return bool(warnings(pack, explanation) - warnings(pack, self.commented))
        is_same = crc32(reply.encode()) == self.query.mark
        return not (is_idle(pack, explanation) or (is_same and self.opening == "told_more"))

    def rejoined(self, told: State, anew: State) -> State:
        """What was really told, and what the new answer has left open."""
        topic = [fact for fact in told.facts if fact.turn >= self.query.first_turn]
        named = {fact.concept for fact in topic}
        topic += (fact for fact in anew.topic if fact.concept not in named)
        return replace(anew, facts=told.facts, topic=tuple(topic), fragment=told.fragment)


def query_after(
    last: Query | None, parsed: Parsed, answers: list[Answer], turn: int, reply: Reply, now: float
) -> Query | None:
    text = parsed.text.original
    if reply.urgency in DANGERS or len(text) > LONGEST_QUERY:
        return None
    is_question = parsed.is_question or any(answer.is_heard for answer in answers)
    if is_question or any(not firing.rule.fallback for firing in reply.spoke):
        mark = crc32(reply.text.encode())
        return Query(text, parsed.person, is_question, turn, turn, now, mark)
    return last


def has_own_question(answers: list[Answer]) -> bool:
    return any(answer.scope.ask.is_marked and answer.by for answer in answers)


def is_idle(pack: Pack, explanation: Explanation, *fallbacks: str) -> bool:
    """Nothing spoke but a last resort, or a rule with one of these fallbacks."""
    rules = (pack.rulebook.rules.get(record.id) for record in explanation.rules)
    return all(rule and rule.fallback in ("last", "net", *fallbacks) for rule in rules)


def warnings(pack: Pack, explanation: Explanation) -> set[str]:
    pressing = (record.id for record in explanation.rules if record.urgency != "routine")
    rules = filter(None, map(pack.rulebook.rules.get, pressing))
    return {rule.id for rule in rules if rule.act == "AdviceNot"}


def asked_again(
    reader: Reader, query: Query, protest: Protest, told: Tracked, reply: Explanation, now: float
) -> Again | None:
    """`told` and `reply` are what the message has brought about by itself."""
    pack, state, message = reader.pack, told.state, protest.rest
    unsettled = (pack.settings.unclear_correction, pack.settings.withdrawal)
    if state.turn - query.turn > STANDING_TURNS or now - query.time > HOUR or told.reopens:
        return None
    is_noted = is_idle(pack, reply, "general")
    is_correction = "correction" in message.effects
    if any(fact.concept in unsettled for fact in told.message):
        return None
    if not (is_noted or query.is_question):
        return None
    if not (is_correction or protest.effects or adds_to(pack, query, told, message)):
        return None
    kept = tuple(fact for fact in state.facts if fact.turn != query.first_turn)
    state = replace(state, facts=kept, turn=state.turn - 1, inquiry=None, last_ask=None)
    expected = expectation(pack, state, now)
    question = reader.read(query.text, replace(expected, person=query.person))
    text = rewritten(question, message, told.retracted, protest.dismissed)
    opening = "corrected" if is_correction else protest.opening
    if text == query.text and not is_correction and message.mentions:
        text, opening = f"{protest.words}，{text}", opening if protest.effects else "told_more"
    elif text == query.text and not (is_noted or message.person != query.person):
        return None
    commented = None if is_noted or is_correction or protest.effects else reply
    return Again(query, reader.read(text, expected), state, opening, commented)


def adds_to(pack: Pack, query: Query, told: Tracked, message: Parsed) -> bool:
    """Right after the answer, it tells a lasting fact of that person, or denies a word of it."""

    def bears(fact: Fact) -> bool:
        concept = pack.ontology.concepts[fact.concept]
        if fact.status == "absent":
            was_told = any(old.concept == fact.concept and old.ended for old in told.memory)
            return was_told or fact.concept == pack.settings.background
        return query.is_question and fact.mode == "real" and concept.lasts >= LASTING_HOURS

    is_next = told.state.turn == query.turn + 1 and message.person == query.person
    is_goal = any(fact.concept == pack.settings.goal for fact in told.message)
    return is_next and not (message.is_question or is_goal) and any(map(bears, told.message))


def as_told(explanation: Explanation, again: Again, message: str) -> Explanation:
    """Its facts were read in a question that nobody typed: point them to the words really said."""
    question, turn = again.question.text.original, again.state.turn + 1
    sources = {turn: message, again.query.first_turn: again.query.text}

    def located(fact: FactRecord) -> FactRecord:
        if fact.turn != turn or fact.recorded:
            return fact
        start = fact.spans[0][0]
        stretch = question[start : fact.spans[-1][1]]
        for number, text in sources.items():
            if (place := text.find(stretch)) >= 0:
                spans = tuple((a + place - start, b + place - start) for a, b in fact.spans)
                return replace(fact, turn=number, spans=spans)
        return fact

    return replace(explanation, facts=list(map(located, explanation.facts)))
