"""What the patient does with a guess: picks an offered question, or turns the guess down."""

from kgbot.dialogue.answer.choosing import Answer
from kgbot.dialogue.state import LastAsk, State
from kgbot.dialogue.triage import Triage
from kgbot.nlu.asks.finding import worded_pieces
from kgbot.nlu.reading import Reading
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import Pack

MOST_GUESSES = 12


def says(reading: Reading, signal: str) -> bool:
    return any(mention.concept.name == signal for mention in reading.mentions)


def is_only(reading: Reading, signal: str) -> bool:
    return len(reading.clauses) == 1 and says(reading, signal)


def turned_down(pack: Pack, state: State, reading: Reading) -> tuple[str, ...]:
    """After 不是问这个 or 都不是, the rules and cards that are not to be tried again."""
    last = state.last_ask
    return last.guesses if last and says(reading, pack.settings.rejection) else ()


def as_meant(reader: Reader, state: State, reading: Reading) -> Reading:
    """A number stands for the question that it picks, and a bare 都不是 for the last one."""
    pack, text = reader.pack, reading.text.folded
    if state.offers and is_only(reading, pack.settings.choice):
        digits = pack.lexicon.numerals.digits
        number = next((int(digits.get(c, c)) for c in text if c in digits or c.isdecimal()), 0)
        if 0 < number <= len(state.offers):
            return reader.read(state.offers[number - 1], reading.expected)
    if state.offers and state.last_ask and turned_down(pack, state, reading):
        if not worded_pieces(pack, reading):
            return reader.read(state.last_ask.words, reading.expected)
    return reading


def remembered(triage: Triage, answers: list[Answer], rejected: tuple[str, ...]) -> LastAsk | None:
    """The last ask stays until the subject changes."""
    state = triage.tracked.state
    asked = [answer for answer in answers if answer.is_heard]
    if not asked:
        return None if any(fact.turn == state.turn for fact in state.topic) else state.last_ask
    answer = next((a for a in asked if a.offers), asked[-1])
    scope, by = answer.scope, answer.by.rule.id if answer.by else ""
    guesses = (*rejected, *filter(None, [by]), *(offer.rule.id for offer in answer.offers))
    terms = " ".join(sorted(scope.terms | scope.lent_terms))
    return LastAsk(scope.words, answer.aspect, terms, by, guesses[-MOST_GUESSES:])
