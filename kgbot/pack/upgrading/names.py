"""Find, or change, the names that an entry refers to, without compiling it."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from kgbot.pack.upgrading.stock import Raw, listed

NAME = re.compile(r"""["“'][^"”']*["”']|[^\s<>=!()、*/^".,|{}%\[\]≥≤≠×÷（）＜＞＝]+""")
BLANK = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
REFERENCE = re.compile(r"(?<=<)[^<>]+(?=>)")

CONDITIONS = ("when", "any", "unless")
GUARD = ("for", *CONDITIONS)
REQUIRED = ("for", "when", "any")
WORDING = {
    "first_aid", "verdict", "reason", "caution", "next_step", "question", "text", "warning",
    "say", "add", "then_ask",
}  # fmt: skip
PATTERNS = {"words", "yes_words", "no_words", "not_in"}
NO_NAMES = {
    "id", "title", "examples", "example", "turns", "replies", "citation", "overrides", "forbids",
    "order", "involves", "slots", "wordings", "not", "based_on", "source", "unit", "act",
}  # fmt: skip
WORDS_BY_NAME = ("words", "except", "answers", "phrasings")
UNNAMING = ("disable", "accepted", "reviews", "conversations", "sources", "tallies")

Change = Callable[[str], str]


class Renaming:
    """Passes each name through `name`, and each <list or class> through `reference`."""

    def __init__(self, name: Change, reference: Change) -> None:
        self.name, self.reference = name, reference

    def condition(self, text: str) -> str:
        return NAME.sub(lambda found: self.word(found[0]), text)

    def word(self, word: str) -> str:
        if (changed := self.name(word)) != word or not word.endswith("的"):
            return changed
        return self.name(word[:-1]) + "的"

    def wording(self, text: str) -> str:
        return BLANK.sub(lambda found: self.condition(found[0]), text)

    def pattern(self, text: str) -> str:
        return REFERENCE.sub(lambda found: self.reference(found[0]), text)

    def value(self, value: Any, change: Change) -> Any:
        if isinstance(value, list):
            return [self.value(item, change) for item in value]
        if not isinstance(value, dict):
            return change(value) if isinstance(value, str) else value
        if change == self.pattern:  # a mined word
            return {key: self.value(inner, change) for key, inner in value.items()}
        return {self.name(key): self.field(key, inner) for key, inner in value.items()}

    def field(self, key: str, value: Any) -> Any:
        if key in NO_NAMES:
            return value
        change = self.pattern if key in PATTERNS else self.condition
        return self.value(value, self.wording if key in WORDING else change)

    def section(self, section: str, body: Any) -> Any:
        if section in UNNAMING or not isinstance(body, dict):
            return body if section in UNNAMING else self.value(body, self.condition)
        if section in (*WORDS_BY_NAME, "lists", "ignore", "filler"):
            owner = self.name if section in WORDS_BY_NAME else str
            return {owner(key): self.value(texts, self.pattern) for key, texts in body.items()}
        change = self.wording if section in ("messages", "questions") else self.condition
        return {self.condition(key): self.value(raw, change) for key, raw in body.items()}

    def document(self, data: Raw) -> Raw:
        return {section: self.section(section, body) for section, body in data.items()}


def references(data: Raw) -> tuple[set[str], set[str]]:
    """The names in some sections, and their <lists and classes>."""
    names: dict[str, str] = {}
    lists: dict[str, str] = {}
    Renaming(lambda n: names.setdefault(n, n), lambda n: lists.setdefault(n, n)).document(data)
    return set(names), set(lists)


def names_in(entry: Raw) -> set[str]:
    return references({"rules": [entry]})[0]


def guard_of(entry: Raw) -> Raw:
    return {key: entry[key] for key in GUARD if key in entry}


def guards_in(value: Any) -> Iterator[Raw]:
    """Every entry, row or case that has conditions, at any depth."""
    if isinstance(value, dict) and not value.keys().isdisjoint(GUARD):
        yield value
    for inner in value.values() if isinstance(value, dict) else listed(value):
        if isinstance(inner, dict | list):
            yield from guards_in(inner)


def cited_in(value: Any) -> Iterator[str]:
    """The sources of every entry, row or case, at any depth."""
    if isinstance(value, dict):
        yield from map(str, listed(value.get("source")))
    for inner in value.values() if isinstance(value, dict) else listed(value):
        if isinstance(inner, dict | list):
            yield from cited_in(inner)


def read_by(value: Any, keys: tuple[str, ...] = GUARD) -> set[str]:
    """The names that conditions read."""
    tests = ({key: guard[key] for key in keys if key in guard} for guard in guards_in(value))
    return {name for test in tests for name in names_in(test)}
