"""Read a YAML or CSV file as text, lists and mappings that remember their lines."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from kgbot.pack.decoding import guess_text, with_plain_line_ends
from kgbot.pack.files import slips
from kgbot.pack.files.entries import OWN_SOURCE
from kgbot.pack.files.misnamed import IMPORT
from kgbot.pack.files.yaml_tree import MAX_TEXT, MAX_VALUES, MisreadError, Path, Tree
from kgbot.pack.model import Where
from kgbot.pack.problems import PackError, Problems

__all__ = ["Document", "Path", "decode", "read_csv", "read_yaml", "split_list"]

REREADING = 2_000_000  # characters that may be parsed again while looking for one file's slips
MAX_GUESSES = 600
CONVINCING = 2  # lines further that a guess must get the parser, for no other to be tried
LIST_ITEM = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|[^、|，；,;\n])+")
SEPARATORS = ",;\t，；|"
TITLE_LINES = 20  # that may stand above a table's heading
HEADINGS = {
    "name": ("名称", "名字", "概念"),
    "is": ("属于", "类别", "分类"),
    "words": ("别名", "说法", "同义词", "俗称", "叫法"),
    "source": ("出处", "来源"),
    "override": ("替换",),
    "amend": ("修改",),
}
COLUMNS = {heading: key for key, chinese in HEADINGS.items() for heading in (key, *chinese)}


@dataclass
class Document:
    file: str
    data: Any = None
    lines: dict[Path, int] = field(default_factory=dict)
    heading: Where | None = None  # the line that names a table's columns

    def where(self, path: Path) -> Where:
        """The line of the path, or of its nearest ancestor that is in the file."""
        while path and path not in self.lines:
            path = path[:-1]
        return Where(self.file, self.lines.get(path, 1))


def decode(file: str, content: bytes, problems: Problems) -> str:
    if (text := guess_text(content)) is None:
        advice = "请用记事本以 UTF-8 编码另存；Excel 里要另存为“CSV UTF-8”，只改后缀不行"
        problems.add(Where(file, 1), "读不出文字", "encoding", advice)
    return with_plain_line_ends(text or "")


def split_list(text: str) -> list[str]:
    """The items of a list that is written in one cell. A pattern's brackets stay whole."""
    return [item for found in LIST_ITEM.findall(text) if (item := found.strip())]


def read_yaml(file: str, text: str, problems: Problems) -> Document:
    text, found = slips.without_sure_slips(text)
    mended: dict[int, slips.Slip] = dict(found)
    try:
        tree = read_past_slips(file, text, mended)
    except PackError as refusal:
        problems.extend(refusal.problems)
        tree = None
    for index, slip in mended.items():
        problems.add(Where(file, index + 1), slip.name, "syntax", slip.advice)
    if tree is None:
        return Document(file, {})
    problems.extend(tree.problems)
    return Document(file, tree.data, tree.lines)


