"""Files in a pack's folder that are not read, and what to do about each."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PurePath

from kgbot.pack.model import Where
from kgbot.pack.problems import MAX_PROBLEMS, Problem

SUFFIXES = (".yaml", ".yml", ".csv", ".ttl")
SPREADSHEETS = (".xlsx", ".xls", ".xlsm", ".et", ".ods")
ADDED_BY_EDITORS = (".txt", ".rtf", ".doc", ".docx")
ONTOLOGIES = (".owl", ".rdf", ".owx")
DOCUMENTS = (".doc", ".docx", ".wps", ".rtf", ".odt", ".pdf", ".ppt", ".pptx")
# What kgbot, editors and file managers put there, and a repository's own notes.
HOUSEKEEPING = re.compile(
    r"(^|/)([.~]|thumbs\.db$|desktop\.ini$)|^(schemas/\w+\.json|version\.txt|license|readme\.md)$",
    re.IGNORECASE,
)
IMPORT = "是问答表，就用工作台的“导入问答表”或 kgbot cards import 导入"


def misnaming(file: str) -> str:
    """What to do about a file in one of the pack's folders; empty if it is readable or a note."""
    path = PurePath(file.lower())
    if path.suffix in SPREADSHEETS:
        return f"请在 Excel 里另存为同名的“CSV UTF-8”文件，放在它旁边；{IMPORT}，再把它移走"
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


def is_noteworthy(file: str) -> bool:
    """Whether someone may have expected this file, which is not read, to count."""
    return not HOUSEKEEPING.search(file)


def advice_on_unread(file: str) -> str:
    suffix = PurePath(file.lower()).suffix
    if suffix in DOCUMENTS:
        return "里面如果是问答，请贴进有“问题”“答案”两列的 Excel 表再导入；只是资料，就移出知识包"
    if suffix in SPREADSHEETS:
        return f"{IMPORT}；是食物等资料，就另存为“CSV UTF-8”，放进 ontology 文件夹"
    advice = "要让它生效，请存成 .yaml 或 .csv，放进 ontology、lexicons 或 rules 文件夹"
    return f"{IMPORT}；否则，{advice}" if suffix == ".csv" else advice


def files_under(root: Path) -> Iterator[Path]:
    """Hidden folders are not entered, and links are not followed."""
    for folder, folders, files in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "~")))
        yield from (Path(folder, name) for name in sorted(files))


def misplaced(root: Path, read: list[Path]) -> Iterator[Problem]:
    """A warning of each file that is not read, unless it is the original of one that is."""
    exports = {path.with_suffix("") for path in read if path.suffix.lower() in (".csv", ".ttl")}
    known = set(read)
    for path in islice(files_under(root), len(read) + MAX_PROBLEMS):
        file = path.relative_to(root).as_posix()
        is_table = path.suffix.lower() in SPREADSHEETS + ONTOLOGIES
        is_original = is_table and path.with_suffix("") in exports
        if path not in known and not is_original and is_noteworthy(file):
            where, advice = Where(f"{root.resolve().name}/{file}", 1), advice_on_unread(file)
            yield Problem(where, "这个文件不会被读取", "unread-file", advice, "warning")
