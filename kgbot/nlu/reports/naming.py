"""Decide which test a row is: 葡萄糖 may be of blood or of urine, and PCT is two tests."""

from collections.abc import Mapping

from msgspec import Struct

from kgbot.nlu.figures.amounts import fits
from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.reports.labels import Label, is_chinese
from kgbot.nlu.reports.results import Result
from kgbot.nlu.reports.tokens import ANY_SPECIMEN, Token, Tokeniser
from kgbot.pack.model import Concept, Pack, Scale, Unit


class Named(Struct):
    test: Concept
    tags: list[Concept]
    specimen: str
    start: int  # of its name; what is joined on before that is a sentence
    is_sure: bool  # the label holds no Chinese word that the pack lacks
    scale: Scale | None = None  # None if the figure is one that the test cannot have


class Namer:
    def __init__(self, pack: Pack, tokeniser: Tokeniser) -> None:
        self.concepts, self.units = pack.ontology.concepts, pack.lexicon.units
        self.meanings, self.default = tokeniser.meanings, pack.settings.default_measure

    def named(self, label: Label, result: Result, specimen: str, above: str) -> Named | None:
        """None for a test that the pack lacks, or has only in other units."""
        options = [o for o in self.options(label, result, above) if self.takes(o.test, o.tags)]
        for option in options:
            option.scale = self.scale_of(option.test, result.figure, result)
        fitting = [o for o in options if o.scale and (o.is_sure or self.suits_the_range(o, result))]
        if fitting:
            return max(fitting, key=lambda option: self.merit(option, result, specimen))
        unit = as_number(result.figure, result, self.units).unit
        slips = (o for o in options if o.is_sure and unit in ("", o.test.scales[0].unit))
        return None if result.grade or result.standing == "正常" else next(slips, None)

    def options(self, label: Label, result: Result, above: str) -> list[Named]:
        """By its Chinese name, or else its abbreviation. A bare time is of the test `above`."""
        tokens = [token for word in label.words for token in word]
        tags = [c for token in tokens for _, c in self.senses(token) if c.role == "tag"]
        is_sure = not any(token.kind == "word" and is_chinese([token]) for token in tokens)
        for word in sorted(label.words, key=lambda word: not is_chinese(word)):
            if name := self.name_in(word):
                is_prose = word[0].kind == "word" or not (is_sure or result.reference)
                start = name.start if is_prose else label.start
                tests = [sense for sense in self.senses(name) if sense[1].role != "tag"]
                return [Named(test, tags, under, start, is_sure) for under, test in tests]
        if tags and result.reference and all(token.kind != "word" for token in tokens):
            test = self.concepts[above or self.default]
            return [Named(test, tags, ANY_SPECIMEN, label.start, False)]
        return []

    def takes(self, test: Concept, tags: list[Concept]) -> bool:
        """胰岛素(2小时) is not the fasting insulin."""
        return all(test.name in tag.describes or tag.name in test.name for tag in tags)

    def merit(self, option: Named, result: Result, specimen: str) -> tuple[bool, ...]:
        first = option.test.scales[0]
        return (
            self.suits_the_range(option, result),
            not result.reference or result.expects_grade == (first.unit == self.units["+"].base),
            bool(result.unit or result.grade or option.scale == first),
            option.specimen == specimen,
            option.specimen == ANY_SPECIMEN,
        )

    def suits_the_range(self, option: Named, result: Result) -> bool:
        is_numeric = result.high is not None and not (result.expects_grade or result.grade)
        return not is_numeric or bool(self.scale_of(option.test, result.high or 0, result))

    def scale_of(self, test: Concept, figure: float, result: Result) -> Scale | None:
        number = as_number(figure, result, self.units)
        return next((scale for scale in test.scales if fits(number, scale)), None)

    def senses(self, token: Token) -> list[tuple[str, Concept]]:
        known = self.meanings.get(token.text, ()) if token.kind == "name" else ()
        return [(specimen, self.concepts[name]) for specimen, name in known]

    def tests_of(self, token: Token) -> set[str]:
        return {concept.name for _, concept in self.senses(token) if concept.role != "tag"}

    def name_in(self, word: list[Token]) -> Token | None:
        """The test that ends the word: not the 钙 of 钙卫蛋白, nor either half of AST/ALT."""
        names = [token for token in word if self.tests_of(token)]
        if not names or not set.intersection(*map(self.tests_of, names)):
            return None
        rest = word[word.index(names[0]) :]
        return None if any(token.kind in ("word", "number") for token in rest) else names[0]


def as_number(figure: float, result: Result, units: Mapping[str, Unit]) -> Number:
    """In its base unit. One that the pack lacks, such as OCR's mmo1/L, counts as none."""
    if result.grade:
        return Number(0, 0, figure, figure, result.grade.unit)
    unit = units.get(result.unit.text) if result.unit else None
    figure *= unit.factor if unit else 1
    return Number(0, 0, figure, figure, unit.base if unit else "", decimal=figure % 1 > 0)
