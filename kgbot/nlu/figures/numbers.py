"""Numbers as people write them, with their units and ranges, and dates and times of day."""

import math
import re
from collections.abc import Container, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from kgbot.pack.model import NumberKind, Pack

JUST_UNDER = 0.01
SEVERAL = (2, 9)
LAST_HOUR = 24
LAST_MONTH, LAST_DAY = 12, 31
DATE = "日期"  # the unit of whatever is certainly a date
HIGH_FLAG = "h"
NEVER = "(?!)"
LETTER_O = re.compile(r"(?<=[\d.])o(?![a-z])|(?<![a-z])o(?=\.\d)")
DOTTED = re.compile(r"(\d\d?)[-./。](\d\d?)")  # 12.28 may be a date, and 7.30 a time of day

Date = tuple[int, int, int]  # year, month and day; 0 for what is not stated


class Number(Struct, eq=False):
    start: int
    end: int
    low: float
    high: float
    unit: str = ""  # a base unit; the values are in it
    label: str = ""  # a word that stands for the value, such as LO
    decimal: bool = False
    spelled: bool = False  # in Chinese numerals, with no point or unit
    bare: "Number | None" = None  # as it would be if its unit began the next word
    date: Date | None = None  # if it can be read as one
    time: float | None = None  # likewise, in hours
    usual_kind: NumberKind = "unknown"  # by its unit, if no measure owns it
    kind: NumberKind = "unknown"
    evidence: tuple[int, int] | None = None  # the words that gave it its kind

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end

    @property
    def is_open(self) -> bool:
        return self.kind == "unknown"


def one_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) or NEVER


