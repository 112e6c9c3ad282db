"""The phrases that fill slots."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

from kgbot.nlu.parsed import Mention, Parsed
from kgbot.nlu.text import Span
from kgbot.pack.model import Where


class Phrase(Struct, eq=False, gc=False):
    start: int
    end: int
    slot: str
    mention: Mention | None = None
    is_value: bool = False  # it holds the number of a measure
    chance: float = 1  # that it fills its slot
    entries: tuple[Where, ...] = ()  # the mined lines that spoke for it


def read_phrases(parsed: Parsed) -> dict[Span, Phrase]:
    """The mentions that have a slot. A reading adds its value, a finding its last piece."""
    found = {}
    for clause in parsed.clauses:
        for mention in clause.mentions:
            pieces, number, concept = mention.pieces, mention.number, mention.concept
            if slot := concept.slot:
                span = pieces[0][0], pieces[0 if number else -1][1]
                found[span] = Phrase(*span, slot, mention)
                if pieces[1:] and concept.role == "finding":
                    found[pieces[-1]] = Phrase(*pieces[-1], slot, mention)
            if number and (slot := concept.value_slot):
                found[number] = Phrase(*number, slot, mention, is_value=True)
    return found


def apart(phrases: Iterable[Phrase]) -> list[Phrase]:
    """In the order of the text, those that overlap no likelier one."""
    taken: set[int] = set()
    chosen = []
    for phrase in sorted(phrases, key=attrgetter("chance"), reverse=True):
        if taken.isdisjoint(places := range(phrase.start, phrase.end)):
            taken.update(places)
            chosen.append(phrase)
    return sorted(chosen, key=attrgetter("start"))


def is_denied(phrase: Phrase) -> bool:
    """A denied finding is reported among the findings. As a slot it would read as a complaint."""
    mention = phrase.mention
    return mention is not None and mention.status == "absent" and mention.concept.role == "finding"
