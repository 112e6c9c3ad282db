"""Find the files of a pack and of the built-in layers beneath it."""

import hashlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kgbot.pack.model import Where
from kgbot.pack.problems import PackError, Problem

FOLDERS = ("ontology", "lexicons", "rules")
SUFFIXES = (".yaml", ".yml", ".csv", ".ttl")
MANIFEST = "pack.yaml"
MAX_FILE_BYTES = 10_000_000

PACKAGE = Path(__file__).parents[1]
# A wheel holds the pack inside the package; a checkout holds it beside the package.
BUILTIN = PACKAGE / "builtin" if (PACKAGE / "builtin").is_dir() else PACKAGE.parent


@dataclass(frozen=True, eq=False)
class Layer:
    manifest: dict[str, bytes]  # one file, or none for the language layer
    files: dict[str, bytes]  # by the name that messages and explanations show


def pack_paths(root: Path) -> list[Path]:
    paths = (path for folder in FOLDERS for path in sorted((root / folder).rglob("[!.~]*")))
    return [root / MANIFEST, *(p for p in paths if p.suffix.lower() in SUFFIXES and p.is_file())]


def read_files(root: Path) -> dict[str, bytes]:
    """A pack's files, by their paths within it."""

    def refuse(path: Path, reason: str) -> PackError:
        return PackError([Problem(Where(str(path), 1), reason)])

    def read(path: Path) -> bytes:
        if not path.resolve().is_relative_to(inside):
            raise refuse(path, "这是指向知识包以外的链接，不能读取")
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise refuse(path, "文件超过 10 MB，请拆成几个")
            return path.read_bytes()
        except OSError as error:
            raise refuse(path, f"读不了这个文件：{error.strerror}") from error

    if not (root / MANIFEST).is_file():
        raise refuse(root / MANIFEST, "没有这个文件，这里不是知识包")
    inside = root.resolve()
    return {path.relative_to(root).as_posix(): read(path) for path in pack_paths(root)}


def stamp(folder: Path | None) -> list[tuple[Path, int, int, int]]:
    """Cheap to take, and different whenever a file is saved, added or deleted."""
    stamps = []
    for path in pack_paths(folder) if folder else ():
        with suppress(OSError):  # an editor may be replacing it just now
            status = path.stat()
            stamps.append((path, status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    return stamps


def layer_of(files: Mapping[str, bytes], prefix: str = "") -> Layer:
    named = {prefix + name: content for name, content in files.items()}
    manifest = {name: named.pop(name) for name in [prefix + MANIFEST] if name in named}
    return Layer(manifest, named)


@cache
def builtin_layers() -> tuple[Layer, Layer]:
    """The language layer, and the diabetes layer above it."""
    files = read_files(BUILTIN)
    language = {n: c for n, c in files.items() if n.split("/")[1:2] == ["language"]}
    return layer_of(language), layer_of({n: c for n, c in files.items() if n not in language})


def clinic_layers(name: str, files: Mapping[str, bytes]) -> list[Layer]:
    """The built-in layers with a clinic's files, by their paths within its pack, on top."""
    if MANIFEST not in files:
        raise PackError([Problem(Where(f"{name}/{MANIFEST}", 1), "没有这个文件，这里不是知识包")])
    return [*builtin_layers(), layer_of(dict(sorted(files.items())), f"{name}/")]


def find_layers(folder: Path | None) -> list[Layer]:
    if folder is None or folder.resolve() == BUILTIN.resolve():
        return list(builtin_layers())
    return clinic_layers(folder.resolve().name, read_files(folder))


def content_hash(layers: Iterable[Layer]) -> str:
    digest = hashlib.sha256()
    for layer in layers:
        for name, content in (layer.manifest | layer.files).items():
            digest.update(f"{name}\0{len(content)}\0".encode(errors="replace") + content)
    return digest.hexdigest()[:16]
