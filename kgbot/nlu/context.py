"""Let cues act on the mentions that they reach: denial, supposition, use and correction."""

from collections.abc import Iterator
from itertools import pairwise

from kgbot.nlu.matcher import CONJUNCTIONS
from kgbot.nlu.parsed import ASKABLE, FURTHEST_REACH, PRONOUN, Clause, CueMatch, Mention, Parsed
from kgbot.nlu.text import Span, contains
from kgbot.nlu.topics import (
    LIGHT_WORDS,
    Topics,
    has_own_subject,
    is_of_another,
    only_sets_the_scene,
)
from kgbot.pack.model import Concept

GIVING_UP = "<不想再说>"
SENTENCE_CLAUSES = 4
PASSING_HOURS = 24 * 7  # a bare 好了 ends only what lasts no longer than this
BRIEF_HOURS = 12
STATED = (*ASKABLE, "signal", "tag")
# Cues act in these stages, so that a later one has the last word.
STAGES = {"taken": 0, "considered": 0, "actual": 2} | dict.fromkeys(
    ("denied", "unsure", "supposed", "general", "stopped", "resolved", "correction"), 1
)


def apply_context(parsed: Parsed) -> None:
    if parsed.expected.emergency and GIVING_UP in parsed.hits:
        parsed.effects.discard("withdrawn")  # 当我没说 does not say that there was no overdose
    if parsed.expected.in_story and parsed.is_question:
        marks = (match.cue for clause in parsed.clauses for match in clause.cues)
        if not any(cue.now or cue.person for cue in marks):
            for mention in parsed.mentions:
                mention.mode = "supposed"
    for clause in parsed.clauses:
        if clause.is_question:
            listed = parsed.text.folded.find(":", clause.start, clause.end)  # 能一块吃吗：甲，乙
            for mention in clause.with_role("treatment"):
                if not (0 <= listed < mention.start and clause is not parsed.clauses[-1]):
                    mention.mode = "considered"
    if not parsed.effects.isdisjoint(STAGES):
        Scopes(parsed).apply()


