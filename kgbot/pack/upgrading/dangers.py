"""A pack that weakens a danger is refused. These keep a format 1 pack from newly doing so."""

import re
from fnmatch import filter as matching
from typing import Any

from kgbot.pack.layers import MANIFEST
from kgbot.pack.model import DANGERS
from kgbot.pack.upgrading.cards import parts_of, turns_of, variables_of
from kgbot.pack.upgrading.names import BLANK, names_in
from kgbot.pack.upgrading.own import Entry, OwnPack
from kgbot.pack.upgrading.stock import Stock, listed

CLAUSE = re.compile(r"[^，；。]+")


def dangers_of(stock: Stock) -> set[str]:
    return {name for name, rule in stock.of("rules").items() if rule.get("urgency") in DANGERS}


def spare_new_dangers(own: OwnPack) -> None:
    """What was written of a lesser rule does not hold for the danger that it has become."""
    raised = dangers_of(own.new) - dangers_of(own.old)
    for name, file in own.disabled("rules").items():
        if name in raised and name in own.old.of("rules"):
            own.forget_disabled("rules", name)
            own.note(file, f"{name}：它现在是危险情况的规则，不再停用，请核对。")
    for entry in own.entries("rules"):
        if entry.changes_builtin and entry.name in raised and entry.name in own.old.of("rules"):
            keep_as_caution(own, entry)
    ids = sorted({*own.new.of("rules"), *own.old.of("rules"), *own.names("rules", "cards")})
    for veto in own.entries("vetoes"):
        forbids = {p: matching(ids, p) for p in map(str, listed(veto.body.get("forbids")))}
        spared = {p for p, found in forbids.items() if not raised.isdisjoint(found)}
        if spared and not veto.changes_builtin and veto.name not in own.manifest.get("waive", ()):
            named = (n for p, found in forbids.items() for n in (found if p in spared else [p]))
            veto.body["forbids"] = [name for name in named if name not in raised]
            own.note(veto.file, f"“{veto.name}”：不再禁止新列为危险情况的规则，请核对。")


def keep_as_caution(own: OwnPack, entry: Entry) -> None:
    old, new = own.old.of("rules")[entry.name], own.new.of("rules")[entry.name]
    lost = variables_of(old) - variables_of(new)
    texts = [
        text
        for part, text in parts_of(entry.body).items()
        if text != parts_of(old).get(part) and not lost & names_in({"say": text})
    ]
    if texts:
        caution = "".join([parts_of(new).get("caution", ""), *texts])
        entry.become({"id": entry.name, "amend": True, "then": {"caution": caution}})
    else:
        own.remove(entry)
    kept = "只留下您写的话，接在内置的回复里" if texts else "您的改动不再适用"
    own.note(entry.file, f"{entry.name}：它现在是危险情况的规则，{kept}，请核对。")


def keep_first_aid(own: OwnPack, entry: Entry) -> None:
    """A danger's wording must hold each blank of the built-in one, so it gains the new ones."""
    was, now = (parts_of(stock.of("rules")[entry.name]) for stock in (own.old, own.new))
    for part, text in parts_of(entry.body).items():
        known = {*BLANK.findall(was.get(part, "")), *BLANK.findall(text)}
        clauses = CLAUSE.findall(now.get(part, "")) if part in was else []
        if gained := [c for c in clauses if "{%" not in c and set(BLANK.findall(c)) - known]:
            entry.body["then"][part] = f"{text}{'，'.join(gained)}。"
            own.note(entry.file, f"{entry.name}：{part} 末尾补上了内置新加的要点，请核对。")


def extend_waivers(own: OwnPack) -> None:
    """A waiver of a danger rule's example also covers those that the rule has gained since."""
    waived: Any = own.manifest.get("waive")
    if not isinstance(waived, dict):
        return
    for name, old in own.old.of("rules").items():
        was = [" / ".join(turns) for turns in turns_of(old)]
        reason = next((waived[text] for text in was if text in waived), None)
        if reason is None or old.get("urgency") not in DANGERS:
            continue
        now = (" / ".join(turns) for turns in turns_of(own.new.of("rules").get(name, {})))
        if gained := [text for text in now if text not in was and text not in waived]:
            waived.update(dict.fromkeys(gained, reason))
            own.note(MANIFEST, f"{name}：waive 里补上了它新增的 {len(gained)} 条例句，请核对。")
