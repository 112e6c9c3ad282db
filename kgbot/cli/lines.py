"""Read JSON Lines one at a time, so that a bad line costs only itself."""

import codecs
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import chain
from typing import Annotated, BinaryIO, TypeVar

import msgspec
import typer

from kgbot.cli.common import print_json
from kgbot.cli.progress import counting_lines
from kgbot.dialogue.suggestions import MAX_TURNS, Remark
from kgbot.nlu.acts import Speaker

MAX_LINE_BYTES = 2_000_000
MAX_BATCH_TURNS = 2000  # in one line
CHUNK_BYTES = 65_536

T = TypeVar("T")


class BatchRequest(msgspec.Struct):
    turns: Annotated[list[str], msgspec.Meta(min_length=1, max_length=MAX_BATCH_TURNS)]
    id: str | int | float | None = None
    now: datetime | None = None


class ParseRequest(msgspec.Struct):
    text: str
    role: Speaker = "patient"
    history: list[str] = []


class StateRequest(msgspec.Struct):
    turns: Annotated[list[str | Remark], msgspec.Meta(max_length=MAX_TURNS)]


def answer_lines(file: BinaryIO, request: type[T], answer: Callable[[T], object]) -> None:
    decoder, failed = msgspec.json.Decoder(request), False
    with counting_lines() as count:
        for number, line in enumerate(lines_of(file), start=1):
            try:
                if text := decoded(line).strip():
                    print_json(answer(decoder.decode(text)))
            except (ValueError, RecursionError) as error:
                print_json({"error": f"line {number}: {error}"})
                failed = True
            count()
    if failed:
        raise typer.Exit(1)


def lines_of(file: BinaryIO) -> Iterator[bytes]:
    """Each line as soon as it is whole, or has passed the limit; then the rest of it is dropped."""
    chunks = iter(partial(file.readline, CHUNK_BYTES), b"")
    first = next(chunks, b"")
    chunks = chain([first], chunks)
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        chunks = map(str.encode, codecs.iterdecode(chunks, "utf-16", "replace"))
    line, dropping = b"", False
    for piece in chain.from_iterable(chunk.splitlines(keepends=True) for chunk in chunks):
        ended = piece.endswith(b"\n")
        if not dropping:
            line += piece
            if ended or len(line) > MAX_LINE_BYTES:
                yield line
                line, dropping = b"", True
        dropping &= not ended
    if line:
        yield line


def decoded(line: bytes) -> str:
    if len(line) > MAX_LINE_BYTES:
        raise ValueError(f"longer than {MAX_LINE_BYTES} bytes")
    for encoding in ("utf-8-sig", "gb18030") if b"\0" not in line else ():
        with suppress(UnicodeError):
            return line.decode(encoding)
    raise ValueError("not UTF-8 text; save the file as UTF-8")
