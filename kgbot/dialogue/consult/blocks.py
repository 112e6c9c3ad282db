"""A reply as blocks for a page, and as plain text that fits a terminal."""

from collections.abc import Collection

from msgspec import Struct

from kgbot.pack.consultation_model import Layout
from kgbot.pack.model import URGENCIES, Urgency

MAX_TEXT = 900  # characters


class Row(Struct, frozen=True, omit_defaults=True):
    text: str
    urgency: Urgency = "routine"
    rule: int | None = None  # its place among the explanation's rules
    cells: tuple[str, ...] = ()


class Block(Struct, frozen=True, omit_defaults=True):
    """A section, or with no rows a paragraph."""

    text: str = ""  # what closes the section
    heading: str = ""
    layout: Layout = "prose"
    columns: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()


def plain(block: Block, wanted: Collection[int], closes: bool) -> str:
    """With those of its rows whose ids are wanted."""
    numbered = block.layout == "list" and len(block.rows) > 1
    rows = [
        f"{n}. " * numbered + row.text
        for n, row in enumerate(block.rows, start=1)
        if id(row) in wanted
    ]
    heading = f"{block.heading}：" if block.heading and rows else ""
    between = "" if block.layout == "prose" or len(block.rows) == 1 else "\n"
    return between.join(filter(None, [heading, *rows, block.text * closes]))


def joined(blocks: list[Block], wanted: Collection[int], closes: bool = True) -> str:
    return "\n".join(filter(None, (plain(block, wanted, closes) for block in blocks)))


def within_limit(blocks: list[Block], spare: int) -> tuple[list[str], str]:
    """Each block's text, and what had no room: the last and least urgent rows of lists and tables.

    `spare` is the room needed to say that there is more.
    """
    every = {id(row) for block in blocks for row in block.rows}
    wanted = set(every)
    if len(joined(blocks, wanted)) > MAX_TEXT:
        rows = [row for block in blocks if block.layout != "prose" for row in block.rows]
        for row in sorted(rows[:0:-1], key=lambda row: URGENCIES.index(row.urgency)):
            wanted.remove(id(row))
            if len(joined(blocks, wanted)) + spare <= MAX_TEXT:
                break
    texts = [plain(block, wanted, closes=True) for block in blocks]
    return texts, joined(blocks, every - wanted, closes=False)


def first_page(text: str, spare: int) -> tuple[str, str]:
    """As many whole lines as fit, and the rest."""
    end = text.rfind("\n", 0, MAX_TEXT - spare)
    return (text, "") if len(text) <= MAX_TEXT or end < 0 else (text[:end], text[end + 1 :])
