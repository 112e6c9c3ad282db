"""The cues that speak for a span's slot; docs/learning.md says what each means.

A cue is a short text, such as 前字=吃. Spans are many, so those that start with one cell share its
`opening` cues, those that end with it its `closing` cues, and those that hold it its `inner` cues.
What was read is named by its slot or top class, so that the weights outlast edits to the pack.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from kgbot.nlu.acts.phrases import read_phrases
from kgbot.nlu.labelling.lattice import Candidate, Cell, Lattice
from kgbot.nlu.labelling.terms import Term
from kgbot.nlu.matcher import BODY_PARTS
from kgbot.nlu.parsed import Clause
from kgbot.nlu.text import Span
from kgbot.pack.compiling.dictionary import general_words

ALWAYS = "基准值"
EDGE = "|"  # the start or end of a message or clause
FEW_WORDS = 3
USUAL_TERM = 2  # the grade from which a term also tells of its neighbours


class SpanCues(NamedTuple):
    opening: list[list[str]]  # for each cell
    closing: list[list[str]]
    inner: list[list[str]]
    own: list[list[str]]  # for each candidate
    following: list[list[str]]  # for each slot that may have come before, and then for none


class Word(NamedTuple):
    text: str
    tag: str  # jieba's part of speech
    kind: str  # the slot that it is read as, or else that tag's first letter


NO_WORD = Word(EDGE, EDGE, EDGE)


def span_cues(lattice: Lattice, terms: Mapping[str, Term], slots: Sequence[str]) -> SpanCues:
    finder = CueFinder(lattice, terms)
    return SpanCues(
        opening=list(map(finder.opening, lattice.cells)),
        closing=list(map(finder.closing, lattice.cells)),
        inner=list(map(finder.inner, lattice.cells)),
        own=list(map(finder.own, lattice.candidates)),
        following=[*([f"前项={s}", "前项=" + s.partition(".")[0]] for s in slots), ["前项=无"]],
    )


class CueFinder:
    def __init__(self, lattice: Lattice, terms: Mapping[str, Term]) -> None:
        self.speaker, self.terms, self.marks = lattice.speaker, terms, Marks(lattice, terms)
        self.settings = clause_settings(lattice)
        words = words_of(lattice)
        self.starting = {start: word for (start, _), word in words.items()}
        self.ending = {end: word for (_, end), word in words.items()}
        self.written = [EDGE, EDGE, *filter(None, lattice.written), EDGE, EDGE]
        self.counts = [0, *accumulate(map(bool, lattice.written))]

    def around(self, place: int) -> list[str]:
        """Two cells or marks of punctuation on either side."""
        return self.written[self.counts[place] : self.counts[place] + 4]

    def opening(self, cell: Cell) -> list[str]:
        a, b, c, d = self.around(cell.start)
        cues = [f"前二={a}", f"前字={b}", f"首字={c}"]
        cues += f"前两字={a}{b}", f"跨首={b}{c}", f"首两字={c}{d}"
        if word := self.starting.get(cell.start):
            before = self.ending.get(cell.start, NO_WORD)
            cues += f"前词={before.text}", f"前词性={before.tag}"
            cues += f"首词={word.text}", f"首词性={word.tag}", f"跨首类={before.kind}·{word.kind}"
        else:
            cues.append("首在词中")
        return cues + self.marks.opening[cell.start] + self.settings[cell.clause]

    def closing(self, cell: Cell) -> list[str]:
        a, b, c, d = self.around(cell.end)
        cues = [f"末字={b}", f"后字={c}", f"后二={d}"]
        cues += f"末两字={a}{b}", f"跨尾={b}{c}", f"后两字={c}{d}"
        if word := self.ending.get(cell.end):
            after = self.starting.get(cell.end, NO_WORD)
            cues += f"后词={after.text}", f"后词性={after.tag}"
            cues += f"末词={word.text}", f"末词性={word.tag}", f"跨尾类={word.kind}·{after.kind}"
        else:
            cues.append("尾在词中")
        return cues + self.marks.closing[cell.end]

    def inner(self, cell: Cell) -> list[str]:
        cues = [f"含={cell.text}", *self.marks.inner[cell.start]]
        if word := self.starting.get(cell.start):
            cues.append(f"含词性={word.tag}")
        return cues

    def own(self, candidate: Candidate) -> list[str]:
        first, last, (start, end), text = candidate
        cues = [f"本词={text}", f"字数={last - first + 1}"]
        if start in self.starting and end in self.ending:
            kinds = [self.starting[n].kind for n in range(start, end) if n in self.starting]
            cues.append(f"词数={len(kinds)}")
            if len(kinds) <= FEW_WORDS:
                cues.append("词形=" + "·".join(kinds))
            if start not in self.ending and end not in self.starting:
                cues.append(f"整个分句={self.speaker}")
        known = self.marks.exact.get((start, end), [])
        if term := self.terms.get(text):
            known = [*known, f"成数={term.grade}", f"常作={term.usual}"]
        return [*cues, *known, *(self.speaker + cue for cue in known)] if known else cues


def words_of(lattice: Lattice) -> dict[Span, Word]:
    """jieba's words, cut again at the ends of numbers and of the phrases that were read."""
    parsed, general, read = lattice.parsed, general_words(), read_phrases(lattice.parsed)
    edges = set(parsed.edges).union(*read, *(number.span for number in parsed.numbers))
    words = {}
    for _, group in groupby(lattice.cells, attrgetter("clause")):
        cells = list(group)
        starts = [cell.start for cell in cells if cell.start in edges or cell is cells[0]]
        for span in pairwise([*starts, cells[-1].end]):
            text = lattice.text_of(*span)
            tag = general[text][1] if text in general else "数" if text[0] == "<" else "无"
            words[span] = Word(text, tag, read[span].slot if span in read else tag[0])
    return words


