"""Run the `kgbot` command as a user would, and time it."""

import subprocess
import sys
import time
from statistics import median

KGBOT = [sys.executable, "-m", "kgbot"]
RUNS = 3


def timed(*arguments: object, stdin: str = "") -> tuple[float, str]:
    """Seconds from start to exit, and what it printed."""
    start, command = time.perf_counter(), [*KGBOT, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise SystemExit(f"kgbot {arguments[0]}: {done.stdout[-500:]}{done.stderr[-500:]}")
    return round(time.perf_counter() - start, 2), done.stdout


def seconds(*arguments: object, stdin: str = "", runs: int = RUNS) -> float:
    return median(timed(*arguments, stdin=stdin)[0] for _ in range(runs))
