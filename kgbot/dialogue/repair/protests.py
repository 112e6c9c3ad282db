"""Words about the conversation itself, which are set aside so that the rest can be answered."""

from itertools import starmap

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.state import State
from kgbot.nlu.parsed import Clause, CueMatch, Parsed
from kgbot.nlu.text import Span, places
from kgbot.nlu.understanding import Reader

PROTESTS = ("dismissed", "reminder", "briefly")
RHETORICAL = "<反问的收尾>"
LONGEST_DISMISSED = 12  # characters
BLANK = "\u200b"  # is not read, and keeps the places of what follows


class Protest(Struct, frozen=True):
    effects: frozenset[str]
    rest: Parsed  # the message without it
    words: str  # those of the rest
    dismissed: frozenset[str]  # the concepts that were not the question

    @property
    def opening(self) -> str:
        """The message that owns up to it."""
        return "reminded" if "reminder" in self.effects else "misread"

    def heeded(self, state: State) -> State:
        """No follow-up leans on what was dismissed."""
        topic = tuple(fact for fact in state.topic if fact.concept not in self.dismissed)
        return replace(state, topic=topic, inquiry=None if self.dismissed else state.inquiry)


def protest_in(reader: Reader, parsed: Parsed) -> Protest:
    """It has no effects if the message holds none."""
    original = parsed.text.original
    found = [
        (match, clause)
        for clause in (parsed.clauses if parsed.effects.intersection(PROTESTS) else ())
        for match in clause.with_effect(*PROTESTS)
        if match.cue.effect != "dismissed" or names_only_a_subject(match, clause)
    ]
    if not found:
        return Protest(frozenset(), parsed, original, frozenset())
    spans = [span for match, clause in found for span in words_of(parsed, match, clause)]
    aside = set(places(starmap(parsed.text.span, spans)))
    words = "".join(BLANK if n in aside else c for n, c in enumerate(original))
    rest = reader.read(words, parsed.expected)
    rest.text.original = original
    dismissed = (
        mention.concept.name
        for match, clause in found
        for mention in clause.mentions
        if match.cue.effect == "dismissed" and mention.start >= match.end
    )
    effects = frozenset(match.cue.effect for match, _ in found)
    return Protest(effects, rest, words.replace(BLANK, ""), frozenset(dismissed))


def names_only_a_subject(match: CueMatch, clause: Clause) -> bool:
    """What tells of a person, a time or a figure is not set aside unread."""
    news = [cue.start for cue in clause.with_effect("person", "time", "stopped")]
    news += (number.start for number in clause.numbers)
    is_short = clause.stop - match.end <= LONGEST_DISMISSED
    return is_short and all(start < match.end for start in news)


def words_of(parsed: Parsed, match: CueMatch, clause: Clause) -> list[Span]:
    """A dismissal takes the rest of its clause, and a reminder the 吗 that closes it."""
    if match.cue.effect == "dismissed":
        return [(match.start, max(clause.end, match.end))]
    closers = parsed.hits.get(RHETORICAL, ()) if match.cue.effect == "reminder" else ()
    closing = (span for span in closers if span[1] == clause.stop)
    return [*(piece for piece in match.pieces if piece[0] < piece[1]), *closing]
