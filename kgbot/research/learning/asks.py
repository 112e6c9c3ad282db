"""Join a corpus with its labels, and fit the tables that find and answer asks."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from kgbot.nlu.understanding import Reader
from kgbot.research.learning.answers import (
    answer_table,
    example_contests,
    held_out_cases,
    judged_in,
)
from kgbot.research.learning.aspects import LabelledAsk, aspect_tables, cases_in, example_cases
from kgbot.research.learning.corpus import CorpusError, read_records, rows
from kgbot.research.learning.writer import PackFile

T = TypeVar("T", bound="Labels")

EXAMPLE_WEIGHT = 3  # an author's example counts as this many labelled questions
CREDIT = "Fitted on model-labelled questions by `kgbot learn asks`; see docs/learning.md."
ASPECTS = "What a piece of a message asks, and whether its subject was named before it."
ANSWERS = "What each sign of fit adds to the log odds that an answer is the one asked for."


class Labels(Struct):
    hash: str


class AskLabels(Labels):
    asks: list[LabelledAsk]


class AnswerLabels(Labels):
    judged: list[tuple[int, dict[str, bool]]]  # an ask's end, and whether each answer is right


def hash_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def texts_in(files: Iterable[Path]) -> Iterator[str]:
    for _, row in rows(files):
        said: list[dict[str, Any]] = row.get("utterances") or [row]
        yield from (str(item.get("utterance") or item.get("text") or "") for item in said)


def labelled(texts: dict[str, str], file: Path, shape: type[T]) -> list[tuple[str, T]]:
    found = [(texts[row.hash], row) for row in read_records([file], shape) if row.hash in texts]
    if not found:
        raise CorpusError(f"{file} 里的标注没有一条对得上这些语料")
    return found


def learn_asks(
    reader: Reader, files: Iterable[Path], labels: Path, progress: Callable[[str], None]
) -> list[PackFile]:
    """The answers are weighed under the aspects that the pack has now, and not the new ones."""
    texts = {hash_of(text): text for text in texts_in(files)}
    asks = labelled(texts, labels / "asks.jsonl", AskLabels)
    answers = labelled(texts, labels / "answers.jsonl", AnswerLabels)
    progress(f"{len(asks)} 条消息有问题的标注，{len(answers)} 条有回答的评判")
    cases = [case for text, row in asks for case in cases_in(reader, text, row.asks)]
    for rule in reader.pack.rulebook.rules.values():
        cases += [*example_cases(reader, rule)] * EXAMPLE_WEIGHT
    judged = [case for text, row in answers for case in judged_in(reader, text, row.judged)]
    judged += (*held_out_cases(reader.pack), *example_contests(reader))
    return [
        PackFile(f"lexicons/mined/{name}.yaml", f"{what}\n{CREDIT}", {"tallies": tables}, True)
        for name, what, tables in [
            ("aspect-cues", ASPECTS, aspect_tables(cases)),
            ("answer-weights", ANSWERS, answer_table(judged)),
        ]
    ]
