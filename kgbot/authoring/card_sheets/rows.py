"""Find the questions and answers in a file, under whatever titles and headings it has."""

from dataclasses import dataclass, field
from functools import partial

from kgbot.authoring.card_sheets.cells import tidied
from kgbot.authoring.card_sheets.columns import LISTS, Column, columns_of
from kgbot.authoring.editing.files import EditError
from kgbot.pack.model import Pack
from kgbot.sheets.reading import Sheet, SheetError, read_sheets, rows_of
from kgbot.sheets.writing import restored

MAX_BYTES = 5_000_000
MAX_CARDS = 2000
MAX_COLUMNS = 100
TITLE_ROWS = 30  # that may stand above the heading
LONGEST_HEADING = 80
SEPARATORS = ",\t;|"
NO_HEADING = "找不到表头：要有一行写着“问题”和“答案”，各占一格。可以照空白表格填写。"


@dataclass(eq=False)
class Row:
    sheet: str  # empty where the file has only one
    number: int
    cells: dict[Column, str] = field(default_factory=dict)  # those that hold anything
    lists: dict[Column, list[str]] = field(default_factory=dict)  # of each such column there is
    columns: frozenset[Column | None] = frozenset()
    stray: str = ""  # text to the right of the last heading

    def __str__(self) -> str:
        return (f"工作表“{self.sheet}”" if self.sheet else "") + f"第 {self.number} 行"


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)  # worksheets and columns


def read_table(pack: Pack, content: bytes) -> Table:
    if len(content) > MAX_BYTES:
        raise EditError(f"文件超过 {MAX_BYTES // 10**6} MB。请去掉里面的图片，或拆成几个文件。")
    try:
        sheets = read_sheets(content, partial(text_rows, pack))
    except SheetError as error:
        raise EditError(str(error)) from error
    if not (sheets := [sheet for sheet in sheets if any(map(any, sheet.rows))]):
        raise EditError(NO_HEADING)
    table = Table()
    headed = [add_sheet(pack, table, sheet, sheet.name if sheets[1:] else "") for sheet in sheets]
    if not any(headed):
        raise EditError(NO_HEADING)
    if not table.rows:
        raise EditError("表头下面还没有问答。请每行写一个问题和它的答案。")
    return table


def text_rows(pack: Pack, text: str) -> list[list[str]]:
    """Answers are full of punctuation, so the heading alone decides the separator."""
    for line in text.splitlines()[:TITLE_ROWS]:
        for separator in SEPARATORS:
            if heading_in(pack, line.split(separator)):
                rows = rows_of(text, separator, strict=True)
                return [list(map(restored, row)) for row in rows]
    return []


def heading_in(pack: Pack, cells: list[str]) -> list[Column | None] | None:
    return columns_of(pack, [cell[:LONGEST_HEADING] for cell in cells[:MAX_COLUMNS]])


def add_sheet(pack: Pack, table: Table, sheet: Sheet, name: str) -> bool:
    """Whether it has a heading. One may come again further down, over another group of rows."""
    columns: list[Column | None] = []
    first = len(table.rows)
    for number, raw in enumerate(sheet.rows, 1):
        cells = list(map(tidied, raw)) if any(raw) else []
        while cells and not cells[-1]:
            cells.pop()
        if heading := heading_in(pack, cells):
            columns = heading
            unknown = (cell for cell, c in zip(cells, columns, strict=False) if cell and not c)
            table.ignored += (f"“{cell}”一列" for cell in unknown if cell != "序号")
        elif columns:
            add_row(table, row_of(name, number, columns, cells), len(table.rows) > first)
        elif number > TITLE_ROWS:
            break
    if not columns:
        table.ignored.append(f"工作表“{sheet.name}”（没有“问题”“答案”两列）")
    return bool(columns)


def row_of(sheet: str, number: int, columns: list[Column | None], cells: list[str]) -> Row:
    row = Row(sheet, number, columns=frozenset(columns), stray="".join(cells[len(columns) :]))
    for column, cell in zip(columns, cells, strict=False):
        if column and cell:
            if column in LISTS:
                row.lists.setdefault(column, []).append(cell)
            else:
                row.cells[column] = cell
    return row


def add_row(table: Table, row: Row, follows: bool) -> None:
    """A row of wordings alone goes on from the one above, as under a merged cell."""
    if follows and not (row.cells or row.stray):
        for column, cells in row.lists.items():
            table.rows[-1].lists.setdefault(column, []).extend(cells)
    elif row.lists or row.cells.keys() & {Column.QUESTION, Column.ANSWER}:
        table.rows.append(row)
    if len(table.rows) > MAX_CARDS:
        raise EditError(f"一次最多导入 {MAX_CARDS} 条问答，请拆成几个文件。")
