"""List a file's columns for the user to choose among, and ask where the cells cannot decide."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kgbot.records.importing.contents import Row, column_of, has_tenths, mostly
from kgbot.records.importing.layout import Chosen, Layout, find_layout
from kgbot.records.importing.outcome import AmbiguousError, FileRefusedError, Options, Place, quote
from kgbot.records.importing.values import Scales, parse_value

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


class Survey:
    """Tables that have the same headings, such as one for each month, count as one."""

    def __init__(self, scales: Scales, options: Options) -> None:
        self.scales = scales
        self.time = numbers_in(options.time_columns)
        self.glucose = numbers_in(options.glucose_columns)
        if both := set(self.time) & set(self.glucose):
            raise FileRefusedError(f"第 {min(both)} 列不能既是时间又是血糖。")
        self.tables: dict[tuple[object, ...], Table] = {}
        self.width = 0
        self.doubts: list[tuple[Place, list[TableColumn], bool]] = []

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
        if not self.glucose and not is_other and (likely := self.likely(layout, below)):
            columns = describe(layout, below, first)
            self.doubts.append((place, [columns[n] for n in likely], bool(layout.columns)))
        return layout

    def likely(self, layout: Layout, below: Sequence[Row]) -> list[int]:
        """Columns that are not read, although their cells could be readings."""
        read = [column.index for column in layout.columns]
        unknown = [n for role in ("", "meal") for n in layout.roles.get(role, ()) if n not in read]
        fitting = sorted(n for n in unknown if mostly(below, n, self.scales.fitting))
        if not read:
            return fitting
        is_grid = any(column.moment.hour is not None for column in layout.columns)
        unnamed = (n for n in fitting if is_grid and n in layout.roles[""])
        return [n for n in unnamed if mostly(below, n, has_tenths)]

    def confirm(self, has_readings: bool) -> None:
        """Raise if the choice of columns is open, or cannot be followed."""
        if beyond := [n for n in (*self.time, *self.glucose) if not 0 < n <= self.width]:
            raise FileRefusedError(f"表里没有第 {beyond[0]} 列。")
        read = [c for table in self.tables.values() for c in table.columns if c.use == "glucose"]
        for place, likely, is_partly_read in self.doubts:
            if has_readings and not is_partly_read:
                continue
            if is_partly_read:
                doubt = f"是不是血糖？看不懂{'、'.join(map(str, likely))}的表头。"
                choices = {listed([*read, *likely]): "是血糖", listed(read): "不是血糖"}
            else:
                doubt = "是不是血糖？表头没有写明，请选血糖所在的列。"
                choices = {listed([column]): str(column) for column in likely[:MOST_CHOICES]}
                choices |= {listed(likely): "这几列都是"} if likely[1:] else {}
            raise AmbiguousError(place, likely[0].examples[0], doubt, "glucose_columns", choices)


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
