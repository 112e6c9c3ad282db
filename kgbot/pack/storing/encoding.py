"""Write and read packs. Pickle keeps shared parts shared; only the pack's own shapes are read."""

import pickle
import sys
from collections.abc import Callable
from typing import IO, Any

from msgspec import Struct
from msgspec.structs import replace

from kgbot.pack.model import OwnWords, Pack
from kgbot.pack.storing.patches import patch, patched


class UnreadableError(Exception):
    """It is damaged, or is a patch to a pack that has been compiled again since."""


class DataOnly(pickle.Unpickler):
    """It can make Structs of the compiled model and Python's plain values, and call nothing."""

    def find_class(self, module: str, name: str) -> type[Struct]:
        found = vars(sys.modules[module]).get(name) if module.startswith("kgbot.pack.") else None
        if not (isinstance(found, type) and issubclass(found, Struct)):
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a pack")
        return found


def write_pack(file: IO[bytes], pack: Pack, beneath: Pack | None = None) -> None:
    """Whole, or else only where it differs from the pack `beneath`."""
    stored = (beneath.build, patch(baseline(beneath), pack)) if beneath else pack
    pickle.dump(stored, file, pickle.HIGHEST_PROTOCOL)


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
