"""A text's terms by the pack's thesaurus, which lets three wordings stand for many."""

from collections import defaultdict
from collections.abc import Iterator
from operator import add

from kgbot.nlu.text import Span, places
from kgbot.pack.folding import fold_word
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Pack

TOPIC = "§"  # a meaning's term begins so
WANTED = TOPIC + "问"  # and so, if it is what a question wants to know: 问价钱
LEFT_OUT = TOPIC + "不计"


class Thesaurus:
    def __init__(self, pack: Pack) -> None:
        self.meanings: dict[str, set[str]] = defaultdict(set)
        for name, words in pack.meanings.items():
            for word in words.split():
                self.meanings[fold_word(pack.lexicon.folding, word)].add(TOPIC + name)
        self.lengths = sorted(set(map(len, self.meanings)), reverse=True)

    def words(self, folded: str) -> Iterator[tuple[Span, set[str]]]:
        """Those with a meaning that lie within no other."""
        reached = 0
        for start in range(len(folded)):
            words = (folded[start : start + length] for length in self.lengths)
            word = next(filter(self.meanings.__contains__, words), "")
            if word and start + len(word) > reached:
                reached = start + len(word)
                yield (start, reached), self.meanings[word]

    def terms(self, folded: str) -> set[str]:
        """The meanings of its words, its characters, and their pairs."""
        words = list(self.words(folded))
        blanks = set(places(span for span, meanings in words if LEFT_OUT in meanings))
        cells = [" " if place in blanks else cell for place, cell in enumerate(folded)]
        terms = set(filter(str.isalpha, (*cells, *map(add, cells, cells[1:]))))
        return terms.union(*(meanings for _, meanings in words)) - {LEFT_OUT}


@per_pack
def thesaurus(pack: Pack) -> Thesaurus:
    return Thesaurus(pack)
