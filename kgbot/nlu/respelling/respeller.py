"""Choose among a text's possible respellings, and make them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import add

from msgspec.structs import replace

from kgbot.nlu.respelling.judging import AS_WRITTEN, Judge
from kgbot.nlu.respelling.sounds import Ear, Heard, latin_words
from kgbot.nlu.text import Edit, Text, edited
from kgbot.pack.folding import EMOJI
from kgbot.pack.model import Pack

SPACER = r"(?:\[[一-鿿]{1,4}\]|[ .·*/_|~-]){1,4}"
SPELT_OUT = re.compile(rf"(?<![一-鿿\[])(?:[一-鿿]{SPACER}){{3,}}[一-鿿](?![一-鿿])")  # 我 妈 晕 了
SPACERS = re.compile(SPACER)
LABELLED = re.compile(r"[ :=#%)]*\d")
SPACED_FIGURE = re.compile(r"(?<=[a-z]) \d")


class Respeller:
    def __init__(self, pack: Pack) -> None:
        self.lexicon, respellings = pack.lexicon, pack.lexicon.respellings
        self.table, self.doubtful = respellings.table, respellings.doubtful
        self.ear, self.judge = Ear(respellings), Judge(pack)
        self.lengths: dict[str, set[int]] = defaultdict(set)
        for spelling in self.table:
            self.lengths[spelling[:2]].add(len(spelling))

    def respell(self, text: Text) -> Text:
        by_table, by_sound = list(self.by_table(text)), list(self.by_sound(text))
        edits = [*by_table, *by_sound, *spacers(text.folded)]
        if all(text.folded[edit.start : edit.end] == edit.word for edit in edits):
            return text
        if len(letters(text, by_table)) >= len(letters(text, by_sound)):  # `he` is English here
            words = (edit for edit in by_sound if self.judge.listed[edit.word] != "pinyin")
            edits = longest([*by_table, *words], spacers(text.folded))
        else:
            edits = longest([*by_sound, *by_table], spacers(text.folded))
        edits = [edit for edit in edits if text.folded[edit.start : edit.end] != edit.word]
        respelt = edited(text, closed_up(text.folded, self.in_company(text, edits)))
        return respelt if text.is_chinese or self.judge.is_medical(respelt.folded) else text

    def by_sound(self, text: Text) -> Iterator[Edit]:
        """A word that is spelt rightly is among them, to keep its place from shorter ones."""
        folded, rivals = text.folded, defaultdict(list)
        for heard in self.ear.hear(text):
            if folded[heard.start : heard.end] == heard.word:
                yield Edit(heard.start, heard.end, heard.word)
            elif not self.is_two_names(folded, heard) and self.judge.accepts(folded, heard):
                rivals[heard.start, heard.end].append(heard)
        for (start, end), alike in rivals.items():
            best = min(alike, key=distance)
            named = (self.lexicon.names.get(h.word) for h in alike if distance(h) == distance(best))
            if len({entry[0] for entry in named if entry}) < 2:  # never a guess between two drugs
                yield Edit(start, end, best.word, bool(best.swapped))

    def is_two_names(self, text: str, heard: Heard) -> bool:
        """缬沙坦 氨氯地平 is two drugs, and no spelling of the tablet that holds both."""
        parts = text[heard.start : heard.end].split()
        return len(parts) > 1 and all(part in self.lexicon.names for part in parts)

    def by_table(self, text: Text) -> Iterator[Edit]:
        folded, lengths = text.folded, self.lengths
        found = {(n, n + 1) for n, character in enumerate(folded) if character in lengths}
        found.update(
            (start, start + length)
            for start, pair in enumerate(map(add, folded, folded[1:]))
            if pair in lengths
            for length in lengths[pair]
            if start + length <= len(folded) and folded[start : start + length] in self.table
        )
        if not found:
            return
        inside = {n for start, end in latin_words(text) for n in range(start + 1, end)}
        for start, end in sorted(found):
            if start in inside or end in inside:
                continue
            written = folded[start:end]
            word, is_doubtful = self.table[written], written in self.doubtful
            if not written.isascii() and not self.stands_apart(folded, start, end, word):
                continue
            if not is_doubtful or self.judge.has_evidence(folded, start, end, word):
                yield Edit(start, end, word, is_doubtful)

    def stands_apart(self, text: str, start: int, end: int, word: str) -> bool:
        """It is no piece of a general word, nor of one that the pack reads only as it is."""
        around = self.judge.words_around(text, start, end)
        if text[start:end] in self.doubtful:
            is_free = AS_WRITTEN not in self.judge.lists_of(text[a:b] for a, b in around)
        else:
            known = self.lexicon.spellings
            is_free = all(text[a:start] + word + text[end:b] in known for a, b in around)
        return is_free and not self.judge.likelihood.cuts_words(text, start, end)

    def in_company(self, text: Text, edits: list[Edit]) -> Iterator[Edit]:
        """Without those that take a syllable of an unknown word, or a lone word that is read."""
        taken = letters(text, edits)
        words = (range(*span) for span in latin_words(text))
        half_read = {place for word in words if not taken.issuperset(word) for place in word}
        for edit in edits:
            is_alone = edit.start in taken and taken.isdisjoint((edit.start - 1, edit.end))
            if edit.start in half_read and len(edit.word) == 1:
                continue
            if not (is_alone and self.is_read(text.folded, edit)):
                yield edit

    def is_read(self, text: str, edit: Edit) -> bool:
        """As a meter's low is, the a of 维生素a, or the label in a report's BA 0.5."""
        lexicon, written = self.lexicon, text[edit.start : edit.end]
        if self.judge.are_synonyms(written, edit.word):
            return False
        if not edit.word or (not edit.word[1:] and LABELLED.match(text, edit.end)):
            return True
        around = (text[a:b] for a, b in self.judge.words_around(text, edit.start, edit.end))
        is_measured = written in lexicon.units or written in lexicon.values or not written[1:]
        return is_measured or any(word in lexicon.names for word in (written, *around))


def closed_up(text: str, edits: Iterable[Edit]) -> Iterator[Edit]:
    """Folding keeps a space between a Latin word and a figure. After Chinese it would cut."""
    last, done = "", 0
    for edit in edits:
        last = (last + text[done : edit.start] + edit.word)[-1:]
        is_spaced = SPACED_FIGURE.match(text, edit.end) is not None and not last.isascii()
        done = edit.end + is_spaced
        yield replace(edit, end=done)


def distance(heard: Heard) -> tuple[int, int]:
    return heard.blurs, len(heard.swapped)


def letters(text: Text, edits: Iterable[Edit]) -> set[int]:
    """The places of the Latin letters that these edits take up."""
    return {n for e in edits for n in range(e.start, e.end) if "a" <= text.folded[n] <= "z"}


def spacers(text: str) -> Iterator[Edit]:
    """What parts the characters of a phrase that is spelt out, and emoji that stand for nothing."""
    for phrase in SPELT_OUT.finditer(text):
        for spacer in SPACERS.finditer(text, *phrase.span()):
            yield Edit(*spacer.span(), "")
    for emoji in EMOJI.finditer(text):
        start, end = emoji.span()
        parts = text[start - 1 : start].isascii() == text[end : end + 1].isascii()
        yield Edit(start, end, " " * parts)


def longest(edits: list[Edit], others: Iterable[Edit]) -> list[Edit]:
    """In order, with none overlapping. Of two that are as long, the earlier in the list wins."""
    taken: set[int] = set()
    chosen = []
    for edit in (*sorted(edits, key=lambda edit: edit.start - edit.end), *others):
        if taken.isdisjoint(places := range(edit.start, edit.end)):
            taken.update(places)
            chosen.append(edit)
    return sorted(chosen, key=lambda edit: edit.start)
