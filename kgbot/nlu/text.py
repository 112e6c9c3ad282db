"""A message in its folded spelling, with the way back to the original's offsets."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import pairwise

from msgspec import Struct

from kgbot.pack.folding import CHINESE, fold_character

Span = tuple[int, int]
Folding = Callable[[str], str]  # of one character

BREAK = re.compile(r"(?:[,。;!?\n \[\]]|(?<!\d)\.|[.~](?!\d))+")
SPACE = re.compile(r"\s")
USUAL_CHARACTERS = 4096
LONGEST_CLAUSE = 120  # keeps the work linear in a message without punctuation


class Edit(Struct, frozen=True):
    """A stretch of folded text, and the standard word that it stands for."""

    start: int
    end: int
    word: str
    is_guess: bool = False  # it rests on a sound-alike


class Text(Struct):
    original: str
    folded: str
    offsets: list[int]  # for each folded character, its place in the original
    pauses: set[int]  # where a space after a number or Latin word was dropped
    ends: dict[int, int] = {}  # where in the original a respelt character ends
    guesses: list[Span] = []  # the words that were read for a sound-alike
    is_respelt: bool = False

    @property
    def is_chinese(self) -> bool:
        return bool(CHINESE.search(self.folded))

    def span(self, start: int, end: int) -> Span:
        return self.offsets[start], self.ends.get(end - 1) or self.offsets[end - 1] + 1

    def quote(self, start: int, end: int) -> str:
        return self.original[slice(*self.span(start, end))]

    def guess_in(self, pieces: Sequence[Span]) -> tuple[str, str] | None:
        """A sound-alike on which these pieces rest, and the word that it was read as."""
        for start, end in self.guesses:
            if any(start < last and first < end for first, last in pieces):
                return self.quote(start, end), self.folded[start:end]
        return None


def edited(text: Text, edits: Iterable[Edit]) -> Text:
    """With these edits, which are in order. A pause stays only after what is left as written."""
    new, done = Text(text.original, "", [], set(), is_respelt=True), 0
    for edit in (*edits, Edit(len(text.folded), len(text.folded), "")):
        shift = len(new.folded) - done
        new.pauses.update(
            place + shift
            for place in range(done + 1, edit.start + 1)
            if place in text.pauses and (place < edit.start or not text.folded[place - 1].isalpha())
        )
        new.folded += text.folded[done : edit.start] + edit.word
        new.offsets += text.offsets[done : edit.start]
        new.ends.update(
            (n + shift, text.ends[n]) for n in range(done, edit.start) if n in text.ends
        )
        word = range(edit.start + shift, len(new.folded))
        if len(word) == edit.end - edit.start and not text.folded[edit.start : edit.end].isascii():
            new.offsets += text.offsets[edit.start : edit.end]
        else:  # each character stands for the whole stretch
            start, end = text.span(edit.start, edit.end) if word else (0, 0)
            new.offsets += [start] * len(word)
            new.ends.update(dict.fromkeys(word, end))
        if edit.is_guess:
            new.guesses.append((word.start, word.stop))
        done = edit.end
    return new


def folding_by(table: Mapping[str, str]) -> Folding:
    return lru_cache(USUAL_CHARACTERS)(partial(fold_character, table))


def fold(original: str, folding: Folding) -> Text:
    """Fold the spelling. A space stays only between two Chinese characters or two numbers."""
    letters = list(map(folding, original))
    if (
        all(letters)
        and len(joined := "".join(letters)) == len(original)
        and not SPACE.search(joined)
    ):
        return Text(original, joined, list(range(len(original))), set())
    folded: list[str] = []
    offsets: list[int] = []
    pauses, space = set(), ""
    for offset, characters in enumerate(letters):
        for character in characters:
            if character.isspace():
                space = "\n" if "\n" in (space, character) else " "
                continue
            if space and folded:
                last = folded[-1]
                chinese = not last.isascii() and not character.isascii()
                if space == "\n" or chinese or (last.isascii() and character.isdigit()):
                    folded.append(space)
                    offsets.append(offset - 1)
                elif last.isascii():
                    pauses.add(len(folded))
            folded.append(character)
            offsets.append(offset)
            space = ""
    return Text(original, "".join(folded), offsets, pauses)


def fold_excerpts(original: str, folding: Folding, excerpts: Sequence[Span]) -> Text:
    """Only these parts of the original, each as a line of its own."""
    text = fold("\n".join(original[start:end] for start, end in excerpts), folding)
    origins = places((start, end + 1) for start, end in excerpts)
    return Text(original, text.folded, [origins[n] for n in text.offsets], text.pauses)


def clause_spans(text: Text, starts: Iterable[int], unbroken: Iterable[Span]) -> list[Span]:
    """Cut after punctuation, at pauses and at the given starts, but never inside a span."""
    cuts = {*starts, *text.pauses}
    cuts = {cut for cut in cuts if not BREAK.match(text.folded, cut)}
    for match in BREAK.finditer(text.folded):
        start, end = match.span()
        spaced_label = match[0] == " " and text.folded[start - 1].isascii()
        if not (spaced_label and text.folded[start - 1].isalpha()):
            cuts.add(end)
    for start, end in unbroken:
        cuts.difference_update(range(start + 1, end))
    edges = sorted({0, *cuts, len(text.folded)})
    return [
        (start, min(start + LONGEST_CLAUSE, end))
        for first, end in pairwise(edges)
        for start in range(first, end, LONGEST_CLAUSE)
    ]


def contains(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def places(spans: Iterable[Span]) -> list[int]:
    covered: list[int] = []
    for start, end in spans:
        covered += range(start, end)
    return covered


def merged(spans: Iterable[Span]) -> list[Span]:
    """With those that touch joined into one. They are in order."""
    runs: list[Span] = []
    for start, end in spans:
        runs.append((runs.pop()[0] if runs and runs[-1][1] == start else start, end))
    return runs
