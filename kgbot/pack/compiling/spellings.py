"""Index every literal word of the lexicon, so that a message's words are found by look-up."""

from collections.abc import Iterable

from kgbot.pack.model import Step
from kgbot.pack.patterns import is_word
from kgbot.pack.spellings import Spellings, Words, bundled, unbundled

FEW = 12  # a step with more spellings than this names them as one set


class Opened(dict[str, Words]):
    """Copies of the words that start with two characters; "" has the words of one."""

    def __init__(self, base: Spellings) -> None:
        self.bundles, self[""] = base.bundles, dict(base.characters)

    def __missing__(self, pair: str) -> Words:
        if len(pair) < 2:
            return self[""]
        words = self[pair] = unbundled(pair, self.bundles[pair]) if pair in self.bundles else {}
        return words


class SpellingIndex:
    def __init__(self, base: Spellings) -> None:
        self.base, self.opened = base, Opened(base)
        self.sets: dict[frozenset[str], str] = {}

    def add(self, words: Iterable[str]) -> None:
        for word in words:
            self.opened[word[:2]].setdefault(word, 0)

    def shortened(self, step: Step) -> Step:
        """The step, with its words indexed and, if they are many, replaced by their set's name."""
        words = frozenset(filter(is_word, step.symbols))
        if len(words) <= FEW:
            self.add(words)
            return step
        # Messages are folded to lower case, so no word of theirs is such a name.
        name = self.sets.setdefault(words, f"W{self.base.sets + len(self.sets)}")
        return Step(step.gap, step.symbols - words | {name})

    def compile(self) -> Spellings:
        groups = list(self.base.groups)
        for words, name in self.sets.items():
            moves: dict[int, int] = {}
            for word in words:
                group_of = self.opened[word[:2]]
                if (old := group_of.get(word, 0)) not in moves:
                    moves[old] = len(groups)
                    groups.append((*groups[old], name))
                group_of[word] = moves[old]
        bundles = {pair: bundled(words) for pair, words in self.opened.items() if pair}
        sets = self.base.sets + len(self.sets)
        return Spellings(self.opened[""], self.base.bundles | bundles, tuple(groups), sets)
