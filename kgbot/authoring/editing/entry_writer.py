"""Write entries into a clinic's files.

A new entry gets a file of its own, so that two people's forms meet only on the same entry, and
deleting the file undoes it. One that the clinic has already is changed where it stands.
"""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString, walk_tree

from kgbot.authoring.checks import overrides
from kgbot.authoring.checks.clinic import Clinic, Written
from kgbot.authoring.editing.files import NAME, EditError, Files, layers_of
from kgbot.authoring.signing import for_windows
from kgbot.pack.decoding import text_of
from kgbot.pack.files.amending import LOCAL_SOURCE
from kgbot.pack.files.draft import LISTED, kept_under
from kgbot.pack.files.slips import without_sure_slips
from kgbot.pack.layers import builtin_layers
from kgbot.pack.model import Pack
from kgbot.pack.upgrading.writing import round_trip

LONGEST_STEM = 40


def as_block(text: str) -> object:
    """Text of several lines; in quotes if one of them would be taken for a slip of typing."""
    is_plain = without_sure_slips(text)[0] == text
    return LiteralScalarString(text) if is_plain else DoubleQuotedScalarString(text)


def dumped(document: Any) -> str:
    walk_tree(document, {"\n": as_block})
    round_trip().dump(document, text := io.StringIO())
    return text.getvalue()


def builtin_entry(section: str, name: str) -> Written | None:
    return overrides.find_entry(builtin_layers(), kept_under(section), name)


class EntryWriter:
    """`pack` is what the files compiled to; `path` and `line` are where it wrote last."""

    def __init__(self, files: Files, pack: Pack) -> None:
        self.files, self.pack, self.clinic = dict(files), pack, Clinic(layers_of(files))
        self.path, self.line = "", 1
        self.amended: dict[tuple[str, str], str] = {}  # the paths of this writer's amendments
        own = (entry.name for entry in self.clinic.entries if entry.section == "sources")
        self.cited = {pack.ontology.sources[name].citation: name for name in own}

    def add(self, folder: str, name: str, note: str, document: dict[str, Any]) -> None:
        stem = re.sub(r"[^\w.-]+", "-", name)[:LONGEST_STEM].strip(".-") or "entry"
        taken = {path.casefold() for path in self.files}
        paths = (f"{folder}/{stem}{f'-{n}' * (n > 1)}.yaml" for n in count(1))
        self.path, self.line = next(path for path in paths if path.casefold() not in taken), 1
        self.files[self.path] = for_windows(f"# {note}\n{dumped(document)}")

    def find(self, section: str, name: str) -> bool:
        """Go to the clinic's own entry of this name, if it has one."""
        if path := self.amended.get((kept_under(section), name)):
            self.path, self.line = path, 1
            return True
        if where := self.clinic.place_of([name], kept_under(section)):
            self.path, self.line = where.file.removeprefix(f"{NAME}/"), where.line
        return where is not None

    @contextmanager
    def document(self) -> Iterator[Any]:
        """The present file, to change with its comments kept."""
        try:
            document = round_trip().load(text_of(self.files[self.path]))
        except YAMLError as error:
            raise EditError(f"表单改不了 {self.path}，请直接打开它修改") from error
        yield document
        self.files[self.path] = for_windows(dumped(document))

    @contextmanager
    def entry(self, section: str, name: str, folder: str, note: str) -> Iterator[dict[str, Any]]:
        """The clinic's entry to change; or else a new amendment of the built-in one."""
        if self.find(section, name):
            with self.document() as document:
                body = document[section]
                members = ((r["id"], r) for r in body) if section in LISTED else body.items()
                yield next(entry for key, entry in members if str(key) == name)
            return
        entry: dict[str, Any] = {"amend": True}
        if original := builtin_entry(section, name):
            entry["based_on"] = overrides.fingerprint(original)
        yield entry
        body = [{"id": name, **entry}] if section in LISTED else {name: entry}
        self.add(folder, name, note, {section: body})
        self.amended[kept_under(section), name] = self.path

    def cite(self, citation: str) -> str:
        """The id of a source of the clinic's own. Nobody has checked a new one against its text."""
        if known := self.cited.get(citation):
            return known
        if not citation or citation in self.pack.ontology.sources:
            return citation or LOCAL_SOURCE
        note = "出处。哪一条核对过原文，就在它的 source 后面加上“#章节”。"
        source = {"citation": citation, "status": "unverified"}
        self.add("ontology/sources", citation, note, {"sources": {citation: source}})
        self.cited[citation] = citation
        return citation
