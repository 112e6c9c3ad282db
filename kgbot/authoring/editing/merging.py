"""Join two people's changes to a pack: by field where a file can be read so, else by line."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from kgbot.authoring.editing.conflicts import Choices, Chooser, Place
from kgbot.authoring.editing.field_merging import FieldMerger, collected, field_name
from kgbot.authoring.editing.files import Files
from kgbot.authoring.editing.outlines import Outline, line_of, outline_of, with_outline
from kgbot.authoring.editing.sequence_merging import Items, Settle, merge_sequences
from kgbot.authoring.signing import for_windows
from kgbot.pack.decoding import text_of
from kgbot.pack.files.amending import listed
from kgbot.pack.files.draft import ENTRY_SECTIONS, SECTIONS
from kgbot.pack.upgrading.writing import with_comments_of

T = TypeVar("T")


class Sides(NamedTuple, Generic[T]):
    base: T
    mine: T
    theirs: T


Contents = Sides[bytes | None]
Outlines = dict[str, Sides[Outline]]  # by path


def merge(base: Files, mine: Files, theirs: Files, choices: Choices) -> Files:
    """Raises MergeError with every conflict for which there is no choice."""
    if base in (mine, theirs):
        return dict(theirs if mine == base else mine)
    files = {
        p: Sides(base.get(p), mine.get(p), theirs.get(p)) for p in sorted(base | mine | theirs)
    }
    outlines, chooser = outlines_of(files), Chooser(choices)
    gather_entries(outlines)
    keep_cited_sources(outlines)
    merged = {
        path: by_field(chooser, path, contents, outlines[path])
        if path in outlines
        else by_line(chooser, path, contents)
        for path, contents in files.items()
    }
    chooser.require_decided()
    return {path: content for path, content in merged.items() if content is not None}


def outlines_of(files: dict[str, Contents]) -> Outlines:
    """Of the files that either side has changed."""
    outlines = {}
    for path, contents in files.items():
        if len(set(contents)) > 1:
            read = [one for content in contents if (one := outline_of(path, content)) is not None]
            if len(read) == len(contents) and any(read):
                outlines[path] = Sides(*read)
    return outlines


def entries_in(outline: Outline) -> Iterator[tuple[str, str]]:
    for section, body in outline.items():
        if section in ENTRY_SECTIONS and isinstance(body, dict):
            yield from ((section, name) for name in body)


def gather_entries(outlines: Outlines) -> None:
    """An entry may be written only once, so every side's goes to the file where it came last."""
    homes: dict[tuple[str, str], Sides[list[str]]] = defaultdict(lambda: Sides([], [], []))
    for path, sides in outlines.items():
        for side, outline in enumerate(sides):
            for key in entries_in(outline):
                homes[key][side].append(path)
    for (section, name), paths in homes.items():
        if max(map(len, paths)) > 1:
            continue  # its author is told of that
        moved = [path for path in paths.theirs + paths.mine if path not in paths.base]
        for side, found in enumerate(paths):
            if found and moved and found[0] != moved[0]:
                entry = outlines[found[0]][side][section].pop(name)
                outlines[moved[0]][side].setdefault(section, {})[name] = entry


def keep_cited_sources(outlines: Outlines) -> None:
    """A source that one side deletes stays, if the other side has begun to cite it."""
    cited = [Counter(citations([sides[n] for sides in outlines.values()])) for n in range(3)]
    for sides in outlines.values():
        for section, name in entries_in(sides.base):
            for deleter, citer in ((1, 2), (2, 1)):
                if section == "sources" and cited[citer][name] > cited[0][name]:
                    kept = sides[deleter].setdefault(section, {})
                    kept.setdefault(name, sides.base[section][name])


def citations(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (str(source).partition("#")[0] for source in listed(value, "source"))
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        yield from citations(inner)


def by_field(chooser: Chooser, path: str, contents: Contents, read: Sides[Outline]) -> bytes | None:
    def member(section: str, name: str, *sides: Any) -> Any:
        if section not in ENTRY_SECTIONS:
            return collected(*sides)  # words, or the names of what is switched off
        is_contested = sides[0] not in sides[1:]
        line = line_of(path, contents.mine, section, name) if is_contested else 1
        return FieldMerger(chooser, Place(path, line)).entry(section, name, *sides)

    outline: Outline = {}
    for section in read.theirs | read.mine:
        base, mine, theirs = bodies = [side.get(section, {}) for side in read]
        if section in SECTIONS and all(isinstance(body, dict) for body in bodies):
            members = {n: member(section, n, *(b.get(n) for b in bodies)) for n in theirs | mine}
            body = {name: value for name, value in members.items() if value is not None}
        else:
            merger = FieldMerger(chooser, Place(path, 1, field_name(section)))
            body = merger.value(base, mine, theirs)
        outline |= {section: body} if body else {}
    is_left_empty = not outline and None in (contents.mine, contents.theirs)
    return None if is_left_empty else written(path, contents, outline)


def written(path: str, contents: Contents, outline: Outline) -> bytes:
    """The merged outline, with both sides' comments and as much of their layout as fits."""
    base, mine, theirs = contents
    if base in (mine, theirs) or not (mine and theirs) or mine == theirs:
        content = (theirs or mine if mine == base else mine or theirs) or b""
        return (
            content
            if outline_of(path, content) == outline
            else with_outline(path, content, outline)
        )
    content = joined_lines(contents, lambda _, base, mine, theirs: theirs)
    if (joined := outline_of(path, content)) != outline:
        content = with_outline(path, theirs if joined is None else content, outline)
    added = set(lines_of(mine)) - set(lines_of(base))
    remarks = "".join(line for line in lines_of(mine) if line in added)
    commented = for_windows(with_comments_of(remarks, text_of(content)))
    return commented if outline_of(path, commented) == outline_of(path, content) else content


def by_line(chooser: Chooser, path: str, contents: Contents) -> bytes | None:
    def settle(start: int, _: Items, own: Items, other: Items) -> Items:
        choice = chooser.choice(Place(path, start + 1), "".join(own), "".join(other), joinable=True)
        return {"mine": own, "theirs": other, "both": other + own}[choice]

    base, mine, theirs = contents
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    if mine is None or theirs is None:
        texts = [None if side is None else text_of(side) for side in (mine, theirs)]
        return mine if chooser.choice(Place(path, 1), texts[0], texts[1]) == "mine" else theirs
    return joined_lines(contents, settle)


def joined_lines(contents: Contents, settle: Settle) -> bytes:
    base, mine, theirs = map(lines_of, contents)
    return for_windows("".join(merge_sequences(base, mine, theirs, settle)))


def lines_of(content: bytes | None) -> list[str]:
    text = text_of(content or b"")
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []
