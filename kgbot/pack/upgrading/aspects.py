"""An ask now has one aspect from a fixed list. Any other becomes a signal, read with 提到."""

import re
from typing import Any

from kgbot.pack.files.amending import is_set
from kgbot.pack.model import DANGERS
from kgbot.pack.upgrading.names import CONDITIONS, REQUIRED, guards_in, read_by
from kgbot.pack.upgrading.own import Entry, OwnPack, without
from kgbot.pack.upgrading.stock import Raw, inherited, listed, successors

ASKING = re.compile(r"(?<![^\s(（])问\s+([^\s()（）、]+(?:\s*、\s*[^\s()（）、]+)*)(?!\S*\s+至少)")
PER_ASK = re.compile(r"(问|只?问到的?)\s(?!.*\s[或且]\s)")
SIGNAL, ANY_ASPECT = "情形", "提问"


def would_be_passed_over(rule: Raw, concepts: dict[str, Raw]) -> bool:
    """A rule on the whole message keeps quiet on a question, unless it reads a figure or phrase."""
    variables, then = rule.get("for"), rule.get("then")
    tests = [
        *(variables.values() if isinstance(variables, dict) else ()),
        *listed(rule.get("when")),
    ]
    if "answers" in rule or not (isinstance(then, dict) and "verdict" in then):
        return False
    if rule.get("urgency") in DANGERS or rule.get("fallback") in ("last", "net"):
        return False
    if any(PER_ASK.match(str(test)) or str(test).startswith("报告") for test in tests):
        return False
    read = () if variables else read_by(rule, REQUIRED)
    return all(inherited(concepts, name, "role") != "signal" for name in read)


class AspectUpgrader:
    def __init__(self, own: OwnPack) -> None:
        self.own, concepts = own, own.concepts()
        self.heirs = successors().aspects
        unknown = concepts.keys() - own.new.of("concepts").keys()
        self.retired = {name for name in unknown if inherited(concepts, name, "role") == "aspect"}

    def run(self) -> None:
        own = self.own
        for entry in own.entries("rules", "facts", "tables", "vetoes"):
            builtin = own.new.of(entry.section).get(entry.name, {})
            if any([self.reword(guard, builtin) for guard in guards_in(entry.body)]):  # noqa: C419
                own.note(entry.file, f"{entry.name}：条件里的问法换成了现在的写法。")
            if entry.section == "rules" and "answers" in entry.body and not builtin:
                self.replace(entry.body, "answers")
        for entry in own.entries("concepts"):
            self.retire(entry)
        concepts = own.concepts()
        for entry in own.entries("rules"):
            if not is_set(entry.body, "amend") and would_be_passed_over(entry.body, concepts):
                entry.body["answers"] = [ANY_ASPECT]
                own.note(entry.file, f"{entry.name}：加了 answers，患者提问时它才会照旧回答。")
        for _, words in own.mappings("words"):
            for aspect in sorted(self.retired & words.keys() & self.heirs.keys()):
                added = [text for text in listed(words[aspect]) if isinstance(text, str)]
                builtin_words = own.old.words_of("words").get(aspect, ())
                own.add_words(
                    "words", self.heirs[aspect][0], [t for t in added if t not in builtin_words]
                )

    def now(self, aspects: list[Any]) -> list[str]:
        found = (
            heir
            for name in map(str, aspects)
            for heir in (name, *self.heirs.get(name, ()))
            if heir not in self.retired
        )
        return list(dict.fromkeys(found))

    def replace(self, entry: Raw, key: str) -> None:
        if (now := self.now(listed(entry[key]))) != listed(entry[key]):
            entry[key] = now

    def reword(self, guard: Raw, builtin: Raw) -> bool:
        """Whether any condition changed. Those of today's built-in entry are right already."""
        changed = False
        for key in CONDITIONS:
            was = listed(guard.get(key))
            now = [
                ASKING.sub(self.asking, text)
                if isinstance(text, str) and text not in builtin.get(key, ())
                else text
                for text in was
            ]
            if now != was:
                guard[key], changed = now, True
        return changed

    def asking(self, found: re.Match[str]) -> str:
        names = [name.strip() for name in found[1].split("、")]
        asked, told = self.now(names), [name for name in names if name in self.retired]
        if asked == names:
            return found[0]
        tests = [f"{verb} {'、'.join(ns)}" for verb, ns in (("问", asked), ("提到", told)) if ns]
        either = " 或 ".join(tests)
        return either if len(tests) == 1 or found[0] == found.string else f"( {either} )"

    def retire(self, entry: Entry) -> None:
        body = entry.body
        if isinstance(overview := body.get("overview"), str) and overview in self.retired:
            heirs = self.now([overview])
            entry.become(body | {"overview": heirs[0]} if heirs else without(body, "overview"))
        if entry.name in self.retired:
            parents = [name for name in listed(body.get("is")) if str(name) in self.retired]
            rest = without(body, "is", "role", "act", "slot", "describes")
            entry.become({"is": parents or SIGNAL, **rest})
