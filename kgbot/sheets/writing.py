"""Files that Chinese Excel opens rightly, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")
TEXT_FORMAT = "@"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def inert(cell: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return f"'{cell}" if FORMULA.match(cell) else cell


def restored(cell: str) -> str:
    """The text that was made inert."""
    return cell.removeprefix("'") if FORMULA.match(cell) else cell


def csv_file(rows: Iterable[Sequence[str]]) -> bytes:
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes GBK


def xlsx_file(title: str, rows: Iterable[Sequence[str]], widths: Sequence[int]) -> bytes:
    """The first row is the heading. What is typed into these columns later stays text too."""
    from openpyxl import Workbook  # slow to import
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book, wrapped = Workbook(), Alignment(wrap_text=True, vertical="top")
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "A2"
    for number, width in enumerate(widths, 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width, column.number_format, column.alignment = width, TEXT_FORMAT, wrapped
    for number, row in enumerate(rows, 1):
        for place, text in enumerate(row, 1):
            cell = sheet.cell(number, place, ILLEGAL_CHARACTERS_RE.sub("", text))
            cell.data_type, cell.alignment = "s", wrapped
            cell.quotePrefix = bool(FORMULA.match(text))
    for cell in sheet[1]:
        cell.font = Font(bold=True)
    book.save(file := io.BytesIO())
    return file.getvalue()
