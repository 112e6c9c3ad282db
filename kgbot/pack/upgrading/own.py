"""A clinic's files as data that the steps of an upgrade edit, and the notes that they leave."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from itertools import count
from typing import Any

from kgbot.pack.decoding import text_of
from kgbot.pack.files.amending import is_set
from kgbot.pack.files.documents import Document, decode, read_csv, read_yaml
from kgbot.pack.files.draft import LISTED
from kgbot.pack.files.misnamed import misnaming
from kgbot.pack.layers import MANIFEST
from kgbot.pack.problems import Problems
from kgbot.pack.upgrading.stock import Raw, current, format_1, listed

FLAGS = ("amend", "override", "based_on")
# The lexicon is read first, so that the words which it disables are only built-in ones.
LEXICON, ONTOLOGY, RULES = "lexicons/00-format-1", "ontology/format-1", "rules/format-1"
HOMES = dict.fromkeys(("words", "except", "lists", "disable"), LEXICON) | {
    "concepts": ONTOLOGY,
    "sources": ONTOLOGY,
}


@dataclass(frozen=True)
class Note:
    file: str
    text: str


@dataclass(frozen=True)
class Entry:
    file: str
    section: str
    name: str
    body: Raw

    @property
    def changes_builtin(self) -> bool:
        return is_set(self.body, "amend") or is_set(self.body, "override")

    def become(self, body: Raw) -> None:
        body = deepcopy(body)
        self.body.clear()
        self.body.update(body)


def without(entry: Raw, *keys: str) -> Raw:
    return {key: value for key, value in entry.items() if key not in keys}


class OwnPack:
    """A file with a fault in its syntax is left as it is, for the compiler to report."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = dict(files)
        self.documents = {d.file: d for d in map(self.read, sorted(files)) if d}
        self.data: dict[str, Raw] = {f: deepcopy(d.data) for f, d in self.documents.items()}
        self.manifest: Raw = self.data.pop(MANIFEST, {})
        self.extends = "language" if self.manifest.get("extends") == "language" else "diabetes"
        self.old, self.new = format_1()[self.extends], current(self.extends)
        self.schema = "\n".join(text_of(c) for f, c in files.items() if f.lower().endswith(".ttl"))
        self.declarations: list[str] = []  # of properties, to add to the schema
        self.disabled_words: set[str] = set()
        self.notes: list[Note] = []

    def read(self, file: str) -> Document | None:
        if file.lower().endswith(".ttl") or misnaming(file):
            return None
        problems, read = Problems(), read_csv if file.lower().endswith(".csv") else read_yaml
        document = read(file, decode(file, self.files[file], problems), problems)
        return document if isinstance(document.data, dict) and not problems else None

    def note(self, file: str, text: str) -> None:
        if (note := Note(file, text)) not in self.notes:
            self.notes.append(note)

    def free_path(self, stem: str, suffix: str) -> str:
        taken = {path.casefold() for path in self.files}
        paths = (f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
        return next(path for path in paths if path not in taken)

    def home(self, section: str) -> str:
        return self.free_path(HOMES.get(section, RULES), ".yaml")

    def mappings(self, section: str) -> Iterator[tuple[str, Raw]]:
        """That section of each file that has it."""
        for file, data in list(self.data.items()):
            if isinstance(body := data.get(section), dict):
                yield file, body

    def entries(self, *sections: str) -> Iterator[Entry]:
        for file, data in list(self.data.items()):
            for section in sections:
                body, members = data.get(section), list[tuple[Any, Any]]()
                if section in LISTED and isinstance(body, list):
                    members = [(raw.get("id"), raw) for raw in body if isinstance(raw, dict)]
                elif section not in LISTED and isinstance(body, dict):
                    members = list(body.items())
                for name, raw in members:
                    if isinstance(name, str) and isinstance(raw, dict):
                        yield Entry(file, section, name, raw)

    def names(self, *sections: str) -> set[str]:
        return {entry.name for entry in self.entries(*sections)}

    def concepts(self) -> dict[str, Raw]:
        """All that the clinic's files can mean, those that have gone included."""
        known = self.old.of("concepts") | self.new.of("concepts")
        return known | {e.name: known.get(e.name, {}) | e.body for e in self.entries("concepts")}

    def add(self, section: str, name: str, body: Raw) -> Entry:
        file, body = self.home(section), deepcopy(body)
        if section in LISTED:
            self.data.setdefault(file, {}).setdefault(section, []).append(body)
        else:
            self.data.setdefault(file, {}).setdefault(section, {})[name] = body
        return Entry(file, section, name, body)

    def add_words(self, section: str, owner: str, texts: list[str]) -> None:
        if texts:
            body = self.data.setdefault(self.home(section), {}).setdefault(section, {})
            body[owner] = list(dict.fromkeys([*body.get(owner, ()), *texts]))

    def remove(self, entry: Entry) -> None:
        data = self.data[entry.file]
        if entry.section in LISTED:
            data[entry.section] = [raw for raw in data[entry.section] if raw is not entry.body]
        else:
            del data[entry.section][entry.name]
        if not data[entry.section]:
            del data[entry.section]

    def disabled(self, section: str) -> dict[str, str]:
        """Each with the file that disables it."""
        found = ((f, body.get(section)) for f, body in self.mappings("disable"))
        return {name: f for f, names in found for name in listed(names) if isinstance(name, str)}

    def forget_disabled(self, section: str, name: str) -> None:
        for _, body in self.mappings("disable"):
            if name in (names := listed(body.get(section))):
                body[section] = [other for other in names if other != name]
