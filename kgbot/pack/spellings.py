"""The lexicon's literal words. Patterns spell out to so many that they are unpacked as needed.

Words are bundled by their first two characters, and within that by their third.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import chain, starmap
from typing import TypeVar

from msgspec import Raw, Struct, msgpack

T = TypeVar("T")

Words = dict[str, int]  # each, or what follows its third character, and its group

THIRDS, ENDINGS = msgpack.Decoder(dict[str, Raw]).decode, msgpack.Decoder(Words).decode


def bundled(words: Words) -> bytes:
    """Of words that start with the same two characters."""
    thirds: dict[str, Words] = {}
    for word, group in words.items():
        thirds.setdefault(word[2:3], {})[word[3:]] = group
    return msgpack.encode(thirds)


def unbundled(pair: str, bundle: bytes) -> Words:
    return {
        pair + third + ending: group
        for third, endings in THIRDS(bundle).items()
        for ending, group in ENDINGS(endings).items()
    }


class OnDemand(dict[str, T]):
    def __init__(self, make: Callable[[str], T]) -> None:
        self.make = make

    def __missing__(self, key: str) -> T:
        value = self[key] = self.make(key)
        return value


class Spellings(Struct, frozen=True, dict=True):
    """Every literal word, and the sets of spellings that patterns name in place of it."""

    characters: Words = {}  # the words of one character
    bundles: dict[str, bytes] = {}
    groups: tuple[tuple[str, ...], ...] = ((),)  # the sets that hold a group's words
    sets: int = 0

    @cached_property
    def thirds(self) -> OnDemand[dict[str, Raw]]:
        """By the first two characters."""
        bundles = self.bundles
        return OnDemand(lambda pair: THIRDS(bundles[pair]))

    @cached_property
    def endings(self) -> OnDemand[tuple[Words, tuple[int, ...]]]:
        """By the first three characters; with their lengths."""
        thirds = self.thirds

        def unpacked(head: str) -> tuple[Words, tuple[int, ...]]:
            endings = ENDINGS(thirds[head[:2]][head[2:]])
            return endings, tuple(sorted(set(map(len, endings))))

        return OnDemand(unpacked)

    def __contains__(self, word: str) -> bool:
        return word in self.characters or word in self.words_at(word, 0)

    def sets_of(self, word: str) -> tuple[str, ...]:
        """Of one of its words."""
        group = self.endings[word[:3]][0][word[3:]] if word[1:] else self.characters[word]
        return self.groups[group]

    def words_at(self, text: str, start: int) -> list[str]:
        """Those of several characters that begin here, shortest first."""
        if (pair := text[start : start + 2]) not in self.bundles:
            return []
        thirds, after = self.thirds[pair], start + 3
        words = [pair] if "" in thirds else []
        if (third := text[start + 2 : after]) and third in thirds:
            endings, lengths = self.endings[pair + third]
            for length in lengths:
                if (ending := text[after : after + length]) in endings and len(ending) == length:
                    words.append(pair + third + ending)
        return words

    def each(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each word with its sets. Nothing stays unpacked."""
        for words in chain([self.characters], starmap(unbundled, self.bundles.items())):
            for word, group in words.items():
                yield word, self.groups[group]
