"""The pack's relatives, under any word that chat knows for them: 母亲 is 妈妈."""

from functools import cache

from kgbot.nlu.parsed import PRONOUN, SPEAKER
from kgbot.nlu.scanner import Scanner
from kgbot.pack.model import Pack
from kgbot.records.importing.words import WORDS

LONGEST_NAME = 8


class Family:
    def __init__(self, pack: Pack) -> None:
        self.known = sorted({c.person for c in pack.lexicon.cues.values()} - {"", PRONOUN, SPEAKER})
        self.scanner = Scanner(pack)
        self.words_in, self.called = cache(self.find_words), cache(self.find_called)

    def find_words(self, text: str) -> dict[str, str]:
        if text.isascii():
            return {}
        parsed = self.scanner.scan(text)
        cues = (match for clause in parsed.clauses for match in clause.cues)
        found = {parsed.text.folded[m.start : m.end]: m.cue.person for m in cues}
        found |= {name: name for name in self.known if name in text}
        return {word: name for word, name in found.items() if name in (*self.known, SPEAKER)}

    def named_in(self, caption: str) -> str:
        return next((name for name in self.words_in(caption).values() if name != SPEAKER), "")

    def find_called(self, cell: str) -> str:
        """The person, if the cell says no more than who."""
        word = WORDS.around_subject.sub("", cell).strip(" :")
        return self.words_in(word).get(word, "") if len(word) <= LONGEST_NAME else ""
