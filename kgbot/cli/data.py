"""Commands for data: learn a pack from a corpus, and score a pack on one."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeVar

import typer

import kgbot
from kgbot.cli.common import PackOption, fail, load, print_json

T = TypeVar("T")

learn = typer.Typer(help="Turn labelled data into a pack that a person can read and edit.")
evaluate = typer.Typer(help="Score a stage of kgbot on a corpus.")


class Base(StrEnum):
    language = "language"
    diabetes = "diabetes"


CorpusFile = Annotated[Path, typer.Argument(metavar="FILE", help="JSON Lines, or a JSON array.")]
CorpusFiles = Annotated[
    list[Path], typer.Argument(metavar="FILE...", help="JSON Lines, or JSON arrays.")
]
OutOption = Annotated[Path, typer.Option("--out", metavar="DIR", help="A new or empty folder.")]
BaseOption = Annotated[
    Base | None,
    typer.Option(
        help="The built-in layer that the new pack lies over.",
        show_default="diabetes for dialogues alone, otherwise language",
    ),
]
MissesOption = Annotated[
    bool, typer.Option("--misses", help="Print each miss as a line of JSON, before the figures.")
]


def progress(message: str) -> None:
    typer.echo(message, err=True)


@contextmanager
def explained_failures() -> Iterator[None]:
    """Report a bad corpus or an unusable folder by its cause."""
    from kgbot.pack.problems import PackError
    from kgbot.research.learning.corpus import CorpusError

    try:
        yield
    except (CorpusError, PackError) as error:
        fail(str(error))
    except OSError as error:
        fail(f"写不了 {error.filename}：{error.strerror}" if error.filename else str(error))


@contextmanager
def learning_into(out: Path) -> Iterator[None]:
    """A folder that is in use is refused before the work begins."""
    from kgbot.research.learning.writer import require_vacant

    with explained_failures():
        require_vacant(out)
        yield
    typer.echo(f"知识包已写到 {out}")


@learn.command("terms")
def learn_terms(files: CorpusFiles, out: OutOption, extends: BaseOption = None) -> None:
    """Mine wordings from Diachat dialogues, {"text", "labels"} and {"text", "reply_terms"}."""
    from kgbot.research.learning.corpus import read_corpus
    from kgbot.research.learning.diachat import learn_diachat
    from kgbot.research.learning.findings import learn_findings
    from kgbot.research.learning.writer import write_pack

    with learning_into(out):
        corpus = read_corpus(files)
        progress(
            f"读到 {len(corpus.dialogues)} 段对话、{len(corpus.labelled)} 条标注、"
            f"{len(corpus.weak)} 条弱标注"
        )
        has_lines = bool(corpus.labelled or corpus.weak)
        extends = extends or (Base.language if has_lines else Base.diabetes)
        learned = []
        if corpus.dialogues:
            learned += learn_diachat(corpus.dialogues, extends.value, progress)
        if has_lines:
            learned += learn_findings(corpus, extends.value, progress)
        if not learned:
            fail("这些文件里没有可学的内容：标注太少，还统计不出规律。")
        write_pack(out, extends.value, learned)


@learn.command("asks")
def learn_asks(
    files: CorpusFiles,
    out: OutOption,
    labels: Annotated[
        Path, typer.Option(metavar="DIR", help="Holds asks.jsonl and answers.jsonl.")
    ],
    pack: PackOption = None,
) -> None:
    """Fit what questions ask, and when an answer is earned, on texts labelled by their hash."""
    from kgbot.research.learning.asks import learn_asks
    from kgbot.research.learning.writer import write_pack

    with learning_into(out):
        write_pack(out, "diabetes", learn_asks(load(pack).reader, files, labels, progress))


@learn.command("usage")
def learn_usage(files: CorpusFiles, out: OutOption, pack: PackOption = None) -> None:
    """Count what the replies to {"text"} lines and Diachat dialogues rest on, for the review."""
    from kgbot.research.learning.usage import learn_usage
    from kgbot.research.learning.writer import write_pack

    with learning_into(out):
        write_pack(out, "diabetes", learn_usage(load(pack), files))


@learn.command("cards")
def learn_cards(files: CorpusFiles, out: OutOption, pack: PackOption = None) -> None:
    """Fit when a clinic's own card is earned, on sheets with paraphrases and near misses."""
    from kgbot.research.learning.own_cards import learn_own_cards
    from kgbot.research.learning.writer import write_pack

    with learning_into(out):
        write_pack(out, "diabetes", [learn_own_cards(load(pack).reader, files, progress)])


@evaluate.command("nlu")
def evaluate_nlu(file: CorpusFile, pack: PackOption = None, misses: MissesOption = False) -> None:
    """Score the acts and slots of Diachat dialogues, for each speaker, and by act and slot."""
    from kgbot.research.learning.corpus import DiachatDialogue
    from kgbot.research.scoring.nlu import score_nlu

    print_scores(file, DiachatDialogue, score_nlu, pack, misses)


@evaluate.command("findings")
def evaluate_findings(
    file: CorpusFile, pack: PackOption = None, misses: MissesOption = False
) -> None:
    """Score the findings heard in {"text", "labels"} lines, overall and by label."""
    from kgbot.research.learning.corpus import Labelled
    from kgbot.research.scoring.findings import score_findings

    print_scores(file, Labelled, score_findings, pack, misses)


def print_scores(
    file: Path,
    shape: type[T],
    score: "Callable[[kgbot.Bot, list[T]], tuple[object, Sequence[object]]]",
    pack: Path | None,
    misses: bool,
) -> None:
    from kgbot.research.learning.corpus import read_records

    with explained_failures():
        records = read_records([file], shape)
    try:
        report, missed = score(load(pack), records)
    except ValueError as error:
        fail(f"{file}：{error}")
    for row in [*missed, report] if misses else [report]:
        print_json(row)
