"""`kgbot check --report`."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from kgbot.cli.common import fail

if TYPE_CHECKING:
    from kgbot.pack.model import Pack


def write_rulebook(pack: "Pack | None", path: Path) -> None:
    """An earlier report is replaced, but no other file."""
    from kgbot.authoring.plain.report import MARK, rulebook_html
    from kgbot.pack.loader import beneath

    if pack is None:
        fail("知识包不能启用，所以没有生成审核单。")
    try:
        if path.is_file() and path.stat().st_size and MARK.encode() not in path.read_bytes():
            fail(f"{path} 已经存在，而且不是 kgbot 的审核单，没有覆盖它。请换一个文件名。")
        path.write_text(rulebook_html(pack, date.today(), beneath(pack)), "utf-8")
    except OSError as error:
        fail(f"写不了 {path}：{error.strerror if path.parent.is_dir() else '没有这个文件夹'}")
    typer.echo(f"审核单已写入 {path}，双击它就能阅读和打印。", err=True)
