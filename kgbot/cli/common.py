"""What every command shares: the pack option, failing, and JSON output."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

import kgbot

if TYPE_CHECKING:
    from kgbot.live import LivePack

PackOption = Annotated[
    Path | None,
    typer.Option("--pack", envvar="KGBOT_PACK", metavar="DIR", help="A clinic's own pack."),
]


def fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(status)


@contextmanager
def refusing_faulty_packs() -> Iterator[None]:
    try:
        yield
    except kgbot.PackError as error:
        fail(f"{error}\n知识包有 {len(error.problems)} 处问题，没有启用。")


def load(pack: Path | None) -> "kgbot.Bot":
    with refusing_faulty_packs():
        return kgbot.load(pack)


def load_live(pack: Path | None) -> "LivePack":
    """A pack that may answer patients, and that follows edits to its folder."""
    from kgbot.live import LivePack

    with refusing_faulty_packs():
        return LivePack(pack)


def load_for_patients(pack: Path | None) -> "kgbot.Bot":
    return load_live(pack).current()


def print_json(value: object) -> None:
    """One line of JSON, in UTF-8 whatever the locale."""
    import msgspec

    try:
        sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise  # Typer ends quietly
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try to flush it again on exit
        fail(f"结果写不出去：{error.strerror}")
