"""A YAML file as sections of named members, so that an entry is known wherever it stands."""

import re
from typing import Any

from ruamel.yaml.scalarstring import LiteralScalarString

from kgbot.authoring.signing import for_windows
from kgbot.pack.decoding import text_of
from kgbot.pack.files.documents import read_yaml
from kgbot.pack.files.draft import LISTED
from kgbot.pack.problems import Problems
from kgbot.pack.upgrading.writing import rewritten_yaml

Outline = dict[str, Any]  # the file's data, with its rules and cards by their ids
NUMBER = re.compile(r"(0|[1-9]\d{0,3})(\.\d?[1-9])?", re.ASCII)


def outline_of(path: str, content: bytes | None) -> Outline | None:
    """None for a file that can be compared only by its lines: not YAML, or with a slip in it."""
    if not path.lower().endswith((".yaml", ".yml")):
        return None
    problems = Problems()
    data = read_yaml(path, text_of(content or b""), problems).data
    if problems or not isinstance(data, dict):
        return None
    outline = {section: body for section, body in data.items() if body}
    for section in outline.keys() & LISTED:
        entries = outline[section]
        outline[section] = {str(raw.get("id")): raw for raw in entries if isinstance(raw, dict)}
        if len(outline[section]) != len(entries):
            return None
    return outline


def line_of(path: str, content: bytes | None, section: str, name: str) -> int:
    document = read_yaml(path, text_of(content or b""), Problems())
    ids = [str(raw.get("id")) for raw in document.data.get(section, ()) if section in LISTED]
    return document.where((section, ids.index(name) if name in ids else name)).line


def with_outline(path: str, content: bytes, outline: Outline) -> bytes:
    """The file, changed only where the outline differs. Its comments stay."""
    text = text_of(content)
    data = {key: list(body.values()) if key in LISTED else body for key, body in outline.items()}
    return for_windows(rewritten_yaml(read_yaml(path, text, Problems()), text, as_typed(data)))


def as_typed(value: Any) -> Any:
    """As an author would write it: a number without quotes, and several lines as a block."""
    if isinstance(value, dict):
        return {key: as_typed(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(as_typed, value))
    if NUMBER.fullmatch(value):
        return float(value) if "." in value else int(value)
    return True if value == "true" else LiteralScalarString(value) if "\n" in value else value
