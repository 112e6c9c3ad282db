"""Make equal parts of a pack one object. Names, places and sets recur thousands of times."""

from collections.abc import Collection
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

T = TypeVar("T")

NUMBERS = frozenset({int, float, bool, type(None)})
TEXTS = frozenset({str, bytes})


def shared(value: T) -> T:
    """An equal value. Nothing in it may be changed afterwards."""
    result: T = Pool().one(value)
    return result


class Pool:
    def __init__(self) -> None:
        self.by_content: dict[Any, Any] = {}
        self.by_address: dict[int, Any] = {}

    def one(self, value: Any) -> Any:
        kind = type(value)
        if kind in TEXTS:
            return self.by_content.setdefault(value, value)
        if kind in NUMBERS:
            return self.by_content.setdefault((kind, value), value)  # 1 is not 1.0
        if id(value) not in self.by_address:
            self.by_address[id(value)] = self.container(value)
        return self.by_address[id(value)]

    def each(self, values: Collection[Any]) -> list[Any]:
        if TEXTS.issuperset(map(type, values)):
            return list(map(self.by_content.setdefault, values, values))
        return list(map(self.one, values))

    def container(self, value: Any) -> Any:
        """Its parts are shared first, so their addresses stand for their content."""
        if isinstance(value, Struct):
            parts = list(map(self.one, astuple(value)))
            copy: object = type(value)(*parts)
        elif isinstance(value, dict):
            keys, values = self.each(value), self.each(value.values())
            parts, copy = keys + values, dict(zip(keys, values, strict=True))
        else:
            parts = self.each(value)
            copy = type(value)(parts)
        addresses = (frozenset if isinstance(value, frozenset) else tuple)(map(id, parts))
        return self.by_content.setdefault((type(copy), addresses), copy)
