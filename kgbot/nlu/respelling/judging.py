"""Whether a stretch of text is a slip for a listed word, or means what it says."""

import re
from collections.abc import Iterable, Iterator

from kgbot.nlu.reading import MEDICAL
from kgbot.nlu.respelling.likelihood import AROUND, Likelihood
from kgbot.nlu.respelling.sounds import Heard
from kgbot.nlu.text import Span
from kgbot.pack.model import Pack

# The lexicon's lists of what counts as evidence.
SOMEONE, LEAD_INS, TAILS, FIGURATIVE = "<错字说的人>", "<错字之前>", "<错字之后>", "<不像错字>"
REACH = 60  # characters on each side in which evidence is sought
SIZES = range(1, 7)  # of the words that give it

# How surprising a sound-alike must be as it is written.
ODD = 17.0  # enough by itself
UNUSUAL = 12.0  # enough with evidence
WHOLE = 4.0  # what a rightly spelt word within it counts for: 血糖 in 产后血糖
SWAP, BLUR = 1.0, 2.5  # more is asked for each further character, and each blurred sound,
CUTTING, USUAL = (
    6.0,
    9.0,
)  # where it cuts into other words, and where a character is everyday Chinese
PUNCTUATION = re.compile(r"[,。;!?:、\n]")


class Judge:
    def __init__(self, pack: Pack) -> None:
        self.lexicon, self.concepts = pack.lexicon, pack.ontology.concepts
        self.listed = self.lexicon.respellings.words
        self.likelihood = Likelihood(self.lexicon.dictionary)
        numerals = self.lexicon.numerals
        numeral = f"[{re.escape(''.join([*numerals.digits, *numerals.powers]))}]"
        figure = rf"\d|{numeral}(?:{re.escape(numerals.point)})?{numeral}"
        self.figure = re.compile(rf"[^,。;!?\n]{{0,3}}?(?:{figure})")

    def accepts(self, text: str, heard: Heard) -> bool:
        if self.listed[heard.word] == "pinyin":
            return heard.latin > 0 and not (heard.swapped or heard.blurs or heard.strays)
        if heard.blurs > (len(heard.word) + 1) // 3 or (heard.swapped and heard.strays):
            return False
        if heard.latin:  # which is no ordinary Chinese, though a character beside it may be
            return not heard.swapped or len(heard.word) > 2
        return self.is_slip(text, heard) if heard.swapped else self.is_broken(text, heard)

    def is_slip(self, text: str, heard: Heard) -> bool:
        start, end, word = heard.start, heard.end, heard.word
        if self.is_read(text, heard):
            return False
        first, last = self.core(text, heard)
        surprise = self.likelihood.surprise_in(text, first, last)
        surprise += WHOLE * ((first > start) + (last < end))
        surprise -= SWAP * (len(heard.swapped) - 1) + BLUR * heard.blurs
        if surprise < UNUSUAL:
            return False
        surprise -= CUTTING * self.likelihood.cuts_words(text, start, end)
        # Two syllables sound like too much else: 留学 is 流血, and 练吗 nearly 脸麻.
        is_short = len(word) == 2
        is_remote = len(heard.swapped) + heard.blurs >= len(word) and (is_short or heard.blurs > 0)
        is_usual = any(self.likelihood.is_usual(text, place) for place in heard.swapped)
        if surprise - USUAL * is_usual >= ODD and not is_remote:
            return True
        is_enough = surprise >= (ODD if is_short else UNUSUAL) and self.listed[word] == "sounds"
        return is_enough and self.has_evidence(text, start, end, word)

    def is_broken(self, text: str, heard: Heard) -> bool:
        """Whether one word has something stray inside, and is not two: 血压低 血糖高."""
        start, end = heard.start, heard.end
        if self.likelihood.cuts_words(text, start, end):
            return False
        pieces = re.split(r"\W+", text[start:end])
        parts_words = any(piece[1:] and self.is_word(piece) for piece in pieces)
        is_marked = PUNCTUATION.search(heard.strays) is not None
        if parts_words == is_marked:
            return not is_marked
        before, after = text[max(start - REACH, 0) : start], text[end : end + REACH]
        return self.leads_in(before, () if parts_words else MEDICAL) and self.trails(after)

    def core(self, text: str, heard: Heard) -> Span:
        """The stretch without a rightly spelt word at either end."""
        start, end, first, last = heard.start, heard.end, heard.swapped[0], heard.swapped[-1]
        heads = (n for n in range(first, start + 1, -1) if self.is_word(text[start:n]))
        tails = (n for n in range(last + 1, end - 1) if self.is_word(text[n:end]))
        return next(heads, start), next(tails, end)

    def is_word(self, word: str) -> bool:
        return bool(self.lexicon.dictionary.get(word)) or word in self.listed

    def is_read(self, text: str, heard: Heard) -> bool:
        """Whether the pack reads it as it stands."""
        start, end = heard.start, heard.end
        for first, last in self.known_words(text, start - AROUND, end):
            if any(first <= place < last for place in heard.swapped):
                if first <= start and end <= last:
                    return True
                is_small_part = start <= first and last <= end and end - start > 3
                if text[first:last] in self.lexicon.names and not is_small_part:
                    return True
        return False

    def known_words(self, text: str, start: int, end: int) -> Iterator[Span]:
        """The pack's words of several characters that begin in this stretch."""
        spellings = self.lexicon.spellings
        for first in range(max(start, 0), end):
            for length in spellings.lengths.get(text[first : first + 2], ()):
                if first + length <= len(text) and text[first : first + length] in spellings.words:
                    yield first, first + length

    def has_evidence(self, text: str, start: int, end: int, word: str) -> bool:
        """A figure follows a measure; or it is said right of someone, amid medical words."""
        if self.role(word) == "measure":
            return self.figure.match(text, end) is not None
        before, after = text[max(start - REACH, 0) : start], text[end : end + REACH]
        if not text[start:end].isalpha():  # an emoji
            return self.is_medical(f"{before} {after}")
        said = self.lists_of(before[n : n + size] for n in range(len(before)) for size in SIZES)
        return (
            SOMEONE in said
            and FIGURATIVE not in said
            and self.leads_in(before, MEDICAL)
            and (self.trails(after) or TAILS in self.lists_of(word[-1]))
            and self.is_medical(f"{before} {after}")
        )

    def leads_in(self, before: str, roles: tuple[str, ...]) -> bool:
        words = [before[-size:] for size in SIZES]
        leads = not {SOMEONE, LEAD_INS}.isdisjoint(self.lists_of(words))
        return leads or not before[-1:].isalpha() or any(self.role(w) in roles for w in words)

    def trails(self, after: str) -> bool:
        words = [after[:size] for size in SIZES]
        trails = TAILS in self.lists_of(words) or not after[:1].isalnum()
        return trails or any(self.role(word) in MEDICAL for word in words)

    def lists_of(self, words: Iterable[str]) -> set[str]:
        return {symbol for word in words for symbol in self.lexicon.lists.get(word, ())}

    def is_medical(self, text: str) -> bool:
        pieces = (text[n : n + size] for n in range(len(text)) for size in SIZES[1:])
        return any(self.listed.get(p) == "sounds" or self.role(p) in MEDICAL for p in pieces)

    def role(self, word: str) -> str:
        concept = self.concepts.get(self.lexicon.names.get(word, (word,))[0])
        return concept.role if concept else ""
