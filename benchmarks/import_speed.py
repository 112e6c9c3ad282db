"""Time `kgbot record import` on a year of sensor readings, from start to exit, as CSV and XLSX.

Usage: python benchmarks/import_speed.py [DATABASE_URL]
"""

import csv
import math
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

from openpyxl import Workbook

ROWS = 105_000
TARGET_SECONDS = 5
HEADINGS = ["Device", "Serial Number", "Device Timestamp", "Record Type", "Historic Glucose mg/dL"]


def write_files(folder: Path) -> list[Path]:
    start = datetime(2024, 1, 1)
    rows = [
        [
            "Sensor",
            "A1B2-C3D4",
            start + timedelta(minutes=5 * n),
            0,
            round(150 + 90 * math.sin(n / 40)),
        ]
        for n in range(ROWS)
    ]
    with (folder / "year.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([HEADINGS, *rows])
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in (HEADINGS, *rows):
        sheet.append(row)
    book.save(folder / "year.xlsx")
    return [folder / "year.csv", folder / "year.xlsx"]


def kgbot(*arguments: str) -> tuple[float, str]:
    start = time.perf_counter()
    command = [sys.executable, "-m", "kgbot", *arguments]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return time.perf_counter() - start, output


def main() -> int:
    slowest = 0.0
    with tempfile.TemporaryDirectory() as folder:
        db = ["--db", sys.argv[1] if sys.argv[1:] else f"{folder}/kgbot.db"]
        kgbot("ask", "你好")  # compiles the pack, if it is not cached
        for file in write_files(Path(folder)):
            patient = f"bench-{time.time_ns()}"
            for attempt, added in (("first", ROWS), ("again", 0)):
                seconds, output = kgbot("record", "import", patient, str(file), *db)
                if f"导入了 {added} 条" not in output:
                    raise SystemExit(output)
                print(f"{file.name:10} {attempt}: {seconds:.1f} s (target {TARGET_SECONDS} s)")
                slowest = max(slowest, seconds)
            kgbot("record", "erase", patient, "--yes", *db)
    return slowest > TARGET_SECONDS


if __name__ == "__main__":
    sys.exit(main())
