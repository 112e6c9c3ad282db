"""Tell, with a few integer operations, whose needs a person meets."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from itertools import repeat
from operator import lshift, or_

from kgbot.pack.memo import per_pack
from kgbot.pack.model import Concept, Pack, Rule
from kgbot.pack.needs import SAID

USUAL_KEYS = 4096

Needs = tuple[frozenset[str], ...]


class NeedIndex:
    """Each list of needs has a bit for each need, and above them a flag.

    Adding one to the lowest of the bits carries into the flag just when all of them are set.
    """

    def __init__(self, pack: Pack) -> None:
        rulebook = pack.rulebook
        self.places: dict[str, list[int]] = defaultdict(list)  # a key, and the needs that it meets
        self.lowest = self.width = 0
        rules = (rule for rule in rulebook.rules.values() if rule.is_tried_by_itself)
        self.rules = {self.add(with_what_it_reads(rule)): rule for rule in rules}
        self.of_asks = bits_at(place for place, rule in self.rules.items() if rule.per_ask)
        self.of_messages = bits_at(self.rules) ^ self.of_asks
        others = [row.needs for table in rulebook.columns.values() for row in table.rows]
        others += (derived.needs for derived in rulebook.derived.values())
        others += (veto.needs for veto in rulebook.vetoes.values())
        self.flag_of = {needs: self.add(needs) for needs in dict.fromkeys(others)}
        self.met_by = needs_met(pack.ontology.concepts, self.places)

    def add(self, needs: Sequence[frozenset[str]]) -> int:
        """Returns the place of the flag."""
        self.lowest |= 1 << self.width
        for place, need in enumerate(needs, start=self.width):
            for key in need:
                self.places[key].append(place)
        self.width += len(needs) + 1
        return self.width - 1

    def flagged_rules(self, flags: int) -> list[Rule]:
        rules = []
        while flags:
            rules.append(self.rules[place := flags.bit_length() - 1])
            flags ^= 1 << place
        return rules[::-1]


def needs_met(
    concepts: dict[str, Concept], places: dict[str, list[int]]
) -> Callable[[str, str], int]:
    """Gives the bits of the needs that a concept meets, when it comes up with certain marks."""

    @lru_cache(USUAL_KEYS)
    def by_key(key: str) -> int:
        return bits_at(places[key])

    @lru_cache(USUAL_KEYS)
    def by_concept(name: str, marks: str) -> int:
        keys = [mark + kind for kind in concepts[name].kinds for mark in marks]
        return reduce(or_, map(by_key, filter(places.__contains__, keys)), 0)

    return by_concept


def bits_at(places: Iterable[int]) -> int:
    return reduce(or_, map(lshift, repeat(1), places), 0)


def with_what_it_reads(rule: Rule) -> Needs:
    """A rule that needs anything also needs this message to touch it."""
    return (*rule.needs, frozenset(map(SAID.__add__, rule.reads))) if rule.needs else ()


@per_pack
def need_index(pack: Pack) -> NeedIndex:
    return NeedIndex(pack)