def length_of(lattice: Lattice) -> str:
    return f"长度={lattice.speaker}{1 << (len(lattice.parsed.text.folded) + 1).bit_length()}字以内"


def slots_read(clause: Clause) -> list[str]:
    slots = (m.concept.value_slot if m.number else m.concept.slot for m in clause.mentions)
    return sorted(set(filter(None, slots)))


def clause_settings(lattice: Lattice) -> list[list[str]]:
    """For each clause, the cues that all of its spans have."""
    parsed, speaker = lattice.parsed, lattice.speaker
    common = [ALWAYS, f"说话人={speaker}", length_of(lattice), *parsed.expected.prompts]
    read = [slot for clause in parsed.clauses for slot in slots_read(clause)]
    common.append(f"读到几项={speaker}{len(read).bit_length()}")
    common += sorted({"谈到=" + slot.partition(".")[0] for slot in read})
    other = "问句之外" if parsed.is_question else "陈述"
    return [
        [
            *common,
            f"位置={speaker}{'问句' if clause.is_question else other}",
            f"第几句={speaker}{n.bit_length()}",
            *(f"同句={slot}" for slot in slots_read(clause) or ["无"]),
            *sorted({f"同句提示={match.cue.act}" for match in clause.cues if match.cue.act}),
        ]
        for n, clause in enumerate(parsed.clauses)
    ]


class Marks:
    """How a span may lie to what is already known: equal to it, holding, cutting or beside it."""

    def __init__(self, lattice: Lattice, terms: Mapping[str, Term]) -> None:
        self.opening: dict[int, list[str]] = defaultdict(list)
        self.closing: dict[int, list[str]] = defaultdict(list)
        self.inner: dict[int, list[str]] = defaultdict(list)
        self.exact: dict[Span, list[str]] = defaultdict(list)
        for (start, end), mark in dict.fromkeys(known_spans(lattice, terms)):
            self.exact[start, end].append(f"正是={mark}")
            self.inner[start].append(f"含有={mark}")
            self.opening[start].append(f"起于={mark}")
            self.closing[end].append(f"止于={mark}")
            self.opening[end].append(f"紧跟={mark}")
            self.closing[start].append(f"紧接={mark}")
            for place in range(start + 1, end):
                self.opening[place].append(f"首切={mark}")
                self.closing[place].append(f"尾切={mark}")


def known_spans(lattice: Lattice, terms: Mapping[str, Term]) -> Iterator[tuple[Span, str]]:
    parsed = lattice.parsed
    for span, phrase in read_phrases(parsed).items():
        yield span, phrase.slot
    for clause in parsed.clauses:
        for mention in clause.mentions:
            if mention.concept.role != "signal":
                yield mention.pieces[0], mention.concept.family
        yield from ((match.pieces[0], f"提示·{match.cue.effect}") for match in clause.cues)
        yield from ((number.span, f"数·{number.kind}") for number in clause.numbers)
        yield from ((span, "生词") for span in clause.unknown)
    yield from ((span, "部位") for span in parsed.hits.get(BODY_PARTS, ()))
    for candidate in lattice.candidates:
        if (term := terms.get(candidate.text)) and term.grade >= USUAL_TERM:
            yield candidate.span, f"常作·{term.usual}"
