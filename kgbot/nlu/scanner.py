"""Find a message's names, numbers, clauses, patterns and unknown words."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations, pairwise
from operator import add, attrgetter

from kgbot.nlu.figures.numbers import Number, NumberReader
from kgbot.nlu.layout import blanked, lead_ins, list_markers
from kgbot.nlu.matcher import BODY_PARTS, BY_END, LEAD_INS, Matcher, PatternIndex
from kgbot.nlu.overlaps import surviving_cues, surviving_mentions
from kgbot.nlu.parsed import Clause, CueMatch, Match, Mention, Parsed
from kgbot.nlu.reports.rewriting import ReportReader
from kgbot.nlu.respelling.respeller import Respeller
from kgbot.nlu.segmenter import Segmenter
from kgbot.nlu.text import Span, Text, clause_spans, fold, fold_excerpts, folding_by, merged, places
from kgbot.pack.model import Concept, Pack, Pattern, Where
from kgbot.pack.patterns import NUMBER, is_word

CLAUSE_OPENERS = "<转折>"
CLAUSE_CLOSERS = "<句末>"
PUNCTUATION = ",。;!?\n .~、[]"
SENTENCE_ENDS = frozenset("。;!?\n")
STRAY_POINT = re.compile(r"\d[,、。?]")
LATIN_RUN = re.compile(r"[a-z]+|\d+(?:\.\d+)?")

Found = tuple[int, int, str]


class Scanner:
    def __init__(self, pack: Pack) -> None:
        self.lexicon, self.concepts = pack.lexicon, pack.ontology.concepts
        self.folding = folding_by(self.lexicon.folding)
        self.history = pack.settings.history
        self.classes = cache(partial(classes_of, self.concepts))
        self.segmenter = Segmenter(self.lexicon)
        self.respeller = Respeller(pack)
        self.numbers = NumberReader(pack)
        self.reports = ReportReader(pack, self.numbers.unit)
        self.patterns = PatternIndex(self.lexicon)
        self.spellings = self.lexicon.spellings
        self.body_parts = {word for word, held in self.lexicon.lists.items() if BODY_PARTS in held}

    def scan(self, message: str, mined: bool = False, only: Sequence[Span] = ()) -> Parsed:
        text = fold_excerpts(message, self.folding, only) if only else fold(message, self.folding)
        text, rows = self.reports.rewrite(text)
        text = self.respeller.respell(text)
        edges = self.segmenter.edges(text.folded)
        edge_set = set(edges)
        words = self.words(text.folded)
        names = self.names(words, text, edge_set)
        masked = self.masked(text.folded, names)
        markers = list_markers(masked, self.numbers.unit)
        numbers = self.numbers.read(blanked(masked, markers), edge_set, text.pauses)
        numbers = sorted([*markers, *numbers], key=attrgetter("start")) if markers else numbers
        hits = self.hits(words, names, numbers)
        if CLAUSE_OPENERS in hits:  # the 不过 of 不过敏 opens nothing
            hits[CLAUSE_OPENERS] = [
                (a, b) for a, b in hits[CLAUSE_OPENERS] if b in edge_set or a + 1 not in edge_set
            ]
        if numbers:
            hits[LEAD_INS] = lead_ins(text.folded, numbers)
        named = [(start, end) for start, end, _ in names]
        unbroken = named + [number.span for number in numbers]
        parsed = Parsed(text, edges, self.clauses(text, hits, unbroken, markers), hits, named)
        parsed.rows = rows
        clause_at = clause_by_place(parsed)
        for number in numbers:
            clause_at[number.start].numbers.append(number)
        matches = self.add_matches(parsed, names, clause_at, edge_set, mined)
        if text.is_chinese:
            for match in matches:
                unbroken += match.pieces
            self.add_unknown(parsed, clause_at, unbroken)
        return parsed

    def words(self, text: str) -> list[Found]:
        """Every lexicon word, but for those that cut a Latin word or a number in two."""
        characters, pairs = self.spellings.characters, self.spellings.bundles
        found = [(n, n + 1, word) for n, word in enumerate(text) if word in characters]
        found += [
            (start, start + len(word), word)
            for start, pair in enumerate(map(add, text, text[1:]))
            if pair in pairs
            for word in self.spellings.words_at(text, start)
        ]
        runs = LATIN_RUN.finditer(text)
        if inside := {place for run in runs for place in range(run.start() + 1, run.end())}:
            found = [f for f in found if f[0] not in inside and f[1] not in inside]
        return sorted(found, key=BY_END)

    def names(self, words: list[Found], text: Text, edges: set[int]) -> list[Found]:
        """The longest names first, none overlapping another."""
        candidates = [found for found in words if found[2] in self.lexicon.names]
        candidates.sort(key=lambda f: (f[0] - f[1], f[0] not in edges, f[0]))
        taken: set[int] = set()
        chosen = []
        for start, end, word in candidates:
            if cuts_words(start, end, edges) or (word[-1].isdigit() and self.is_amount(text, end)):
                continue
            if self.is_part_of_a_word(word, start, end, edges):
                continue
            if taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                chosen.append((start, end, word))
        return sorted(chosen)

    def is_part_of_a_word(self, word: str, start: int, end: int, edges: set[int]) -> bool:
        """A thing's name that only begins a general word is not meant: 葡萄 in 葡萄牙."""
        if end in edges or start not in edges or end + 1 not in edges:
            return False
        concept = self.concepts.get(self.entry(word)[0])
        is_thing = concept is not None and concept.role == "thing"
        return is_thing and edges.isdisjoint(range(start + 1, end))

    def masked(self, text: str, names: list[Found]) -> str:
        """Without its names, whose numerals are no numbers."""
        characters = list(text)
        for start, end, word in names:
            is_decimals = (
                word[0].isdigit()
                and not self.entry(word)[0]
                and STRAY_POINT.fullmatch(text, max(start - 2, 0), start)
            )
            if not (word in self.lexicon.units or is_decimals):  # 6,3餐后
                characters[start:end] = "\0" * (end - start)
        return "".join(characters)

    def is_amount(self, text: Text, end: int) -> bool:
        """Whether the digits that end a name are followed by a unit: 诺和锐30个单位."""
        unit = self.numbers.unit.match(text.folded, end)
        return end not in text.pauses and unit is not None and len(unit["unit"]) > 1

    def hits(
        self, words: list[Found], names: list[Found], numbers: list[Number]
    ) -> dict[str, list[Span]]:
        hits: dict[str, list[Span]] = defaultdict(list)
        lists, sets_of = self.lexicon.lists, self.spellings.sets_of
        in_names = pieces_of(names)
        parts = [found for found in words if found[2] in self.body_parts]
        inner_parts = pieces_of(parts) if parts[1:] else ()  # the 头 of 脚趾头 is no head
        for start, end, word in words:
            if (span := (start, end)) not in in_names:
                hits[word].append(span)
                for symbol in sets_of(word):
                    hits[symbol].append(span)
                if word in lists and not (span in inner_parts and word in self.body_parts):
                    for symbol in lists[word]:
                        hits[symbol].append(span)
        for start, end, word in names:
            for symbol in self.classes(self.entry(word)[0]):
                hits[symbol].append((start, end))
        for number in numbers:
            if number.kind not in ("hour", "marker"):
                hits[f"<{number.unit or '数'}>"].append((number.start, number.end))
        return dict(hits)

    def entry(self, word: str) -> tuple[str, Where]:
        return self.lexicon.names[word]

    def clauses(
        self, text: Text, hits: dict[str, list[Span]], whole: list[Span], markers: list[Number]
    ) -> list[Clause]:
        """An item of a list counts as a line."""
        items, line = {marker.start for marker in markers}, 0
        cuts = [*items, *(marker.end for marker in markers)]
        cuts += [start for start, _ in hits.get(CLAUSE_OPENERS, ())]
        cuts += [end for _, end in hits.get(CLAUSE_CLOSERS, ())]
        clauses = []
        for start, end in clause_spans(text, cuts, [*whole, *hits.get(CLAUSE_OPENERS, ())]):
            stop = start + len(text.folded[start:end].rstrip(PUNCTUATION))
            ends_line = end in items or "\n" in text.folded[stop:end]
            ends_sentence = ends_line or not SENTENCE_ENDS.isdisjoint(text.folded[stop:end])
            clauses.append(Clause(start, end, stop, ends_sentence, line))
            line += ends_line
        hits["^"] = [(c.start, c.start) for c in clauses]
        hits["$"] = [(c.stop, c.stop) for c in clauses if c.stop > c.start]
        return clauses

    def add_matches(
        self,
        parsed: Parsed,
        names: list[Found],
        clause_at: list[Clause],
        edges: set[int],
        mined: bool,
    ) -> list[Match]:
        mentions, cues = [], []
        parts = parsed.hits.get(BODY_PARTS, ())
        inside_parts = {place for start, end in parts for place in range(start + 1, end)}
        blocked: dict[int, set[str]] = defaultdict(set)
        for start, end, word in names:
            name, where = self.entry(word)
            if name:
                misspelt = parsed.text.guess_in([(start, end)]) is not None
                mentions.append(Mention(((start, end),), where, self.concepts[name], misspelt))
        for pattern, pieces in Matcher(parsed.hits, clause_at).matches(self.patterns):
            target = pattern.target
            if pattern.mined and not mined:
                continue
            if pattern.blocks:
                for place in places(pieces) if pieces[0][0] not in inside_parts else ():
                    blocked[place].add(target)
            elif cue := self.lexicon.cues.get(target):
                if cue.effect == "denied" or is_own_word(pattern, pieces, edges):
                    cues.append(CueMatch(pieces, pattern.where, target, cue))
            elif is_own_word(pattern, pieces, edges):
                concept = self.concepts[target]
                mentions.append(
                    Mention(own_pieces(concept, pattern, pieces), pattern.where, concept)
                )
        mentions = surviving_mentions(mentions, blocked)
        stated = [m for m in mentions if self.history not in m.concept.kinds]  # 还没吃药 denies 药
        cues = surviving_cues(cues, stated, blocked)
        for mention in mentions:
            clause = clause_at[mention.end - 1]
            clause.mentions.append(mention)
            clause.is_question |= mention.concept.role == "aspect"
        for match in cues:
            clause_at[match.start].cues.append(match)
            parsed.effects.add(match.cue.effect)
        return [*mentions, *cues]

    def add_unknown(self, parsed: Parsed, clause_at: list[Clause], known: list[Span]) -> None:
        """Runs of nouns that the pack lacks. Rare characters count only as part of a run."""
        covered, text, lexicon = set(places(known)), parsed.text.folded, self.lexicon
        nouns = []
        for start, end in pairwise(parsed.edges):
            if start in covered or not (word := text[start:end]).isalpha():
                continue
            plain = word in lexicon.plain_words and word not in lexicon.rare_characters
            if plain or not covered.isdisjoint(range(start, end)):
                continue
            if len(word) == 1 or word not in self.spellings:
                nouns.append((start, end))
        runs = merged(nouns)
        for start, end in runs:
            if text[start:end] not in lexicon.rare_characters:
                clause_at[start].unknown.append((start, end))
        for clause in parsed.clauses if runs else ():
            drop_modifiers(clause)


