"""Walk a sheet's titles, headings and rows, and pick out each cell that should be a reading."""

from dataclasses import dataclass, field
from functools import cache

from kgbot.pack.model import Pack
from kgbot.records.importing.cells import Cell, is_about_reading, pick_cell
from kgbot.records.importing.dates import Period
from kgbot.records.importing.layout import (
    Layout,
    Row,
    find_layout,
    groups_headings,
    is_date,
    join_headings,
    may_be_headings,
    turned,
)
from kgbot.records.importing.outcome import CellError, FileRefusedError, Place, Unread, quote
from kgbot.records.importing.sheets import Sheet
from kgbot.records.importing.words import WORDS, fold

MAX_CELL = 200  # characters that are read
MAX_COLUMNS = 300
MAX_UNREAD = 5000
MAX_TITLES = 2000
HEADING_ROWS = 3
SAMPLE_ROWS = 30


@dataclass
class Harvest:
    cells: list[Cell] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    ignored: dict[str, None] = field(default_factory=dict)  # sheets and columns, in order
    headings: list[str] = field(default_factory=list)  # of the dates that were read
    titles: int = 0

    def report(self, place: Place, cause: str) -> None:
        self.unread.append(Unread(place.sheet, place.row, cause))
        if len(self.unread) > MAX_UNREAD:
            raise FileRefusedError(f"读不了的超过 {MAX_UNREAD} 处，例如{self.unread[0]}。")


def gather(pack: Pack, sheets: list[Sheet], year: int | None) -> Harvest:
    harvest = Harvest()
    table = pack.lexicon.folding
    clean = cache(lambda cell: fold(table, cell[:MAX_CELL]).replace("_", " "))
    sheets = [sheet for sheet in sheets if any(map(any, sheet.rows))]
    period = Period(year)
    for sheet in sheets:
        if max(map(len, sheet.rows)) > MAX_COLUMNS:
            raise FileRefusedError(f"表格最多 {MAX_COLUMNS} 列。")
        rows = [list(map(clean, row)) for row in sheet.rows]
        if period.under(clean(sheet.name)) is period:  # only a sheet for a month follows on
            period = Period(year)
        walk = Walk(harvest, sheet.name if len(sheets) > 1 else "", clean(sheet.name), period)
        before = len(harvest.cells)
        walk.through(rows)
        period = walk.period
        if len(harvest.cells) == before and walk.sheet:
            harvest.ignored[f"工作表{quote(sheet.name)}"] = None
    return harvest


class Walk:
    """A sheet may hold several tables, each under its own titles and headings."""

    def __init__(self, harvest: Harvest, sheet: str, name: str, period: Period) -> None:
        self.harvest, self.sheet = harvest, sheet
        self.titles = [name]  # since the last row of readings
        self.period = period.under(name)
        self.layout: Layout | None = None
        self.unit = ""
        self.turned_at: int | None = None
        self.strays: list[tuple[Place, str]] = []

    def through(self, rows: list[list[str]]) -> None:
        if upright := turned(rows):
            rows, self.turned_at = upright
        n = 0
        while n < len(rows):
            row, place = rows[n], Place(self.sheet, n + 1)
            if not any(row):
                n += 1
            elif not self.is_dated(row) and (height := self.read_headings(rows, n)):
                n += height
            else:
                self.read_row(row, place)
                n += 1

    def is_dated(self, row: Row) -> bool:
        """A quick test that passes most rows of readings, and no headings."""
        columns = self.layout.columns if self.layout else ()
        return any(row[n][:1].isdigit() for c in columns[:1] for n in c.date if n < len(row))

    def read_headings(self, rows: list[list[str]], start: int) -> int:
        """Take up the table whose headings start here, and give their height in rows."""
        if not may_be_headings(rows[start]):
            return 0
        self.count_title()
        end = start + 1
        while end < min(start + HEADING_ROWS, len(rows)) and may_be_headings(rows[end]):
            if not groups_headings(rows[end - 1]):
                return 0
            if WORDS.summary.search(rows[end][0]):
                break
            end += 1
        headings = join_headings(rows[start:end])
        layout = find_layout(headings, rows[end : end + SAMPLE_ROWS])
        if layout is None or sum(map(bool, headings)) < 2:
            return 0
        subject = " ".join(self.titles)
        named = " ".join([subject, *(column.heading for column in layout.columns)])
        captions = " ".join(title for title in self.titles if ":" not in title)
        if WORDS.other_measure.search(captions) and not WORDS.glucose.search(named):
            layout.columns.clear()  # such as a grid of injections, under the same headings
        read = {column.index for column in layout.columns}
        for role in ("other", "meal", "result", "reading", ""):
            unused = (n for n in layout.roles.get(role, ()) if n not in read and headings[n])
            self.harvest.ignored |= {f"{quote(headings[n])}列": None for n in unused}
        self.harvest.headings += [headings[n] for c in layout.columns for n in c.date]
        units = [unit for unit, words in WORDS.units.items() if words.search(subject)]
        self.unit = units[0] if len(units) == 1 else ""
        self.layout, self.strays, self.titles = layout, [], []
        return end - start

    def count_title(self) -> None:
        self.harvest.titles += 1
        if self.harvest.titles > MAX_TITLES:
            raise FileRefusedError(f"有 {MAX_TITLES} 多行不在有日期和血糖表头的表格里，读不了。")

    def read_title(self, row: Row) -> bool:
        """Whether it gives a year or month to the rows beneath."""
        self.titles.append(title := " ".join(row).strip())
        before, self.period = self.period, self.period.under(title)
        return self.period is not before

    def read_row(self, row: list[str], place: Place) -> None:
        layout = self.layout
        if layout is None or not layout.columns:
            if layout is None:
                self.count_title()
            if layout is None or sum(map(bool, row)) == 1:
                self.read_title(row)
            return
        row += [""] * (len(layout.headings) - len(row))
        if not is_about_reading(layout, row):
            return
        filled = [c for c in layout.columns if not WORDS.blank.match(row[c.index])]
        if not self.is_dated(row) and WORDS.summary.search(
            " ".join(row[: layout.columns[0].index])
        ):
            return
        if not filled:
            self.read_empty_row(layout, row, place)
            return
        for stray in self.strays:
            self.harvest.report(*stray)
        self.strays, self.titles = [], []
        for column in filled:
            if self.turned_at is not None:
                place = Place(self.sheet, self.turned_at + column.index + 1)
            try:
                cell = pick_cell(layout, row, column, place, self.period)
                cell.unit = cell.unit or self.unit
                self.harvest.cells.append(cell)
            except CellError as error:
                self.harvest.report(place, str(error))

    def read_empty_row(self, layout: Layout, row: Row, place: Place) -> None:
        """In a table of nothing but readings, a row without one is worth a word."""
        first = layout.columns[0]
        if not is_date(row[first.date[-1]]):
            if not self.read_title(row) and sum(map(bool, row)) <= 2:
                self.strays.append((place, f"{quote(self.titles[-1])}不是一条记录"))
        elif len(layout.columns) == 1 and "other" not in layout.roles and not row[first.index]:
            self.harvest.report(place, "没有数值")
