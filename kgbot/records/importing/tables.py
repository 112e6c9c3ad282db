"""Walk a sheet's titles, headings and rows, and pick out each cell that should be a reading."""

from dataclasses import dataclass, field
from functools import cache

from kgbot.pack.model import Pack
from kgbot.records.importing.cells import (
    Cell,
    check_whole,
    remarks_of,
    split_value,
    unit_of,
    when_of,
)
from kgbot.records.importing.choosing import Survey
from kgbot.records.importing.contents import Row, is_date
from kgbot.records.importing.dates import Period
from kgbot.records.importing.headings import (
    groups_headings,
    join_headings,
    may_be_headings,
    starts_table,
    upright,
)
from kgbot.records.importing.layout import Layout, find_layout
from kgbot.records.importing.outcome import CellError, FileRefusedError, Place, Unread, quote
from kgbot.records.importing.values import parse_value
from kgbot.records.importing.words import WORDS, fold, moment_in, names_moment
from kgbot.sheets.reading import Sheet

MAX_CELL = 200  # characters that are read
MAX_COLUMNS = 300
MAX_UNREAD = 5000
MAX_TITLES = 2000
HEADING_ROWS = 3
SAMPLE_ROWS = 30


@dataclass
class Harvest:
    survey: Survey
    cells: list[Cell] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    ignored: dict[str, None] = field(default_factory=dict)  # sheets and columns, in order
    headings: list[str] = field(default_factory=list)  # of the dates that were read
    captions: list[tuple[int, str]] = field(default_factory=list)  # each before so many cells
    titles: int = 0

    def report(self, place: Place, cause: str) -> None:
        self.unread.append(Unread(place.sheet, place.row, cause))
        if len(self.unread) > MAX_UNREAD:
            raise FileRefusedError(f"读不了的超过 {MAX_UNREAD} 处，例如{self.unread[0]}。")


def gather(pack: Pack, sheets: list[Sheet], survey: Survey, year: int | None) -> Harvest:
    harvest = Harvest(survey)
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
        for run, turned_at in upright(rows):
            walk.through(run, turned_at)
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
        self.unit = self.label = ""  # as the titles give them
        self.has_begun = False  # whether the table has had a dated row
        self.turned_at: int | None = None
        self.strays: list[tuple[Place, str]] = []

    def through(self, rows: list[list[str]], turned_at: int | None) -> None:
        self.layout, self.turned_at, n = None, turned_at, 0
        while n < len(rows):
            dated = self.is_dated(rows[n])
            height = 0 if dated else self.read_headings(rows, n)
            if not height and self.layout is None and starts_table(rows[n : n + SAMPLE_ROWS]):
                self.take_up(unknown_headings(rows, n), rows, n)
                dated = self.is_dated(rows[n])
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
            if not groups_headings(rows[end - 1], rows[end]):
                return 0
            if WORDS.summary.search(rows[end][0]):
                break
            end += 1
        headings = join_headings(rows[start:end])
        return (
            end - start if sum(map(bool, headings)) > 1 and self.take_up(headings, rows, end) else 0
        )

    def take_up(self, headings: list[str], rows: list[list[str]], start: int) -> bool:
        """Whether the rows from `start` on are a dated table under these headings."""
        below, harvest = rows[start : start + SAMPLE_ROWS], self.harvest
        if (layout := find_layout(headings, below)) is None:
            return False
        subject = " ".join(self.titles)
        named = " ".join([subject, *(column.heading for column in layout.columns)])
        captions = [title for title in self.titles if ":" not in title]
        # Such as a grid of injections, under the same headings.
        is_other = any(map(WORDS.other_measure.search, captions)) and not WORDS.glucose.search(
            named
        )
        layout = harvest.survey.settle(layout, below, Place(self.sheet, start + 1), is_other)
        read = {n for column in layout.columns for n in (column.index, column.time, *column.date)}
        for role in ("other", "meal", "result", "reading", ""):
            unused = (n for n in layout.roles.get(role, ()) if n not in read and headings[n])
            harvest.ignored |= {f"{quote(headings[n])}列": None for n in unused}
        harvest.headings += [headings[n] for c in layout.columns for n in c.date]
        if layout.columns:
            self.pass_titles()
        units = [unit for unit, words in WORDS.units.items() if words.search(subject)]
        if subject or self.turned_at is None:
            self.unit = units[0] if len(units) == 1 else ""
        self.label = timing_in(captions) if len(layout.columns) == 1 else ""
        self.layout, self.strays, self.titles, self.has_begun = layout, [], [], False
        return True

    def pass_titles(self) -> None:
        self.harvest.captions += [(len(self.harvest.cells), title) for title in self.titles]
        self.titles = []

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
        first = layout.columns[0]
        remarks = remarks_of(layout, row, first)
        self.has_begun = self.has_begun or bool(row[first.date[-1]])
        if not self.has_begun and remarks.labels and moment_in(remarks.labels).hour is None:
            return  # above its readings, a device lists its owner and its settings
        if not remarks.wanted and not first.foreign:
            return
        if not dated and WORDS.summary.search(" ".join(row[: first.index])):
            return
        filled = [c for c in layout.columns if not WORDS.blank.match(row[c.index])]
        if not filled:
            self.read_empty_row(layout, row, place)
            return
        while self.strays:
            self.harvest.report(*self.strays.pop())
        if self.titles:
            self.pass_titles()
        for column in filled:
            if self.turned_at is not None:
                place = Place(self.sheet, self.turned_at + column.index + 1)
            if column.foreign and not (remarks := remarks_of(layout, row, column)).wanted:
                continue
            value, timing = split_value(row[column.index])
            try:
                if value.isdigit():
                    check_whole(layout, row, column.index)
                when, labels = when_of(row, column, remarks)
                unit = unit_of(column, remarks) or self.unit
            except CellError as error:
                self.harvest.report(place, str(error))
                continue
            timing = timing or remarks.timing or self.label
            if timing and not moment_in(f"{labels} {column.heading}").tag:
                labels = f"{timing} {labels}"
            notes = (
                (*remarks.notes, value.partition("(")[2][:-1]) if "(" in value else remarks.notes
            )
            about = (labels, remarks.person, notes, self.period)
            self.harvest.cells.append(Cell(place, column, value, unit, when, *about))

    def read_empty_row(self, layout: Layout, row: Row, place: Place) -> None:
        """A stray line is reported only if readings follow it: else it is a title or a footnote."""
        if is_date(row[layout.columns[0].date[-1]]):
            if layout.is_plain:
                self.harvest.report(place, "没有数值")
        elif not self.read_title(row) and 0 < sum(not WORDS.blank.match(c) for c in row) <= 2:
            self.strays.append((place, f"{quote(self.titles[-1])}不是一条记录"))


def unknown_headings(rows: list[list[str]], start: int) -> list[str]:
    """The row of words above a table, or else a blank for each column."""
    above = rows[start - 1] if start else []
    are_headings = any(above[1:]) and not any(map(parse_value, above))
    width = max(map(len, rows[start : start + SAMPLE_ROWS]))
    return join_headings([[""] * width, above if are_headings else []])


def timing_in(titles: list[str]) -> str:
    """A table under 空腹血糖记录 need not say so in each row."""
    bare = (WORDS.around_subject.sub("", title).lstrip("我") for title in titles)
    return next((words for words in bare if names_moment(words) and moment_in(words).tag), "")
