"""A count of the work done, on standard error if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn


def counter(label: str, shown: bool = True, transient: bool = False) -> Progress:
    return Progress(
        SpinnerColumn(),
        label,
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=transient,
        redirect_stdout=False,
        disable=not (shown and sys.stderr.isatty()),
    )


@contextmanager
def counting_lines() -> Iterator[Callable[[], None]]:
    """Not shown if the results themselves go to the terminal."""
    with counter("{task.completed} lines", shown=not sys.stdout.isatty()) as progress:
        yield partial(progress.advance, progress.add_task("", total=None))


@contextmanager
def counting_checks() -> Iterator[Callable[[int, int], None]]:
    """Gives a function of how many are done, and of how many."""
    with counter("正在核对 {task.completed}/{task.total}", transient=True) as progress:
        task = progress.add_task("", visible=False)
        yield lambda done, total: progress.update(task, completed=done, total=total, visible=True)
