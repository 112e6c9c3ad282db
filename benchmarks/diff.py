"""Time a diff of 10,000 logged turns between the built-in pack and the starter pack.

    python -m benchmarks.diff CORPORA

CORPORA holds diachat/train.json. Prints one JSON object.
"""

import json
import os
import sys
import time
from itertools import cycle
from pathlib import Path

from kgbot.authoring.changes.comparison import Transcript
from kgbot.authoring.changes.diff import diff_packs
from kgbot.authoring.starter import starter_files
from kgbot.pack.layers import clinic_layers
from kgbot.pack.loader import builtin_pack, compile_layers

TURNS = 10_000


def logged(corpora: Path) -> list[Transcript]:
    """Each conversation has its own pauses, so that none is skipped as a repeat."""
    rows = json.loads((corpora / "diachat" / "train.json").read_text("utf-8"))
    dialogues = [
        [t["utterance"] for t in r["utterances"] if t["agentRole"] == "User"] for r in rows
    ]
    transcripts, left = [], TURNS
    for pause, texts in enumerate(cycle(texts for texts in dialogues if len(texts) > 1)):
        if not (turns := tuple(texts[:left])):
            break
        transcripts.append(Transcript(turns, tuple(n * pause / 100 for n in range(len(turns)))))
        left -= len(turns)
    return transcripts


def main() -> None:
    conversations = logged(Path(sys.argv[1]))
    old, new = builtin_pack(), compile_layers(clinic_layers("clinic", starter_files("clinic")))
    wall, processor = time.perf_counter(), sum(os.times()[:4])
    diff = diff_packs(old, new, conversations)
    wall, processor = time.perf_counter() - wall, sum(os.times()[:4]) - processor
    counts = {"turns": diff.turns, "changes": len(diff.changes)}
    print(json.dumps(counts | {"wall_s": round(wall, 1), "processor_s": round(processor, 1)}))


if __name__ == "__main__":
    main()