class NumberReader:
    def __init__(self, pack: Pack) -> None:
        self.numerals = numerals = pack.lexicon.numerals
        self.units, self.values = pack.lexicon.units, pack.lexicon.values
        digit, more = f"[{''.join(numerals.digits)}]", one_of(numerals.more)
        spelled = f"[{''.join([*numerals.digits, *numerals.powers, numerals.several])}]"
        unit = f"(?:{one_of(self.units)})(?![a-z])"
        default = pack.ontology.concepts.get(pack.settings.default_measure)
        fine = {scale.unit for scale in default.scales} if default else set()
        counted = one_of(
            word
            for word, u in self.units.items()
            if u.kind != "unknown" or not (word.isascii() or u.base in fine)
        )
        # A comma or a full stop is a decimal point, unless the digits are a list or a count.
        stray_point = rf"""(?<![\d.]\d\d)(?<!\.\d)(?<!(?<![.\d])\d[,、]\d)
            (?:[。?](?=\d\d?(?!\d|\.\d|{counted}))|。(?=\d(?![\d.]))
              |(?<!\d\d),(?=3[4-9](?![\d.]|{counted}))
              |[,、'](?=(?:0\d|\d)(?![\d{numerals.point}:]|\.\d|[,、]\d(?![\d.])[,、]|(?:{counted})(?![a-z]))))
        """
        self.number = re.compile(
            rf"""(?P<value>(?<![a-z])(?:{one_of(self.values)})(?![a-z]))
            |(?<![\d.])(?P<hours>[0-2]?\d):(?P<minutes>[0-5]\d)(?::[0-5]\d)?(?!\d|\.\d)
            |(?P<whole>\d{{1,6}}|{spelled}{{1,7}}|{numerals.half}(?={numerals.counter}?{unit}))
             (?:(?:\.[.。]{{0,2}}|。\.|(?<!^\d)\.\ (?=\d(?![\d.]))|{stray_point})
                  (?P<decimals>\d{{1,3}})
               |{numerals.coin}(?P<tenths>\d|{digit})(?![\d.]|{unit})
               |(?P<point>{numerals.point}|\.(?={numerals.several}))
                  (?:(?P<half>{numerals.half})|(?P<spoken>\d\d?(?!\d|\.\d)|{spelled}{{1,3}}))?)?
             (?P<garbled>(?:(?<=\.\d\d)[.{numerals.point}]|(?<=\.\d)\.|(?<=\.\d\d\d))
                  \d(?:[.{numerals.point}]?\d)*)?
             (?:\.?(?P<more>{more}))?""",
            re.VERBOSE,
        )
        self.unit = re.compile(
            rf"(?:{numerals.counter}(?:(?P<half>{numerals.half})|{more})?|[↑↓])?(?P<unit>{unit})"
            rf"(?P<tail>{numerals.half}|\d\d?(?![\d.])|{digit}{{1,2}}|{more})?"
        )
        self.through = re.compile(f"(?:{one_of(numerals.through)})+")
        self.between = re.compile(one_of(numerals.between))
        self.date = date_pattern(pack, spelled, unit)

    def read(self, text: str, edges: Container[int], pauses: Container[int]) -> list[Number]:
        """`edges` are word edges, and `pauses` the places where a space was written."""
        numbers: list[Number] = []
        text = LETTER_O.sub("0", text)
        for number in self.singles(text, edges, pauses):
            if self.through.fullmatch(text, number.start, number.end):
                continue  # the 一 of 7一9, typed for a dash
            first = numbers[-1] if numbers else None
            if first and (joined := self.joined(first, number, text)):
                numbers[-1] = joined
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
            if self.runs_into_a_word(match, edges) or self.ends_in_its_unit(match):
                match = self.number.match(text, match.start(), match.end() - 1) or match
            number = self.date_at(text, match.start(), edges) or self.number_of(match)
            unit = self.unit.match(text, number.end) if number.is_open else None
            if unit and not number.label and self.is_unit(number, unit, edges, pauses):
                number = self.with_unit(number, unit)
            position = number.end
            yield number

    def runs_into_a_word(self, match: re.Match[str], edges: Container[int]) -> bool:
        """The last numeral of 三十二一直吐."""
        end = match.end()
        is_numeral = len(match[0]) > 2 and match[0][-1] in self.numerals.digits
        return (
            is_numeral
            and end - 1 in edges
            and end not in edges
            and not self.unit.match(match.string, end)
        )

    def ends_in_its_unit(self, match: re.Match[str]) -> bool:
        """The 两 of 三两饺子, but not of 三两天."""
        said = match[0]
        is_both = len(said) > 1 and said[-1] in self.numerals.digits and said[-1] in self.units
        return is_both and not match["point"] and not self.unit.match(match.string, match.end())

    def date_at(self, text: str, place: int, edges: Container[int]) -> Number | None:
        match = self.date.match(text, place)
        if match is None or (match["d5"] and match.end() not in edges):  # 6.5 日常都这样
            return None
        parts = {name[0]: said for name, said in match.groupdict().items() if said}
        year, month, day = (int(self.interval(parts.get(key, "0"))[0]) for key in "ymd")
        year += 2000 * (0 < year < 100)
        if month > LAST_MONTH or day > LAST_DAY or not (year or month or day):
            return None
        return Number(*match.span(), 0, 0, DATE, date=(year, month, day), kind="date")

    def is_unit(
        self, number: Number, unit: re.Match[str], edges: Container[int], pauses: Container[int]
    ) -> bool:
        """A lone character after a decimal or a space may begin the next word: 3.3 口干."""
        end = unit.end("unit")
        if number.end in pauses and unit.string.startswith(":", end):  # it heads the next field
            return False
        if number.end in pauses and number.decimal and end - number.end == 1:  # the flag of 9.3 H
            return unit["unit"] != HIGH_FLAG and not unit.string[end : end + 1].isalpha()
        if end - number.end > 1 or unit["unit"].isascii():
            return True
        if number.end in pauses:
            return not unit.string[end : end + 1].isalpha()
        return end in edges or not (number.decimal or number.time is not None)

    def number_of(self, match: re.Match[str]) -> Number:
        if word := self.values.get(match["value"]):
            return Number(*match.span(), word.low, word.high, word.unit, word.label)
        if match["hours"]:
            time = int(match["hours"]) + int(match["minutes"]) / 60
            return Number(*match.span(), 0, 0, time=time, kind="hour")
        if match["garbled"]:  # 6.87.2
            return Number(*match.span(), math.inf, math.inf, decimal=True)
        whole, spoken = match["whole"], match["spoken"] or ""
        low, high = self.interval(whole)
        number = Number(*match.span(), low, high)
        number.spelled = not whole.isdecimal() and not match["point"] and not match["decimals"]
        several = spoken.startswith(self.numerals.several)
        decimals = match["decimals"] or ("" if several else self.digits(spoken))
        minutes = len(decimals) == 2 and int(decimals) < 60
        if high <= LAST_HOUR and (minutes or (match["point"] and not decimals)):
            number.time = low + (0.5 if match["half"] else int(decimals or 0) / 60)
        number.date = dotted_date(match[0])
        if match["half"]:
            number.kind = "hour"
        elif match["tenths"]:  # 两块八: a price, unless something labels it
            number.low = number.high = low + float(f"0.{self.digits(match['tenths'])}")
            number.spelled = False
        elif decimals:
            fraction = float(f"0.{decimals}")
            number.low, number.high = round(low + fraction, 3), round(high + fraction, 3)
            number.decimal = True
        elif match["more"] or several:
            number.low, number.high = somewhat_more(low, high, by_one=bool(match["point"]))
            number.decimal = bool(match["point"])
        elif match["point"] and whole in self.numerals.digits and low == 1:
            number.spelled, number.kind = True, "hour"  # 一点 is "a little", or else an hour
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
        spelt = all(character in digits for character in whole)
        if spelt and (
            len(whole) > 2 or abs(digits[whole[-1]] - digits[whole[0]]) > (digits[whole[0]] > 1) + 1
        ):
            return float(self.digits(whole)), float(self.digits(whole))  # 一七五, 幺三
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
        word, tail = match["unit"], match["tail"] or ""
        unit, (low, high), end = self.units[word], (number.low, number.high), match.end("unit")
        extra = 0.5 if match["half"] else 0.0
        if tail == self.numerals.half:
            extra, end = 0.5, match.end()
        elif tail in self.numerals.more:
            if word == self.numerals.counter:  # 7个多
                (low, high), end = somewhat_more(low, high, by_one=True), match.end()
        elif tail and unit.decimal:
            extra, end = float(f"0.{self.digits(tail)}"), match.end()
        low, high = (tidied((v + extra) * unit.factor) for v in (low, high))
        is_doubtful = not word.isascii() and (number.decimal or word != unit.base)
        return Number(
            number.start,
            end,
            low,
            high,
            unit.base,
            decimal=number.decimal,
            usual_kind=unit.kind,
            bare=number if is_doubtful else None,
        )

    def joined(self, first: Number, second: Number, text: str) -> Number | None:
        """The two as one range, or as a date such as 12/29."""
        if not (first.is_open and second.is_open) or first.unit not in ("", second.unit):
            return None
        date = dotted_date(text[first.start : second.end])
        low = first.low * self.factor(first, second, text)
        is_between = self.between.match(text, second.end) and second.start - first.end == 1
        if (
            is_between or self.through.fullmatch(text, first.end, second.start)
        ) and low < second.low:
            decimal = first.decimal or second.decimal
            return replace(
                second,
                start=first.start,
                low=low,
                decimal=decimal,
                spelled=False,
                date=date,
                bare=None,
            )
        if date and text[first.start - 1 : first.start] != "/" != text[second.end : second.end + 1]:
            return Number(first.start, second.end, 0, 0, date=date)
        return None

    def factor(self, first: Number, second: Number, text: str) -> float:
        """What the second end's unit makes of a first end that has none: 3到5天."""
        said = (self.units[m["unit"]] for m in self.unit.finditer(text, second.start, second.end))
        factors = (unit.factor for unit in said if unit.base == second.unit)  # not the 两 of 两小时
        return 1 if first.unit else next(factors, 1)


