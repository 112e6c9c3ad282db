"""Where a message changes the subject, so that one matter lends no context to another."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, pairwise
from operator import itemgetter

from kgbot.nlu.parsed import ASKABLE, MEDICAL, PRONOUN, SPEAKER, Clause, CueMatch, Mention, Parsed
from kgbot.nlu.text import Span
from kgbot.pack.model import Settings

CONTINUERS = "<接着说>"  # words by which a sentence goes on with the story before it
CONSEQUENCES = "<后果>"
DURATION_WORDS = "<历时>"
RELEVANT = "<不是闲话>"
DONE = "<了结>"
LIGHT_WORDS = "<虚词>"
STANDING = 24 * 365  # hours: what lasts this long, such as one's trade, is no news
LONG_AGO = 24 * 7  # hours
WHOLE_STORY = 6  # characters: 有一次喝多了 only begins one
BARE_CLAUSE = 3  # characters beside the cue in a clause that only sets the scene


class Topics:
    def __init__(self, parsed: Parsed) -> None:
        self.parsed, self.consequences = parsed, parsed.hits.get(CONSEQUENCES, ())

    @cached_property
    def continuers(self) -> set[int]:
        return self.parsed.places_of(CONTINUERS)

    @cached_property
    def duration_words(self) -> set[int]:
        return self.parsed.places_of(DURATION_WORDS, LIGHT_WORDS)

    def breaks(self, before: Clause, clause: Clause) -> bool:
        """Whether a new statement begins here, with no word that ties it to the last."""
        if before.ends_sentence:
            return self.continuers.isdisjoint(range(clause.start, clause.stop))
        return is_digression(before, self.parsed) and max(self.continuers, default=0) < clause.start

    def is_concluded(self, match: CueMatch, clause: Clause) -> bool:
        """如果下雨我就不去了 is a whole supposition, and about something else."""
        follows = any(match.end <= at < clause.stop for at, _ in self.consequences)
        return follows and not clause.with_role(*MEDICAL)

    def only_says_how_long(self, clause: Clause, duration: Span) -> bool:
        """都三年了 is about the complaint before it, and 退休三年了 is not."""
        rest = set(range(clause.start, clause.stop)).difference(range(*duration))
        return len(rest - self.duration_words) <= 1


def is_digression(clause: Clause, parsed: Parsed) -> bool:
    """有一次我把钥匙丢了 is a whole story, and of no illness."""
    is_done = parsed.says(DONE, clause.start, clause.stop)
    return is_done and clause.stop - clause.start > WHOLE_STORY and not clause.with_role(*MEDICAL)


def only_sets_the_scene(clause: Clause, match: CueMatch) -> bool:
    rest = clause.stop - clause.start - (match.end - match.start)
    return rest <= BARE_CLAUSE and not clause.with_role(*ASKABLE)


def sets_a_scene(parsed: Parsed) -> bool:
    """Questions after 我在做题 or a lesson on diabetes are about it; after any film, not."""
    if "supposed" not in parsed.effects:
        return False
    framing = {cue for c in parsed.clauses for m in c.with_role(*MEDICAL) for cue in m.cues}
    return any(
        match in framing or clause.with_role(*MEDICAL) or only_sets_the_scene(clause, match)
        for clause in parsed.clauses
        for match in clause.with_effect("supposed")
        if match.cue.reach == "message"
    )


def nouns_of(clause: Clause) -> list[Span]:
    """Its things, its unknown nouns, and the other unread words that are long enough to be one."""
    things = ((m.start, m.end) for m in clause.with_role("thing"))
    return [*things, *clause.unknown, *((a, b) for a, b in clause.unread if b - a > 1)]


def has_own_subject(match: CueMatch, clause: Clause) -> bool:
    """Whether a cue that would point back is spent on a noun: 作业都好了, 那是去年的照片."""
    if match.cue.effect != "resolved":
        return any(start >= match.end for start, _ in nouns_of(clause))
    nouns = [*clause.unknown, *((m.start, m.end) for m in clause.with_role("thing"))]
    openings = {clause.start, *(person.end for person in clause.with_effect("person"))}
    openings |= {place + 1 for place in openings if place > clause.start}  # 我的作业
    return any(start in openings and end == match.start for start, end in nouns)


def is_of_another(mention: Mention, clause: Clause) -> bool:
    """我妈已经出院了 says nothing of my own pain."""
    named = {match.cue.person for match in clause.with_effect("person")} - {"", SPEAKER, PRONOUN}
    return bool(named) and mention.person not in named


def without_asides(parsed: Parsed, settings: Settings) -> list[Span]:
    """What is left of the original without its asides, and without a mark that alone asks.

    Nothing, if it has neither.
    """
    every, topics = list(sentences(parsed)), Topics(parsed)
    asides = [
        len(every) > 1
        and (is_aside(sentence, parsed, settings) or is_history(sentence, following, topics))
        for sentence, following in pairwise([*every, []])
    ]
    runs = groupby(zip(asides, every, strict=True), key=itemgetter(0))
    kept = [[clause for _, sentence in run for clause in sentence] for cut, run in runs if not cut]
    kept = kept or [max(every, key=unexplained_signals)]
    last = kept[-1][-1]
    is_marked = last.is_question and all(m.start >= last.stop for m in last.with_role("aspect"))
    is_marked &= all(doubt.end <= last.stop for doubt in last.with_effect("unsure"))  # 心衰了？
    if sum(map(len, kept)) == len(parsed.clauses) and not is_marked:
        return []
    ends = [last.stop if is_marked and run[-1] is last else run[-1].end for run in kept]
    return [parsed.text.span(run[0].start, end) for run, end in zip(kept, ends, strict=True)]


def unexplained_signals(sentence: list[Clause]) -> int:
    return sum(len(c.with_role("signal")) for c in sentence if not c.with_role(*ASKABLE))


def sentences(parsed: Parsed) -> Iterator[list[Clause]]:
    """A question counts as a sentence by itself, however it is punctuated."""
    sentence = parsed.clauses[:1]
    for before, clause in pairwise(parsed.clauses):
        is_parted = before.stop < before.end  # and not only cut, as 我 is from 现在吃什么
        is_parted &= not any(number.kind == "marker" for number in before.numbers)
        if before.ends_sentence or before.is_question or (clause.is_question and is_parted):
            yield sentence
            sentence = []
        sentence.append(clause)
    yield sentence


def is_aside(sentence: list[Clause], parsed: Parsed, settings: Settings) -> bool:
    """It has a subject, but tells of no illness and does not frame the rest of the message."""
    if any(frames_others(match, clause, parsed) for clause in sentence for match in clause.cues):
        return False
    if parsed.says(RELEVANT, sentence[0].start, sentence[-1].end):
        return False
    since = sentence[0].start if sentence[0].with_effect("person") else 0  # a subject of its own
    concepts = [m.concept for clause in sentence for m in clause.mentions if m.start >= since]
    news = [c for c in concepts if c.role in MEDICAL]
    if not any(concept.role == "thing" for concept in concepts):
        news += (c for c in concepts if c.role == "signal" and 0 < c.lasts < STANDING)
    idle = (settings.unread_news, settings.background if sentence[0].is_question else "")
    if any(concept.name not in idle for concept in news):
        return False
    has_subject = any(clause.unknown or clause.with_effect("person") for clause in sentence)
    return has_subject or any(c.role in ASKABLE for c in concepts)


def frames_others(match: CueMatch, clause: Clause, parsed: Parsed) -> bool:
    if match.cue.effect in ("correction", "withdrawn"):
        return True
    if match.cue.reach == "earlier":
        return not has_own_subject(match, clause)
    return match.cue.reach == "message" and not is_digression(clause, parsed)


def is_history(sentence: list[Clause], following: list[Clause], topics: Topics) -> bool:
    """All the illness that it tells of is long over, and the next sentence does not go on."""
    told = [mention for clause in sentence for mention in clause.with_role(*MEDICAL)]
    is_over = all(m.hours_ago >= LONG_AGO and not m.amount for m in told)
    points_back = any(m.cue.reach == "earlier" for clause in sentence for m in clause.cues)
    goes_on = bool(following) and not topics.breaks(sentence[-1], following[0])
    return bool(told) and is_over and not (points_back or goes_on)
