"""Numbers as people say them, with their units and ranges."""

import re
from collections.abc import Container, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from kgbot.pack.model import Lexicon

JUST_UNDER = 0.01
SEVERAL = (2, 9)
LAST_HOUR = 24


class Number(Struct):
    start: int
    end: int
    low: float
    high: float
    unit: str = ""  # a base unit; the values are in it
    label: str = ""  # a word that stands for the value, such as LO
    decimal: bool = False
    spelled: bool = False  # in Chinese numerals, with no point or unit
    hour: bool = False  # 7点, 8点多 and 3点20 may also be times of day
    bare: "Number | None" = None  # a decimal, as it would be if its unit began the next word
    clock: bool = False  # 7:30 and 六点半 can be nothing else


def one_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))


class NumberReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self.numerals = numerals = lexicon.numerals
        self.units, self.values = lexicon.units, lexicon.values
        digit, more = f"[{''.join(numerals.digits)}]", one_of(numerals.more)
        spelled = f"[{''.join([*numerals.digits, *numerals.powers, numerals.several])}]"
        unit = f"(?:{one_of(self.units)})(?![a-z])"
        self.number = re.compile(
            rf"""(?P<value>(?<![a-z])(?:{one_of(self.values) or "(?!)"})(?![a-z]))
            |(?P<clock>(?<![\d.])[0-2]?\d:[0-5]\d(?![\d.]))
            |(?P<whole>\d{{1,6}}|{spelled}{{1,7}}|{numerals.half}(?={numerals.counter}?{unit}))
             (?:(?:\.|(?<![\d.]\d\d)(?<!\.\d)
                     (?:。(?=\d(?![\d.]))|[,、](?=\d(?![\d.{numerals.point}]|,\d,|{unit}))))
                  (?P<decimals>\d{{1,3}})
               |{numerals.coin}(?P<tenths>\d|{digit})(?![\d.]|{unit})
               |(?P<point>{numerals.point})
                  (?:(?P<half>{numerals.half})|(?P<spoken>\d\d?(?![\d.])|{spelled}{{1,3}}))?)?
             (?P<more>{more})?""",
            re.VERBOSE,
        )
        self.unit = re.compile(
            rf"(?:{numerals.counter}(?:(?P<half>{numerals.half})|{more})?)?(?P<unit>{unit})"
            rf"(?P<tail>{numerals.half}|\d\d?(?![\d.])|{digit}{{1,2}})?"
        )
        self.through = re.compile(f"(?:{one_of(numerals.through)})+")

    def read(self, text: str, edges: Container[int], pauses: Container[int]) -> list[Number]:
        """`edges` are word edges, and `pauses` the places where a space was written."""
        numbers: list[Number] = []
        for number in self.singles(text, edges, pauses):
            if self.through.fullmatch(text, number.start, number.end):
                continue  # the 一 of 7一9, typed for a dash
            first = numbers[-1] if numbers else None
            if first and self.is_range(text, first, number):
                numbers[-1] = self.joined(first, number, text)
            else:
                numbers.append(number)
        return [n for n in numbers if not n.spelled or self.stands_alone(n, text, edges)]

    def stands_alone(self, number: Number, text: str, edges: Container[int]) -> bool:
        """Whether bare numerals are a number, and not the 一 of 一直 or the 十 of 十分."""
        said = text[number.start : number.end]
        if self.numerals.several in said[0] or (len(said) == 1 and number.low <= 2):
            return False
        return number.end in edges and (number.start in edges or len(said) > 1)

    def singles(self, text: str, edges: Container[int], pauses: Container[int]) -> Iterator[Number]:
        position = 0
        while match := self.number.search(text, position):
            number = self.number_of(match)
            unit = None if number.label else self.unit.match(text, number.end)
            if unit and self.is_unit(number, unit, edges, pauses):
                number = self.with_unit(number, unit)
            position = number.end
            yield number

    def is_unit(
        self, number: Number, unit: re.Match[str], edges: Container[int], pauses: Container[int]
    ) -> bool:
        """A lone character after a decimal or a space may begin the next word: 3.3 口干."""
        end = unit.end("unit")
        if end - number.end > 1 or unit["unit"].isascii():
            return True
        if number.end in pauses:
            return not unit.string[end : end + 1].isalpha()
        return end in edges or not (number.decimal or number.hour)

    def number_of(self, match: re.Match[str]) -> Number:
        if word := self.values.get(match["value"]):
            return Number(*match.span(), word.low, word.high, word.unit, word.label)
        if match["clock"]:
            return Number(*match.span(), 0, 0, clock=True)
        whole, spoken = match["whole"], match["spoken"] or ""
        low, high = self.interval(whole)
        number = Number(*match.span(), low, high, clock=bool(match["half"]))
        number.spelled = not whole.isdecimal() and not match["point"] and not match["decimals"]
        several = spoken.startswith(self.numerals.several)
        decimals = match["decimals"] or ("" if several else self.digits(spoken))
        minutes = len(decimals) == 2 and int(decimals) < 60
        number.hour = bool(match["point"]) and high <= LAST_HOUR and (minutes or not decimals)
        if match["tenths"]:  # 两块八: a price, unless something labels it
            number.low = number.high = low + float(f"0.{self.digits(match['tenths'])}")
            number.spelled = False
        elif decimals:
            fraction = float(f"0.{decimals}")
            number.low, number.high = round(low + fraction, 3), round(high + fraction, 3)
            number.decimal = True
        elif match["more"] or several:
            step = (
                1 if match["point"] else 10 ** (len(f"{high:.0f}") - len(f"{high:.0f}".rstrip("0")))
            )
            number.low, number.high = low + JUST_UNDER, high + step - JUST_UNDER
            number.decimal = bool(match["point"])
        elif match["point"] and whole in self.numerals.digits and low == 1:
            number.spelled = number.clock = True  # 一点 is "a little", or else an hour
        return number

    def digits(self, spoken: str) -> str:
        if any(character in self.numerals.powers for character in spoken):
            return f"{self.interval(spoken)[0]:.0f}"
        known = (c for c in spoken if c != self.numerals.several)
        return "".join(str(self.numerals.digits.get(c, c)) for c in known)

    def interval(self, whole: str) -> tuple[float, float]:
        """The ends of a whole number: they differ for 五六, 十七八, 两三百 and 二十几."""
        if whole.isdecimal():
            return float(whole), float(whole)
        if whole == self.numerals.half:
            return 0.5, 0.5
        digits, powers = self.numerals.digits, self.numerals.powers
        if len(whole) > 2 and all(character in digits for character in whole):
            return float(self.digits(whole)), float(self.digits(whole))  # 一七五
        low = high = 0.0
        pending: tuple[float, float] | None = None
        next_place = 1.0
        for character in whole:
            if power := powers.get(character):
                first, last = pending or (1, 1)
                low, high, next_place = low + first * power, high + last * power, power / 10
                pending = None
            elif character == self.numerals.several:
                pending = (1 if low else SEVERAL[0], SEVERAL[1])
            elif digits[character] == 0:
                next_place = 1
            else:
                first = pending[0] if pending else digits[character]
                pending = (min(first, digits[character]), digits[character])
        first, last = pending or (0, 0)
        return low + first * next_place, high + last * next_place

    def with_unit(self, number: Number, match: re.Match[str]) -> Number:
        unit, tail = self.units[match["unit"]], match["tail"] or ""
        extra, end = 0.5 if match["half"] else 0.0, match.end("unit")
        if tail == self.numerals.half:
            extra, end = 0.5, match.end()
        elif tail and unit.decimal:
            extra, end = float(f"0.{self.digits(tail)}"), match.end()
        low, high = (round((v + extra) * unit.factor, 4) for v in (number.low, number.high))
        bare = number if number.decimal and not match["unit"].isascii() else None
        return replace(
            number,
            bare=bare,
            end=end,
            low=low,
            high=high,
            unit=unit.base,
            spelled=False,
            hour=False,
        )

    def is_range(self, text: str, first: Number, second: Number) -> bool:
        if first.clock or second.clock or first.unit not in ("", second.unit):
            return False
        linked = self.through.fullmatch(text, first.end, second.start)
        return bool(linked) and first.low * self.factor(first, second, text) < second.low

    def factor(self, first: Number, second: Number, text: str) -> float:
        """What the second end's unit makes of a first end that has none: 3到5天."""
        match = self.unit.search(text, second.start, second.end)
        return self.units[match["unit"]].factor if match and not first.unit else 1

    def joined(self, first: Number, second: Number, text: str) -> Number:
        return replace(
            second,
            start=first.start,
            low=first.low * self.factor(first, second, text),
            decimal=first.decimal or second.decimal,
            spelled=False,
        )