def tidied(value: float) -> float:
    """Without a conversion's noise. A small value keeps its digits: 0.85 g is 0.00085 kg."""
    return round(value, 4) if value >= 1 else float(f"{value:.4g}")


def date_pattern(pack: Pack, spelled: str, unit: str) -> re.Pattern[str]:
    """What can only be a date. A group's first letter says which part it holds."""
    year, month, day = (one_of(pack.record.telling[key]) for key in ("year", "month", "day"))
    part, full, ends = rf"\d\d?|{spelled}{{1,3}}", r"(?:19|20)\d\d", rf"(?!\d|\.\d|{unit})"
    return re.compile(
        rf"""(?P<y1>{full}|2\d(?=(?P<_mark>[-/.])(?:1[0-2]|0?\d)(?P=_mark)\d))
            [-/.](?P<m1>\d\d?)[-/.](?P<d1>\d\d?)(?:{day})?
        |(?P<y2>{full})(?P<m2>[01]\d)(?P<d2>[0-3]\d)(?!\d)
        |(?:(?P<y3>{full}|\d\d)(?:{year}))?(?P<m3>{part})(?:{month})(?P<d3>{part})(?:{day}|{ends})
        |(?P<y4>{full})(?:{year})(?:(?P<m4>{part})(?:{month}))?
        |(?:(?P<m5>\d\d?)[-/.])?(?P<d5>{part})(?:{day})(?!(?:{part}){unit})""",
        re.VERBOSE,
    )


def dotted_date(written: str) -> Date | None:
    month, day = map(int, match.groups()) if (match := DOTTED.fullmatch(written)) else (0, 0)
    return (0, month, day) if 0 < month <= LAST_MONTH and 0 < day <= LAST_DAY else None


def somewhat_more(low: float, high: float, by_one: bool) -> tuple[float, float]:
    """8点多 is under 9, and 20多 under 30."""
    digits = f"{high:.0f}"
    step = 1 if by_one else 10 ** (len(digits) - len(digits.rstrip("0")))
    return low + JUST_UNDER, high + step - JUST_UNDER
