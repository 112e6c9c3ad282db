"""Try a message by itself on a pack: what it is about, and whether it gets an answer."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from kgbot.authoring.examples import play
from kgbot.dialogue.turn import Outcome, Turn
from kgbot.nlu.parsed import ASKABLE, Parsed
from kgbot.nlu.text import Span, places
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import Pack

LONGEST_LIKENESS = 80


@dataclass(frozen=True)
class Trial:
    pack_hash: str
    likeness: str  # the same for messages that are alike
    unknown: list[Span]
    answer: str  # the hash of the reply; empty if it is no answer


@dataclass(frozen=True)
class Speaker:
    id: str
    title: str
    is_card: bool


@dataclass(frozen=True)
class Given:
    """An answer, with the rules and cards that took the message."""

    reply: str
    by: list[Speaker]


def takers_of(pack: Pack, turn: Turn) -> list[Speaker]:
    """What answered its asks, or else led the reply; not what was only added to it."""
    spoke, cards = turn.explanation.rules, pack.cards.ids
    answering = {ask.id for ask in turn.asks or ()}
    takers = {rule.id: rule for rule in [r for r in spoke if r.id in answering] or spoke[:1]}
    return [Speaker(name, rule.title, name in cards) for name, rule in takers.items()]


def answer_given(pack: Pack, outcome: Outcome) -> Given | None:
    turn = outcome.turn
    return None if outcome.is_unanswered else Given(turn.reply, takers_of(pack, turn))


def answer_alone(reader: Reader, text: str) -> Given | None:
    return answer_given(reader.pack, play(reader, (text,)))


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def try_alone(reader: Reader, text: str, wrong: Collection[str] = ()) -> Trial:
    """What one of the `wrong` rules or cards says is no answer."""
    outcome, pack = play(reader, (text,)), reader.pack
    given = answer_given(pack, outcome)
    is_answered = given and not any(taker.id in wrong for taker in given.by)
    answer = short_hash(outcome.turn.reply) if is_answered else ""
    terms, unknown = list[str](), []
    if outcome.heard:
        parsed = outcome.heard[0]
        terms = telling_terms(parsed, pack.settings.background)
        unknown = [parsed.text.span(*span) for c in parsed.clauses for span in c.unknown]
    likeness = " · ".join(terms) or "".join(filter(str.isalnum, text.lower()))
    return Trial(pack.hash, likeness[:LONGEST_LIKENESS], unknown, answer)


def telling_terms(parsed: Parsed, background: str) -> list[str]:
    """The unknown words that are asked about; else the subjects, with what is said of them."""
    clauses = [clause for clause in parsed.clauses if clause.is_question] or parsed.clauses
    if unknown := {parsed.text.folded[a:b] for clause in clauses for a, b in clause.unknown}:
        return sorted(unknown)
    subjects = {m.concept.name for m in parsed.mentions if m.concept.role in ASKABLE}
    subjects -= {background}
    aspects = {m.concept.name for clause in clauses for m in clause.with_role("aspect")}
    return sorted(subjects) + sorted(other_words(parsed) or (aspects if subjects else ()))


def other_words(parsed: Parsed) -> set[str]:
    """The words of two characters or more that are no name, cue or figure."""
    matches = [*parsed.mentions, *(cue for clause in parsed.clauses for cue in clause.cues)]
    known = set(places(piece for match in matches for piece in match.pieces))
    spans = (span for span in pairwise(parsed.edges) if known.isdisjoint(range(*span)))
    words = (parsed.text.folded[start:end] for start, end in spans)
    return {word for word in words if len(word) > 1 and word.isalpha()}
