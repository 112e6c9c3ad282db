"""Turn a file into sheets of text cells, within the stated limits."""

import csv
import io
import subprocess
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path

import msgspec

from kgbot.pack.decoding import ENCODINGS, guess_text

MAX_BYTES = 32_000_000
MAX_UNPACKED_BYTES = 150_000_000
MAX_ROWS = 300_000
MAX_CELLS = 6_000_000
MAX_SECONDS = 30

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SEPARATORS = "\t;|,，"  # in a tie the earlier wins: a comma may be a decimal point
TOO_LONG = f"表格太大（最多 {MAX_ROWS:,} 行、{MAX_CELLS:,} 格），请拆成几个文件。"
DAMAGED = "打不开这个工作簿：它可能已损坏、加了密码或太大。请用 Excel 或 WPS 另存为 CSV 再试。"
NOT_A_TABLE = "这不是 CSV 或 Excel 表格。图片和 PDF 不能导入。"


class SheetError(Exception):
    """Nothing can be read from the file. The message is in Chinese."""


class NotATableError(SheetError):
    pass


class Sheet(msgspec.Struct, array_like=True):
    name: str
    rows: list[list[str]]


def read_sheets(content: bytes, split: Callable[[str], list[list[str]]]) -> list[Sheet]:
    """`split` gives a text file's rows: its separator is best told from what it should hold."""
    if len(content) > MAX_BYTES:
        raise SheetError(f"文件超过 {MAX_BYTES // 10**6} MB，请拆成几个文件。")
    is_workbook = content.startswith((ZIP, OLE))
    sheets = read_workbook(content) if is_workbook else [Sheet("", split(decoded(content)))]
    if sum(len(sheet.rows) for sheet in sheets) > MAX_ROWS:
        raise SheetError(TOO_LONG)
    return sheets


def read_workbook(content: bytes) -> list[Sheet]:
    if content.startswith(ZIP) and unpacked_size(content) > MAX_UNPACKED_BYTES:
        raise SheetError(f"工作簿解压后超过 {MAX_UNPACKED_BYTES // 10**6} MB，请拆成几个。")
    program = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py")), str(MAX_CELLS)]
    try:
        done = subprocess.run(
            program, input=content, capture_output=True, timeout=MAX_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise SheetError(DAMAGED) from None
    return msgspec.msgpack.decode(done.stdout, type=list[Sheet])


def unpacked_size(content: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise SheetError(DAMAGED) from None


def decoded(content: bytes) -> str:
    text = guess_text(content, (*ENCODINGS, "utf_16_le"))
    if text is None or content.startswith(b"%PDF"):
        raise NotATableError(NOT_A_TABLE)
    if max(text.count("\n"), text.count("\r")) > MAX_ROWS:
        raise SheetError(TOO_LONG)
    return text.replace("\0", "")


def rows_of(text: str, separator: str, strict: bool = False) -> list[list[str]]:
    """`strict` refuses a quote that does not close its cell."""
    if text.count(separator) > MAX_CELLS:
        raise SheetError(TOO_LONG)
    lines = io.StringIO(text, newline="")
    rows: list[list[str]] = []
    try:
        rows.extend(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict))
    except csv.Error:
        raise SheetError(unclosed(len(rows) + 1)) from None
    return rows


def unclosed(row: int) -> str:
    return f"第 {row} 行的英文双引号没有配对，或有一格太长，后面的行没法读。请改正后再导入。"
