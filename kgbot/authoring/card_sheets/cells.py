"""The text of one cell: tidied, and parted into the sentences that it lists."""

import re
from collections.abc import Collection, Iterator

from kgbot.pack.decoding import with_plain_line_ends
from kgbot.pack.files.slips import CONTROLS

BREAKS = re.compile(r"_x000D_\n?|[\x0b\x85\u2028\u2029]")  # as Excel and Word leave them
UNSEEN = re.compile(r"[\u200b\ufeff]")
SURE_MARKS = re.compile(r"[；;|｜]")
# These also stand within a sentence: 头晕、心慌怎么办, 140/90.
LIKELY_MARKS = re.compile(r"(?<!\d)、|／|(?<![a-zA-Z\d])/|(?<=[?？])")
NUMBER = r"(?:[(（]?\d{1,3}(?:[)）]|[.．、](?!\d))|[①-⑳•·])"
NUMBERED = re.compile(rf"(?:^|(?<=[\s?？。])){NUMBER}")
SHORTEST = 3  # letters of a sentence
NOTHING = ("", "无", "暂无", "没有")


def tidied(cell: str) -> str:
    lines = with_plain_line_ends(BREAKS.sub("\n", cell.replace("\xa0", " "))).split("\n")
    return "\n".join(UNSEEN.sub("", CONTROLS.sub("", line)).strip() for line in lines).strip()


def is_blank(text: str) -> bool:
    """People fill an empty cell with 无 or a dash."""
    return "".join(filter(str.isalnum, text)) in NOTHING


def items_in(cell: str) -> list[str]:
    items = (item.strip() for line in cell.split("\n") for item in SURE_MARKS.split(line))
    return [item for item in items if item == "*" or not is_blank(item)]


def unnumbered(line: str) -> str:
    return re.sub(f"^{NUMBER}", "", line).strip()


def sentences_in(cell: str, known: Collection[str] = ()) -> Iterator[str]:
    """One that is `known` stays whole, whatever marks it holds."""
    lines = cell.split("\n")
    for line in lines:
        if line in known:
            yield line
            continue
        for item in items_in(NUMBERED.sub("\n", line)):
            parts = [item] if lines[1:] else items_in(LIKELY_MARKS.sub("\n", item))
            yield from parts if all(len(part) >= SHORTEST for part in parts) else [item]
