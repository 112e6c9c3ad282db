"""What a clinic's pack changes in the pack beneath it. All the rest they hold in common."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

SMALL = 32  # entries; such a collection is given whole


class Amended(Struct, frozen=True):
    """Of a Struct or a dictionary."""

    changes: dict[Any, Any]
    order: list[Any] | None = None  # of the keys, unless the new ones just follow the old


class Extended(Struct, frozen=True):
    """Of a tuple or a frozenset."""

    additions: Any


def patch(old: Any, new: Any) -> Any:
    """What `patched` needs to make the new value from the old."""
    if type(old) is not type(new):
        return new
    if isinstance(new, Struct):
        return Amended(changes(asdict(old), asdict(new)))
    if isinstance(new, dict) and len(old) > SMALL:
        order = list(new)
        return Amended(changes(old, new), None if order[: len(old)] == list(old) else order)
    if isinstance(new, tuple) and len(old) > SMALL and new[: len(old)] == old:
        return Extended(new[len(old) :])
    if isinstance(new, frozenset) and len(old) > SMALL and new >= old:
        return Extended(new - old)
    return new


def changes(old: dict[Any, Any], new: dict[Any, Any]) -> dict[Any, Any]:
    return {
        key: patch(old.get(key), value)
        for key, value in new.items()
        if key not in old or not (value is old[key] or is_alike(value, old[key]))
    }


def is_alike(one: Any, other: Any) -> bool:
    """Equal, and in the same order, which `==` overlooks in a dictionary."""
    if one is other:
        return True
    if one != other:
        return False
    if isinstance(one, Struct):
        return all(map(is_alike, astuple(one), astuple(other)))
    if isinstance(one, dict):
        return list(one) == list(other) and is_alike(tuple(one.values()), tuple(other.values()))
    is_flat = not isinstance(one, tuple) or {str}.issuperset(map(type, one))
    return is_flat or all(map(is_alike, one, other))


def patched(old: Any, change: Any) -> Any:
    if isinstance(change, Extended):
        return old + change.additions if isinstance(old, tuple) else old | change.additions
    if not isinstance(change, Amended):
        return change
    parts = old if isinstance(old, dict) else asdict(old)
    new = {key: patched(parts.get(key), part) for key, part in change.changes.items()}
    if not isinstance(old, dict):
        return replace(old, **new)
    new = old | new
    return new if change.order is None else {key: new[key] for key in change.order}
