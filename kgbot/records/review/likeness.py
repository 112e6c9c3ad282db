"""Try a message by itself on a pack: what it is about, and whether it gets an answer."""

import hashlib
from dataclasses import dataclass
from itertools import pairwise

from kgbot.authoring.examples import play
from kgbot.dialogue.turn import Outcome
from kgbot.nlu.parsed import ASKABLE, Parsed
from kgbot.nlu.text import Span, places
from kgbot.nlu.understanding import Reader

LONGEST_LIKENESS = 80


@dataclass(frozen=True)
class Trial:
    pack_hash: str
    likeness: str  # the same for messages that are alike, and readable as their heading
    unknown: list[Span]
    answer: str  # the hash of the reply; empty if it is no answer


def is_unanswered(outcome: Outcome) -> bool:
    """To offer the nearest questions is no answer either."""
    status = outcome.turn.status
    return status == "unknown" or (status == "asked" and bool(outcome.dialogue.state.offers))


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def try_alone(reader: Reader, text: str) -> Trial:
    outcome, pack = play(reader, (text,)), reader.pack
    answer = "" if is_unanswered(outcome) else short_hash(outcome.turn.reply)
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
