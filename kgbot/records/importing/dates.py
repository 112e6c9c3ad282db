"""Read dates. The order of their parts, and a missing year, are settled for the whole file."""

import contextlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NamedTuple, cast

from kgbot.records.importing.outcome import AmbiguousError, CellError, Order, Place, quote
from kgbot.records.importing.words import WORDS, find

ORDERS: dict[Order, str] = {"ymd": "年/月/日", "dmy": "日/月/年", "mdy": "月/日/年"}
MONTH = rf"(?P<m>{'|'.join(WORDS.months)})[a-z]*\.?"
DAY = r"(?P<d>\d\d?)(?:st|nd|rd|th)?"
SPELLINGS = [
    re.compile(spelling, re.ASCII)
    for spelling in (
        r"(?P<y>\d{4}) ?[-/. ] ?(?P<m>\d\d?) ?[-/. ] ?(?P<d>\d\d?)\.?",
        r"(?P<y>(?:19|20)\d\d)(?P<m>\d\d)(?P<d>\d\d)",
        r"(?:(?:(?P<y>\d{4}|\d\d) ?年 ?)?(?P<m>\d\d?) ?月 ?)?(?P<d>\d\d?) ?[日号]?",
        rf"{MONTH}[- /]?{DAY}(?:,?[- /](?P<y>\d{{4}}|\d\d))?",
        rf"{DAY}[- /]?{MONTH}(?:,?[- /]?(?P<y>\d{{4}}|\d\d))?",
        rf"(?P<y>\d{{4}})[- /]{MONTH}[- /]{DAY}",
    )
]
UNORDERED = re.compile(r"(\d\d?)[-/.](\d\d?)(?:[-/.](\d{4}|\d\d))?\.?", re.ASCII)
YEAR = re.compile(r"(?<![\d.])((?:19|20)\d\d)(?![\da-z])", re.ASCII)
MONTHS = re.compile(
    rf"(?<!\d)(\d\d?) ?月|\b\d{{4}}[-/.](\d\d?)\b|\b({'|'.join(WORDS.months)})[a-z]* \d{{4}}",
    re.ASCII,
)
MONTH_SPAN = re.compile(r"[-~至到、]\d+月")
FIRST_YEAR = 1970


class Parts(NamedTuple):
    year: int | None
    month: int | None
    day: int


@dataclass(eq=False)
class Period:
    """The year and month that a title gives to the rows beneath it, and how far they have got."""

    year: int | None = None
    month: int | None = None
    last: date | None = None

    def year_of(self, month: int) -> int | None:
        """Rows run on over the new year, forwards or backwards."""
        year, near = (self.last.year, self.last.month) if self.last else (self.year, self.month)
        step = month - (near or month)
        return year and year + (step <= -9) - (step >= 9)

    def under(self, title: str) -> "Period":
        if WORDS.aside.search(title):
            return self
        years = {int(year) for year in YEAR.findall(title)}
        months = [month_number("".join(groups)) for groups in MONTHS.findall(title)]
        month = months[0] if len(set(months)) == 1 and not MONTH_SPAN.search(title) else None
        if years:
            return Period(years.pop() if len(years) == 1 else None, month if months else self.month)
        return Period(self.year_of(months[0]), month) if months else self


def month_number(text: str) -> int:
    return int(text) if text.isdigit() else WORDS.months.index(text) + 1


@lru_cache(4096)
def ways_to_read(text: str) -> dict[Order, Parts]:
    """The date's parts under each order that it could be in; empty if it is not a date."""

    def year(digits: str | None) -> int | None:
        return None if not digits else int(digits) + (2000 if len(digits) <= 2 else 0)

    text = WORDS.weekday.sub("", text).strip(" ,()'-")
    for spelling in SPELLINGS:
        if found := spelling.fullmatch(text):
            month = month_number(found["m"]) if found["m"] else None
            return dict.fromkeys(ORDERS, Parts(year(found["y"]), month, int(found["d"])))
    if not (found := UNORDERED.fullmatch(text)):
        return {}
    a, b, c = found.groups()
    ways: dict[Order, Parts] = {
        "dmy": Parts(year(c), int(b), int(a)),
        "mdy": Parts(year(c), int(a), int(b)),
    }
    if c is None:
        ways["ymd"] = ways["mdy"]
    elif len(c) == len(a) == 2:
        ways["ymd"] = Parts(year(a), int(b), int(c))
    return ways


def possible_ways(text: str, today: date) -> dict[Order, Parts]:
    """Those ways that give a day of the calendar, in a year that has begun."""
    ways = {}
    for order, parts in ways_to_read(text).items():
        with contextlib.suppress(ValueError):
            if date(parts.year or 2000, parts.month or 1, parts.day).year <= today.year:
                ways[order] = parts
    return ways


def stated_order(headings: Iterable[str], dates: Iterable[str]) -> Order | None:
    """As the dates' heading gives it. In Chinese, 3/5 without a year is always 3月5日."""
    heading = " ".join(set(headings))
    if order := find(WORDS.orders, heading):
        return cast(Order, order)
    years = (parts.year for text in dates for parts in ways_to_read(text).values())
    return "ymd" if not heading.isascii() and not any(years) else None


def settle_order(dates: Mapping[str, Place], today: date) -> Order:
    """The one order in which all these dates can be read."""
    ways = {text: found for text in dates if (found := possible_ways(text, today))}
    fitting = [order for order in ORDERS if all(order in found for found in ways.values())]
    for text, found in ways.items():
        meanings = {found.get(order) for order in fitting or ORDERS}
        if len(meanings) > 1:
            # Where orders agree, as ymd and mdy do without a year, one of them is offered.
            offered = {found[order]: order for order in fitting or ORDERS if order in found}
            choices = {str(order): ORDERS[order] for order in offered.values()}
            if not fitting:
                choices = {str(order): name for order, name in ORDERS.items()}
            doubt = f"分不清是{'还是'.join(choices.values())}。"
            raise AmbiguousError(dates[text], text, doubt, "date_order", choices)
    return fitting[0]


def read_date(text: str, order: Order, period: Period, place: Place, today: date) -> date:
    parts = ways_to_read(text).get(order)
    if parts is None:
        raise CellError(f"看不懂日期{quote(text)}" if text else "没有日期")
    year, month, day = parts
    last = period.last
    if month is None:
        month = period.month
        if month is None:
            raise CellError(f"日期{quote(text)}没有月份，标题里也没有")
        if last and last.month == month and last.day - day > 20:
            raise CellError(f"日期{quote(text)}像是下个月的，请写上月份")
    if year is None:
        year = period.year_of(month)
        if year is None:
            choices = {str(n): f"{n} 年" for n in range(today.year, today.year - 3, -1)}
            raise AmbiguousError(place, text, "没有写年份。", "year", choices)
    try:
        period.last = found = date(year, month, day)
    except ValueError:
        raise CellError(f"没有{quote(text)}这一天") from None
    if year < FIRST_YEAR or year > today.year + 1:
        period.last = last
        raise CellError(f"日期{quote(text)}的年份不对")
    return found
