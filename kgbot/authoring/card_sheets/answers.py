"""An answer in a sheet is plain text, though a card's `say` is a template."""

import re

SPECIAL = re.compile(r"[{｛｝]|〔(?=如果)")
QUOTED = re.compile(r'\{\{ "([{｛｝〔])" \}\}')
BLANK = re.compile(r"(\{\{.*?\}\}|\{%.*?%\})", re.DOTALL)


def as_cell(say: str) -> str:
    return QUOTED.sub(r"\1", say)


def as_template(cell: str, present: str = "") -> str:
    """Only the blanks that the card's `present` answer has already are still filled in."""
    blanks = set(BLANK.findall(QUOTED.sub("", present)))
    return "".join(
        part if part in blanks else SPECIAL.sub(r'{{ "\g<0>" }}', part)
        for part in BLANK.split(cell)
    )
