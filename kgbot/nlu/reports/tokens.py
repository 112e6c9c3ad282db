"""Cut a message into the pieces that a lab report is made of."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from kgbot.nlu.text import Text
from kgbot.pack.model import Pack

Kind = Literal[
    "name", "word", "affix", "number", "limit", "range", "grade", "unit", "flag", "filler",
    "field", "gap", "line",
]  # fmt: skip

ANY_SPECIMEN = (
    "化验单"  # <化验单·血钾> holds that test's words, and <尿液·尿糖> those under a heading
)
HEADINGS = "<列名>"
LISTS: dict[str, Kind] = {
    "<单上偏高>": "flag", "<单上偏低>": "flag", "<单上异常>": "flag", "<单上单位>": "unit",
    "<行名前后>": "affix", "<行内虚字>": "filler", "<单头栏目>": "field", HEADINGS: "filler",
}  # fmt: skip
FIGURE = r"\d+(?:\ ?\.\ ?\d+(?![.\d])|\.\d+)?"
SHAPES = re.compile(
    rf"""(?P<line>\n)
    |(?P<word>\d{{2,4}}(?P<mark>[-/.])\d\d?(?P=mark)\d\d?(?![\d.])|\d\d?:\d\d(?![\d.]))
    |(?P<range>-?{FIGURE}%?\ ?(?:[-~—–一至到]\ ?){{1,2}}\+?{FIGURE})
    |(?P<limit>[<>≤≥≦≧]=?\ ?{FIGURE})
    |(?P<number>{FIGURE})
    |(?P<unit>[a-zμ][a-zμ1]*/(?:[dmuμ]?l|k?g|m?mol|min|24h|[hd])(?![a-z]))""",
    re.VERBOSE,
)
NUMBER = re.compile(f"(?P<number>{FIGURE})")
LATIN = re.compile(r"[a-z]+")
SHORTEST_LATIN_WORD = 3


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int  # in the folded text
    end: int
    is_spaced: bool  # from the token before it
    is_heading: bool  # it may head a column
    is_time: bool  # it names no test, only when one was taken


class Tokeniser:
    def __init__(self, pack: Pack) -> None:
        lexicon, concepts = pack.lexicon, pack.ontology.concepts
        self.lists = lexicon.lists
        # A word's meanings, each with the specimen under whose heading it holds.
        self.meanings: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self.kinds: dict[str, Kind] = {
            word: "unit" for word, unit in lexicon.units.items() if set("/%") & {*unit.base, *word}
        }
        for word, (name, _) in lexicon.names.items():
            concept = concepts.get(name)
            if concept and concept.scales and pack.settings.lab_test in concept.kinds:
                self.meanings[word].append((ANY_SPECIMEN, name))
                self.kinds[word] = "name"
        self.grades: dict[str, str] = {}  # to the word of the lexicon's `values`
        for word, symbols in lexicon.lists.items():
            for symbol in symbols:
                specimen, dot, name = symbol[1:-1].partition("·")
                if dot and name in concepts:
                    self.meanings[word].append((specimen, name))
                    self.kinds[word] = "name"
                elif dot and name in lexicon.values:
                    self.grades[word], self.kinds[word] = name, "grade"
                elif symbol in LISTS:
                    self.kinds.setdefault(word, LISTS[symbol])
        self.specimens = {meaning for meanings in self.meanings.values() for meaning in meanings}
        self.times = {
            word
            for word, meanings in self.meanings.items()
            if all(concepts[name].role == "tag" for _, name in meanings)
        }
        self.beginnings = {word[:n] for word in self.kinds for n in range(1, len(word) + 1)}

    def tokens(self, text: Text) -> Iterator[Token]:
        """Folding has dropped some spaces, which part the cells here."""
        places = [n for n in range(len(text.folded)) for _ in range(1 + (n in text.pauses))]
        spaced = "".join(" " * (n in text.pauses) + c for n, c in enumerate(text.folded))
        position = 0
        while position < len(spaced):
            if spaced[position] == " ":
                position += 1
                continue
            kind, end = self.piece_at(spaced, position)
            start, written = places[position], spaced[position:end].replace(" ", "")
            is_spaced = not start or text.offsets[start] - text.offsets[start - 1] > 1
            is_spaced |= spaced[position - 1] == " "
            is_heading = HEADINGS in self.lists.get(written, ())
            is_time = written in self.times
            yield Token(kind, written, start, places[end - 1] + 1, is_spaced, is_heading, is_time)
            position = end

    def piece_at(self, text: str, start: int) -> tuple[Kind, int]:
        """The longer of a listed word and a shape; else a Latin word or one character."""
        word, end = self.word_at(text, start)
        shape = SHAPES.match(text, start)
        if shape and shape["range"] and not is_a_range(shape[0]):
            shape = NUMBER.match(text, start)
        if shape and shape.end() > end:
            kind: Kind = shape.lastgroup  # type: ignore[assignment]
            return kind, shape.end()
        if word:
            return self.kinds[word], end
        latin = LATIN.match(text, start)
        return "word" if text[start].isalnum() else "gap", latin.end() if latin else start + 1

    def word_at(self, text: str, start: int) -> tuple[str, int]:
        """Spaces may stand inside it, as OCR puts them, but not between lone Latin letters."""
        found, word = ("", start), ""
        for end in range(start + 1, len(text) + 1):
            character, following = text[end - 1], text[end : end + 1]
            is_phrase = len(word) >= SHORTEST_LATIN_WORD and following.isalpha()  # uric acid
            if character == " " and (is_phrase or not is_one_run(word[-1], following)):
                continue
            if (word := word + character) not in self.beginnings:
                break
            is_cut = character.isdigit() and (following.isdigit() or following == ".")
            is_cut |= bool(following and LATIN.fullmatch(character + following))
            if word in self.kinds and not is_cut:
                found = word, end
        return found


def is_one_run(first: str, second: str) -> bool:
    return (first + second).isascii() and (first + second).isalnum()


def is_a_range(written: str) -> bool:
    """It rises. The first dash of -3.5-5.3 is an empty cell, but that of -3~3 is a minus sign."""
    low, high = (float(end.replace(" ", "")) for end in re.findall(FIGURE, written))
    return low == high if written.startswith("-") else low < high
