"""Index every literal word of the lexicon, so that a message's words are found by look-up."""

from collections.abc import Iterable

from kgbot.pack.model import Spellings, Step
from kgbot.pack.patterns import is_word

FEW = 12  # a step with more spellings than this names them as one set


class SpellingIndex:
    def __init__(self, base: Spellings) -> None:
        self.words, self.lengths = dict(base.words), dict(base.lengths)
        self.groups = base.groups
        self.first_set = base.sets
        self.sets: dict[frozenset[str], str] = {}

    def add(self, words: Iterable[str]) -> None:
        for word in words:
            if word not in self.words:
                self.words[word] = 0
                lengths = self.lengths.get(word[:2], ())
                if len(word) > 1 and len(word) not in lengths:
                    self.lengths[word[:2]] = (*lengths, len(word))

    def shortened(self, step: Step) -> Step:
        """The step, with its words indexed and, if they are many, replaced by their set's name."""
        words = frozenset(filter(is_word, step.symbols))
        if words not in self.sets:
            self.add(words)
            if len(words) <= FEW:
                return step
            # Messages are folded to lower case, so no word of theirs is such a name.
            self.sets[words] = f"W{self.first_set + len(self.sets)}"
        return Step(step.gap, step.symbols - words | {self.sets[words]})

    def compile(self) -> Spellings:
        groups = list(self.groups)
        for words, name in self.sets.items():
            moves: dict[int, int] = {}
            for word in words:
                if (old := self.words[word]) not in moves:
                    moves[old] = len(groups)
                    groups.append((*groups[old], name))
                self.words[word] = moves[old]
        return Spellings(self.words, tuple(groups), self.lengths, self.first_set + len(self.sets))
