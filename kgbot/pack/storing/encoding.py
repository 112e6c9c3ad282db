"""Write and read packs. Pickle keeps shared parts shared; only the pack's own shapes are read."""

import pickle
import sys
from collections.abc import Callable
from functools import cache
from typing import IO, Any

from msgspec import Struct
from msgspec.structs import replace

from kgbot.pack.model import OwnWords, Pack
from kgbot.pack.storing.patches import patch, patched


class UnreadableError(Exception):
    """It is damaged, or is a patch to a pack that has been compiled again since."""


class DataOnly(pickle.Unpickler):
    """It can make Structs of the compiled model and Python's plain values, and call nothing."""

    def find_class(self, module: str, name: str) -> type:
        found = getattr(sys.modules.get(module), "__dict__", {}).get(name)
        if not (isinstance(found, type) and is_shape(found)):
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a pack")
        return found


class DataWriter(pickle.Pickler):
    """It refuses what could not be read back, or the pack would be compiled at every start."""

    def reducer_override(self, value: object) -> Any:
        if not is_shape(value if isinstance(value, type) else type(value)):
            raise TypeError(f"a compiled pack cannot hold a {type(value).__name__}")
        return NotImplemented


@cache
def is_shape(kind: type) -> bool:
    return issubclass(kind, Struct) and kind.__module__.startswith("kgbot.pack.")


def write_pack(file: IO[bytes], pack: Pack, beneath: Pack | None = None) -> None:
    """Whole, or else only where it differs from the pack `beneath`."""
    stored = (beneath.build, patch(baseline(beneath), pack)) if beneath else pack
    DataWriter(file, pickle.HIGHEST_PROTOCOL).dump(stored)


def read_pack(file: IO[bytes], beneath: Callable[[], Pack]) -> Pack:
    try:
        stored: Any = DataOnly(file).load()
    except Exception as error:  # damaged bytes may raise anything
        raise UnreadableError from error
    match stored:
        case Pack():
            return stored
        case (build, change) if build == beneath().build:
            pack: Pack = patched(baseline(beneath()), change)
            return pack
    raise UnreadableError


def baseline(beneath: Pack) -> Pack:
    """As a clinic's pack with no words of its own, which also holds the lexicon beneath."""
    none: frozenset[Any] = frozenset()
    return replace(beneath, own_words=OwnWords(none, none, False, none, beneath.lexicon))
