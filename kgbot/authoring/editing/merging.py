"""Join two people's changes to the same files. Where both changed the same lines, ask."""

import hashlib
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from msgspec import Struct

from kgbot.authoring.editing.files import EditError, Files
from kgbot.authoring.signing import for_windows
from kgbot.pack.decoding import text_of

Choice = Literal["mine", "theirs", "both"]
Choices = Mapping[str, Choice]  # by a conflict's id


class Conflict(Struct, frozen=True):
    id: str  # of its content, so that a choice holds only for what its maker saw
    path: str
    line: int
    mine: str | None  # none: the file was deleted
    theirs: str | None


class MergeError(EditError):
    def __init__(self, conflicts: list[Conflict]) -> None:
        super().__init__("同一处内容在别处也改过了，请选择保留哪一个")
        self.conflicts = conflicts


class Hunk(NamedTuple):
    """What one side put in place of the lines from `start` up to `end`."""

    start: int
    end: int
    is_mine: bool
    lines: list[str]


def merge(base: Files, mine: Files, theirs: Files, choices: Choices) -> Files:
    """Raises MergeError with every conflict for which there is no choice."""
    merger = Merger(choices)
    merged = {
        path: merger.file(path, base.get(path), mine.get(path), theirs.get(path))
        for path in sorted(mine | theirs)
    }
    if merger.undecided:
        raise MergeError(merger.undecided)
    return {path: content for path, content in merged.items() if content is not None}


class Merger:
    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.undecided: list[Conflict] = []

    def choice(self, path: str, line: int, mine: str | None, theirs: str | None) -> Choice:
        key = hashlib.sha256(repr((path, line, mine, theirs)).encode()).hexdigest()[:16]
        if key not in self.choices:
            self.undecided.append(Conflict(key, path, line, mine, theirs))
        return self.choices.get(key, "mine")

    def file(
        self, path: str, base: bytes | None, mine: bytes | None, theirs: bytes | None
    ) -> bytes | None:
        if theirs in (base, mine):
            return mine
        if mine == base:
            return theirs
        if mine is None or theirs is None:
            texts = (None if side is None else text_of(side) for side in (mine, theirs))
            kept = {"mine": mine, "theirs": theirs, "both": mine or theirs}
            return kept[self.choice(path, 1, *texts)]
        return for_windows("".join(self.lines(path, *map(lines_of, (base or b"", mine, theirs)))))

    def lines(
        self, path: str, base: list[str], mine: list[str], theirs: list[str]
    ) -> Iterator[str]:
        done = 0
        for start, end, group in overlapping(
            [*hunks(base, mine, True), *hunks(base, theirs, False)]
        ):
            own, other = (
                applied(base, start, end, [hunk for hunk in group if hunk.is_mine == side])
                for side in (True, False)
            )
            yield from base[done:start]
            if len(group) == 1 or own == other:
                yield own if group[0].is_mine else other
            else:
                kept = {"mine": own, "theirs": other, "both": other + own}
                yield kept[self.choice(path, start + 1, own, other)]
            done = end
        yield from base[done:]


def lines_of(content: bytes) -> list[str]:
    text = text_of(content)
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []


def hunks(base: list[str], changed: list[str], is_mine: bool) -> Iterator[Hunk]:
    for tag, start, end, first, last in SequenceMatcher(None, base, changed).get_opcodes():
        if tag == "replace" and end - start == last - first:  # each line was edited on its own
            edited = enumerate(changed[first:last], start)
            yield from (Hunk(n, n + 1, is_mine, [line]) for n, line in edited)
        elif tag != "equal":
            yield Hunk(start, end, is_mine, changed[first:last])


def overlapping(all_hunks: list[Hunk]) -> list[tuple[int, int, list[Hunk]]]:
    """Groups that share a line or a starting place, each with the lines that it spans."""
    groups: list[tuple[int, int, list[Hunk]]] = []
    for hunk in sorted(all_hunks):
        if groups and (hunk.start < groups[-1][1] or hunk.start == groups[-1][0]):
            start, end, group = groups.pop()
            groups.append((start, max(end, hunk.end), [*group, hunk]))
        else:
            groups.append((hunk.start, hunk.end, [hunk]))
    return groups


def applied(base: list[str], start: int, end: int, side: list[Hunk]) -> str:
    lines = base[start:end]
    for hunk in reversed(side):
        lines[hunk.start - start : hunk.end - start] = hunk.lines
    return "".join(lines)
