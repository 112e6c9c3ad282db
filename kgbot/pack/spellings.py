"""The lexicon's literal words. Patterns spell out to so many that they are unpacked as needed."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from msgspec import Struct, msgpack

Words = dict[str, int]  # each, and its group
UNPACK = msgpack.Decoder(Words).decode


class Unpacked(dict[str, tuple[Words, list[int]]]):
    """The words that start with two characters, and their lengths."""

    def __init__(self, packed: dict[str, bytes]) -> None:
        self.packed = packed

    def __missing__(self, pair: str) -> tuple[Words, list[int]]:
        words = UNPACK(self.packed[pair])
        found = self[pair] = words, sorted(set(map(len, words)))
        return found


class Spellings(Struct, frozen=True, dict=True):
    """Every literal word, and the sets of spellings that patterns name in place of it."""

    characters: Words = {}  # the words of one character
    packed: dict[str, bytes] = {}  # the others, by their first two
    groups: tuple[tuple[str, ...], ...] = ((),)  # the sets that hold a group's words
    sets: int = 0

    @cached_property
    def starting(self) -> Unpacked:
        return Unpacked(self.packed)

    def __contains__(self, word: str) -> bool:
        if (pair := word[:2]) in self.packed:
            return word in self.starting[pair][0]
        return word in self.characters

    def sets_of(self, word: str) -> tuple[str, ...]:
        """Of one of its words."""
        return self.groups[(self.starting[word[:2]][0] if word[1:] else self.characters)[word]]

    def words_at(self, text: str, start: int) -> list[str]:
        """Those of several characters that begin here, shortest first."""
        if (pair := text[start : start + 2]) not in self.packed:
            return []
        words, lengths = self.starting[pair]
        return [w for n in lengths if (w := text[start : start + n]) in words and len(w) == n]

    def each(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each word with its sets. Nothing stays unpacked."""
        for words in chain([self.characters], map(UNPACK, self.packed.values())):
            for word, group in words.items():
                yield word, self.groups[group]
