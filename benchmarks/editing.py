"""Time a clinician's work: from a saved edit to the next reply of `kgbot chat`, and each command.

python -m benchmarks.editing
"""

import json
import secrets
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.timing import KGBOT, seconds

TYPING_SECONDS = 3  # between the start of the chat and the first save
EDITS = {
    "threshold": "thresholds:\n  低血糖界值: {amend: true, value: 4.0}",
    "dish": "concepts:\n  黄粑: {is: 糯米}\nwords:\n  黄粑: [黄糕粑]",
    "reply": "rules:\n  - {id: food.avoid.purine, amend: true, then: {verdict: 有痛风最好不吃。}}",
    "rule": """
rules:
  - id: clinic.bus
    title: 班车
    when: 提到 班车
    then: {verdict: 班车七点发车。}
    source: general-medicine
    examples: {fires: 班车几点, silent: 你好}
concepts:
  班车: {is: 话题}
words:
  班车: [班车]""",
    "switch_off": "disable:\n  rules: [food.avoid.purine]",
    "drug_name": "words:\n  二甲双胍: [降糖白片]",
}


def save(pack: Path, edit: str) -> None:
    """With a comment of its own, so that no cache has seen it."""
    (pack / "rules" / "edit.yaml").write_text(f"# {secrets.token_hex()}\n{edit}\n", "utf-8")


@contextmanager
def empty_pack() -> Iterator[Path]:
    """Already cached, as after a `kgbot check`."""
    with tempfile.TemporaryDirectory() as work:
        pack = Path(work, "clinic")
        (pack / "rules").mkdir(parents=True)
        (pack / "pack.yaml").write_text("format: 2\nname: clinic\n", "utf-8")
        seconds("ask", "你好", "--pack", pack, runs=1)
        yield pack


def edits_to_live() -> dict[str, float]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with (
        empty_pack() as pack,
        subprocess.Popen([*KGBOT, "chat", "--pack", pack], encoding="utf-8", **pipes) as chat,
    ):

        def say() -> str:
            print("谢谢", file=chat.stdin, flush=True)
            notes = ""
            while not (line := chat.stdout.readline()).startswith("kgbot：") and line:
                notes += line
            return notes

        say()
        time.sleep(TYPING_SECONDS)
        figures = {}
        for name, edit in EDITS.items():
            save(pack, edit)
            start = time.perf_counter()
            if "已生效" not in (notes := say()):
                raise SystemExit(notes)
            figures[name] = round(time.perf_counter() - start, 2)
    return figures


def measure() -> dict[str, object]:
    with empty_pack() as pack:
        starter = pack.with_name("starter")
        save(pack, EDITS["dish"])
        commands = {
            "ask after an edit": seconds("ask", "黄粑能吃吗", "--pack", pack, runs=1),
            "init": seconds("init", starter, runs=1),
            "check": seconds("check", starter),
            "check, built-in pack": seconds("check"),
            "test": seconds("test", "--pack", starter, runs=1),
            "diff": seconds("diff", "builtin", pack, runs=1),
            "show": seconds("show", "低血糖"),
            "graph show": seconds("graph", "show", "二甲双胍"),
        }
    return {"edit_to_live_s": edits_to_live(), "command_s": commands}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=1))
