"""What the patient does with a guess: picks an offered question, or turns the guess down."""

from kgbot.dialogue.answer.choosing import Answer
from kgbot.dialogue.state import LastAsk, State
from kgbot.dialogue.triage import Triage
from kgbot.nlu.asks.finding import worded_pieces
from kgbot.nlu.parsed import Parsed
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import Pack

MOST_GUESSES = 12


def says(parsed: Parsed, signal: str) -> bool:
    return any(mention.concept.name == signal for mention in parsed.mentions)


def is_only(parsed: Parsed, signal: str) -> bool:
    return len(parsed.clauses) == 1 and says(parsed, signal)


def turned_down(pack: Pack, state: State, parsed: Parsed) -> tuple[str, ...]:
    """After 不是问这个 or 都不是, the rules and cards that are not to be tried again."""
    last = state.last_ask
    return last.guesses if last and says(parsed, pack.settings.rejection) else ()


def as_meant(reader: Reader, state: State, parsed: Parsed) -> Parsed:
    """A number stands for the question that it picks, and a bare 都不是 for the last one."""
    pack, text = reader.pack, parsed.text.folded
    if state.offers and is_only(parsed, pack.settings.choice):
        digits = pack.lexicon.numerals.digits
        number = next((int(digits.get(c, c)) for c in text if c in digits or c.isdecimal()), 0)
        if 0 < number <= len(state.offers):
            return reader.read(state.offers[number - 1], parsed.expected)
    last = state.last_ask if state.offers and turned_down(pack, state, parsed) else None
    if last and not worded_pieces(pack, parsed):
        return reader.read(last.words, parsed.expected)
    return parsed


def remembered(triage: Triage, answers: list[Answer], rejected: tuple[str, ...]) -> LastAsk | None:
    """The last ask stays until the subject changes."""
    state = triage.tracked.state
    asked = [answer for answer in answers if answer.is_heard]
    if not asked:
        return None if any(fact.turn == state.turn for fact in state.topic) else state.last_ask
    return as_last_ask(next((a for a in asked if a.offers), asked[-1]), rejected)


def as_last_ask(answer: Answer, rejected: tuple[str, ...] = ()) -> LastAsk:
    scope, by = answer.scope, answer.by.rule.id if answer.by else ""
    guesses = (*rejected, *filter(None, [by]), *(offer.rule.id for offer in answer.offers))
    terms = " ".join(sorted(scope.terms | scope.lent_terms))
    return LastAsk(scope.words, answer.aspect, terms, by, guesses[-MOST_GUESSES:])
