"""Join two people's changes to an entry, field by field. None stands for what is not written."""

from dataclasses import dataclass, replace
from typing import Any

from kgbot.authoring.changes.edits import SECTION_NAMES
from kgbot.authoring.editing.conflicts import Chooser, Place
from kgbot.authoring.editing.entry_writer import builtin_entry
from kgbot.authoring.editing.sequence_merging import Items, merge_sequences
from kgbot.authoring.plain.describe import PART_NAMES
from kgbot.pack.files.amending import (
    LOCAL_SOURCE,
    MERGED_BY_KEY,
    OPPOSITES,
    is_set,
    laid_over,
    listed,
)
from kgbot.pack.upgrading.rebasing import same

Raw = dict[str, Any]

# Lists in which each item stands alone, so that all that either side adds can stay.
COLLECTIONS = (*OPPOSITES, "source", "fires", "silent", "attach_to", "overrides")
BOOKKEEPING = ("id", "amend", "override", "based_on")
FIELD_NAMES: dict[str, str] = {str(part): name for part, name in PART_NAMES.items()} | {
    "title": "标题", "question": "问题", "say": "回答", "add": "补充", "then_ask": "追问",
    "then": "回复", "cases": "因人而异的说法", "wordings": "问法", "not": "不回答的话",
    "when": "条件", "any": "任一条件", "unless": "例外", "urgency": "紧急程度", "source": "出处",
    "examples": "例句", "value": "数值", "unit": "单位", "is": "类别", "waive": "豁免",
    "about": "话题",
}  # fmt: skip


@dataclass(frozen=True)
class FieldMerger:
    chooser: Chooser
    place: Place

    def within(self, name: str) -> "FieldMerger":
        field = " · ".join(filter(None, [self.place.field, name]))
        return replace(self, place=self.place._replace(field=field))

    def entry(self, section: str, name: str, base: Any, mine: Any, theirs: Any) -> Any:
        """Changes to a built-in entry are compared as the whole entries that they stand for."""
        if base in (mine, theirs) or mine == theirs:
            return self.value(base, mine, theirs)
        written = [side for side in (theirs, mine) if isinstance(side, dict)]
        changes = any(is_set(side, flag) for side in written for flag in ("amend", "override"))
        original = builtin_entry(section, name) if changes else None
        builtin = original.raw if original and isinstance(original.raw, dict) else {}
        titles = (raw.get(key) for raw in (*written, builtin) for key in ("title", "question"))
        title = next(filter(None, titles), name)
        merger = self.within(f"{SECTION_NAMES.get(section, section)}“{title}”")
        if not builtin:
            return merger.value(base, mine, theirs)
        whole = merger.value(*(in_full(builtin, side) for side in (base, mine, theirs)))
        based_on = next((side["based_on"] for side in written if "based_on" in side), None)
        return as_change(builtin, whole, based_on)

    def value(self, base: Any, mine: Any, theirs: Any) -> Any:
        if mine in (base, theirs):
            return theirs
        if theirs == base:
            return mine
        if isinstance(mine, dict) and isinstance(theirs, dict):
            return self.mapping(base if isinstance(base, dict) else {}, mine, theirs)
        if all(isinstance(side, list) for side in (base or [], mine, theirs)):
            return merge_sequences(base or [], mine, theirs, self.stretch)
        return self.either(mine, theirs)

    def mapping(self, base: Raw, mine: Raw, theirs: Raw) -> Any:
        if len({str(side.get("value")) for side in (base, mine, theirs)}) == 3:
            return self.either(mine, theirs)  # a number goes with its own unit and source
        merged = {}
        for key in theirs | mine:
            sides = base.get(key), mine.get(key), theirs.get(key)
            merge = collected if key in COLLECTIONS else self.within(field_name(key)).value
            if (value := merge(*sides)) is not None:
                merged[key] = value
        return merged

    def stretch(self, start: int, base: Items, mine: Items, theirs: Items) -> Items:
        merger = self.within(f"第 {start + 1} 项")
        if len(base) == len(mine) == len(theirs) == 1:
            return [merger.value(*base, *mine, *theirs)]
        texts = shown(mine or None), shown(theirs or None)
        kept = {"mine": mine, "theirs": theirs, "both": theirs + mine}
        return kept[self.chooser.choice(merger.place, *texts, joinable=not base)]

    def either(self, mine: Any, theirs: Any) -> Any:
        is_mine = self.chooser.choice(self.place, shown(mine), shown(theirs)) == "mine"
        return mine if is_mine else theirs


def collected(base: Any, mine: Any, theirs: Any) -> Any:
    """With all that either side added, and without all that either removed."""
    if base in (mine, theirs):
        return theirs if mine == base else mine
    was, own, other = (s if isinstance(s, list) else [s] if s else [] for s in (base, mine, theirs))
    kept = [item for item in other if item in own or item not in was]
    return [*kept, *(item for item in own if item not in was and item not in other)] or None


def in_full(builtin: Raw, own: Any) -> Raw:
    whole = laid_over(builtin, own, "source" in builtin) if is_set(own, "amend") else own
    whole = whole if isinstance(whole, dict) else builtin
    return {key: value for key, value in whole.items() if key not in ("amend", "based_on")}


def as_change(builtin: Raw, whole: Raw, based_on: str | None) -> Raw | None:
    """The amendment that gives this whole entry; or the replacement, if it is one or must be."""
    changes = differences(builtin, whole)
    given = in_full(builtin, changes | {"amend": True})
    if {LOCAL_SOURCE, *listed(given, "source")} != {LOCAL_SOURCE, *listed(whole, "source")}:
        changes["source"] = whole.get("source", [])
    can_amend = same(given | {"source": ""}, whole | {"source": ""})
    flag = "amend" if can_amend and not is_set(whole, "override") else "override"
    head = {"id": whole.get("id"), flag: "true", "based_on": based_on}
    body = changes if flag == "amend" else whole
    return {key: value for key, value in head.items() if value} | body if body else None


def differences(builtin: Raw, whole: Raw) -> Raw:
    """But for the source, which an amendment may leave to be understood."""
    changes = {key: value for key, value in whole.items() if value != builtin.get(key)}
    for key in changes.keys() & MERGED_BY_KEY:
        if isinstance(was := builtin.get(key), dict) and isinstance(now := whole[key], dict):
            changes[key] = {k: now.get(k, "") for k in was | now if now.get(k) != was.get(k)}
    for key in changes.keys() & OPPOSITES:
        changes[key] = [text for text in listed(whole, key) if text not in listed(builtin, key)]
    changes.pop("source", None)
    return {key: value for key, value in changes.items() if value or key not in OPPOSITES}


def field_name(key: str) -> str:
    return FIELD_NAMES.get(key, key)


def shown(value: Any) -> str | None:
    if isinstance(value, dict):
        fields = ((key, inner) for key, inner in value.items() if key not in BOOKKEEPING)
        return "\n".join(f"{field_name(key)}：{shown(inner)}" for key, inner in fields)
    if isinstance(value, list):
        return "\n".join(str(shown(item)) for item in value)
    return None if value is None else str(value)
