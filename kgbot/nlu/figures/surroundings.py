"""What stands around a number, and whether anything of substance lies between two places."""

from functools import cached_property
from itertools import pairwise

from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.parsed import Clause, CueMatch, Mention, Parsed
from kgbot.nlu.text import places

LINKS = "<连到数>"  # words that may stand between a name and its number
USAGE = "<用法>"  # and between a drug and its dose
CLOSE = 2  # characters between a cue and its number


class Surroundings:
    def __init__(self, parsed: Parsed) -> None:
        self.parsed, self.text = parsed, parsed.text.folded

    @cached_property
    def links(self) -> set[int]:
        """Link words, numbers, punctuation, and what is in brackets: 钾(K) 结果为."""
        found = set(places([*self.parsed.hits.get(LINKS, ()), *(n.span for n in self.numbers)]))
        opened = None
        for place, character in enumerate(self.text):
            if not character.isalnum():
                found.add(place)
            if character in "([":
                opened = place
            elif character in ")]" and opened is not None:
                found.update(range(opened, place))
                opened = None
        return found

    @cached_property
    def usage(self) -> set[int]:
        return self.links | self.parsed.places_of(USAGE)

    @cached_property
    def known(self) -> set[int]:
        """The links, and all that a name, pattern or cue has read."""
        matches = (m for clause in self.parsed.clauses for m in (*clause.mentions, *clause.cues))
        return self.links.union(places(piece for match in matches for piece in match.pieces))

    @cached_property
    def numbers(self) -> list[Number]:
        return self.parsed.numbers

    @cached_property
    def lines(self) -> list[list[Clause]]:
        lines: list[list[Clause]] = [[] for _ in range(self.parsed.clauses[-1].line + 1)]
        for clause in self.parsed.clauses:
            lines[clause.line].append(clause)
        return lines

    @cached_property
    def drugs(self) -> list[list[Mention]]:
        """Those named in each line."""
        return [
            [m for clause in line for m in clause.with_role("treatment") if m.concept.whole]
            for line in self.lines
        ]

    @cached_property
    def following(self) -> dict[Number, Number]:
        """The next number in the same line."""
        rows = ([n for clause in line for n in clause.numbers] for line in self.lines)
        return {a: b for row in rows for a, b in pairwise(row)}

    def are_linked(self, end: int, start: int) -> bool:
        return self.links.issuperset(range(end, start))

    def strange(self, start: int, end: int) -> int:
        """How many characters in this stretch nothing has read."""
        return sum(place not in self.known for place in range(start, end))

    def is_spaced(self, place: int) -> bool:
        """Whether a space or a mark was typed just before this place."""
        offsets = self.parsed.text.offsets
        if not 0 < place < len(offsets):
            return True
        return offsets[place] - offsets[place - 1] > 1 or not self.text[place - 1].isalnum()

    def cues(self, number: Number, clause: Clause, *effects: str) -> list[CueMatch]:
        """The cues of these effects that hold the number, or point at it."""
        if self.parsed.effects.isdisjoint(effects):
            return []
        holding = [m for m in self.parsed.with_effect(*effects) if number.span in m.pieces]
        return holding or [m for m in clause.with_effect(*effects) if self.points_at(m, number)]

    def points_at(self, match: CueMatch, number: Number) -> bool:
        if any(other.span == match.pieces[-1] for other in self.numbers):
            return False
        if match.cue.reach == "previous":
            return 0 <= match.start - number.end <= (match.cue.effect == "difference")
        return 0 <= number.start - match.end <= CLOSE
