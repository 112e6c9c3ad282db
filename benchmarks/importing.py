"""Time `kgbot record import` on a year of sensor readings, from start to exit, as CSV and XLSX.

python -m benchmarks.importing [--db URL]
"""

import argparse
import csv
import math
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

from openpyxl import Workbook

from benchmarks.timing import timed

ROWS = 105_000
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", help="a scratch database; by default a temporary SQLite file")
    with tempfile.TemporaryDirectory() as folder:
        db = ["--db", parser.parse_args().db or f"{folder}/kgbot.db"]
        timed("ask", "你好")  # compiles the pack, if it is not cached
        for file in write_files(Path(folder)):
            patient = f"bench-{time.time_ns()}"
            for attempt, added in (("first", ROWS), ("again", 0)):
                seconds, output = timed("record", "import", patient, str(file), *db)
                if f"导入了 {added} 条" not in output:
                    raise SystemExit(output)
                print(f"{file.name:10} {attempt}: {seconds:.1f} s")
            timed("record", "erase", patient, "--yes", *db)


if __name__ == "__main__":
    main()
