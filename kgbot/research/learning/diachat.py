"""Mine Diachat dialogues for slot terms, and for the cues that choose phrases, slots and acts."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from kgbot.nlu.acts.cues import EDGE_FIELDS, SLOT_FIELDS, SPEAKERS, spelt
from kgbot.nlu.acts.phrases import Phrase, TermFinder, all_phrases, term_of
from kgbot.nlu.acts.weighing import CLAUSE, EDGES, SLOTS, TERMS, TURN, Scales
from kgbot.nlu.text import Span
from kgbot.nlu.understanding import Reader
from kgbot.pack.compiling.tallies import tally_line
from kgbot.pack.model import KEEP, Tallies, Tally, Where
from kgbot.research.learning.corpus import DiachatDialogue
from kgbot.research.learning.diachat_labels import Example, read_examples
from kgbot.research.learning.weights import Case, Line, fit
from kgbot.research.learning.writer import PackFile, compile_base

LONGEST_TERM = 8  # a number counts as one character
LONGEST_LONE_TERM = 5  # of those that filled a slot only once
MIN_PRECISION = 0.08
PENALTIES = {EDGES: 2.5, SLOTS: 1.5, CLAUSE: 2, TURN: 2}
NUMBER = re.compile(r"<[^<>]+>")
PUNCTUATION = re.compile(r"[\s,。;!?]")

HEADING = """由 kgbot learn terms 从 Diachat 格式的对话统计得出，写法见 docs/pack-format.md。
只用来标注对话行为和槽位，不影响任何回复。
每行是：线索 ×见到的次数 → 标签 权重 (见到这条线索时，这个标签占的比例)。
"""
FILES = {
    "slot-terms": ("填过槽位的词，权重就是填这个槽位的次数。", [TERMS]),
    "slot-cues": ("一段话算不算槽位值，又属于哪个槽位：把各条线索的权重相加。", [EDGES, SLOTS]),
    "act-cues": (
        "分句里的槽位属于哪个对话行为，整句话有哪些对话行为：把各条线索的权重相加。",
        [speaker + part for speaker in SPEAKERS.values() for part in (CLAUSE, TURN)],
    ),
}

Tables = dict[str, dict[str, Line]]


def learn_diachat(
    dialogues: Sequence[DiachatDialogue], extends: str, progress: Callable[[str], None]
) -> list[PackFile]:
    """No files, if the dialogues are too few to show anything."""
    labelled = sum(one.is_labelled for dialogue in dialogues for one in dialogue.utterances)
    progress(f"读 {labelled} 句标注过的话")
    reader = Reader(compile_base(extends))
    tables = mine(list(read_examples(reader, dialogues)), progress)
    files = []
    for name, (comment, parts) in FILES.items():
        if written := {part: lines(tables[part]) for part in parts if tables.get(part)}:
            path = f"lexicons/mined/{name}.yaml"
            files.append(PackFile(path, HEADING + comment, {"tallies": written}, block=True))
    return files


def lines(table: dict[str, Line]) -> list[str]:
    """Grouped by the label that each speaks for most, the commonest first."""
    order = sorted(table, key=lambda cue: (table[cue].votes[0][0], -table[cue].seen, cue))
    return [tally_line(cue, *table[cue]) for cue in order]


def mine(examples: list[Example], progress: Callable[[str], None]) -> Tables:
    """Each table is fitted to what the ones before it choose."""
    progress("统计槽位词和它们的边界")
    counts = TermCounts(examples)
    phrases = {example: counts.phrases(example) for example in examples}
    tables = {TERMS: counts.table()}
    cases = [case for example in examples for case in edge_cases(example, phrases[example])]
    tables[EDGES] = fit(cases, PENALTIES[EDGES], exclusive=False)
    if not tables[EDGES]:
        return {}

    progress("统计各个槽位的线索")
    scales = Scales(as_tallies(tables))
    chosen = {example: scales.choose(example.cues, phrases[example]) for example in examples}
    cases = [case for e in examples for case in slot_cases(e, phrases[e], chosen[e])]
    tables[SLOTS] = fit(cases, PENALTIES[SLOTS], exclusive=True)
    if not tables[SLOTS]:
        return {}

    scales = Scales(as_tallies(tables))
    for example in examples:
        scales.name_slots(example.cues, chosen[example])
    for speaker in SPEAKERS.values():
        progress(f"统计{speaker}的对话行为")
        own = [example for example in examples if example.cues.speaker == speaker]
        cases = [case for example in own for case in clause_cases(example, chosen[example])]
        tables[speaker + CLAUSE] = fit(cases, PENALTIES[CLAUSE], exclusive=True)
        cases = [(e.cues.of_turn(e.cues.by_clause(chosen[e])), e.turn) for e in own]
        tables[speaker + TURN] = fit(cases, PENALTIES[TURN], exclusive=False)
    return tables


def as_tallies(tables: Tables) -> dict[str, Tallies]:
    return {
        name: {
            cue: Tally(
                line.seen, {label: weight for label, weight, _ in line.votes}, Where(name, 0)
            )
            for cue, line in table.items()
        }
        for name, table in tables.items()
    }


class TermCounts:
    """How often each labelled value occurs, and which slots it fills, dialogue by dialogue."""

    def __init__(self, examples: list[Example]) -> None:
        self.fills: dict[str, Counter[str]] = defaultdict(Counter)
        self.own_fills: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
        self.seen: Counter[str] = Counter()
        self.own_seen: Counter[tuple[int, str]] = Counter()
        values = {e.cues.shape.of(*span) for e in examples for span in e.slots}
        finder = TermFinder({v: v for v in values if v and not PUNCTUATION.search(v)})
        self.found = {example: list(finder.find(example.cues.shape)) for example in examples}
        for example, found in self.found.items():
            for span, term in found:
                self.seen[term] += 1
                self.own_seen[example.dialogue, term] += 1
                if slot := example.slots.get(span):
                    self.fills[term][slot] += 1
                    self.own_fills[example.dialogue, term][slot] += 1

    def table(self) -> dict[str, Line]:
        return {
            term: Line(self.seen[term], [(slot, n, n) for slot, n in fills.most_common()])
            for term, fills in self.fills.items()
            if is_term(term, fills.total(), self.seen[term])
        }

    def phrases(self, example: Example) -> list[Phrase]:
        """As in a dialogue not seen before: its own labels do not vouch for its terms."""
        terms = []
        for span, term in self.found[example]:
            fills = self.fills[term] - self.own_fills[example.dialogue, term]
            seen = self.seen[term] - self.own_seen[example.dialogue, term]
            if is_term(term, fills.total(), seen):
                terms.append((span, term_of(seen, fills)))
        return all_phrases(example.cues.parsed, terms)


def is_term(term: str, filled: int, seen: int) -> bool:
    longest = LONGEST_TERM if filled > 1 else LONGEST_LONE_TERM
    return len(NUMBER.sub("#", term)) <= longest and filled / (seen + 1) >= MIN_PRECISION


def span_of(phrase: Phrase) -> Span:
    return phrase.start, phrase.end


def edge_cases(example: Example, phrases: list[Phrase]) -> Iterator[Case]:
    for phrase, row in zip(phrases, example.cues.of_edges(phrases), strict=True):
        yield spelt(EDGE_FIELDS, row), [KEEP] if span_of(phrase) in example.slots else []


def slot_cases(example: Example, phrases: list[Phrase], chosen: list[Phrase]) -> Iterator[Case]:
    """A right phrase is seen among those that were chosen, or else among the right ones."""
    right = sorted((p for p in phrases if span_of(p) in example.slots), key=span_of)
    for phrase in right:
        among = chosen if phrase in chosen else right
        row, others = example.cues.of_slot(among, among.index(phrase))
        yield [*spelt(SLOT_FIELDS, row), *others], [example.slots[span_of(phrase)]]


def clause_cases(example: Example, chosen: list[Phrase]) -> Iterator[Case]:
    acts: dict[int, Counter[str]] = defaultdict(Counter)
    for (start, _), act in example.acts.items():
        acts[example.cues.clause_at[start]][act] += 1
    filled = example.cues.by_clause(chosen)
    for n, counts in acts.items():
        yield example.cues.of_clause(n, filled), [counts.most_common(1)[0][0]]
