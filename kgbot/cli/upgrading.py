"""Rewrite a pack's folder in the current format."""

import shutil
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from kgbot.cli.chinese import AsJson
from kgbot.cli.common import fail, print_json, refusing_faulty_packs


def upgrade(
    folder: Annotated[Path, typer.Argument(metavar="文件夹", help="本机构的知识包。")],
    json: AsJson = False,
) -> None:
    """把旧格式的知识包改写成现在的格式。原来的文件夹会留一份副本。"""
    from kgbot import load
    from kgbot.pack.layers import read_files
    from kgbot.pack.upgrading import is_format_1
    from kgbot.pack.upgrading.upgrade import upgrade as upgraded

    with refusing_faulty_packs():
        old = read_files(folder)
        load(folder)  # a pack that would not open is left as it is
    if not is_format_1(old):
        if json:
            return print_json({"folder": str(folder), "copy": None, "files": [], "changes": []})
        return typer.echo(f"{folder} 已经是现在的格式，什么都没有改动。")
    result = upgraded(old)
    changed = {name: content for name, content in result.files.items() if old.get(name) != content}
    copy = keep_copy(folder.resolve())
    write(folder, changed, copy)
    if json:
        report = {"folder": str(folder), "copy": str(copy), "files": list(changed)}
        return print_json(report | {"changes": result.notes})
    named = f'"{folder}"' if " " in str(folder) else folder
    lines = [
        f"已把 {folder} 升级到现在的格式。原来的文件都在 {copy}。",
        *(f"  {note.file}  {note.text}" for note in sorted(result.notes, key=lambda n: n.file)),
        f"写过的文件：{'、'.join(changed)}",
        f"请运行 kgbot check --pack {named} 和 kgbot test --pack {named}，核对一遍。",
    ]
    return typer.echo("\n".join(lines))


def keep_copy(folder: Path) -> Path:
    names = (f"{folder.name}.format-1{f'-{n}' * (n > 1)}" for n in count(1))
    copy = next(path for path in map(folder.with_name, names) if not path.exists())
    try:
        shutil.copytree(folder, copy, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    except OSError:
        fail(f"没能把原来的文件夹复制到 {copy}，所以没有升级。请检查权限和磁盘空间。")
    return copy


def write(folder: Path, changed: Mapping[str, bytes], copy: Path) -> None:
    """The editors' schemas are renewed if the folder has them."""
    from kgbot.authoring.starter import editor_files

    schemas = {name: content for name, content in editor_files().items() if "schemas/" in name}
    renewed = {name: content for name, content in schemas.items() if (folder / name).is_file()}
    for name, content in {**renewed, **changed}.items():
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)  # a link is never written through
            path.write_bytes(content)
        except OSError as error:
            fail(f"写不了 {path}：{error.strerror}。升级没有做完，请从 {copy} 恢复后再试。")
