"""Account for every word: what nothing has read, and whether it may tell of someone's state."""

from itertools import pairwise

from kgbot.nlu.figures.surroundings import Surroundings
from kgbot.nlu.matcher import BODY_PARTS
from kgbot.nlu.parsed import SPEAKER, Clause, Mention, Parsed
from kgbot.nlu.text import merged, places
from kgbot.pack.model import Pack

STATE_WORDS = "<说眼下的样子>"
OTHER_MATTERS = ("thing", "treatment", "measure")


def find_unread(around: Surroundings, pack: Pack) -> None:
    parsed, text, light = around.parsed, around.text, pack.lexicon.light_words
    known = around.known.union(places(parsed.named))
    runs = merged(
        (start, end)
        for start, end in pairwise(parsed.edges)
        if known.isdisjoint(range(start, end)) and text[start:end] not in light
    )
    signal = pack.ontology.concepts.get(pack.settings.unread_news)
    for before, clause in pairwise([None, *parsed.clauses]):
        assert clause is not None
        words = [run for run in runs if clause.start <= run[0] < clause.end]
        clause.unread = sorted([*words, *(n.span for n in clause.numbers if n.is_open)])
        is_told = any(word not in parsed.hits.get(BODY_PARTS, ()) for word in words)
        if is_told and signal and may_tell_of_a_state(clause, before, parsed):
            clause.mentions.append(Mention(((clause.start, clause.stop),), signal.where, signal))


def may_tell_of_a_state(clause: Clause, before: Clause | None, parsed: Parsed) -> bool:
    """It is about a body, or about a person with a word of change, and about nothing else."""
    if clause.is_question or clause.with_role(*OTHER_MATTERS):
        return False
    people = [m for c in (before, clause) if c for m in c.with_effect("person") if m.cue.person]
    is_of_another = (
        any(m.cue.person != SPEAKER for m in people) or parsed.expected.person != SPEAKER
    )
    is_now = any(match.cue.now for match in clause.cues)
    is_of_a_body = parsed.says(BODY_PARTS, clause.start, clause.stop)
    is_a_state = parsed.says(STATE_WORDS, clause.start, clause.stop)
    return is_of_a_body or (is_of_another and (is_now or is_a_state)) or (is_now and is_a_state)
