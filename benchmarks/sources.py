"""The share of replies that rest only on checked statements, and the statements that block most.

    python -m benchmarks.sources FILE... [--sample N] [--seed N] [--blockers N]

Each line of a FILE is {"text": ...}, and opens a conversation of its own. A reply is checked if
every source in its explanation is confirmed or a convention. One that cites nothing but
conventions, as a greeting or an admitted miss does, is not clinical and is left out of the share.
Prints one JSON object.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import kgbot
from kgbot.authoring.examples import play
from kgbot.dialogue.decide.decision import Firing, speaking
from kgbot.dialogue.decide.evidence import Lookup, Worked
from kgbot.dialogue.explain.explanation import VERIFICATION, citations
from kgbot.dialogue.turn import Outcome
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import Derived, Pack, Threshold


def cites(cited: str, *statuses: str) -> bool:
    return any(f"（{VERIFICATION[status]}）" in cited for status in statuses)


def is_unchecked(cited: str) -> bool:
    return cites(cited, "unverified", "second_hand")


def statements(firing: Firing) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The rule, card or case that spoke and all that it read, each with its sources."""
    yield f"{firing.rule.id} {firing.rule.where}", firing.rule.sources
    for item in firing.evidence:
        if isinstance(item, Lookup):
            yield ".".join(item.triple[:2]), item.sources
        elif isinstance(item, Threshold | Derived | Worked):
            yield f"{item.name} {item.where}", item.sources


def blockers(pack: Pack, outcome: Outcome) -> set[str]:
    """The reply's unchecked statements. A step of an inquiry is no firing, and counts as one."""
    found = set()
    for record in outcome.turn.explanation.rules:
        if is_unchecked(record.source):
            firings = [f for f in speaking(outcome.firings) if f.rule.id == record.id]
            found |= {
                name
                for firing in firings
                for name, sources in statements(firing)
                if is_unchecked(citations(pack, sources))
            } or {record.id}
    return found


def measure(reader: Reader, texts: Iterable[str], listed: int) -> dict[str, object]:
    replies = Counter(checked=0, unchecked=0, not_clinical=0)
    blocks: Counter[str] = Counter()
    blocks_alone: Counter[str] = Counter()
    for text in texts:
        outcome = play(reader, [text])
        if names := sorted(blockers(reader.pack, outcome)):
            replies["unchecked"] += 1
            blocks.update(names)
            blocks_alone.update(names if len(names) == 1 else ())
        elif any(cites(rule.source, "confirmed") for rule in outcome.turn.explanation.rules):
            replies["checked"] += 1
        else:
            replies["not_clinical"] += 1
    clinical = replies["checked"] + replies["unchecked"]
    return {
        **replies,
        "checked_share": round(replies["checked"] / clinical, 3) if clinical else None,
        "blockers": {
            name: f"{count} replies, {blocks_alone[name]} alone"
            for name, count in blocks.most_common(listed)
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--sample", type=int, metavar="N", help="ask only so many of the questions")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--blockers", type=int, default=30, metavar="N", help="how many to list")
    args = parser.parse_args()
    lines = [line for file in args.files for line in file.read_text("utf-8").split("\n") if line]
    if args.sample:
        lines = random.Random(args.seed).sample(lines, min(args.sample, len(lines)))
    texts = (json.loads(line)["text"] for line in lines)
    report = measure(kgbot.load().reader, texts, args.blockers)
    print(json.dumps(report, ensure_ascii=False, indent=1))


if __name__ == "__main__":
    main()
