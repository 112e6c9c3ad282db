"""Files that were meant for the pack but cannot be read as they were saved."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePath

from kgbot.pack.model import Where
from kgbot.pack.problems import Problem

SUFFIXES = (".yaml", ".yml", ".csv", ".ttl")
SPREADSHEETS = (".xlsx", ".xls", ".xlsm", ".et", ".ods")
ADDED_BY_EDITORS = (".txt", ".rtf", ".doc", ".docx")
ONTOLOGIES = (".owl", ".rdf", ".owx")


def misnaming(file: str) -> str:
    """What to do about a file in one of the pack's folders; empty if it is readable or a note."""
    path = PurePath(file.lower())
    if path.suffix in SPREADSHEETS:
        return "请在 Excel 里另存为同名的“CSV UTF-8”文件，放在它旁边"
    if path.suffix in ONTOLOGIES:
        return "请在 Protégé 里另存为同名的 Turtle（.ttl）文件，放在它旁边"
    if path.suffix in ADDED_BY_EDITORS and PurePath(path.stem).suffix in SUFFIXES:
        return f"请去掉文件名末尾的“{path.suffix}”；用记事本另存时，“保存类型”要选“所有文件”"
    return ""


def is_meant(path: Path) -> bool:
    """Whether it is one of the pack's files. The original of an exported file is not."""
    if path.suffix.lower() in SPREADSHEETS + ONTOLOGIES:
        return not any(path.with_suffix(suffix).is_file() for suffix in (".csv", ".ttl"))
    return path.suffix.lower() in SUFFIXES or bool(misnaming(path.name))


def misplaced(root: Path, read: list[Path]) -> Iterator[Problem]:
    """Warnings of files that look like a pack's but are not among those that are read."""
    for path in sorted({*root.glob("[!.~]*"), *root.glob("[!.~]*/[!.~]*")}.difference(read)):
        beside_read = any(path.parent == other.parent != root for other in read)
        unnamed = beside_read and path.suffix.lower() in (".txt", "")
        if os.path.isfile(path) and (unnamed or is_meant(path)):  # noqa: PTH113 - never raises
            where = Where(f"{root.resolve().name}/{path.relative_to(root).as_posix()}", 1)
            advice = "要让它生效，请存成 .yaml 或 .csv，放进 ontology、lexicons 或 rules 文件夹"
            yield Problem(where, "这个文件不会被读取", "unread-file", advice, "warning")
