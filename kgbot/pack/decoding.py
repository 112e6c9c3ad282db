"""The text of a file, in whichever encoding an editor or a spreadsheet saved it."""

from collections.abc import Sequence

from charset_normalizer import from_bytes

ENCODINGS = ("utf_8", "gb18030", "utf_16")


def guess_text(content: bytes, encodings: Sequence[str] = ENCODINGS) -> str | None:
    match = from_bytes(content, cp_isolation=list(encodings), threshold=1).best()
    return None if match is None else str(match)


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def text_of(content: bytes) -> str:
    """Whatever its encoding and line ends; empty if it is not text."""
    return with_plain_line_ends(guess_text(content) or "")
