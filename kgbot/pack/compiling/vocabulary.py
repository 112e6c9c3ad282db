"""Compile the lexicons' words into whole names, and patterns with their anchors."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, partial

from kgbot.pack.compiling.dictionary import general_vocabulary, with_names
from kgbot.pack.compiling.respellings import SECTIONS, kept_emoji, respellings, treatment_names
from kgbot.pack.compiling.spellings import SpellingIndex
from kgbot.pack.files.draft import Draft, Word
from kgbot.pack.folding import fold_word, folding_table
from kgbot.pack.model import Ontology, Pack, Pattern, Respellings, Step, Vocabulary, Where
from kgbot.pack.patterns import EDGES, NUMBER, PatternError, is_word, parse_pattern
from kgbot.pack.problems import PackError, Problem

MAX_SPELT = 25_000_000  # characters in all the spellings of all the patterns
COMMON = 1_000_000  # how often a class or an edge is assumed to occur, when choosing anchors


class VocabularyCompiler:
    """Starts from the compiled layers beneath where it can, and else from general Chinese."""

    def __init__(self, draft: Draft, ontology: Ontology, base: Pack | None) -> None:
        self.draft, self.ontology, self.problems = draft, ontology, draft.problems
        emoji = kept_emoji(draft)
        refolds = draft.own("characters") or (base and emoji.keys() - base.lexicon.folding.keys())
        if base and not (draft.disables_words or refolds or draft.own("cues")):
            self.start: Vocabulary = base.lexicon
            self.from_layer = draft.top
        else:
            variants = {name: p.entry.text for name, p in draft.sections["characters"].items()}
            self.start, self.from_layer = general_vocabulary(folding_table(emoji | variants)), 0
        self.known = base.ontology.concepts if base and self.from_layer else {}
        self.fold = cache(partial(fold_word, self.start.folding))
        self.frequency = cache(self.frequency_of)
        self.names, self.patterns = dict(self.start.names), list(self.start.patterns)
        self.anchors: dict[str, list[int]] = defaultdict(list)
        self.index = SpellingIndex(self.start.spellings)
        self.spelt = 0
        self.keeps_lists = self.from_layer > 0 and not self.new_words("lists")
        self.lists = members_of(self.start.lists) if self.keeps_lists else self.compile_lists()
        self.targets = draft.ids("concepts") | draft.ids("cues")
        classes = {kind for c in ontology.concepts.values() if c.whole for kind in c.kinds}
        self.references = {
            NUMBER,
            *self.lists,
            *(f"<{name}>" for name in classes | draft.ids("units") | draft.unusable["concepts"]),
        }

    def compile(self) -> Vocabulary:
        start = self.start
        for word in self.spoken_words():
            self.add(word, blocks=False)
        for word in self.new_words("except"):
            self.add(word, blocks=True)
        for word in self.new_words("ignore"):
            for spelling in self.spellings(word):
                self.names.setdefault(spelling, ("", word.where))
        holders = defaultdict(list)
        for symbol, members in () if self.keeps_lists else self.lists.items():
            for member in members:
                holders[member].append(symbol)
        fillers = {s for word in self.new_words("filler") for s in self.spellings(word)}
        new_names = [name for name in self.names if name not in start.names]
        self.index.add([*new_names, *(word for word in holders if word not in start.lists)])
        anchors = {s: (*start.anchors.get(s, ()), *numbers) for s, numbers in self.anchors.items()}
        return Vocabulary(
            folding=start.folding,
            names=self.names,
            respellings=self.respellings(),
            lists=start.lists | {word: tuple(symbols) for word, symbols in holders.items()},
            patterns=tuple(self.patterns),
            anchors=start.anchors | anchors,
            spellings=self.index.compile(),
            dictionary=with_names(start.dictionary, [*new_names, *fillers]),
            plain_words=start.plain_words | fillers,
            light_words=start.light_words | fillers,
            rare_characters=start.rare_characters - fillers,
        )

    def new_words(self, section: str) -> list[Word]:
        return [word for word in self.draft.words[section] if word.layer >= self.from_layer]

    def spoken_words(self) -> Iterator[Word]:
        for name, concept in self.ontology.concepts.items():
            if concept.named and name not in self.known:
                yield Word(name, name, concept.where, self.draft.top)
        for name, cue in self.draft.sections["cues"].items():
            for n, text in enumerate(cue.entry.words if cue.layer >= self.from_layer else ()):
                yield Word(name, text, cue.where("words", n), cue.layer)
        yield from self.new_words("words")

    def parse(self, word: Word) -> list[tuple[Step, ...]]:
        try:
            sequences = parse_pattern(word.text, self.fold)
        except PatternError as error:
            self.problems.add(word.where, f"说法“{word.text}”写得不对", "bad-pattern", str(error))
            return []
        self.charge(word.where, (s for steps in sequences for step in steps for s in step.symbols))
        return sequences

    def charge(self, where: Where, spellings: Iterable[str]) -> None:
        self.spelt += sum(map(len, spellings))
        if self.spelt > MAX_SPELT:
            message = f"到这里，各种说法展开后一共超过 {MAX_SPELT} 个字"
            raise PackError([Problem(where, message, "limit", "请少用括号，改用 <词表>")])

    def spellings(self, word: Word, nested: bool = False) -> Iterator[str]:
        for steps in self.parse(word):
            if len(steps) == 1 and (nested or all(map(is_word, steps[0].symbols))):
                yield from sorted(steps[0].symbols)
            else:
                self.problems.add(
                    word.where, f"“{word.text}”不能写在这里", "bad-pattern", "只能写连着的词"
                )

    def compile_lists(self) -> dict[str, set[str]]:
        lists: dict[str, set[str]] = defaultdict(set)
        spelt = [(word, [*self.spellings(word, nested=True)]) for word in self.draft.words["lists"]]
        for word, symbols in spelt:
            lists[f"<{word.owner}>"].update(symbols)
        for word, symbols in spelt:
            for symbol in symbols:
                if not is_word(symbol):
                    self.problems.require(word.where, "词表（词表里只能套词表）", symbol, lists)
        places = {f"<{word.owner}>": word.where for word in self.draft.words["lists"]}
        for name, members in lists.items():
            opened: set[str] = set()
            while inner := {m for m in members if not is_word(m)} - opened:
                opened |= inner
                members.update(*(lists.get(symbol, ()) for symbol in inner))
            self.charge(places[name], members)
            members -= opened
        return dict(lists)

    def add(self, word: Word, blocks: bool) -> None:
        if not self.problems.require(word.where, "概念或提示词", word.owner, self.targets):
            return
        concept = self.ontology.concepts.get(word.owner)
        whole = concept and concept.whole and not blocks and not word.mined
        for steps in self.parse(word):
            references = {s for step in steps for s in step.symbols if not is_word(s)}
            for symbol in references.difference(EDGES):
                self.problems.require(word.where, "词表或类别", symbol, self.references)
            if whole and len(steps) == 1 and not references:
                for spelling in sorted(steps[0].symbols):
                    self.add_name(spelling, word)
            else:
                self.add_pattern(word, steps, blocks)

    def add_name(self, spelling: str, word: Word) -> None:
        owner, where = self.names.get(spelling, ("", word.where))
        if not owner:
            self.names[spelling] = (word.owner, word.where)
        elif owner != word.owner:
            clash = f"“{spelling}”不能既指“{word.owner}”又指“{owner}”（{where}）"
            self.problems.add(word.where, clash, "ambiguous-name", "请删掉一处，或换一个说法")

    def add_pattern(self, word: Word, steps: tuple[Step, ...], blocks: bool) -> None:
        """File the pattern under its rarest step, so that a message tries few patterns."""
        short = tuple(map(self.index.shortened, steps))
        rarest = second = 0
        if len(steps) > 1:
            rarest, second, *_ = sorted(range(len(steps)), key=lambda n: self.commonness(steps[n]))
        for symbol in short[rarest].symbols:
            self.anchors[symbol].append(len(self.patterns))
        self.patterns.append(Pattern(word.owner, short, blocks, word.where, word.mined, second))

    def commonness(self, step: Step) -> int:
        return sum(map(self.frequency, step.symbols))

    def frequency_of(self, symbol: str) -> int:
        if symbol in self.lists:
            return sum(map(self.frequency, self.lists[symbol]))
        if not is_word(symbol) or not any(map(str.isalnum, symbol)):
            return COMMON * (100 if symbol in EDGES else 1)
        return (self.start.dictionary.get(symbol) or 1) * (10 if len(symbol) == 1 else 1)

    def respellings(self) -> Respellings:
        written = {
            section: [(w, s) for w in self.new_words(section) for s in self.spellings(w)]
            for section in SECTIONS
        }
        treatments = treatment_names(self.names, self.ontology)
        return respellings(self.start.respellings, written, treatments, self.fold, self.problems)


def members_of(holders: dict[str, tuple[str, ...]]) -> dict[str, set[str]]:
    """The words of each list, from the lists of each word."""
    members: dict[str, set[str]] = defaultdict(set)
    for word, lists in holders.items():
        for name in lists:
            members[name].add(word)
    return dict(members)
