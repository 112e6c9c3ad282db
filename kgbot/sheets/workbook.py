"""A program: an Excel workbook on standard input, its sheets as text on standard output.

It runs as a process of its own because a damaged or hostile workbook can make the native parser
ask for any amount of memory, and then abort.
"""

import io
import sys
from datetime import date, datetime, time, timedelta

import msgspec
from python_calamine import CalamineWorkbook, SheetVisibleEnum

MAX_MEMORY = 1 << 30
HALF_SECOND = timedelta(milliseconds=500)


def as_text(cell: object, timed: bool) -> str:
    """Excel gives midnight as a bare date; `timed` says that its column has times of day."""
    match cell:
        case float():
            return f"{cell:.15g}"
        case datetime():
            return (cell + HALF_SECOND).isoformat(" ", "seconds")
        case date():
            return f"{cell} 00:00" if timed else str(cell)
        case time():
            return (datetime.combine(date.min, cell) + HALF_SECOND).strftime("%H:%M:%S")
    return str(cell)


def main(max_cells: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = []
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
        last_row, last_column = sheet.end or (0, 0)
        max_cells -= (last_row + 1) * (last_column + 1)
        if max_cells < 0:
            raise MemoryError
        rows = sheet.to_python(skip_empty_area=False)
        timed = [datetime in map(type, column) for column in zip(*rows, strict=True)]
        sheets.append((about.name, [list(map(as_text, row, timed)) for row in rows]))
    sys.stdout.buffer.write(msgspec.msgpack.encode(sheets))


if __name__ == "__main__":
    main(int(sys.argv[1]))
