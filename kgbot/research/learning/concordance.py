"""Where a candidate pattern would match in a corpus, by the engine's own scanner and matcher."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from kgbot.nlu.context import Scopes, landings
from kgbot.nlu.matcher import BODY_PARTS, Matcher
from kgbot.nlu.parsed import Parsed
from kgbot.nlu.scanner import Scanner, clause_by_place, is_own_word
from kgbot.nlu.segmenter import Segmenter
from kgbot.nlu.text import fold, folding_by
from kgbot.pack.compiling.spellings import SpellingIndex
from kgbot.pack.folding import CHINESE
from kgbot.pack.model import Pack, Pattern, Where
from kgbot.pack.patterns import parse_pattern

LONGEST_PIECE = 4
RAREST_PIECE = 3  # texts

Texts = int  # a set of texts: bit n stands for text n
Places = int  # a set of places in one text, likewise

EVERY_TEXT: Texts = -1


def bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


def members(texts: Texts) -> Iterator[int]:
    return (one.start() for one in re.finditer("1", f"{texts:b}"[::-1]))


def pieces_of(text: str, edges: Sequence[int] = ()) -> set[str]:
    """The text's characters, and its short runs of them: of whole words, if edges are given."""
    edges = edges or range(len(text) + 1)
    runs = (
        text[start:end]
        for n, start in enumerate(edges, start=1)
        for end in edges[n : n + LONGEST_PIECE]
        if end - start <= LONGEST_PIECE
    )
    return set(filter(CHINESE.fullmatch, (*text, *runs)))


class Line:
    """One scanned text."""

    def __init__(self, parsed: Parsed) -> None:
        self.edges = set(parsed.edges)
        self.matcher = Matcher(parsed.hits, clause_by_place(parsed))
        denials = [m for m in parsed.with_effect("denied") if m.cue.reach != "previous"]
        self.denied = {place for m in denials for place in landings(m.end, Scopes(parsed).light)}

    def matches(self, pattern: Pattern) -> list[Places]:
        """The places of each match; but for a blocker, only of those that are not denied."""
        return [
            sum((1 << end) - (1 << start) for start, end in chain)
            for chain in self.matcher.chains(pattern.steps)
            if pattern.blocks
            or (
                is_own_word(pattern, chain, self.edges)
                and self.denied.isdisjoint(start for start, _ in chain)
            )
        ]


class Concordance:
    """Patterns are built from pieces: frequent words, the names' own parts, and word lists."""

    def __init__(self, base: Pack, texts: Sequence[str], names: Collection[str]) -> None:
        lexicon = base.lexicon
        segmenter = Segmenter(lexicon)
        folding = folding_by(lexicon.folding)
        folded = (fold(text, folding).folded for text in texts)
        counts = Counter(p for text in folded for p in pieces_of(text, segmenter.edges(text)))
        pieces = {piece for piece, count in counts.items() if count >= RAREST_PIECE}
        named = {piece for name in names for piece in (name, *pieces_of(name))}
        pieces |= named
        index = SpellingIndex(lexicon.spellings)
        index.add(pieces)
        widened = replace(lexicon, spellings=index.compile())
        scanner = Scanner(replace(base, lexicon=widened))
        self.lists = lexicon.lists
        pieces.update(*(ls for word, ls in self.lists.items() if word in named or BODY_PARTS in ls))
        self.lines = [Line(scanner.scan(text)) for text in texts]
        holders = defaultdict(list)
        for number, line in enumerate(self.lines):
            for piece in line.matcher.present & pieces:
                holders[piece].append(number)
        self.holders = {piece: bits(holders[piece]) for piece in sorted(holders)}
        self.find = cache(self.search)

    def search(
        self, text: str, within: Texts = EVERY_TEXT, blocks: bool = False
    ) -> dict[int, list[Places]]:
        """The matches of a pattern, by text."""
        (steps,) = parse_pattern(text, str)
        pattern = Pattern("", steps, blocks, Where("", 0))
        for (piece,) in (step.symbols for step in steps):
            within &= self.holders.get(piece, 0)
        return {n: found for n in members(within) if (found := self.lines[n].matches(pattern))}