def classes_of(concepts: dict[str, Concept], name: str) -> list[str]:
    return [f"<{kind}>" for kind in concepts[name].kinds] if name in concepts else []


def clause_by_place(parsed: Parsed) -> list[Clause]:
    clauses: list[Clause] = []
    for clause in parsed.clauses:
        clauses += [clause] * (clause.end - clause.start)
    return clauses


def pieces_of(words: list[Found]) -> set[Span]:
    """Every span that is only part of one of these words."""
    pieces: set[Span] = set()
    for start, end, _ in words:
        spans = list(combinations(range(start, end + 1), 2))
        spans.remove((start, end))
        pieces.update(spans)
    return pieces


def drop_modifiers(clause: Clause) -> None:
    """A thing that runs straight into an unknown noun only describes it: 苹果手机."""
    for n, (start, end) in enumerate(clause.unknown):
        for mention in clause.mentions:
            if mention.end == start and mention.concept.whole and mention.concept.role == "thing":
                clause.mentions.remove(mention)
                clause.unknown[n] = (mention.start, end)
                break


def cuts_words(start: int, end: int, edges: set[int]) -> bool:
    """Whether a short match is only a piece of other words: 吐 in 吐司, 面包 in 里面包括."""
    if end - start == 1:
        return start not in edges or end not in edges
    return end - start == 2 and start not in edges and end not in edges


def own_pieces(concept: Concept, pattern: Pattern, pieces: tuple[Span, ...]) -> tuple[Span, ...]:
    """The number that ends a tag's pattern is the value that it tags: 餐后2是12.5."""
    is_before_a_value = concept.role == "tag" and NUMBER in pattern.steps[-1].symbols
    return (is_before_a_value and pieces[:-1]) or pieces


def is_own_word(pattern: Pattern, pieces: tuple[Span, ...], edges: set[int]) -> bool:
    """Several steps vouch for each other, and a list's parts and sensations may be pieces."""
    if len(pattern.steps) > 1 or not cuts_words(*pieces[0], edges):
        return True
    return not any(map(is_word, pattern.steps[0].symbols))
