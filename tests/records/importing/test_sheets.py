import io
import zipfile
from datetime import date, datetime, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgbot.records.importing.outcome import FileRefusedError
from kgbot.sheets import reading
from tests.support.sheets import workbook


def test_date_and_time_cells(read):
    stamped = [["时间", "血糖"], [datetime(2026, 3, 14), 5.6], [datetime(2026, 3, 14, 7, 5), 6]]
    apart = [[], [None, "日期", "时间", "血糖"], [None, date(2026, 3, 15), time(20, 30), 7.1]]
    diary = read(workbook({"一": stamped, "二": [*apart, [None, date(2026, 3, 16), time(7), "?"]]}))
    assert diary.lines == ["2026-03-14 00:00 5.6", "2026-03-14 07:05 6", "2026-03-15 20:30 7.1"]
    assert list(map(str, diary.unread)) == ["工作表“二”第 4 行：看不懂数值“?”"]


def test_merged_headings_and_a_sheet_for_each_month(read):
    headings = [["日期", "早餐", None, "睡前"], [None, "前", "后", None]]

    def merge(book):
        for cells in ("A1:D1", "A2:A3", "B2:C2", "D2:D3"):
            book["12月"].merge_cells(cells)

    pages = {
        "12月": [["2025年血糖日记"], *headings, [31, 5.6, 8.1, None]],
        "1月": [*headings, [1, None, None, 7]],
        "胰岛素": [*headings, [date(2026, 1, 1), 8, None, 12]],
    }
    diary = read(workbook(pages, merge))
    assert diary.lines == [
        "2025-12-31 07:00 5.6 空腹",
        "2025-12-31 09:00 8.1 餐后",
        "2026-01-01 22:00 7 睡前",
    ]
    assert "工作表“胰岛素”" in diary.ignored


def zip_bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
        bomb.writestr("xl/sharedStrings.xml", bytes(reading.MAX_UNPACKED_BYTES + 1))
    return file.getvalue()


def far_corner():
    return workbook({"一": [["日期"]]}, lambda book: book["一"].cell(1_048_576, 16_384, 1))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bytes(reading.MAX_BYTES + 1), "超过 32 MB"),
        (lambda: b"1\n" * (reading.MAX_ROWS + 1), "最多 300,000 行"),
        (lambda: b"a," * 1000, "最多 300 列"),
        (zip_bomb, "解压后超过"),
        (far_corner, "太大"),
    ],
)
def test_limits(read, make, cause):
    with pytest.raises(FileRefusedError, match=cause):
        read(make())


SMALL = workbook({"一": [["日期", "血糖"], [date(2026, 3, 14), 5.6]]})


@settings(max_examples=15)
@given(start=st.integers(4, len(SMALL)), noise=st.binary(min_size=1), old=st.booleans())
def test_a_damaged_workbook_is_read_rightly_or_refused(read, start, noise, old):
    content = reading.OLE + noise if old else SMALL[:start] + noise + SMALL[start + len(noise) :]
    try:
        outcome = read(content).lines
    except FileRefusedError as error:
        outcome = str(error)
    assert outcome in (["2026-03-14 12:00 5.6"], reading.DAMAGED)
