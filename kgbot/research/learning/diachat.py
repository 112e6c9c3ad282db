"""Mine Diachat dialogues for slot terms, and for the weights that choose spans, slots and acts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from kgbot.nlu.acts.phrases import Phrase
from kgbot.nlu.labelling.act_cues import ActCues
from kgbot.nlu.labelling.lattice import BLANK, Candidate
from kgbot.nlu.labelling.span_cues import span_cues
from kgbot.nlu.labelling.terms import Term, term_of
from kgbot.nlu.understanding import Reader
from kgbot.pack.compiling.tallies import tally_line
from kgbot.pack.labelling import ACT_TABLES, PHRASE_ACTS, SPANS, SPEAKERS, TERMS, TURN_ACTS
from kgbot.research.learning.corpus import DiachatDialogue
from kgbot.research.learning.diachat_labels import Example, read_examples
from kgbot.research.learning.lessons import fit_acts, fit_spans
from kgbot.research.learning.weights import MIN_LABELLED, Line, fit
from kgbot.research.learning.writer import PackFile, compile_base

LONGEST_TERM = 8  # cells
LONGEST_LONE_TERM = 5  # of those that filled a slot only once
MIN_PRECISION = 0.08
TURN_PENALTY = 2.5

HEADING = """由 kgbot learn terms 从 Diachat 格式的对话统计得出，写法见 docs/learning.md。
只用来标注对话行为和槽位，不影响任何回复。
每行是：线索 ×见到的次数 → 标签 权重 (见到这条线索时，这个标签占的比例)。
"""
FILES = {
    "slot-terms": ("填过槽位的词，权重就是填这个槽位的次数。", [TERMS]),
    "slot-cues": (
        "一段话填哪个槽位：把各条线索的权重相加。“饮食.时间”还要加上“取”“饮食”“*.时间”的权重。",
        [SPANS],
    ),
    "act-cues": (
        "分句里的槽位属于哪个对话行为，整句话有哪些对话行为：把各条线索的权重相加。",
        ACT_TABLES,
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
    examples = [example for example in read_examples(reader, dialogues) if example.lattice.cells]
    tables = mine(examples, sorted(reader.pack.ontology.slots), progress)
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


def mine(examples: list[Example], slots: list[str], progress: Callable[[str], None]) -> Tables:
    if sum(len(example.slots) for example in examples) < MIN_LABELLED:
        return {}
    progress("统计槽位词，拟合各个槽位的线索")
    counts = TermCounts(examples)
    corpus = [
        (e.lattice, span_cues(e.lattice, counts.terms_for(e), slots), e.slots) for e in examples
    ]
    tables = {TERMS: counts.table(), SPANS: fit_spans(corpus, slots)}
    for speaker in SPEAKERS.values():
        progress(f"拟合{speaker}的对话行为")
        own = [(e, ActCues(e.lattice)) for e in examples if e.lattice.speaker == speaker]
        phrases = [
            (cues.of_phrase(Phrase(*span, slot)), example.acts[span])
            for example, cues in own
            for span, slot in example.slots.items()
        ]
        turns = [(cues.of_turn(), example.turn) for example, cues in own]
        tables[speaker + PHRASE_ACTS] = fit_acts(phrases)
        tables[speaker + TURN_ACTS] = fit(turns, TURN_PENALTY, exclusive=False)
    return tables


class TermCounts:
    """How often each labelled value occurs, and which slots it fills, dialogue by dialogue."""

    def __init__(self, examples: list[Example]) -> None:
        self.fills: dict[str, Counter[str]] = defaultdict(Counter)
        self.own_fills: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
        self.seen: Counter[str] = Counter()
        self.own_seen: Counter[tuple[int, str]] = Counter()
        self.values = {e.lattice.text_of(*span) for e in examples for span in e.slots}
        self.sizes: dict[str, int] = {}
        for example in examples:
            for first, last, span, text in self.values_in(example):
                self.sizes[text] = last - first + 1
                self.seen[text] += 1
                self.own_seen[example.dialogue, text] += 1
                if slot := example.slots.get(span):
                    self.fills[text][slot] += 1
                    self.own_fills[example.dialogue, text][slot] += 1

    def values_in(self, example: Example) -> list[Candidate]:
        found = (c for c in example.lattice.candidates if c.text in self.values)
        return [candidate for candidate in found if BLANK not in candidate.text]

    def is_term(self, text: str, filled: int, seen: int) -> bool:
        longest = LONGEST_TERM if filled > 1 else LONGEST_LONE_TERM
        return self.sizes[text] <= longest and filled / (seen + 1) >= MIN_PRECISION

    def table(self) -> dict[str, Line]:
        return {
            text: Line(self.seen[text], [(slot, n, n) for slot, n in fills.most_common()])
            for text, fills in self.fills.items()
            if self.is_term(text, fills.total(), self.seen[text])
        }

    def terms_for(self, example: Example) -> dict[str, Term]:
        """As in a dialogue not seen before: its own labels do not vouch for its terms."""
        terms = {}
        for *_, text in self.values_in(example):
            fills = self.fills[text] - self.own_fills[example.dialogue, text]
            seen = self.seen[text] - self.own_seen[example.dialogue, text]
            if self.is_term(text, fills.total(), seen):
                terms[text] = term_of(seen, fills)
        return terms
