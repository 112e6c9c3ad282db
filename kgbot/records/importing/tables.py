"""Walk a sheet's titles, headings and rows, and pick out each cell that should be a reading."""

from dataclasses import dataclass, field
from functools import cache

from kgbot.pack.model import Pack
from kgbot.records.importing.cells import Cell, check_whole, remarks_of, unit_of, when_of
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
from kgbot.records.importing.words import WORDS, fold
from kgbot.sheets.reading import Sheet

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
    captions: list[str] = field(default_factory=list)  # the titles above those dates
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
            dated = self.is_dated(rows[n])
            height = 0 if dated else self.read_headings(rows, n)
            if not height and any(rows[n]):
                self.read_row(rows[n], Place(self.sheet, n + 1), dated)
            n += height or 1

    def is_dated(self, row: Row) -> bool:
        """A quick test that passes most rows of readings, and no headings."""
        if not self.layout or not self.layout.columns:
            return False
        n = self.layout.columns[0].date[-1]
        return n < len(row) and row[n][:1].isdigit()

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
        self.harvest.captions += self.titles if layout.columns else []
        units = [unit for unit, words in WORDS.units.items() if words.search(subject)]
        self.unit = units[0] if len(units) == 1 else ""
        self.layout, self.strays, self.titles = layout, [], []
        return end - start

    def count_title(self) -> None:
        self.harvest.titles += 1
        if self.harvest.titles > MAX_TITLES:
            raise FileRefusedError(f"有 {MAX_TITLES} 多行看不出是血糖记录。请检查表头。")

    def read_title(self, row: Row) -> bool:
        """Whether it gives a year or month to the rows beneath."""
        self.count_title()
        self.titles.append(title := ": ".join(filter(None, row)))
        before, self.period = self.period, self.period.under(title)
        return self.period is not before

    def read_row(self, row: list[str], place: Place, dated: bool) -> None:
        layout = self.layout
        if layout is None or not layout.columns:
            if layout is None or sum(map(bool, row)) == 1:
                self.read_title(row)
            return
        row += [""] * (len(layout.headings) - len(row))
        remarks, first = remarks_of(layout, row), layout.columns[0]
        if not remarks.wanted or (remarks.setting and not row[first.date[-1]]):
            return
        if not dated and WORDS.summary.search(" ".join(row[: first.index])):
            return
        filled = [c for c in layout.columns if not WORDS.blank.match(row[c.index])]
        if not filled:
            self.read_empty_row(layout, row, place)
            return
        while self.strays:
            self.harvest.report(*self.strays.pop())
        self.titles.clear()
        for column in filled:
            if self.turned_at is not None:
                place = Place(self.sheet, self.turned_at + column.index + 1)
            value = row[column.index]
            try:
                if value.isdigit():
                    check_whole(layout, row, column.index)
                when, labels = when_of(row, column, remarks)
                unit = unit_of(column, remarks) or self.unit
            except CellError as error:
                self.harvest.report(place, str(error))
                continue
            cell = Cell(place, column, value, unit, when, labels, remarks.person, self.period)
            self.harvest.cells.append(cell)

    def read_empty_row(self, layout: Layout, row: Row, place: Place) -> None:
        """A stray line is reported only if readings follow it: else it is a title or a footnote."""
        if is_date(row[layout.columns[0].date[-1]]):
            if layout.is_plain:
                self.harvest.report(place, "没有数值")
        elif not self.read_title(row) and 0 < sum(not WORDS.blank.match(c) for c in row) <= 2:
            self.strays.append((place, f"{quote(self.titles[-1])}不是一条记录"))
