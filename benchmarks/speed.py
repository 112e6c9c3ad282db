"""Time kgbot's start-up, a turn and an edit, beside Rasa if its Python is given.

    python -m benchmarks.speed CORPORA [--rasa PYTHON BASELINE_SCRIPT]

CORPORA holds diachat/dev.json. Prints one JSON object.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.editing import edits_to_live
from benchmarks.timing import seconds

RUNS = 5


def dialogues(corpora: Path) -> list[list[str]]:
    rows = json.loads((corpora / "diachat" / "dev.json").read_text("utf-8"))
    turns = ([t["utterance"] for t in r["utterances"] if t["agentRole"] == "User"] for r in rows)
    return [texts for texts in turns if texts]


def serve(corpora: Path, launched: float) -> dict[str, float]:
    """As the Rasa baseline does: a fresh process, one greeting, then each turn once."""
    import kgbot

    bot = kgbot.load()
    bot.conversation().say("你好")
    first_reply, times = time.time() - launched, []
    for texts in dialogues(corpora):
        chat = bot.conversation()
        for text in texts:
            start = time.perf_counter()
            chat.say(text)
            times.append(time.perf_counter() - start)
    return {
        "first_reply_s": first_reply,
        **{f"p{p}_ms": 1000 * sorted(times)[len(times) * p // 100] for p in (50, 99)},
        "turns_per_s": len(times) / sum(times),
        "peak_rss_mib": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }


def last_json(command: list[str]) -> dict[str, float]:
    done = subprocess.run(command, check=True, capture_output=True, encoding="utf-8")
    return json.loads(done.stdout.splitlines()[-1])


def measure(corpora: Path) -> dict[str, float]:
    figures = {"cli_first_run_s": seconds("ask", "你好", runs=1)}
    command = [sys.executable, "-m", "benchmarks.speed", str(corpora), "--launched"]
    runs = [last_json([*command, str(time.time())]) for _ in range(RUNS)]
    figures |= {key: median(run[key] for run in runs) for key in runs[0]}
    figures["cli_help_s"] = seconds("--help")
    figures["cli_ask_s"] = seconds("ask", "空腹血糖8.2，能吃西瓜吗")
    longest = "。".join(text for texts in dialogues(corpora) * 3 for text in texts)[:10_000]
    figures["cli_longest_message_s"] = seconds("ask", longest)
    figures["edit_to_live_s"] = median(edits_to_live().values())
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--rasa", nargs=2, metavar=("PYTHON", "BASELINE_SCRIPT"))
    parser.add_argument("--launched", type=float, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.launched:
        print(json.dumps(serve(args.corpora, args.launched)))
        return
    with tempfile.TemporaryDirectory() as work:
        os.environ["KGBOT_CACHE"] = work
        ours = measure(args.corpora)
        report = {"kgbot": {key: round(value, 2) for key, value in ours.items()}}
        if args.rasa:
            report["rasa"] = rasa = last_json([*args.rasa, str(args.corpora), work])
            retrained = rasa["retrain_after_reply_edit_s"]
            report["ratios"] = {
                "turn_times_faster": round(rasa["p50_ms"] / ours["p50_ms"], 1),
                "first_reply_times_faster": round(rasa["first_reply_s"] / ours["first_reply_s"], 1),
                "edit_times_faster": round(retrained / ours["edit_to_live_s"], 1),
                "memory_share": round(ours["peak_rss_mib"] / rasa["peak_rss_mib"], 2),
            }
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