class Scopes:
    def __init__(self, parsed: Parsed) -> None:
        self.parsed, self.clauses = parsed, parsed.clauses
        self.topics = Topics(parsed)
        self.light = longest_by_start(parsed.hits.get(LIGHT_WORDS, []))
        self.conjunctions = longest_by_start(parsed.hits.get(CONJUNCTIONS, []))

    def apply(self) -> None:
        cues = [
            (m, n) for n, c in enumerate(self.clauses) for m in c.cues if m.cue.effect in STAGES
        ]
        for match, index in sorted(cues, key=lambda placed: STAGES[placed[0].cue.effect]):
            self.apply_cue(match, index)

    def apply_cue(self, match: CueMatch, index: int) -> None:
        clause, effect = self.clauses[index], match.cue.effect
        if effect in ("resolved", "stopped") and clause.is_question:
            return
        if match.cue.reach == "earlier" and effect != "actual" and has_own_subject(match, clause):
            return
        reached = [m for m in self.reached(match, index) if m.concept.role in STATED]
        if effect == "denied":  # 没查眼底 does not deny itself
            reached = [
                m for m in reached if not any(contains(p, match.pieces[0]) for p in m.pieces)
            ]
        if effect == "general":
            reached = [m for m in reached if not is_personal(m, clause)]
        if effect == "resolved":
            reached = self.resolved(match, clause, reached)
        for mention in reached:
            if affect(mention, effect):
                mention.cues.append(match)

    def resolved(self, match: CueMatch, clause: Clause, earlier: list[Mention]) -> list[Mention]:
        """What the clause names is over; if it names nothing, all that is passing."""
        own = [m for m in clause.with_role("finding") if m in earlier]
        if own:
            return own
        if measures := {m.concept.name for m in clause.with_role("measure") if m in earlier}:
            match.names = frozenset(measures)  # 血糖正常了 ends no vomiting
        self.parsed.unspent.append(match)
        return [mention for mention in earlier if ends(match, mention.concept)]

    def reached(self, match: CueMatch, index: int) -> Iterator[Mention]:
        clause, reach = self.clauses[index], match.cue.reach
        if reach in ("next", "list"):
            yield from self.next_mentions(match, clause)
        elif reach == "previous":
            yield from self.previous_mentions(match, clause)
        elif reach in ("before", "earlier"):
            if reach == "earlier":
                yield from self.earlier_mentions(match, index)
            yield from (m for m in clause.mentions if m.start < match.start)
        else:
            yield from (m for m in clause.mentions if m.end >= match.pieces[0][1])
            if reach != "clause":
                for later in self.onward(match, index):
                    yield from later.mentions

    def earlier_mentions(self, match: CueMatch, index: int) -> Iterator[Mention]:
        """先问问 does not take back what was said to be so now, or to have gone on for a while."""
        effect, own = match.cue.effect, self.clauses[index]
        for clause in self.clauses[max(index - FURTHEST_REACH, 0) : index]:
            if effect == "supposed" and is_ongoing(clause):
                continue
            for mention in clause.mentions:
                if effect == "actual" or not is_of_another(mention, own):
                    yield mention

    def onward(self, match: CueMatch, index: int) -> Iterator[Clause]:
        """The following clauses, until the speaker comes back to what is so now."""
        whole_message, first = match.cue.reach == "message", self.clauses[index]
        if self.topics.is_concluded(match, first) and match.cue.effect == "supposed":
            return
        last = index + (FURTHEST_REACH if whole_message else SENTENCE_CLAUSES)
        for before, clause in pairwise(self.clauses[index:last]):
            if clause.start < match.end:  # 打错了。是5.3
                yield clause
                continue
            if not whole_message and (before.ends_sentence or before.is_question):
                return
            is_heading = before is first and only_sets_the_scene(first, match)
            if self.topics.breaks(before, clause) and not is_heading:
                return
            returns = whole_message and any(m.cue.person not in ("", PRONOUN) for m in clause.cues)
            if returns or any(m.cue.now for m in clause.cues):
                return
            yield clause

    def previous_mentions(self, match: CueMatch, clause: Clause) -> list[Mention]:
        """The mention before the cue, and those listed with it: 甲和乙我上个月都停了."""
        asides = clause.with_effect("person", "time") if match.cue.effect == "stopped" else []
        light = self.light | {aside.start: aside.end for aside in asides}
        reached = [m for m in clause.mentions if match.start in landings(m.end, light)]
        for mention in reached:
            reached += (
                other
                for other in clause.mentions
                if self.conjunctions.get(other.end) == mention.start and other not in reached
                if other.concept.role == mention.concept.role
            )
        return reached

    def next_mentions(self, match: CueMatch, clause: Clause) -> Iterator[Mention]:
        """The mention right after the cue, and those listed with it: 无恶心、呕吐."""
        starts = landings(match.end, self.light)
        reached = [m for m in clause.mentions if any(piece[0] in starts for piece in m.pieces)]
        for mention in reached:
            yield mention
            joined = self.conjunctions.get(mention.end)
            for other in clause.mentions:
                abuts = match.cue.reach == "list" and other.start == mention.end
                listed = other.start == joined or (abuts and len(other.pieces) == 1)
                if listed and other.concept.role == mention.concept.role and other not in reached:
                    reached.append(other)


def landings(place: int, light: dict[int, int]) -> list[int]:
    """The places reachable from this one over light words alone."""
    found = [place]
    while found[-1] in light:
        found.append(light[found[-1]])
    return found


def affect(mention: Mention, effect: str) -> bool:
    treatment = mention.concept.role == "treatment"
    match effect:
        case "denied" if not mention.amount:
            mention.status = "absent"
        case "unsure" if mention.concept.role == "finding" and mention.status == "present":
            mention.status = "unsure"
        case "supposed" | "general":
            mention.mode = "supposed"
        case "actual" if mention.mode == "supposed":
            mention.mode = "real"
        case "taken" | "considered" if treatment:
            mention.mode = "real" if effect == "taken" else "considered"
        case "stopped" if treatment:
            mention.ended = True
        case "resolved" if not treatment:
            mention.ended = True
        case "correction":
            mention.corrects = True
        case _:
            return False
    return True


def ends(resolution: CueMatch, concept: Concept) -> bool:
    """Whether 好了 can be about this concept without naming it."""
    if concept.role not in ("finding", "measure") or not concept.lasts:
        return False
    if resolution.names:
        return concept.name in resolution.names or (concept.whole and concept.lasts <= BRIEF_HOURS)
    return concept.lasts <= (resolution.cue.hours_ago or PASSING_HOURS)


def is_ongoing(clause: Clause) -> bool:
    lasted = any(mention.lasted_hours for mention in clause.with_role("finding"))
    return not clause.is_question and (lasted or any(match.cue.now for match in clause.cues))


def is_personal(mention: Mention, clause: Clause) -> bool:
    """我现在胸口疼是什么 is about a person, though it is worded as a general question."""
    marks = (m for m in clause.cues if m.cue.person or (m.cue.now and m.cue.effect == "time"))
    is_told = bool(mention.amount) or not mention.concept.whole
    return is_told and any(match.start < mention.end for match in marks)


def longest_by_start(spans: list[Span]) -> dict[int, int]:
    return dict(sorted(spans))
