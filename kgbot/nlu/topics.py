"""Where a message changes the subject, so that one matter lends no context to another."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, groupby, pairwise

from kgbot.nlu.reading import ASKABLE, MEDICAL, PRONOUN, SPEAKER, Clause, CueMatch, Mention, Reading
from kgbot.nlu.text import Span, places
from kgbot.pack.model import Settings

CONTINUERS = "<接着说>"  # words by which a sentence goes on with the story before it
CONSEQUENCES = "<后果>"
DURATION_WORDS = "<历时>"
LIGHT_WORDS = "<虚词>"
BARE_CLAUSE = 3  # characters beside the cue in a clause that only sets the scene


class Topics:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.consequences = reading, reading.hits.get(CONSEQUENCES, ())

    def places_of(self, *lists: str) -> set[int]:
        return set(places(span for name in lists for span in self.reading.hits.get(name, ())))

    @cached_property
    def continuers(self) -> set[int]:
        return self.places_of(CONTINUERS)

    @cached_property
    def duration_words(self) -> set[int]:
        return self.places_of(DURATION_WORDS, LIGHT_WORDS)

    def breaks(self, before: Clause, clause: Clause) -> bool:
        """Whether a new sentence begins here, with no word that ties it to the last."""
        tied = not self.continuers.isdisjoint(range(clause.start, clause.stop))
        return before.ends_sentence and not tied

    def is_concluded(self, match: CueMatch, clause: Clause) -> bool:
        """如果下雨我就不去了 is a whole supposition, and about something else."""
        follows = any(match.end <= at < clause.stop for at, _ in self.consequences)
        return follows and not clause.with_role(*MEDICAL)

    def only_says_how_long(self, clause: Clause, duration: Span) -> bool:
        """都三年了 is about the complaint before it, and 退休三年了 is not."""
        rest = set(range(clause.start, clause.stop)).difference(range(*duration))
        return len(rest - self.duration_words) <= 1


def only_sets_the_scene(clause: Clause, match: CueMatch) -> bool:
    rest = clause.stop - clause.start - (match.end - match.start)
    return rest <= BARE_CLAUSE and not clause.with_role(*ASKABLE)


def sets_a_scene(reading: Reading) -> bool:
    """Questions after 我在做题 or a lesson on diabetes are about it; after any film, not."""
    if "supposed" not in reading.effects:
        return False
    framing = {cue for c in reading.clauses for m in c.with_role(*MEDICAL) for cue in m.cues}
    return any(
        match in framing or clause.with_role(*MEDICAL) or only_sets_the_scene(clause, match)
        for clause in reading.clauses
        for match in clause.with_effect("supposed")
        if match.cue.reach == "message"
    )


def has_own_subject(match: CueMatch, clause: Clause) -> bool:
    """Whether a cue that would point back is spent on a noun: 作业都好了, 那是去年的照片."""
    nouns = [*clause.unknown, *((m.start, m.end) for m in clause.with_role("thing"))]
    if match.cue.effect != "resolved":
        return any(start >= match.end for start, _ in nouns)
    openings = {clause.start, *(person.end for person in clause.with_effect("person"))}
    openings |= {place + 1 for place in openings if place > clause.start}  # 我的作业
    return any(start in openings and end == match.start for start, end in nouns)


def is_of_another(mention: Mention, clause: Clause) -> bool:
    """我妈已经出院了 says nothing of my own pain."""
    named = {match.cue.person for match in clause.with_effect("person")} - {"", SPEAKER, PRONOUN}
    return bool(named) and mention.person not in named


def without_asides(reading: Reading, settings: Settings) -> list[Span]:
    """What is left of the original once its asides are cut; nothing, if it has none."""
    if len(reading.clauses) < 2 or len(every := list(sentences(reading))) == 1:
        return []
    runs = groupby(every, key=lambda sentence: is_aside(sentence, settings))
    kept = [list(chain(*run)) for aside, run in runs if not aside]
    kept = kept or [max(every, key=lambda s: sum(len(c.with_role("signal")) for c in s))]
    if sum(map(len, kept)) == len(reading.clauses):
        return []
    return [reading.text.span(clauses[0].start, clauses[-1].end) for clauses in kept]


def sentences(reading: Reading) -> Iterator[list[Clause]]:
    """A question counts as a sentence by itself, however it is punctuated."""
    sentence = reading.clauses[:1]
    for before, clause in pairwise(reading.clauses):
        if before.ends_sentence or before.is_question or clause.is_question:
            yield sentence
            sentence = []
        sentence.append(clause)
    yield sentence


def is_aside(sentence: list[Clause], settings: Settings) -> bool:
    """It has a subject, but tells of no illness and does not frame the rest of the message."""
    concepts = [mention.concept for clause in sentence for mention in clause.mentions]
    cues = (match.cue for clause in sentence for match in clause.cues)
    if any(cue.reach in ("earlier", "message") for cue in cues):
        return False
    news = (c for c in concepts if c.role in MEDICAL or (c.role == "signal" and c.lasts))
    news = (concept for concept in news if concept.name != settings.unread_news)
    if any(concept.name != settings.background or not sentence[0].is_question for concept in news):
        return False
    has_subject = any(clause.unknown or clause.with_effect("person") for clause in sentence)
    return has_subject or any(c.role in ASKABLE for c in concepts)
