"""Carry a clinic's changes from a built-in entry as it was to that entry as it is."""

from collections.abc import Iterable
from typing import Any

from kgbot.pack.files.amending import LOCAL_SOURCE, MERGED_BY_KEY, STATE_NOTHING, is_set
from kgbot.pack.files.draft import ENTRY_SECTIONS, LISTED
from kgbot.pack.upgrading.own import FLAGS, Entry, OwnPack, without
from kgbot.pack.upgrading.stock import Raw, listed, without_columns

UNMERGED = ("rows", "units", "turns", "hours", "band", "target", "pair", "gives", "source", "via")


def plain(value: Any) -> Any:
    """The same for any two ways to write one value."""
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return plain(value[0]) if len(value) == 1 else [plain(item) for item in value] or None
    if isinstance(value, bool | float | int):
        return f"{value:g}" if isinstance(value, float) else str(value).lower()
    return " ".join(value.split()) or None if isinstance(value, str) else value


def same(one: Any, other: Any) -> bool:
    return bool(plain(one) == plain(other))


def written_out(old: Raw, own: Raw) -> Raw:
    """The whole entry that an amendment or a replacement stood for in format 1."""
    if not is_set(own, "amend"):
        return without(own, *FLAGS)
    whole = without(old | own, *FLAGS)
    for key in MERGED_BY_KEY:
        if isinstance(old.get(key), dict) and isinstance(own.get(key), dict):
            whole[key] = {part: v for part, v in (old[key] | own[key]).items() if v != ""}
    if "source" in old and "source" not in own and own.keys() - STATE_NOTHING:
        whole["source"] = [*([] if "value" in own else old["source"]), LOCAL_SOURCE]
    return whole


def merged(key: str, own: Any, old: Any, new: Any) -> Any:
    """The clinic's list, with what the built-in one has gained or lost since."""
    if same(own, old):
        return new
    if key in UNMERGED or not (isinstance(old, list) or isinstance(new, list)):
        return own
    ours, was, now = ([plain(item) for item in listed(value)] for value in (own, old, new))
    if key == "when" and any(item not in ours and item not in now for item in was):
        return own  # both rewrote one condition, and to require both would satisfy neither
    kept = [item for item in ours if item in now or item not in was]
    return [*kept, *(item for item in now if item not in was and item not in ours)]


def rebase(entry: Entry, old: Raw, new: Raw, keys: Iterable[str]) -> bool:
    """Whether anything changed."""
    body, is_amendment = dict(entry.body), is_set(entry.body, "amend")
    for key in keys:
        if same(old.get(key), new.get(key)) or (is_amendment and key not in body):
            continue
        value = merged(key, body.get(key), old.get(key), new.get(key))
        if value is None or (is_amendment and same(value, new.get(key))):
            body.pop(key, None)
        else:
            body[key] = value
    is_changed = body != entry.body
    entry.become(body)
    return is_changed


def has_old_columns(entry: Entry, old: Raw, new: Raw) -> bool:
    """Whether a table's own rows were written for columns that have changed since."""
    has_own_rows = "rows" in entry.body and not same(entry.body["rows"], old.get("rows"))
    return has_own_rows and not same(old.get("gives"), new.get("gives"))


def keep_old_columns(own: OwnPack, entry: Entry, old: Raw, new: Raw) -> None:
    """Built-in rules read the columns that were added, so those get a table of their own."""
    kept = listed(entry.body.setdefault("gives", old["gives"]))
    if (added := without_columns(new, kept))["gives"]:
        own.add("tables", f"{entry.name}（新增的列）", added)
    own.note(entry.file, f"“{entry.name}”：内置的表改了列，您的表仍用原来的列，请核对。")


def rebase_entries(own: OwnPack) -> None:
    """Amendments and replacements of everything but rules."""
    for entry in own.entries(*(section for section in ENTRY_SECTIONS if section not in LISTED)):
        old, new = (stock.of(entry.section).get(entry.name) for stock in (own.old, own.new))
        if old is None or not entry.changes_builtin:
            continue
        if new is None:
            entry.become(written_out(old, entry.body))
            text = "内置的已经删去，内置规则不再用它；连同您的改动写成了本机构自己的一条"
            own.note(entry.file, f"“{entry.name}”：{text}。")
        elif has_old_columns(entry, old, new):
            keep_old_columns(own, entry, old, new)
        elif rebase(entry, old, new, list(old | new)):
            own.note(entry.file, f"“{entry.name}”：保留您的改动，并入了内置条目后来的变化。")
    for name, file in own.disabled("vetoes").items():
        if name in own.old.of("vetoes") and name not in (
            *own.new.of("vetoes"),
            *own.names("vetoes"),
        ):
            own.forget_disabled("vetoes", name)
            own.note(file, f"“{name}”：内置的已经删去，不必再停用。")
