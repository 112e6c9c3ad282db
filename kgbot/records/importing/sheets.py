"""Turn a file into sheets of text cells, within the stated limits."""

import csv
import io
import re
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path

import msgspec

from kgbot.pack.decoding import ENCODINGS, guess_text
from kgbot.records.importing.outcome import FileRefusedError

MAX_BYTES = 32_000_000
MAX_UNPACKED_BYTES = 150_000_000
MAX_ROWS = 300_000
MAX_CELLS = 6_000_000
MAX_SECONDS = 30

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SEPARATORS = "\t;|,，"  # in a tie the earlier wins: a comma may be a decimal point
SAMPLE = 20_000
TOO_LONG = f"表格太大（最多 {MAX_ROWS:,} 行、{MAX_CELLS:,} 格），请按时间拆成几个文件。"
DAMAGED = "打不开这个工作簿：它可能已损坏、加了密码或太大。请用 Excel 或 WPS 另存为 CSV 再试。"
NOT_A_TABLE = "这不是 CSV 或 Excel 表格。图片和 PDF 不能导入，请从血糖仪的应用里导出表格。"


class Sheet(msgspec.Struct, array_like=True):
    name: str
    rows: list[list[str]]


def read_sheets(content: bytes) -> list[Sheet]:
    check_size(len(content))
    sheets = read_workbook(content) if content.startswith((ZIP, OLE)) else [read_text(content)]
    if sum(len(sheet.rows) for sheet in sheets) > MAX_ROWS:
        raise FileRefusedError(TOO_LONG)
    return sheets


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FileRefusedError(f"文件超过 {MAX_BYTES // 10**6} MB，请按时间拆成几个文件。")


def read_workbook(content: bytes) -> list[Sheet]:
    if content.startswith(ZIP) and unpacked_size(content) > MAX_UNPACKED_BYTES:
        raise FileRefusedError(f"工作簿解压后超过 {MAX_UNPACKED_BYTES // 10**6} MB，请拆成几个。")
    program = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py")), str(MAX_CELLS)]
    try:
        done = subprocess.run(
            program, input=content, capture_output=True, timeout=MAX_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise FileRefusedError(DAMAGED) from None
    return msgspec.msgpack.decode(done.stdout, type=list[Sheet])


def unpacked_size(content: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise FileRefusedError(DAMAGED) from None


def read_text(content: bytes) -> Sheet:
    text = guess_text(content, (*ENCODINGS, "utf_16_le"))
    if text is None or content.startswith(b"%PDF"):
        raise FileRefusedError(NOT_A_TABLE)
    text = text.replace("\0", "")
    if max(text.count("\n"), text.count("\r")) > MAX_ROWS:
        raise FileRefusedError(TOO_LONG)
    separator = max(SEPARATORS, key=lambda mark: regularity(text[:SAMPLE], mark))
    if text.count(separator) > MAX_CELLS:
        raise FileRefusedError(TOO_LONG)
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: list[list[str]] = []
    try:
        rows.extend(reader)
    except csv.Error:
        raise FileRefusedError(unclosed(len(rows) + 1)) from None
    if reader.line_num > len(rows):
        check_quotes(rows, separator)
    return Sheet("", rows)


def regularity(sample: str, separator: str) -> int:
    """How many lines have the separator's commonest count, outside quotes."""
    lines = re.sub(r'"[^"\n]*"', "", sample).splitlines()
    counts = Counter(line.count(separator) for line in lines if separator in line)
    return counts.total() + max(counts.values(), default=0)


def check_quotes(rows: list[list[str]], separator: str) -> None:
    """A quote that is never closed swallows the rows after it, which would be lost unnoticed."""
    swallowed = re.compile(rf"[\r\n][^\r\n]{{0,80}}\d[-/.月]\d[^\r\n]{{0,80}}[{separator}]")
    for number, row in enumerate(rows, 1):
        if any(swallowed.search(cell) for cell in row):
            raise FileRefusedError(unclosed(number))


def unclosed(row: int) -> str:
    return f"第 {row} 行的英文双引号没有配对，或有一格太长，后面的行没法读。请改正后再导入。"
