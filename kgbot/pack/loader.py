"""Load a pack, from the user's cache when nothing that it was compiled from has changed."""

import contextlib
import gc
import os
import tempfile
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from msgspec.structs import replace
from platformdirs import user_cache_path

from kgbot.pack.layers import PACKAGE, Installed, Layer, builtin_layers, content_hash
from kgbot.pack.model import Pack, Where
from kgbot.pack.problems import PackError, Problem
from kgbot.pack.storing.encoding import UnreadableError, read_pack, write_pack
from kgbot.pack.storing.sharing import shared

CACHED_PACKS = 12
COMPILER = ("pack", "nlu")  # the code that compiles a pack
ENGINE = (*COMPILER, "reasoning", "dialogue", "authoring")  # and that vets a clinic's

lately_compiled: deque[Pack] = deque(maxlen=1)


@cache
def builtin_pack() -> Pack:
    with collector_paused():
        pack = load_pack(list(builtin_layers()))
        gc.freeze()  # it stays for good, and each search of it for garbage would hold up a turn
    return pack


def beneath(pack: Pack) -> Pack | None:
    """The built-in pack, if this is a clinic's pack laid over it."""
    is_clinic = pack.extends == "diabetes" and pack.hash != builtin_pack().hash
    return builtin_pack() if is_clinic else None


def compile_layers(layers: list[Layer]) -> Pack:
    """A pack that is neither vetted nor stored. Raises PackError.

    The last is kept, since a draft is compiled to be tried, to be checked, and to go live.
    """
    if tuple(layers) == builtin_layers():
        return compile_anew(layers)
    if known := {pack.hash: pack for pack in tuple(lately_compiled)}.get(content_hash(layers)):
        return known
    lately_compiled.append(pack := compile_anew(layers))
    return pack


def compile_anew(layers: list[Layer]) -> Pack:
    from kgbot.nlu.asks.indexing import with_card_index  # cards are read as messages are
    from kgbot.pack.compiling.compiler import compile_pack  # its libraries are slow to import

    with collector_paused():
        try:
            pack = compile_pack(layers, builtin_pack)
            return with_card_index(pack, builtin_pack() if is_clinics(layers, pack) else None)
        except RecursionError as error:
            where = Where(next(iter(layers[-1].manifest)), 1)
            problem = Problem(where, "条件、推导或回复套得太深", "limit", "请写得简单些")
            raise PackError([problem]) from error


def is_clinics(layers: list[Layer], pack: Pack) -> bool:
    return len(layers) > len(builtin_layers()) and pack.extends == "diabetes"


def prepare_compiler() -> None:
    """Do now the work that compiling any clinic's pack starts with."""
    import_module("kgbot.pack.compiling.compiler")
    import_module("kgbot.pack.files.draft").read_layers(*builtin_layers())
    builtin_pack()


@cache
def engine(parts: tuple[str, ...] = ENGINE) -> Layer:
    sources = (path for part in parts for path in sorted((PACKAGE / part).rglob("*.py")))
    return Layer({}, Installed(PACKAGE, sources))


def load_pack(layers: list[Layer], vet: Callable[[Pack], None] | None = None) -> Pack:
    """Compile the pack, or raise PackError. `vet` may refuse a new one before it is cached."""
    cached = cache_folder() / cache_name(layers)
    with contextlib.suppress(OSError, UnreadableError), collector_paused():
        with cached.open("rb") as file:
            pack = read_pack(file, builtin_pack)
        with contextlib.suppress(OSError):
            os.utime(cached)  # the packs that go are those longest unused
        return pack
    with collector_paused():
        pack = compile_layers(layers)
        if vet:
            vet(pack)
        if tuple(layers) == builtin_layers():
            pack = shared(replace(pack, build=os.urandom(8).hex()))
    with contextlib.suppress(OSError):  # a read-only home only costs time
        store(pack, cached, builtin_pack() if is_clinics(layers, pack) else None)
    return pack


def cache_folder() -> Path:
    return Path(os.environ.get("KGBOT_CACHE") or user_cache_path("kgbot"))


def cache_name(layers: Sequence[Layer]) -> str:
    code = engine(COMPILER) if tuple(layers) == builtin_layers() else engine()
    return f"{content_hash([code, *layers])}.pack"


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    """A pack is a million objects that all stay; searching them for garbage doubles the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def store(pack: Pack, path: Path, base: Pack | None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        write_pack(file, pack, base)
    Path(file.name).replace(path)
    for old in sorted(path.parent.glob("*.pack"), key=os.path.getmtime)[:-CACHED_PACKS]:
        if old.name != cache_name(builtin_layers()):  # by far the slowest to make again
            old.unlink()
