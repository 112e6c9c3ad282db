"""New files that hold health data."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp

from kgbot.records.errors import RecordError


@contextmanager
def new_private_file(path: Path) -> Iterator[Path]:
    """Gives an empty file to write, which takes this name only once it is whole and on the disk.

    Only its owner can read it, except on Windows, where it has its folder's permissions.
    """
    try:
        if path.exists():
            raise RecordError(f"{path} 已经存在，没有覆盖。请换一个文件名。")
        descriptor, name = mkstemp(".partial", f"{path.name}.", path.parent)
        os.close(descriptor)
        partial = Path(name)
        try:
            yield partial
            with partial.open("r+b") as file:
                os.fsync(file)
            partial.rename(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise RecordError(f"写不了 {path}：{error.strerror}") from error
