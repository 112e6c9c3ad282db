"""Find the listed words that a text sounds like, in characters, in pinyin or in both."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from kgbot.nlu.text import USUAL_CHARACTERS, Text
from kgbot.pack.folding import blurred
from kgbot.pack.model import Respellings

LATIN = re.compile("[a-z]+")
STRAY = re.compile(r"(?:\[[一-鿿]{1,4}\]|[\W_]){1,8}")  # punctuation, emoji and [表情] tags
LONGEST_SYLLABLE = 6
LONGEST_PINYIN = 120  # letters without a space


class Heard(Struct, frozen=True):
    """A stretch of text that sounds like a listed word."""

    start: int
    end: int
    word: str
    swapped: list[int]  # the places of other characters than the word's
    blurs: int  # how many syllables are only confusable with the word's
    latin: int  # how many are in pinyin
    strays: str  # what stands between them


class Ear:
    def __init__(self, respellings: Respellings) -> None:
        self.readings, self.by_sound = respellings.readings, respellings.by_sound
        self.listed = respellings.words
        self.syllables = {s for readings in self.readings.values() for s in readings if s[1:]}
        self.syllables |= {"a", "e"}
        self.sounds = lru_cache(USUAL_CHARACTERS)(self.sounds_of)
        self.split = lru_cache(USUAL_CHARACTERS)(self.syllables_of)

    def sounds_of(self, written: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(blurred, self.readings_of(written))))

    def readings_of(self, written: str) -> tuple[str, ...]:
        return (written,) if written in self.syllables else self.readings.get(written, ())

    def syllables_of(self, letters: str) -> tuple[str, ...]:
        """The likeliest cut, if the word is all pinyin: dan-gao, and not dang-ao."""
        cuts: dict[int, tuple[int, tuple[str, ...]]] = {0: (0, ())}
        for end in range(1, len(letters) + 1):
            ways = [
                (cuts[start][0] + 1 + (syllable[0] in "aeo"), (*cuts[start][1], syllable))
                for start in range(max(end - LONGEST_SYLLABLE, 0), end)
                if start in cuts and (syllable := letters[start:end]) in self.syllables
            ]
            if ways:
                cuts[end] = min(ways)
        return cuts.get(len(letters), (0, ()))[1]

    def units(self, text: Text) -> list[str]:
        """What begins at each place: a character, a syllable of pinyin, or nothing."""
        units = list(text.folded)
        for start, end in latin_words(text):
            units[start:end] = [""] * (end - start)
            is_word = end - start <= LONGEST_PINYIN
            for syllable in self.split(text.folded[start:end]) if is_word else ():
                units[start] = syllable
                start += len(syllable)
        return units

    def hear(self, text: Text) -> Iterator[Heard]:
        folded, by_sound, units = text.folded, self.by_sound, [*self.units(text), ""]
        sounds = list(map(self.sounds, units))
        paths: list[tuple[str, tuple[int, ...]]] = [
            (key, (place,)) for place, keys in enumerate(sounds) for key in keys if key in by_sound
        ]
        for key, places in paths:  # which grows
            last = places[-1]
            for word in by_sound[key]:
                if self.listed[word] != "pinyin" or LATIN.search(folded, places[0], last + 1):
                    yield self.compare(word, places, units, folded)
            place = last + len(units[last])
            if not sounds[place] and (stray := STRAY.match(folded, place)):
                place = stray.end()
            elif places[1:] and units[place] == units[last]:  # a doubled character
                after = place + len(units[place])
                paths += [(key + s, (*places, after)) for s in sounds[after] if key + s in by_sound]
            for sound in sounds[place]:
                if key + sound in by_sound:
                    paths.append((key + sound, (*places, place)))

    def compare(self, word: str, places: tuple[int, ...], units: list[str], folded: str) -> Heard:
        start, end = places[0], places[-1] + len(units[places[-1]])
        if folded[start:end] == word:
            return Heard(start, end, word, [], 0, 0, "")
        swapped, blurs, latin, strays, done = [], 0, 0, "", start
        for place, character in zip(places, word, strict=True):
            unit = units[place]
            strays += folded[done:place]
            done = place + len(unit)
            if unit.isascii():
                latin += 1
            elif unit != character:
                swapped.append(place)
            blurs += unit != character and self.readings_of(unit)[0] not in self.readings[character]
        return Heard(start, end, word, swapped, blurs, latin, strays)


def latin_words(text: Text) -> Iterator[tuple[int, int]]:
    for run in LATIN.finditer(text.folded):
        start = run.start()
        for end in range(start + 1, run.end() + 1):
            if end in text.pauses or end == run.end():
                yield start, end
                start = end
