"""The built-in pack as plain data: as it was in format 1, and as it is now."""

import lzma
from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

from kgbot.pack.files.draft import read_layers
from kgbot.pack.files.yaml_tree import LOADER
from kgbot.pack.layers import builtin_layers

HERE = Path(__file__).parent
# Conditions and wording read these sections' names, and tables' columns, from one namespace.
NAMED = ("concepts", "facts", "thresholds", "trends", "profile", "cues")

Raw = dict[str, Any]  # one entry, as a file has it


class Stock(msgspec.Struct):
    entries: dict[str, dict[str, Raw]]  # cards are among the rules
    words: dict[str, dict[str, list[str]]]
    schema: str

    def of(self, section: str) -> dict[str, Raw]:
        return self.entries.get(section, {})

    def words_of(self, section: str) -> dict[str, list[str]]:
        return self.words.get(section, {})

    def columns(self) -> dict[str, str]:
        """Each with its table."""
        return {c: name for name, table in self.of("tables").items() for c in table["gives"]}

    def names(self) -> set[str]:
        return {name for section in NAMED for name in self.of(section)} | self.columns().keys()


class Successors(msgspec.Struct):
    aspects: dict[str, list[str]]
    rules: dict[str, str]
    sharers: dict[str, list[str]] = {}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def is_card(entry: Raw) -> bool:
    return "say" in entry


def lineage(concepts: dict[str, Raw], name: str) -> list[str]:
    """The concept and its classes, the nearest first."""
    found = [name]
    for known in found:
        parents = listed(concepts.get(known, {}).get("is"))
        found += (p for p in parents if isinstance(p, str) and p not in found)
    return found


def inherited(concepts: dict[str, Raw], name: str, key: str) -> str:
    values: Iterator[Any] = (concepts.get(n, {}).get(key) for n in lineage(concepts, name))
    return next((str(value).lower() for value in values if value is not None), "")


@cache
def format_1() -> dict[str, Stock]:
    """By what a clinic's pack extends."""
    frozen = lzma.decompress((HERE / "format-1.json.xz").read_bytes())
    return msgspec.json.decode(frozen, type=dict[str, Stock])


@cache
def successors() -> Successors:
    return msgspec.convert(yaml.load((HERE / "successors.yaml").read_bytes(), LOADER), Successors)


@cache
def current(extends: str) -> Stock:
    draft = read_layers(*builtin_layers()[: 1 if extends == "language" else None])
    words: dict[str, dict[str, list[str]]] = {}
    for section, found in draft.words.items():
        for word in found:
            if not word.mined:
                words.setdefault(section, {}).setdefault(word.owner, []).append(word.text)
    entries = {
        section: {
            name: placed.entry.model_dump(mode="json", by_alias=True, exclude_unset=True)
            for name, placed in members.items()
        }
        for section, members in draft.sections.items()
    }
    return Stock(entries, words, "\n".join(draft.schemas.values()))


def without_columns(table: Raw, columns: Container[str]) -> Raw:
    kept = [n for n, column in enumerate(table["gives"]) if column not in columns]
    rows = [row | {"then": [row["then"][n] for n in kept]} for row in table["rows"]]
    return table | {"gives": [table["gives"][n] for n in kept], "rows": rows}
