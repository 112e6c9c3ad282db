"""Time the JSON Lines commands, start-up included, on one line and on many.

    python -m benchmarks.programs CORPORA

CORPORA holds diachat/dev.json and diagnosis/mz10-train.jsonl.
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.speed import dialogues
from benchmarks.timing import seconds

COPIES = 20


def both_sizes(rows: list[dict], *arguments: object) -> dict[str, float]:
    lines = [json.dumps(row) + "\n" for row in rows]
    return {
        "one_line_s": seconds(*arguments, stdin=lines[0]),
        "lines": len(lines),
        "all_lines_s": seconds(*arguments, stdin="".join(lines), runs=1),
    }


def measure(corpora: Path) -> dict[str, object]:
    talks, records = dialogues(corpora) * COPIES, corpora / "diagnosis" / "mz10-train.jsonl"
    remarks = [{"turns": [{"role": "patient", "text": text} for text in talk]} for talk in talks]
    cases = [json.loads(line) for line in records.read_text("utf-8").splitlines()]
    with tempfile.TemporaryDirectory() as work:
        pack = Path(work, "mz10")
        return {
            "batch": both_sizes([{"turns": talk} for talk in talks], "batch"),
            "parse": both_sizes([{"text": text} for talk in talks for text in talk], "parse"),
            "suggest": both_sizes(remarks, "suggest"),
            "learn_diagnoses_s": seconds("learn", "diagnoses", records, "--out", pack, runs=1),
            "inquire": both_sizes(cases, "inquire", "--pack", pack),
        }


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=1))
