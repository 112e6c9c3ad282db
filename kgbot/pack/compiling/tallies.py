"""The mined tables: one cue to a line, with its evidence."""

import re
from collections.abc import Iterable
from itertools import groupby

from kgbot.pack.files.draft import Draft, Word
from kgbot.pack.labelling import RETIRED, TABLES, packed, slot_parts
from kgbot.pack.model import FILLED, KEEP, STATEMENT, Ontology, Pack, Tallies, Tally
from kgbot.pack.problems import Problems

LINE = re.compile(r"(?P<cue>.+) ×(?P<seen>\d{1,9}) → (?P<votes>.+)")
VOTE = re.compile(r"(?P<label>\S+) (?P<weight>[+-]?\d{1,4}(?:\.\d+)?)(?: \(\d+%\))?")
EXAMPLE = "前字=吃 ×40 → 饮食.饮食名 +1.2 (65%)"


def tally_line(cue: str, seen: int, votes: Iterable[tuple[str, float, int]]) -> str:
    """Each vote is a label, its weight, and how often it was right beside the cue."""
    said = (f"{label} {weight:+g} ({right / seen:.0%})" for label, weight, right in votes)
    return f"{cue} ×{seen} → {', '.join(said)}"


def valid_labels(ontology: Ontology) -> set[str]:
    domains = {slot.partition(".")[0] for slot in ontology.slots}
    held = {FILLED, *domains, *ontology.slots}
    return {
        KEEP,
        *(part for slot in ontology.slots for part in slot_parts(slot)),
        STATEMENT,
        *(concept.name for concept in ontology.concepts.values() if concept.role == "aspect"),
        *ontology.acts,
        *(f"{a}:{h}" for a in ontology.acts for h in held),
    }


def compile_tallies(
    draft: Draft, ontology: Ontology, base: Pack | None
) -> tuple[dict[str, Tallies], bytes]:
    """The tables that a turn reads, and those for labelling, packed.

    Weights only make sense together, so the last file to hold a table gives all of it.
    """
    words = draft.words["tallies"]
    if base and all(word.layer < draft.top for word in words):
        return base.tallies, base.labelling
    tables: dict[str, Tallies] = {}
    labels = valid_labels(ontology)
    for (name, _), lines in groupby(words, lambda word: (word.owner, word.where.file)):
        tables[name] = dict(filter(None, (parse(word, labels, draft.problems) for word in lines)))
    labelling = {name: tables.pop(name) for name in TABLES if name in tables}
    return {name: table for name, table in tables.items() if name not in RETIRED}, packed(labelling)


def parse(word: Word, labels: set[str], problems: Problems) -> tuple[str, Tally] | None:
    line = LINE.fullmatch(word.text)
    votes = [VOTE.fullmatch(vote) for vote in line["votes"].split(", ")] if line else []
    if line is None or not all(votes):
        problems.add(word.where, "这一行读不懂", "syntax", f"应该写成“{EXAMPLE}”的样子")
        return None
    weights = {vote["label"]: float(vote["weight"]) for vote in votes if vote}
    for label in weights:  # a cue is never checked: one that names a lost concept is just not seen
        problems.require(word.where, "槽位或对话行为", label, labels)
    return line["cue"], Tally(int(line["seen"]), weights, word.where)
