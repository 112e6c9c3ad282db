"""Whether a stretch of text is a slip for a listed word, or means what it says."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from kgbot.nlu.parsed import MEDICAL
from kgbot.nlu.respelling.likelihood import AROUND, Likelihood
from kgbot.nlu.respelling.sounds import Heard
from kgbot.nlu.text import Span
from kgbot.pack.model import Pack

# The lexicon's lists of what counts as evidence.
SOMEONE, ANYONE = "<错字说的人>", "<错字不必说是谁>"
LEAD_INS, TAILS, FIGURATIVE, AS_WRITTEN = "<错字之前>", "<错字之后>", "<不像错字>", "<不是错字>"
DRUG_LEAD_INS, DRUG_TAILS, DOSES = "<错字的药之前>", "<错字的药之后>", "<错字旁的用量>"
BESIDE = 16  # characters on each side of a drug in which its dose is sought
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
SHORT = 3  # characters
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
            return not (heard.swapped or heard.blurs or heard.strays)
        if heard.blurs > (len(heard.word) + 1) // 3 or (heard.swapped and heard.strays):
            return False
        if heard.latin:  # which is no ordinary Chinese, though a character beside it may be
            return not heard.swapped or len(heard.word) > 2
        return self.is_slip(text, heard) if heard.swapped else self.is_broken(text, heard)

    def is_slip(self, text: str, heard: Heard) -> bool:
        start, end, word = heard.start, heard.end, heard.word
        if self.are_synonyms(text[start:end], word):
            return not self.words_around(text, start, end)
        if self.is_read(text, heard):
            return False
        if (surprise := self.oddness(text, heard)) < UNUSUAL:
            return False
        # A short word sounds like too much else: 脚不行 is not 叫不醒, nor 练吗 脸麻.
        changes = len(heard.swapped) + heard.blurs
        is_usual = any(self.likelihood.is_usual(text, place) for place in heard.swapped)
        is_remote = is_usual and changes > 1
        if is_remote and len(word) <= SHORT:
            return False
        if surprise - USUAL * is_usual >= ODD and changes < len(word):
            return True
        is_enough = surprise >= (UNUSUAL if word[2:] else ODD) and self.listed[word] == "sounds"
        return is_enough and not is_remote and self.has_evidence(text, start, end, word)

    def oddness(self, text: str, heard: Heard) -> float:
        """How surprising it is as it is written, less how far it is from the word."""
        first, last = self.core(text, heard)
        return (
            self.likelihood.surprise_in(text, first, last)
            + WHOLE * ((first > heard.start) + (last < heard.end))
            - SWAP * (len(heard.swapped) - 1)
            - BLUR * heard.blurs
            - CUTTING * self.likelihood.cuts_words(text, heard.start, heard.end)
        )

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
        if end - start <= SHORT and AS_WRITTEN in self.lists_of(text[n] for n in heard.swapped):
            return True
        for first, last in self.known_words(text, start - 2 * AROUND, end):
            if any(first <= place < last for place in heard.swapped):
                if (first <= start and end <= last) or AS_WRITTEN in self.lists_of(
                    [text[first:last]]
                ):
                    return True
                is_small_part = start <= first and last <= end and end - start > SHORT
                if text[first:last] in self.lexicon.names and not is_small_part:
                    return True
        return False

    def words_around(self, text: str, start: int, end: int) -> list[Span]:
        """The pack's words that hold this stretch and more."""
        spans = self.known_words(text, start - 2 * AROUND, start + 1)
        return [
            (first, last) for first, last in spans if end <= last and last - first > end - start
        ]

    def known_words(self, text: str, start: int, end: int) -> Iterator[Span]:
        """The pack's words of several characters that begin in this stretch."""
        for first in range(max(start, 0), end):
            for word in self.lexicon.spellings.words_at(text, first):
                yield first, first + len(word)

    def has_evidence(self, text: str, start: int, end: int, word: str) -> bool:
        """A measure has a figure, a drug a dose; or it is said of someone, amid medical words."""
        if self.role(word) == "measure":
            return self.figure.match(text, end) is not None
        before, after = text[max(start - REACH, 0) : start], text[end : end + REACH]
        if not text[start:end].isalpha():  # an emoji
            return self.is_medical(f"{before} {after}")
        if self.role(word) == "treatment" and self.is_dosed(before, after):
            return True
        if not self.leads_in(before, MEDICAL) or not (self.trails(after) or self.trails(word[-1])):
            return False
        said, is_of_anyone = self.lists_of(pieces_of(before)), ANYONE in self.lists_of([word])
        if FIGURATIVE in said or not (SOMEONE in said or is_of_anyone):
            return False
        is_plain = (is_of_anyone and len(word) > 2) or self.follows_someone(before)
        return is_plain or self.is_medical(f"{before} {after}")

    def is_dosed(self, before: str, after: str) -> bool:
        """Whether a drug would stand between these: 干净 in 睡前干净打了二十个单位."""
        leads = DRUG_LEAD_INS in self.lists_of(before[-size:] for size in SIZES)
        trails = DRUG_TAILS in self.lists_of(after[:size] for size in SIZES)
        return (
            (leads or not before[-1:].isalpha())
            and (trails or not after[:1].isalpha() or self.figure.match(after[:2]) is not None)
            and DOSES in self.lists_of(pieces_of(f"{before[-BESIDE:]} {after[:BESIDE]}"))
        )

    def follows_someone(self, before: str, steps: int = 2) -> bool:
        """Whether the text ends with a person, or with one and a word or two: 我爸突然."""
        lasts = [(before[:-size], self.lists_of([before[-size:]])) for size in SIZES]
        return any(
            SOMEONE in lists
            or (steps and LEAD_INS in lists and self.follows_someone(rest, steps - 1))
            for rest, lists in lasts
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
        return not self.medical.isdisjoint(pieces_of(text))

    @cached_property
    def medical(self) -> set[str]:
        named = (w for w in (*self.lexicon.names, *self.concepts) if self.role(w) in MEDICAL)
        listed = (word for word, listing in self.listed.items() if listing == "sounds")
        return {word for word in (*named, *listed) if word[1:]}

    def are_synonyms(self, written: str, word: str) -> bool:
        names = self.lexicon.names
        return written in names and word in names and names[written][0] == names[word][0]

    def role(self, word: str) -> str:
        concept = self.concepts.get(self.lexicon.names.get(word, (word,))[0])
        return concept.role if concept else ""


def pieces_of(text: str) -> list[str]:
    return [text[start : start + size] for size in SIZES for start in range(len(text))]
