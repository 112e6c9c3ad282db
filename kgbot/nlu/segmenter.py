"""Word edges, from a private jieba tokenizer that knows the pack's names."""

import sys
import warnings

from kgbot.pack.model import Lexicon

# jieba would import pkg_resources, which takes 0.2 s, only to open files that it can open without.
UNWANTED = "pkg_resources"
is_hidden = sys.modules.setdefault(UNWANTED, None) is None  # type: ignore[arg-type]
try:
    with warnings.catch_warnings(action="ignore"):  # old escapes
        import jieba
finally:
    if is_hidden:
        del sys.modules[UNWANTED]


class Segmenter:
    def __init__(self, lexicon: Lexicon) -> None:
        # Given its dictionary directly, jieba neither logs nor writes to the shared temp folder.
        self.tokenizer = jieba.Tokenizer()
        self.tokenizer.FREQ = lexicon.dictionary
        self.tokenizer.total = sum(lexicon.dictionary.values())
        self.tokenizer.initialized = True

    def edges(self, text: str) -> list[int]:
        """The likeliest cuts by the dictionary alone, as `cut(text, HMM=False)` finds them."""
        route: dict[int, tuple[float, int]] = {}
        self.tokenizer.calc(text, self.tokenizer.get_DAG(text), route)
        edges = [edge := 0]
        while edge < len(text):
            edges.append(edge := route[edge][1] + 1)
        return edges
