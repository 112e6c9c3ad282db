"""List a file's columns for the user to choose among, and ask where the cells cannot decide."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kgbot.records.importing.contents import Row, column_of, mostly
from kgbot.records.importing.family import Family
from kgbot.records.importing.layout import Chosen, Layout, find_layout, like_readings
from kgbot.records.importing.outcome import AmbiguousError, FileRefusedError, Options, Place, quote
from kgbot.records.importing.values import Scales, parse_value
from kgbot.records.importing.words import WORDS, moment_in

EXAMPLES = 3
MOST_CHOICES = 8
NUMBERS = re.compile(r"\d{1,4}([,，]\d{1,4})*", re.ASCII)


@dataclass(frozen=True)
class TableColumn:
    number: int  # from 1, running on through the file's different tables
    heading: str
    examples: list[str]
    use: Literal["time", "glucose", ""]

    def __str__(self) -> str:
        heading = quote(self.heading) if self.heading else ""
        return f"第 {self.number} 列{heading}（{'、'.join(self.examples)}）"


@dataclass(frozen=True)
class Table:
    sheet: str
    columns: list[TableColumn]


@dataclass(frozen=True)
class Doubt:
    """Columns that rival each other, are extra to those read, or are the only likely ones."""

    kind: Literal["rival", "extra", "only"]
    place: Place
    columns: list[TableColumn]


class Survey:
    """Tables that have the same headings, such as one for each month, count as one."""

    def __init__(self, scales: Scales, family: Family, options: Options) -> None:
        self.scales, self.family = scales, family
        self.time = numbers_in(options.time_columns)
        self.glucose = numbers_in(options.glucose_columns)
        if both := set(self.time) & set(self.glucose):
            raise FileRefusedError(f"第 {min(both)} 列不能既是时间又是血糖。")
        self.tables: dict[tuple[object, ...], Table] = {}
        self.width = 0
        self.doubts: list[Doubt] = []

    def settle(self, found: Layout, below: Sequence[Row], place: Place, is_other: bool) -> Layout:
        """The layout as the options have it. `is_other`: its title names another measure."""
        places = range(len(found.headings))
        if not found.columns and not any(mostly(below, n, parse_value) for n in places):
            return found
        key = (is_other, *found.headings)
        first = self.tables[key].columns[0].number if key in self.tables else self.width + 1
        time = [n for n in places if first + n in self.time]
        glucose = [n for n in places if first + n in self.glucose]
        layout = found
        if time or self.glucose or is_other:
            chosen = Chosen(time, glucose if self.glucose or is_other else None)
            if (layout := find_layout(found.headings, below, chosen) or found) is found:
                raise FileRefusedError("选作时间的列里没有日期。")
        if key not in self.tables:
            self.tables[key] = Table(place.sheet, describe(layout, below, first))
            self.width += len(places)
        if not self.glucose and not is_other:
            columns = describe(layout, below, first)
            if rivals := self.rivals(layout, below):
                self.doubts.append(Doubt("rival", place, [columns[n] for n in rivals]))
            elif likely := [columns[n] for n in self.likely(layout, below)]:
                self.doubts.append(Doubt("extra" if layout.columns else "only", place, likely))
        return layout

    def rivals(self, layout: Layout, below: Sequence[Row]) -> list[int]:
        """Columns for one time, which only unknown words tell apart: 老张血糖, 老李血糖."""
        alike: dict[object, dict[str, int]] = defaultdict(dict)
        for column in layout.columns:
            heading = column.heading
            is_known = WORDS.sensor.search(heading) or WORDS.meter.search(heading)
            if not is_known and column_of(below, column.index):
                when = (column.date, column.days_on, column.time, column.clock.seconds)
                alike[when, column.moment, self.family.named_in(heading)][heading] = column.index
        return next((list(each.values()) for each in alike.values() if len(each) > 1), [])

    def likely(self, layout: Layout, below: Sequence[Row]) -> list[int]:
        """Columns that are not read, although their cells could be readings."""
        read = [column.index for column in layout.columns]
        meals, unknown = (
            [n for n in layout.roles.get(role, ()) if mostly(below, n, self.scales.fitting)]
            for role in ("meal", "")
        )
        if not read:
            return sorted(meals + unknown)
        if all(column.moment.hour is None for column in layout.columns):
            return []  # only a grid has room for more
        named = {column.moment.meal for column in layout.columns}
        meals = [
            n for n in meals if n not in read and moment_in(layout.headings[n]).meal not in named
        ]
        is_alike = like_readings(below, layout.columns)
        return sorted(meals + [n for n in unknown if mostly(below, n, is_alike)])

    def confirm(self, has_readings: bool) -> None:
        """Raise if the choice of columns is open, or cannot be followed."""
        if beyond := [n for n in (*self.time, *self.glucose) if not 0 < n <= self.width]:
            raise FileRefusedError(f"表里没有第 {beyond[0]} 列。")
        read = [c for table in self.tables.values() for c in table.columns if c.use == "glucose"]
        for doubt in self.doubts:
            if doubt.kind != "only" or not has_readings:
                raise question(doubt, read)


def question(doubt: Doubt, read: list[TableColumn]) -> AmbiguousError:
    columns = doubt.columns
    numbers = {column.number for column in columns}
    sure = [column for column in read if column.number not in numbers]
    if doubt.kind == "extra":
        words = f"是不是血糖？从表头看不出来：{'、'.join(map(str, columns))}。"
        choices = {listed(sure + columns): "是血糖", listed(sure): "不是血糖"}
    else:
        words = "是不是要导入的血糖？从表头看不出来，请选一列。"
        choices = {listed([*sure, column]): str(column) for column in columns[:MOST_CHOICES]}
        choices |= {listed(sure + columns): "这几列都是"} if columns[1:] else {}
    return AmbiguousError(doubt.place, columns[0].examples[0], words, "glucose_columns", choices)


def describe(layout: Layout, below: Sequence[Row], first: int) -> list[TableColumn]:
    glucose = {column.index for column in layout.columns}
    time = {*layout.date, *(n for column in layout.columns for n in (*column.date, column.time))}
    return [
        TableColumn(
            first + n,
            heading,
            column_of(below, n)[:EXAMPLES],
            "glucose" if n in glucose else "time" if n in time else "",
        )
        for n, heading in enumerate(layout.headings)
    ]


def listed(columns: list[TableColumn]) -> str:
    return ",".join(map(str, sorted(column.number for column in columns)))


def numbers_in(option: str | None) -> list[int]:
    if option and not NUMBERS.fullmatch(option):
        raise FileRefusedError("时间和血糖都至少要选一列，写成从 1 数起的序号，如 3 或 1,2。")
    return list(map(int, re.findall(r"\d+", option or "")))
