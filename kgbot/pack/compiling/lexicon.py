"""Compile the lexicons: their words, and the cues, numerals and units."""

from collections.abc import Iterator

from msgspec.structs import asdict

from kgbot.pack.compiling.vocabulary import VocabularyCompiler
from kgbot.pack.files.draft import Draft
from kgbot.pack.model import Cue, Lexicon, Numerals, Ontology, Pack, Unit, ValueWord


class LexiconCompiler:
    def __init__(self, draft: Draft, ontology: Ontology, base: Pack | None) -> None:
        self.draft, self.ontology, self.problems = draft, ontology, draft.problems
        self.words = VocabularyCompiler(draft, ontology, base)
        self.fold = self.words.fold

    def compile(self) -> Lexicon:
        return Lexicon(
            **asdict(self.words.compile()),
            cues=self.cues(),
            numerals=self.numerals(),
            units=dict(self.units()),
            values=dict(self.values()),
        )

    def cues(self) -> dict[str, Cue]:
        cues = {}
        for name, placed in self.draft.sections["cues"].items():
            if name in self.ontology.concepts:
                self.problems.add(
                    placed.where(), f"提示词“{name}”和一个概念重名了", "repeated", "请换一个"
                )
            if act := placed.entry.act:
                self.problems.require(placed.where("act"), "对话行为", act, self.ontology.acts)
            cues[name] = Cue(**placed.entry.model_dump(exclude={"words", "override"}))
        return cues

    def numerals(self) -> Numerals:
        placed, *_ = self.draft.sections["numerals"].values()
        fields = placed.entry.model_dump(exclude={"override"})
        return Numerals(
            **fields | {key: tuple(fields[key]) for key in ("more", "through", "between")}
        )

    def units(self) -> Iterator[tuple[str, Unit]]:
        units = self.draft.sections["units"]
        for name, placed in units.items():
            entry = placed.entry
            base = entry.base or name
            self.problems.require(placed.where("base"), "单位", base, self.draft.ids("units"))
            kind = units[base].entry.kind if base in units else entry.kind
            for word in (name, *entry.words):
                yield self.fold(word), Unit(base, entry.factor, entry.decimal, kind)

    def values(self) -> Iterator[tuple[str, ValueWord]]:
        for name, placed in self.draft.sections["values"].items():
            entry = placed.entry
            self.problems.require(placed.where("unit"), "单位", entry.unit, self.draft.ids("units"))
            for word in entry.words:
                yield self.fold(word), ValueWord(entry.low, entry.high, entry.unit, name)
