"""Copy into the clinic's pack whatever its files refer to that the built-in pack has dropped."""

import re
from functools import cached_property

from kgbot.pack.layers import MANIFEST
from kgbot.pack.upgrading.clashes import folded, spellings, whole_names
from kgbot.pack.upgrading.names import cited_in, read_by, references
from kgbot.pack.upgrading.own import OwnPack, without
from kgbot.pack.upgrading.stock import NAMED, Raw, inherited, lineage, listed, without_columns

DECLARATION = re.compile(r"^:(\S+) a owl:\w+Property\b.*?\.$", re.MULTILINE | re.DOTALL)
SHOWN = 8  # names in a note


def declarations(schema: str) -> dict[str, str]:
    return {found[1]: found[0] for found in DECLARATION.finditer(schema)}


class Restorer:
    def __init__(self, own: OwnPack) -> None:
        self.own, self.old, self.new = own, own.old, own.new
        self.concepts, self.columns = own.old.of("concepts"), own.old.columns()
        tables = (entry.body for entry in own.entries("tables"))
        self.defined = own.names(*NAMED) | {str(c) for t in tables for c in listed(t.get("gives"))}
        self.taken = own.new.names()
        self.gone = own.old.names() - self.taken
        self.lists = own.old.words_of("lists").keys() - own.new.words_of("lists").keys()
        self.properties = declarations(own.old.schema)
        for name in declarations(f"{own.new.schema}\n{own.schema}"):
            self.properties.pop(name, None)
        self.copied: list[str] = []

    def run(self) -> None:
        while self.copy_referred():
            pass
        self.copy_sources()
        if self.copied:
            names = "、".join(self.copied[:SHOWN]) + "等" * (len(self.copied) > SHOWN)
            text = (
                f"您的规则用到、而内置的已经删去的 {len(self.copied)} 项照原样抄了进来：{names}。"
            )
            self.own.note(MANIFEST, text)

    def copy_referred(self) -> bool:
        """Whether there was any; what was copied may refer to more."""
        found = [references(data) for data in self.own.data.values()]
        lists = {name for _, referred in found for name in referred}
        names = {name for referred, _ in found for name in referred} | lists
        tested = read_by(list(self.own.data.values()))
        names.update(name for name, kinds in self.signals.items() if not tested.isdisjoint(kinds))
        before = len(self.copied)
        for name in sorted(self.lists & lists):
            self.lists.remove(name)
            self.own.add_words("lists", name, self.old.words_of("lists")[name])
            self.copied.append(name)
        for name in sorted(self.properties.keys() & names):
            self.copy_property(name)
        for name in sorted(self.gone & names):
            self.copy(name)
        return len(self.copied) > before

    def copy_sources(self) -> None:
        gone = self.old.of("sources").keys() - self.new.of("sources") - self.own.names("sources")
        for name in sorted(gone.intersection(cited_in(self.own.data))):
            self.own.add("sources", name, self.old.of("sources")[name])
            self.copied.append(name)

    @cached_property
    def signals(self) -> dict[str, list[str]]:
        """Each gone concept, with the classes that a condition would miss it from."""
        return {
            name: [
                kind
                for kind in lineage(self.concepts, name)
                if kind in self.gone or self.is_of_phrases(kind)
            ]
            for name in self.gone & self.concepts.keys()
        }

    def is_of_phrases(self, kind: str) -> bool:
        role, entry = inherited(self.concepts, kind, "role"), self.concepts.get(kind, {})
        is_topic = entry.get("named") is False and "role" not in entry
        return role == "signal" or (is_topic and role != "aspect")

    def copy(self, name: str) -> None:
        self.gone.discard(name)
        self.copied.append(name)
        if name in self.concepts:
            self.copy_words(name)
        for section in NAMED:
            if name in self.old.of(section) and not self.is_own(section, name):
                self.own.add(section, name, self.unclaimed(section, name))
        if name in self.columns and name not in self.defined:
            self.copy_table(self.columns[name])

    def is_own(self, section: str, name: str) -> bool:
        return name in self.defined and name in self.own.names(section)

    @cached_property
    def claimed(self) -> set[str]:
        return set(whole_names(self.new))

    def is_whole(self, name: str) -> bool:
        return inherited(self.concepts, name, "whole") == "true"

    def unclaimed(self, section: str, name: str) -> Raw:
        entry = self.old.of(section)[name]
        is_claimed = section == "concepts" and self.is_whole(name) and folded(name) in self.claimed
        return entry | {"named": False} if is_claimed else entry

    def copy_words(self, name: str) -> None:
        texts = self.old.words_of("words").get(name, [])
        for text in (text for text in texts if text not in self.own.disabled_words):
            is_claimed = self.is_whole(name) and spellings(text) & self.claimed
            kept = sorted(spellings(text) - self.claimed) if is_claimed else [text]
            self.own.add_words("words", name, kept)
        self.own.add_words("except", name, self.old.words_of("except").get(name, []))

    def copy_table(self, name: str) -> None:
        """Without the columns that a built-in table still gives."""
        table = without_columns(self.old.of("tables")[name], self.taken)
        self.defined.update(table["gives"])
        name += "（沿用）" * (name in self.new.of("tables"))
        self.own.add("tables", name, table)

    def copy_property(self, key: str) -> None:
        self.own.declarations.append(self.properties.pop(key))
        self.copied.append(key)
        amended = {entry.name: entry for entry in self.own.entries("concepts")}
        for name, concept in self.concepts.items():
            if key in concept and name in self.new.of("concepts"):
                source = without(concept, *(other for other in concept if other != "source"))
                entry = amended.get(name) or self.own.add(
                    "concepts", name, {"amend": True, **source}
                )
                entry.body.setdefault(key, concept[key])
