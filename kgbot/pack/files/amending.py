"""`amend: true`: an entry gives only the keys that change, and keeps the rest from beneath."""

from typing import Any

from pydantic import BaseModel

from kgbot.pack.files.entries import OWN_SOURCE

LOCAL_SOURCE = "local"  # marks a change whose author cited nothing
MERGED_BY_KEY = ("then", "examples")
OPPOSITES = {"wordings": "not", "not": "wordings"}  # these add up, and each takes from the other
STATE_NOTHING = {"id", "amend", "title", "examples", *OPPOSITES}


def is_set(raw: Any, flag: str) -> bool:
    return isinstance(raw, dict) and str(raw.get(flag)).lower() in ("true", "yes", "on", "1")


def amended(beneath: BaseModel, changes: dict[str, Any]) -> dict[str, Any]:
    kept = beneath.model_dump(by_alias=True, exclude_unset=True)
    return laid_over(kept, changes, "source" in type(beneath).model_fields)


def laid_over(kept: dict[str, Any], changes: dict[str, Any], cites: bool) -> dict[str, Any]:
    """The whole entry as if it had been written out. An empty part of `then` is dropped."""
    outdated = {f"{key}{OWN_SOURCE}" for key in changes}  # they vouched for another value
    whole = {key: value for key, value in kept.items() if key not in outdated} | changes
    for key in MERGED_BY_KEY:
        if isinstance(kept.get(key), dict) and isinstance(changes.get(key), dict):
            whole[key] = {k: v for k, v in (kept[key] | changes[key]).items() if v != ""}
    for key, opposite in OPPOSITES.items():
        if key in kept or key in changes:
            left = [text for text in listed(kept, key) if text not in listed(changes, opposite)]
            whole[key] = [*left, *listed(changes, key)]
    if cites and "source" not in changes and changes.keys() - STATE_NOTHING:
        # A guideline vouches for what is left of a rule, but not for another number.
        still_cited = [] if "value" in changes else listed(kept, "source")
        whole["source"] = [*still_cited, LOCAL_SOURCE]
    return whole


def listed(changes: dict[str, Any], key: str) -> list[Any]:
    value = changes.get(key, [])
    return value if isinstance(value, list) else [value]


def is_written(changes: dict[str, Any], path: tuple[str | int, ...]) -> bool:
    """Whether this place in an amended entry is among the changes."""
    key = str(path[0])
    if key in MERGED_BY_KEY and path[1:]:
        return path[1] in changes.get(key, ())
    return key in changes
