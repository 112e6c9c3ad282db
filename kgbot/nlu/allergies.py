"""Turn the food or drug in 我对花生过敏 into an allergy to it, whether or not the pack knows it."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from kgbot.nlu.matcher import CONJUNCTIONS
from kgbot.nlu.parsed import Clause, CueMatch, Mention, Parsed
from kgbot.nlu.text import Span, merged, places
from kgbot.nlu.topics import LIGHT_WORDS
from kgbot.pack.model import Pack

OPENERS = "<对>"  # what follows is the list of allergens
BETWEEN = "<过敏之前>"  # words that may stand between an allergen and the cue
LONGEST_NAME = 6


def read_allergies(parsed: Parsed, pack: Pack) -> None:
    if (allergy := pack.ontology.concepts.get(pack.settings.allergy)) is None:
        return
    listed = [mention for mention in parsed.mentions if allergy.name in mention.concept.kinds]
    light = parsed.places_of(LIGHT_WORDS, CONJUNCTIONS, BETWEEN, OPENERS)
    light.update(places(p for match in parsed.with_effect("denied") for p in match.pieces))
    for index, clause in enumerate(parsed.clauses):
        for match in clause.with_effect("allergic"):
            denials = [d for d in clause.with_effect("denied") if 0 <= match.start - d.end <= 1]
            for home, span, thing in Allergens(parsed, index, match, light).found():
                if thing and thing.mode == "supposed":
                    continue
                said = parsed.text.folded[slice(*span)]
                name = thing.concept.name if thing and thing.concept.role == "treatment" else said
                if any(m.start <= span[0] < m.end for m in listed):
                    name = ""  # the lexicon has a concept for this very allergy
                own = pack.ontology.concepts.get(name + allergy.name)
                pieces = tuple(sorted((span, *match.pieces)))
                mention = Mention(pieces, match.entry, own or allergy, allergen="" if own else name)
                mention.person = thing.person if thing else person_in(home, parsed)
                mention.status = "absent" if denials else "present"
                if clause.with_effect("supposed", "unsure", "general") or asks(match, clause):
                    mention.mode = "supposed"
                if thing and not is_still_meant(thing, match, clause):
                    home.mentions.remove(thing)
                home.unknown = [word for word in home.unknown if not span[0] <= word[0] < span[1]]
                clause.mentions += [mention] * bool(name)


def person_in(clause: Clause, parsed: Parsed) -> str:
    return next((m.person for m in clause.mentions), parsed.person)


def asks(match: CueMatch, clause: Clause) -> bool:
    """吃芒果过敏吗"""
    return any(
        0 <= aspect.start - match.end <= 1 >= clause.stop - aspect.end
        for aspect in clause.with_role("aspect")
        if aspect.end - aspect.start == 1
    )


def is_still_meant(thing: Mention, match: CueMatch, clause: Clause) -> bool:
    """花生过敏能吃吗 asks about it, and 打完胰岛素过敏了 has taken it."""
    later = any(m.start >= match.end for m in clause.with_role("thing", "treatment"))
    is_taken = thing in clause.mentions and any(c.cue.effect == "taken" for c in thing.cues)
    return is_taken or (clause.is_question and not later)


class Allergens:
    """The names listed next to one cue: before it, or after 过敏史：."""

    def __init__(self, parsed: Parsed, index: int, match: CueMatch, light: set[int]) -> None:
        self.parsed, self.match, self.text = parsed, match, parsed.text.folded
        self.clause = parsed.clauses[index]
        self.line = [clause for clause in parsed.clauses if clause.line == self.clause.line]
        self.light = light

    def found(self) -> list[tuple[Clause, Span, Mention | None]]:
        start, end, is_marked = self.stretch()
        things = self.things(start, end)
        if not is_marked:
            things = self.adjoining(things)
        unknown = self.other_words(start, end) if is_marked else self.last_noun()
        if not (things or unknown or is_marked):  # 一吃阿司匹林就起疹子，大夫说是过敏
            things = named if len(named := self.things(0, self.match.start)) == 1 else []
        taken = set(places(span for _, span, _ in things))
        return [*things, *((self.clause, s, None) for s in unknown if taken.isdisjoint(range(*s)))]

    def things(self, start: int, end: int) -> list[tuple[Clause, Span, Mention]]:
        return [
            (clause, (m.start, m.end), m)
            for clause in self.line
            for m in clause.with_role("thing", "treatment")
            if m.concept.whole and start <= m.start and m.end <= end
        ]

    def stretch(self) -> tuple[int, int, bool]:
        """Where the names lie, and whether a word such as 对 marks that stretch."""
        if self.match.cue.reach != "previous":
            later = (c for c in self.line if c.end > self.match.end)
            last = next((c for c in later if c.ends_sentence or not self.is_bare_after(c)), None)
            return self.match.end, (last or self.line[-1]).stop, True
        first = self.clause
        for clause in reversed(self.line[: self.line.index(self.clause)]):
            if self.opener(first) or self.text[clause.stop : clause.end] not in (" ", ","):
                break
            if not self.opener(clause) or clause.with_effect("allergic"):
                break
            first = clause
        opener = self.opener(first)
        return opener or first.start, self.match.start, bool(opener)

    def opener(self, clause: Clause) -> int:
        ends = [b for a, b in self.parsed.hits.get(OPENERS, ()) if clause.start <= a < clause.stop]
        return max((end for end in ends if end <= self.match.start), default=0)

    def is_bare_after(self, clause: Clause) -> bool:
        """Whether the next clause only goes on with the list."""
        following = self.line[self.line.index(clause) + 1 :][:1]
        return (
            any(
                m.start == c.start and m.end == c.stop
                for c in following
                for m in c.with_role("thing", "treatment")
            )
            or clause.stop <= self.match.end
        )

    def adjoining(
        self, things: list[tuple[Clause, Span, Mention]]
    ) -> list[tuple[Clause, Span, Mention]]:
        reached, kept = self.match.start, []
        for found in reversed(things):
            if self.light.issuperset(range(found[1][1], reached)):
                reached = found[1][0]
                kept.append(found)
        return kept[::-1]

    def last_noun(self) -> list[Span]:
        nouns = self.clause.unknown
        return [
            s
            for s in nouns
            if s[1] <= self.match.start and self.light.issuperset(range(s[1], self.match.start))
        ]

    def other_words(self, start: int, end: int) -> list[Span]:
        """Runs of words, parted by light words and punctuation."""
        edges = self.parsed.edges
        runs = merged(
            (a, b)
            for a, b in pairwise(edges[bisect_left(edges, start) : bisect_right(edges, end)])
            if self.text[a:b].isalnum() and not self.light.issuperset(range(a, b))
        )
        asking = set(places(p for m in self.clause.with_role("aspect") for p in m.pieces))
        return [s for s in runs if s[1] - s[0] <= LONGEST_NAME and asking.isdisjoint(range(*s))]
