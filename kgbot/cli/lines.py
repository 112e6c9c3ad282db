"""Read JSON Lines one at a time, so that a bad line costs only itself."""

import codecs
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Annotated, TypeVar

import msgspec
import typer

from kgbot.cli.common import print_json
from kgbot.dialogue.suggestions import MAX_TURNS, Remark
from kgbot.nlu.acts import Speaker

T = TypeVar("T")


class BatchRequest(msgspec.Struct):
    turns: Annotated[list[str], msgspec.Meta(min_length=1)]
    id: str | int | None = None
    now: datetime | None = None


class ParseRequest(msgspec.Struct):
    text: str
    role: Speaker = "patient"
    history: list[str] = []


class StateRequest(msgspec.Struct):
    turns: Annotated[list[str | Remark], msgspec.Meta(max_length=MAX_TURNS)]


def answer_lines(lines: Iterable[bytes], request: type[T], answer: Callable[[T], object]) -> None:
    decoder, failed = msgspec.json.Decoder(request), False
    for number, line in enumerate(lines, start=1):
        line = line.removeprefix(codecs.BOM_UTF8)
        if not line.strip():
            continue
        try:
            print_json(answer(decoder.decode(line)))
        except (ValueError, RecursionError) as error:
            not_utf8 = isinstance(error, UnicodeError) or b"\0" in line
            cause = "not UTF-8 text; save the file as UTF-8" if not_utf8 else error
            print_json({"error": f"line {number}: {cause}"})
            failed = True
    if failed:
        raise typer.Exit(1)
