"""Work out once what depends on nothing but a pack."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from kgbot.pack.model import Pack

Names = TypeVarTuple("Names")
T = TypeVar("T")


def per_pack(function: Callable[[Pack, *Names], T]) -> Callable[[Pack, *Names], T]:
    """Keep results while the pack lives. Pass only the pack's own names, so that they are few."""

    @wraps(function)
    def remembered(pack: Pack, *names: *Names) -> T:
        try:
            result: T = pack.memo[function, names]
        except KeyError:
            result = pack.memo[function, names] = function(pack, *names)
        return result

    return remembered
