"""A pack's files by their paths within it. No path here is ever opened on a disk."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Literal

from msgspec import Struct

from kgbot.authoring.changes.edits import Action
from kgbot.authoring.signing import for_windows
from kgbot.pack.decoding import text_of
from kgbot.pack.files.misnamed import SUFFIXES
from kgbot.pack.layers import (
    FOLDERS,
    MANIFEST,
    Layer,
    clinic_layers,
    content_hash,
    layer_of,
    require_fits,
)
from kgbot.pack.problems import PackError

Files = dict[str, bytes]

NAME = "本机构"  # stands before each path in messages and explanations
EMPTY_PACK = {
    MANIFEST: for_windows(
        "# 本机构的知识包。它叠在内置知识包上面：只写要改的，其余照旧。以 # 开头的行是说明。\n"
        f"format: 2\nname: {NAME}\nextends: diabetes\n\n"
        "# 让内置的危险例句变得不那么紧急的改动不能发布。\n"
        "# 确是有意的，就去掉下面两行的 #，写上例句和理由。\n"
        "# waive:\n#   例句原文: 理由\n"
    )
}
# What Windows cannot save, and what a pack's folder does not read.
UNFIT_NAME = re.compile(r'^$|^[.~ ]|[. ]$|[<>:"\\|?*]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)
LONGEST_PATH = 200  # bytes
CONTEXT = 2  # unchanged lines that are shown around a change


class EditError(Exception):
    """The message is in Chinese, for the pack's author."""

    @classmethod
    def of(cls, error: PackError) -> "EditError":
        faults = ("；".join(filter(None, (p.message, p.suggestion))) for p in error.problems)
        return cls("\n".join(["没有存入草稿：", *faults]))


class Line(Struct, frozen=True):
    sign: Literal["+", "-", " "]
    number: int  # in the old file if it was removed, else in the new
    text: str


class FileChange(Struct, frozen=True):
    path: str
    action: Action
    passages: list[list[Line]]


def layers_of(files: Files) -> list[Layer]:
    return clinic_layers(NAME, files)


def stamp_of(*packs: Files) -> str:
    numbered = (layer_of(dict(sorted(files.items())), f"{n}/") for n, files in enumerate(packs))
    return content_hash(numbered)


def require_path(path: str) -> None:
    if path == MANIFEST:
        return
    folder, *names = path.split("/")
    if folder not in FOLDERS or not names:
        raise EditError(f"“{path}”不在知识包里：文件要放在 {'、'.join(FOLDERS)} 文件夹下")
    if not path.isprintable() or any(map(UNFIT_NAME.search, names)):
        raise EditError(f'“{path}”不能作文件名：不能以点或 ~ 开头，也不能含有 \\ : * ? " < > |')
    if len(path.encode()) > LONGEST_PATH:
        raise EditError("文件名太长了，请写短些")
    if not path.lower().endswith(SUFFIXES):
        raise EditError(f"“{path}”的文件名要以 .yaml、.csv 或 .ttl 结尾")


def require_sizes(sizes: dict[str, int]) -> None:
    try:
        require_fits(sizes)
    except PackError as error:
        problem = error.problems[0]
        raise EditError(f"{problem.where.file}：{problem.message}，{problem.suggestion}") from error


def require_pack(files: Files, known: Iterable[str]) -> None:
    """That the files could be written to any folder. The `known` paths have passed before."""
    if MANIFEST not in files:
        raise EditError(f"{MANIFEST} 是知识包必须有的文件，不能删除或改名")
    require_sizes({path: len(content) for path, content in files.items()})
    spellings = Counter(path.casefold() for path in files)
    for path in sorted(files.keys() - set(known)):
        require_path(path)
        if spellings[path.casefold()] > 1:
            raise EditError(f"已经有一个和“{path}”只差大小写的文件，请换一个名称")


def actions_between(old: Files, new: Files) -> dict[str, Action]:
    return {
        path: "added" if path not in old else "removed" if path not in new else "changed"
        for path in sorted(old | new)
        if old.get(path) != new.get(path)
    }


def changes_between(old: Files, new: Files) -> list[FileChange]:
    return [
        FileChange(path, action, list(passages(old.get(path, b""), new.get(path, b""))))
        for path, action in actions_between(old, new).items()
    ]


def passages(old: bytes, new: bytes) -> Iterator[list[Line]]:
    before, after = text_of(old).splitlines(), text_of(new).splitlines()
    for group in SequenceMatcher(None, before, after).get_grouped_opcodes(CONTEXT):
        lines = []
        for tag, old_start, old_end, start, end in group:
            if tag != "equal":
                lines += [Line("-", n + 1, before[n]) for n in range(old_start, old_end)]
            lines += [
                Line(" " if tag == "equal" else "+", n + 1, after[n]) for n in range(start, end)
            ]
        yield lines
