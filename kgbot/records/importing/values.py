"""Read a value, and settle its unit from the file or from what is plausible in the pack."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from statistics import median_low
from typing import NamedTuple

from kgbot.pack.model import Pack
from kgbot.records.health.entries import COMPARATORS
from kgbot.records.health.targets import usual_band
from kgbot.records.importing.outcome import (
    AmbiguousError,
    CellError,
    FileRefusedError,
    Place,
    quote,
)
from kgbot.records.importing.words import WORDS, find

NUMBER = r"(\d{1,6}(?:[.。]\d*(?:e\+0\d)?|,\d\d?)?|\.\d+)"
VALUE = re.compile(rf"(?:([<≤])=?|([>≥])=?)? ?{NUMBER}(?: ?~ ?{NUMBER})?", re.ASCII)
DECORATION = re.compile(r"[↑↓↗↘→*']|(?<=.)\(\D*\)$")
MOST_SLIPS = 2  # so many numbers of a table may have lost their points


class Value(NamedTuple):
    """A cell as it is written: a number, a span of two, a bound, or a word such as HI."""

    numbers: tuple[float, ...]
    beyond: str
    unit: str


class Span(NamedTuple):
    low: float
    high: float
    label: str = ""


@lru_cache(4096)
def parse_value(cell: str) -> Value | None:
    unit = find(WORDS.units, cell)
    text = DECORATION.sub("", WORDS.units[unit].sub("", cell) if unit else cell).strip()
    if found := VALUE.fullmatch(text):
        below, above, *digits = found.groups()
        numbers = tuple(float(re.sub("[,。]", ".", each)) for each in digits if each)
        return Value(numbers, "LO" if below else "HI" if above else "", unit)
    words = (name for name, beyond in WORDS.beyond.items() if beyond.words.fullmatch(text))
    return Value((), name, unit) if (name := next(words, "")) else None


class Scales:
    """The units of the pack's diary measure, with the values that are plausible in each."""

    def __init__(self, pack: Pack) -> None:
        self.band = usual_band(pack)
        scales = pack.ontology.concepts[pack.settings.default_measure].scales
        self.scales = [scale for scale in scales if scale.unit in WORDS.units]
        self.factors = {scale.unit: scale.factor for scale in self.scales}
        self.beyond = {value.label: value for value in pack.lexicon.values.values()}

    def fitting(self, cell: str) -> set[str]:
        value = parse_value(cell)
        if not value or not value.numbers:
            return set()
        return {s.unit for s in self.scales if s.low <= max(value.numbers) <= s.high}

    def is_standard(self, cell: str, stated: str) -> bool:
        """Whether the cell is said to be in the standard unit, or can be in no other."""
        standard = self.scales[0].unit
        return standard in (stated, find(WORDS.units, cell)) or self.fitting(cell) == {standard}

    def may_be_slips(self, cells: Collection[str], unit: str, has_standard: bool) -> bool:
        """Whether the numbers that suggest another unit may have lost their points: 61 for 6.1.

        So it seems if half the cells would be lows, or if a few stand against the rest of the file.
        """
        if unit == self.scales[0].unit:
            return False
        middle = median_low(max(value.numbers) for value in map(parse_value, cells) if value)
        are_lows = round(middle * self.factors[unit], 1) < self.band[0]
        return are_lows or (has_standard and len(cells) <= MOST_SLIPS)

    def settle(self, cells: Mapping[str, Place], stated: str, has_standard: bool) -> str:
        """The unit of these cells: the stated one, or else the only one that suits them.

        `has_standard` says that the file uses the standard unit somewhere.
        """
        fits = {cell: units for cell in cells if (units := self.fitting(cell))}
        telling = {cell: next(iter(units)) for cell, units in fits.items() if len(units) == 1}
        seen = set(telling.values())
        is_clear = len(seen) == 1 and not self.may_be_slips(fits, min(seen), has_standard)
        if stated:
            if is_clear and stated not in seen and 2 * len(telling) >= len(fits):
                cell, unit = next(iter(telling.items()))
                raise FileRefusedError(
                    f"单位说是 {stated}，但{cells[cell]}的{quote(cell)}等数值像是 {unit}。"
                    "请核对单位后再导入。"
                )
            return stated
        if is_clear or not fits:
            return seen.pop() if seen else self.scales[0].unit
        odd_ones = (cell for cell, unit in telling.items() if unit != next(iter(telling.values())))
        cell = next(odd_ones, next(iter(telling or fits)))
        doubt = f"没有写单位，分不清是 {' 还是 '.join(self.factors)}。"
        raise AmbiguousError(
            cells[cell], cell, doubt, "unit", {unit: unit for unit in self.factors}
        )

    def read(self, cell: str, unit: str, sensor: bool) -> Span:
        """The cell's value in the standard unit."""
        value = parse_value(cell)
        if value is None:
            raise CellError(f"看不懂数值{quote(cell)}")
        unit = value.unit or unit
        if value.numbers and unit not in self.fitting(cell):
            raise CellError(f"{quote(cell)}按 {unit} 算，不是可能测到的数值")
        numbers = sorted(round(number * self.factors[unit], 2) for number in value.numbers)
        if unit != self.scales[0].unit and not value.beyond:
            least = self.band[0]  # the guidelines' 3.9 mmol/L is 70 mg/dL, not 70.2
            numbers = [max(n, least) if round(n, 1) == least else n for n in numbers]
        if not value.beyond:
            return Span(numbers[0], numbers[-1])
        word, weakest = self.beyond[value.beyond], WORDS.beyond[value.beyond].sensor
        if value.beyond == "LO":
            bound = numbers[0] if numbers else weakest if sensor else word.high
            span, is_beyond = Span(word.low, bound, word.label), round(bound, 1) <= weakest
        else:
            bound = numbers[0] if numbers else weakest if sensor else word.low
            span, is_beyond = Span(bound, word.high, word.label), round(bound, 1) >= weakest
        if is_beyond:
            return span
        if bound < self.band[0] if value.beyond == "LO" else bound > self.band[1]:
            return Span(bound, bound, COMPARATORS[value.beyond])
        raise CellError(f"{quote(cell)}不是具体的数值")
