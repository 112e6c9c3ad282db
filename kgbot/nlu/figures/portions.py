"""Amounts of a thing as people say them: 200克, 二两, 一碗半, 大半碗, 俩, 小份, x2."""

import re
from collections.abc import Iterator

from msgspec import Struct

from kgbot.nlu.figures.amounts import WEIGHT
from kgbot.nlu.figures.numbers import NumberReader, one_of
from kgbot.nlu.parsed import Parsed, Portion
from kgbot.nlu.text import places
from kgbot.pack.model import Pack

MEASURE_WORDS, SIZES, FRACTION, TIMES = "<量词>", "<份量大小>", "<分之>", "<乘以>"
COUNTED_ALONE = "<不带量词的数>"  # 俩
NO_PORTION = "<不是份量>"  # 一口气
GRAMS_IN = {WEIGHT: 1000, "毫升": 1}  # by base unit; a millilitre is taken as a gram
OWNED = ("value", "target", "price", "date", "hour", "duration", "marker", "mistake")
MOST_BARE_PIECES, BARE_GRAMS = 3, range(50, 1000)  # 鸡蛋2 and 米饭150; between them lie readings
NAME = "\0"


class Said(Struct, eq=False):
    """A portion, and where it stands."""

    start: int
    end: int
    portion: Portion
    grams: float | None
    is_bare: bool  # it has no count or no measure word, so it must touch its thing


class PortionReader:
    def __init__(self, pack: Pack, numbers: NumberReader) -> None:
        self.numbers, lexicon = numbers, pack.lexicon
        self.numerals = numerals = lexicon.numerals
        self.weights = {
            word: unit.factor * GRAMS_IN[unit.base]
            for word, unit in lexicon.units.items()
            if unit.base in GRAMS_IN
        }

        def listed(name: str) -> list[str]:
            return [word for word, lists in lexicon.lists.items() if name in lists]

        self.counted_alone = listed(COUNTED_ALONE)
        spelled = "".join([*numerals.digits, *numerals.powers, numerals.several])
        number, size = rf"(?:\d{{1,4}}(?:\.\d)?|[{spelled}]{{1,5}})", one_of(listed(SIZES))
        unit = rf"(?:{one_of([*listed(MEASURE_WORDS), *self.weights])})(?![a-z])"
        self.pattern = re.compile(
            rf"""(?<![\d.])(?:{one_of(listed(TIMES))})?
            (?:(?P<above>\d)/(?P<below>\d)
              |(?P<parts>{number})(?:{one_of(listed(FRACTION))})(?P<taken>{number})
              |(?P<half_size>{size})?(?P<half>{numerals.half})
              |(?P<low>{number})(?:(?:{one_of(numerals.through)})(?P<high>{number}))?
                (?:{one_of(numerals.more)}(?={unit}))?)?
            (?P<size>{size})?(?P<unit>{unit})(?P<and_half>{numerals.half}(?!{unit}))?
            (?:(?=(?P<size_after>{size}){NAME}))?
            |(?<![\d.])(?:{one_of(listed(TIMES))})?
             (?P<bare>\d{{1,3}}(?![\d.])|{one_of(self.counted_alone)})""",
            re.VERBOSE,
        )

    def read(self, parsed: Parsed) -> Iterator[Said]:
        names = set(places(parsed.named))
        text = "".join(NAME if n in names else c for n, c in enumerate(parsed.text.folded))
        taken = parsed.places_of(NO_PORTION)
        taken.update(places(number.span for number in parsed.numbers if number.kind in OWNED))
        for match in self.pattern.finditer(text):
            is_free = match["parts"] or taken.isdisjoint(range(*match.span()))  # 三分 is no time
            if is_free and (said := self.said(match, parsed)):
                yield said

    def said(self, match: re.Match[str], parsed: Parsed) -> Said | None:
        counted = self.count(match)
        low, high = counted or (1.0, 1.0)
        if match["and_half"]:
            low, high = low + 0.5, high + 0.5
        unit, each = match["unit"] or self.numerals.counter, self.weights.get(match["unit"])
        if match["bare"] and low > MOST_BARE_PIECES:
            if low not in BARE_GRAMS:
                return None
            unit, each = "", 1
        if not low or (each and not counted):
            return None
        size = match["half_size"] or match["size"] or match["size_after"] or ""
        words = parsed.text.quote(*match.span())
        is_implied = not (counted or match["size"]) and len(unit) == 1  # 喝了碗粥
        portion = Portion(f"1{words}" if is_implied else words, low, high, unit, size)
        grams = each and round((low + high) / 2 * each, 1)
        return Said(*match.span(), portion, grams, bool(match["bare"]) or not (counted or size))

    def count(self, match: re.Match[str]) -> tuple[float, float] | None:
        if parts := match["below"] or match["parts"]:
            share = self.ends(match["above"] or match["taken"])[0] / max(self.ends(parts)[0], 1)
            return share, share
        if first := match["half"] or match["low"] or match["bare"]:
            ends = [*self.ends(first), *self.ends(match["high"] or first)]
            return min(ends), max(ends)
        return None

    def ends(self, number: str) -> tuple[float, float]:
        return (float(number),) * 2 if "." in number else self.numbers.interval(number)
