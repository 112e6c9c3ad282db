"""A pack as a zip file, to edit elsewhere. It is read in memory, and never unpacked to a disk."""

import io
import re
import stat
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from kgbot.authoring.editing.files import NAME, EditError, Files, require_sizes
from kgbot.authoring.signing import for_windows
from kgbot.authoring.starter import editor_files
from kgbot.pack.decoding import text_of
from kgbot.pack.files.misnamed import SUFFIXES, misnaming
from kgbot.pack.layers import FOLDERS, MANIFEST
from kgbot.pack.upgrading import in_current_format

NOTE = "version.txt"
NOTE_TEXT = "下载自第 {} 版。请保留这个文件：再上传时，凭它把别人此后发布的改动合并进来。\n"
UTF8_NAME = 0x800  # a flag of a zip entry


@dataclass(frozen=True)
class Upload:
    files: Files
    version: int | None  # that it was downloaded from
    skipped: list[str]


def zipped(files: Files, version: int | None = None) -> bytes:
    note = {} if version is None else {NOTE: for_windows(NOTE_TEXT.format(version))}
    with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, content in (files | editor_files() | note).items():
            archive.writestr(f"{NAME}/{path}", content)
    return buffer.getvalue()


def unzipped(content: bytes) -> Upload:
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            entries = entries_of(archive)
            wanted = {path: entry for path, entry in entries.items() if is_wanted(path, entries)}
            require_sizes({path: entry.file_size for path, entry in wanted.items()})
            files = {path: read(archive, entry) for path, entry in wanted.items()}
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise EditError("打不开这个文件。请上传没有密码的 .zip 压缩包") from error
    version = re.search(r"第 (\d{1,9}) 版", text_of(files.pop(NOTE, b"")))
    skipped = sorted(entries.keys() - wanted.keys() - editor_files().keys())
    return Upload(in_current_format(files), int(version[1]) if version else None, skipped)


def entries_of(archive: ZipFile) -> dict[str, ZipInfo]:
    """By path from the folder that holds the manifest, without hidden files."""
    named: dict[str, ZipInfo] = {}
    for entry in archive.infolist():
        name = name_of(entry)
        parts = name.split("/")
        if ".." in parts or name.startswith("/") or stat.S_ISLNK(entry.external_attr >> 16):
            raise EditError(f"压缩包里的“{name}”是链接，或指向知识包以外，不能上传")
        if name in named:
            raise EditError(f"压缩包里有两个“{name}”")
        if parts[-1] and not any(part.startswith((".", "~", "__MACOSX")) for part in parts):
            named[name] = entry
    roots = [name.removesuffix(MANIFEST) for name in named if PurePosixPath(name).name == MANIFEST]
    if len(roots) != 1:
        raise EditError(f"压缩包里应该正好有一个 {MANIFEST}。请把整个知识包文件夹压缩后上传")
    return {
        name.removeprefix(roots[0]) if name.startswith(roots[0]) else f"/{name}": entry
        for name, entry in named.items()
    }


def name_of(entry: ZipInfo) -> str:
    """Chinese Windows writes names in GBK, and macOS in UTF-8 without saying so."""
    name = entry.orig_filename
    for encoding in () if entry.flag_bits & UTF8_NAME else ("utf-8", "gb18030"):
        with suppress(UnicodeError):
            name = entry.orig_filename.encode("cp437").decode(encoding)
            break
    return name.replace("\\", "/").removeprefix("./")


def is_wanted(path: str, entries: dict[str, ZipInfo]) -> bool:
    """Refuses a file that was meant for the pack but cannot be read as it was saved."""
    if path.partition("/")[0] not in FOLDERS:
        return path in (MANIFEST, NOTE)
    exports = (str(PurePosixPath(path).with_suffix(suffix)) for suffix in (".csv", ".ttl"))
    if (advice := misnaming(path)) and not any(export in entries for export in exports):
        raise EditError(f"“{path}”读不了：{advice}")
    return path.lower().endswith(SUFFIXES)


def read(archive: ZipFile, entry: ZipInfo) -> bytes:
    """No more than the size that it declares; other methods would unpack without a bound."""
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise EditError("请用系统自带的“压缩”功能，或选 Deflate 方法，重新压缩后上传")
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)
