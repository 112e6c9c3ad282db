"""Time `kgbot check`, reasoner included, on a new clinic's pack and on the built-in one."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5


def kgbot(*arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "kgbot", *arguments], check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        clinic = str(Path(scratch, "clinic"))
        kgbot("init", clinic)
        kgbot("ask", "你好")  # the built-in pack is compiled once after installing
        for name, folder in (("a clinic's pack", [clinic]), ("the built-in pack", [])):
            seconds = statistics.median(kgbot("check", *folder) for _ in range(RUNS))
            print(f"check, {name}: {seconds:.1f} s (median of {RUNS})")
