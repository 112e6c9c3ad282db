"""What the pack under check has written itself, and so what its author can mend."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

from kgbot.pack.decoding import text_of
from kgbot.pack.files.documents import Document, read_csv, read_yaml
from kgbot.pack.files.draft import kept_under
from kgbot.pack.layers import Layer, builtin_layers
from kgbot.pack.model import Where
from kgbot.pack.problems import Problem, Problems


@dataclass(frozen=True)
class Written:
    """One entry, or one owner's words, as a file has it."""

    section: str
    name: str
    raw: Any
    where: Where
    last_line: int

    @property
    def key(self) -> tuple[str, str]:
        """Rules and cards share their ids, and are both found under "rules"."""
        return kept_under(self.section), self.name


def read_document(file: str, content: bytes) -> Document:
    """Its faults are the compiler's to report."""
    read = read_csv if file.lower().endswith(".csv") else read_yaml
    return read(file, text_of(content), Problems())


def written_in(document: Document) -> Iterator[Written]:
    ends: dict[object, int] = {path[:2]: line for path, line in document.lines.items()}
    for section, body in document.data.items() if isinstance(document.data, dict) else ():
        members = body.items() if isinstance(body, dict) else enumerate(body)
        for key, raw in members if not isinstance(body, str) else ():
            where = document.where((section, key))
            if section == "disable":
                for n, name in enumerate(raw if isinstance(raw, list) else [raw]):
                    at = document.where((section, key, n))
                    yield Written(section, str(name), key, at, at.line)
            else:
                name = raw.get("id") if isinstance(key, int) and isinstance(raw, dict) else key
                yield Written(section, str(name), raw, where, ends[section, key])


class Clinic:
    """The top layer. When the built-in pack itself is checked, all of it is the author's."""

    def __init__(self, layers: list[Layer]) -> None:
        self.is_builtin = len(layers) == len(builtin_layers())
        self.files = layers[-1].files
        self.manifest = Where(next(iter(layers[-1].manifest)), 1)
        own = {} if self.is_builtin else self.files
        documents = (read_document(f, c) for f, c in own.items() if not f.lower().endswith(".ttl"))
        self.entries = [entry for document in documents for entry in written_in(document)]
        self.places = {entry.key: entry.where for entry in self.entries}

    def owns(self, where: Where) -> bool:
        return self.is_builtin or where.file in self.files or where.file == self.manifest.file

    def place_of(self, names: Collection[str], *sections: str) -> Where | None:
        """Where the clinic writes one of these names, in one of these sections."""
        keys = ((section, name) for section in sections for name in sorted(names))
        return next(filter(None, map(self.places.get, keys)), None)

    def spoiled(self, errors: list[Problem]) -> set[str]:
        """The names of the entries that hold an error. What was compiled of them is incomplete."""
        return {
            entry.name
            for entry in self.entries
            for at in (error.where for error in errors)
            if at.file == entry.where.file and entry.where.line <= at.line <= entry.last_line
        }

    def brought_home(self, problem: Problem, cause: Where | None = None) -> Problem:
        """The built-in pack has no faults, so one that shows there is moved to its likely cause."""
        if self.owns(problem.where):
            return problem
        named = set(re.split(r"[“”：\s]+", problem.message))
        cited = (e.where for e in self.entries if f"{e.where}）" in problem.message)
        edited = (e.where for e in self.entries if e.name in named)
        where = cause or next(cited, None) or next(edited, self.manifest)
        return replace(problem, where=where, message=f"{problem.message}（见 {problem.where}）")