def read_past_slips(file: str, text: str, mended: dict[int, slips.Slip]) -> Tree | None:
    """Read the text, mending what stops the parser. `mended` gains each slip, by line index."""

    outcome = attempt(file, text)
    tries = iter(range(min(REREADING // (len(text) + 1), MAX_GUESSES)))
    while isinstance(error := outcome, MisreadError):
        lines, reached, best = text.split("\n"), error.last, None
        guesses = slips.guesses(lines, error.first, error.last)
        for (n, slip, line), _ in zip(guesses, tries, strict=False):
            guess = "\n".join([*lines[:n], line, *lines[n + 1 :]])
            result = attempt(file, guess)
            if (
                end := len(lines) + CONVINCING + 1 if isinstance(result, Tree) else result.last
            ) > reached:
                reached, best, text, outcome = end, (n, slip), guess, result
            if reached > error.last + CONVINCING:
                break
        if best is None:
            mended.setdefault(min(error.last, text.rstrip().count("\n")), slips.UNCLEAR)
            return None
        mended.setdefault(*best)
    return error


def attempt(file: str, text: str) -> Tree | MisreadError:
    try:
        return Tree(file, text)
    except MisreadError as error:
        return error


def read_csv(file: str, text: str, problems: Problems) -> Document:
    """A table of concepts, one for each row, in the shape that a YAML file would give."""
    concepts: dict[str, Any] = {}
    document = Document(file, {"concepts": concepts, "words": {}})
    rows = table_rows(file, text, problems)
    document.heading, columns = next(rows, (None, []))
    if document.heading is None:
        return document
    columns = [COLUMNS.get(column.lower(), column) for column in columns]
    for column in (column for column, count in Counter(columns).items() if column and count > 1):
        problems.add(document.heading, f"表头里“{column}”写了两次", "repeated", "请删掉一列")
    for where, row in rows:
        cells: dict[str, Any] = {c: cell for c, cell in zip(columns, row, strict=False) if cell}
        name = cells.pop("name", "")
        if "" in cells or any(row[len(columns) :]):
            advice = "请给这一列写上列名；含有逗号的格子要加英文双引号"
            problems.add(where, "这一行的格子比表头多", "syntax", advice)
        elif not name:
            problems.add(where, "这一行缺少名称（name）", "missing-key", "请补上，或删掉这一行")
        elif not name.isprintable() or any(map(slips.CONTROLS.search, row)):
            problems.add(where, "名称里有换行，或格子里有看不见的字符", "syntax", "请删掉重打")
        elif not cells and "，" in name:
            problems.add(where, "格子之间写成了全角逗号“，”", "syntax", "请改成英文逗号")
        elif name in concepts:
            message = f"“{name}”写了两次，另一处在第 {document.lines['concepts', name]} 行"
            problems.add(where, message, "repeated", "请合成一行")
        else:
            lists = (k for k in cells if k in ("is", "words", "source") or k.endswith(OWN_SOURCE))
            cells |= {key: split_list(cells[key]) for key in lists}
            document.data["words"][name] = cells.pop("words", [])
            concepts[name] = cells
            document.lines["concepts", name] = document.lines["words", name] = where.line
    return document


def table_rows(file: str, text: str, problems: Problems) -> Iterator[tuple[Where, list[str]]]:
    """The heading, then each row that holds anything."""
    lines = io.StringIO(text)
    for number, line in enumerate(islice(lines, TITLE_LINES), start=1):  # noqa: B007
        if separator := separator_of(line):
            break
    else:
        advice = "第一行要写列名，如“名称,属于,别名,出处”或“name,is,words,source”"
        advice += f"；{IMPORT}，再把它移走"
        problems.add(Where(file, 1), "找不到表头", "syntax", advice)
        return
    body = io.StringIO(line + lines.read())
    rows = csv.reader(body, delimiter=separator, skipinitialspace=True, strict=True)
    where, values = Where(file, number), 0
    try:
        for row in rows:
            cells = [cell.strip() for cell in row]
            values += sum(len(split_list(cell)) for cell in cells if cell)
            if values > MAX_VALUES or any(len(cell) > MAX_TEXT for cell in cells):
                message = f"一个格子超过 {MAX_TEXT} 个字，或一个文件超过 {MAX_VALUES} 项"
                problems.add(where, message, "limit", "请写短些，或拆成几个文件")
                return
            if any(cells):
                yield where, cells
            where = Where(file, number + rows.line_num)
    except csv.Error:
        problems.add(where, "英文双引号没有配对", "syntax", "请补上或删掉；句中请用中文引号")


def separator_of(line: str) -> str | None:
    """What parts the cells of this line, if it is a heading."""
    for separator in SEPARATORS:
        cells = [cell.strip().strip('"').strip().lower() for cell in line.split(separator)]
        if len(cells) > 1 and "name" in map(COLUMNS.get, cells):
            return separator
    return None
