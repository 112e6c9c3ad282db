"""How often a clinic's own cards are reached by paraphrases, and capture near misses.

    python -m benchmarks.own_cards FILE [--wordings N] [--ordinary FILE]

FILE holds sheets, as benchmarks/labels/sheets.jsonl does. Each becomes a clinic's pack, and each of
its questions opens a conversation. `--ordinary` lines are {"text": ...}, and a sample of them is
put to every pack. Prints one JSON object of shares.
"""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import yaml

from kgbot.authoring.examples import play
from kgbot.nlu.understanding import Reader
from kgbot.pack.layers import clinic_layers
from kgbot.pack.loader import compile_layers
from kgbot.research.learning.own_cards import Row, read_sheets

SAMPLE = 300


def clinic(rows: list[Row], most_wordings: int | None) -> Reader:
    cards = [
        {"id": f"my.{n}", "question": row.wordings[0], "wordings": row.wordings[1:most_wordings]}
        | {"say": row.answer, "source": "local"}
        for n, row in enumerate(rows)
    ]
    files = {"pack.yaml": {"format": 2, "name": "c"}, "rules/cards.yaml": {"cards": cards}}
    saved = {name: yaml.dump(data, allow_unicode=True).encode() for name, data in files.items()}
    return Reader(compile_layers(clinic_layers("c", saved)))


def ask(reader: Reader, text: str) -> tuple[set[str], list[str]]:
    """The clinic's cards that speak, and the questions offered."""
    turn = play(reader, [text]).turn
    return {rule.id for rule in turn.explanation.rules} & reader.pack.cards.own, turn.choices


def trials(reader: Reader, rows: list[Row], ordinary: list[str]) -> Iterator[tuple[str, bool]]:
    for n, row in enumerate(rows):
        for text in row.paraphrases:
            spoke, offered = ask(reader, text)
            yield "reached", f"my.{n}" in spoke
            yield "reached_or_offered", f"my.{n}" in spoke or row.wordings[0] in offered
            yield "reached_another", bool(spoke) and f"my.{n}" not in spoke
        for text in row.near_misses:
            spoke, _ = ask(reader, text)
            yield "near_miss_captured", f"my.{n}" in spoke
            yield "near_miss_captured_by_any", bool(spoke)
    for text in random.Random(0).sample(ordinary, min(SAMPLE, len(ordinary))):
        yield "ordinary_captured", bool(ask(reader, text)[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--wordings", type=int, metavar="N", help="the question included")
    parser.add_argument("--ordinary", type=Path, metavar="FILE")
    args = parser.parse_args()
    lines = args.ordinary.read_text("utf-8").split("\n") if args.ordinary else []
    ordinary, results = [json.loads(line)["text"] for line in lines if line], defaultdict(list)
    for rows in read_sheets([args.file]):
        for name, result in trials(clinic(rows, args.wordings), rows, ordinary):
            results[name].append(result)
    print(json.dumps({name: round(mean(found), 3) for name, found in results.items()}, indent=1))


if __name__ == "__main__":
    main()
