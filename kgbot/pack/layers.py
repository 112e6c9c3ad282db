"""Find the files of a pack and of the built-in layers beneath it."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import filterfalse, islice
from pathlib import Path

from kgbot.pack.files.misnamed import is_meant, misnaming
from kgbot.pack.model import Where
from kgbot.pack.problems import PackError, Problem
from kgbot.pack.upgrading import in_current_format

FOLDERS = ("ontology", "lexicons", "rules")
MANIFEST = "pack.yaml"
MAX_FILE_BYTES = 10_000_000
MAX_PACK_BYTES = 40_000_000
MAX_FILES = 5000

PACKAGE = Path(__file__).parents[1]
# A wheel holds the pack inside the package; a checkout holds it beside the package.
BUILTIN = PACKAGE / "builtin" if (PACKAGE / "builtin").is_dir() else PACKAGE.parent


@dataclass(frozen=True, eq=False)
class Layer:
    manifest: dict[str, bytes]  # one file, or none for the language layer
    files: Mapping[str, bytes]  # by the name that messages and explanations show


class Installed(Mapping[str, bytes]):
    """kgbot's own files. A warm start needs only their hashes, so they are not kept in memory."""

    def __init__(self, root: Path, paths: Iterable[Path]) -> None:
        self.paths = {path.relative_to(root).as_posix(): path for path in paths}

    def __getitem__(self, name: str) -> bytes:
        return self.paths[name].read_bytes()

    def __contains__(self, name: object) -> bool:
        return name in self.paths

    def __iter__(self) -> Iterator[str]:
        return iter(self.paths)

    def __len__(self) -> int:
        return len(self.paths)

    @cached_property
    def hashes(self) -> dict[str, bytes]:
        return {name: hashlib.sha256(content).digest() for name, content in self.items()}


def pack_paths(root: Path) -> list[Path]:
    """A link to a folder is listed, to be refused, and never followed."""
    paths = [root / MANIFEST]
    for folder in (root / name for name in FOLDERS):
        found = (p for p in folder.rglob("[!.~]*") if is_meant(p) and p.is_file())
        paths += [folder] if folder.is_symlink() else sorted(islice(found, MAX_FILES + 1))
    return paths


def require_fits(sizes: Mapping[str, int]) -> None:
    total = 0
    for count, (file, size) in enumerate(sizes.items(), start=1):
        total += size
        if size > MAX_FILE_BYTES:
            raise PackError([Problem(Where(file, 1), "文件超过 10 MB", "limit", "请拆成几个")])
        if total > MAX_PACK_BYTES or count > MAX_FILES:
            message = f"知识包超过 40 MB 或 {MAX_FILES} 个文件"
            raise PackError([Problem(Where(file, 1), message, "limit", "请删去一些")])


def read_files(root: Path) -> dict[str, bytes]:
    """A pack's files, by their paths within it."""

    def refuse(path: Path, reason: str, advice: str) -> PackError:
        return PackError([Problem(Where(str(path), 1), reason, "unread-file", advice)])

    try:
        if not (root / MANIFEST).is_file():
            misnamed = f"{MANIFEST}.txt"
            advice = misnaming(misnamed) if (root / misnamed).is_file() else "可用 kgbot init 新建"
            raise refuse(root / MANIFEST, "没有这个文件，这里不是知识包", advice)
        paths, inside = pack_paths(root), root.resolve()
        for path in (path for path in paths if not path.resolve().is_relative_to(inside)):
            raise refuse(path, "这是指向知识包以外的链接，不能读取", "请把文件本身复制进来")
        require_fits({str(path): path.stat().st_size for path in paths})
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
    except OSError as error:
        reason = f"读不了这个文件：{error.strerror}"
        raise refuse(error.filename or root, reason, "如果它正被别的程序占用，请先关掉") from error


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
    manifest, *paths = pack_paths(BUILTIN)
    in_language = {path: path.parts[len(BUILTIN.parts) + 1] == "language" for path in paths}
    language = Installed(BUILTIN, filter(in_language.get, paths))
    diabetes = Installed(BUILTIN, filterfalse(in_language.get, paths))
    return Layer({}, language), Layer({MANIFEST: manifest.read_bytes()}, diabetes)


def clinic_layers(name: str, files: Mapping[str, bytes]) -> list[Layer]:
    """The built-in layers with a clinic's files, by their paths within its pack, on top."""
    if MANIFEST not in files:
        where = Where(f"{name}/{MANIFEST}", 1)
        raise PackError([Problem(where, "没有这个文件，这里不是知识包", "unread-file", "请补上")])
    require_fits({f"{name}/{file}": len(content) for file, content in files.items()})
    files = in_current_format(files)
    return [*builtin_layers(), layer_of(dict(sorted(files.items())), f"{name}/")]


def is_builtin(folder: Path) -> bool:
    return folder.resolve() == BUILTIN.resolve()


def find_layers(folder: Path | None) -> list[Layer]:
    if folder is None or is_builtin(folder):
        return list(builtin_layers())
    return clinic_layers(folder.resolve().name, read_files(folder))


def content_hash(layers: Iterable[Layer]) -> str:
    digest = hashlib.sha256()
    for layer in layers:
        files = layer.files.hashes if isinstance(layer.files, Installed) else layer.files
        for name, content in {**layer.manifest, **files}.items():
            digest.update(f"{name}\0{len(content)}\0".encode(errors="replace") + content)
    return digest.hexdigest()[:16]
