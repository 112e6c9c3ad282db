"""Join two people's changes to a sequence: a file's lines, or a list's items."""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import Any, NamedTuple

Items = list[Any]
Settle = Callable[[int, Items, Items, Items], Items]  # of an index, and base, mine and theirs there


class Hunk(NamedTuple):
    """What one side put in place of the items from `start` up to `end`."""

    start: int
    end: int
    is_mine: bool
    items: Items


def merge_sequences(base: Items, mine: Items, theirs: Items, settle: Settle) -> Items:
    """`settle` gives the items for a stretch that both have changed."""
    merged, done = [], 0
    for start, end, group in overlapping([*hunks(base, mine, True), *hunks(base, theirs, False)]):
        own, other = (
            applied(base, start, end, [hunk for hunk in group if hunk.is_mine == side])
            for side in (True, False)
        )
        merged += base[done:start]
        if len(group) == 1 or own == other:
            merged += own if group[0].is_mine else other
        else:
            merged += settle(start, base[start:end], own, other)
        done = end
    return merged + base[done:]


def hunks(base: Items, changed: Items, is_mine: bool) -> Iterator[Hunk]:
    matcher = SequenceMatcher(None, list(map(repr, base)), list(map(repr, changed)))
    for tag, start, end, first, last in matcher.get_opcodes():
        if tag == "replace" and end - start == last - first:  # each was edited on its own
            edited = enumerate(changed[first:last], start)
            yield from (Hunk(n, n + 1, is_mine, [item]) for n, item in edited)
        elif tag != "equal":
            yield Hunk(start, end, is_mine, changed[first:last])


def overlapping(all_hunks: list[Hunk]) -> list[tuple[int, int, list[Hunk]]]:
    """Groups that share an item or a starting place, each with the items that it spans."""
    groups: list[tuple[int, int, list[Hunk]]] = []
    for hunk in sorted(all_hunks, key=lambda hunk: (hunk.start, hunk.end)):
        if groups and (hunk.start < groups[-1][1] or hunk.start == groups[-1][0]):
            start, end, group = groups.pop()
            groups.append((start, max(end, hunk.end), [*group, hunk]))
        else:
            groups.append((hunk.start, hunk.end, [hunk]))
    return groups


def applied(base: Items, start: int, end: int, side: list[Hunk]) -> Items:
    items = base[start:end]
    for hunk in reversed(side):
        items[hunk.start - start : hunk.end - start] = hunk.items
    return items
