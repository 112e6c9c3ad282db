"""Read corpora: JSON Lines or one JSON array, in any common encoding."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from kgbot.pack.files.documents import decode
from kgbot.pack.problems import Problems

T = TypeVar("T")

GZIP_MAGIC = b"\x1f\x8b"


class CorpusError(ValueError):
    """A corpus that cannot be used; the message names the place and the cause."""


class Labelled(Struct, frozen=True):
    text: str
    labels: frozenset[str]


class WeaklyLabelled(Struct, frozen=True):
    """A patient's message, with the terms that the doctor's reply named."""

    text: str
    reply_terms: frozenset[str]


class SlotValue(Struct, frozen=True):
    domain: str | None = ""
    slot: str | None = ""
    value: str | None = ""
    pos: str | None = ""


class Annotation(Struct, frozen=True):
    act_label: str
    slot_values: list[SlotValue] = []


class Utterance(Struct, frozen=True):
    role: Literal["User", "Doctor"] = msgspec.field(name="agentRole")
    text: str = msgspec.field(name="utterance")
    annotation: list[Annotation] | Literal[""]  # as published, "" where there is none
    label_status: Literal["untouched", "confirmed", "corrected"] | None = None  # the workbench's

    @property
    def is_labelled(self) -> bool:
        """Whether a person vouches for its annotation, or for its having none."""
        return self.label_status != "untouched"

    @property
    def acts(self) -> list[Annotation]:
        return (self.annotation or []) if self.is_labelled else []


class DiachatDialogue(Struct, frozen=True):
    utterances: list[Utterance]


@dataclass
class Corpus:
    dialogues: list[DiachatDialogue] = field(default_factory=list)
    labelled: list[Labelled] = field(default_factory=list)
    weak: list[WeaklyLabelled] = field(default_factory=list)


def read_corpus(paths: Iterable[Path]) -> Corpus:
    """Diachat dialogues, labelled lines and weakly labelled lines, in any mix."""
    corpus = Corpus()
    for place, row in rows(paths):
        if "utterances" in row:
            corpus.dialogues.append(convert(place, row, DiachatDialogue))
        elif "labels" in row:
            corpus.labelled.append(convert(place, row, Labelled))
        elif "reply_terms" in row:
            corpus.weak.append(convert(place, row, WeaklyLabelled))
        else:
            raise CorpusError(f"{place} 要有 labels、reply_terms 或 utterances 中的一项")
    return corpus


def read_records(paths: Iterable[Path], shape: type[T]) -> list[T]:
    """Files whose rows all have one shape."""
    return [convert(place, row, shape) for place, row in rows(paths)]


def convert(place: str, row: dict[str, Any], shape: type[T]) -> T:
    try:
        return msgspec.convert(row, shape)
    except msgspec.ValidationError as error:
        raise CorpusError(f"{place} 格式不对：{error}") from None


def rows(paths: Iterable[Path]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row with its place in a file, for messages."""
    for path in paths:
        text = read_text(path)
        if text.lstrip().startswith("["):
            items = enumerate(parse(path, text, 1), start=1)
            found = [(f"{path} 第 {n} 项", item) for n, item in items]
        else:
            lines = enumerate(text.split("\n"), start=1)
            found = [(f"{path}:{n}", parse(path, line, n)) for n, line in lines if line.strip()]
        if not found:
            raise CorpusError(f"{path} 里没有数据")
        for place, row in found:
            if not isinstance(row, dict):
                raise CorpusError(f"{place} 应该是一个 JSON 对象")
            yield place, row


def read_text(path: Path) -> str:
    problems = Problems()
    try:
        content = path.read_bytes()
        content = gzip.decompress(content) if content.startswith(GZIP_MAGIC) else content
        text = decode(str(path), content, problems)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise CorpusError(f"{path} 是损坏或不完整的 gzip 文件") from None
    except OSError as error:
        raise CorpusError(f"读不了 {path}：{error.strerror}") from None
    if problems:
        raise CorpusError(str(problems[0]))
    return text


def parse(path: Path, text: str, first_line: int) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        line = first_line + getattr(error, "lineno", 1) - 1
        raise CorpusError(f"{path}:{line} 不是有效的 JSON") from None
