"""What the commands for clinicians share. They speak Chinese, in their help too."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

import kgbot
from kgbot.cli.common import fail, refusing_faulty_packs

if TYPE_CHECKING:
    from kgbot.pack.model import Pack

ClinicPack = Annotated[
    Path | None,
    typer.Option(
        "--pack", envvar="KGBOT_PACK", metavar="文件夹", help="本机构的知识包；不写就是内置的。"
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="输出 JSON，供程序读取。")]

FRAME = {
    "Usage:": "用法：",
    "[OPTIONS]": "[选项]",
    "Arguments:": "参数：",
    "Options:": "选项：",
    "Show this message and exit.": "显示这段说明。",
    "[required]": "[必填]",
    " <str>": "",
    " <path>": "",
    "Missing argument": "缺少参数",
    "Missing option": "缺少选项",
    "No such option:": "没有这个选项：",
    "Possible options:": "是否想写：",
    "Got unexpected extra argument(s)": "多写了参数（含空格的内容要加英文双引号）",
    "Invalid value for": "写得不对：",
    "Option ": "选项 ",
    "requires an argument.": "后面要写内容。",
}


def in_chinese(text: str) -> str:
    for english, chinese in FRAME.items():
        text = text.replace(english, chinese)
    return text


class ChineseCommand(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return in_chinese(super().get_help(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException as error:
            complaint = in_chinese(error.format_message())
            fail(f"{complaint}\n运行 {ctx.command_path} --help 可以看用法。", status=2)


def load_draft(folder: Path | None) -> "tuple[Pack, bool]":
    """A pack, even if it silences a danger; and whether it is fit to go live."""
    from kgbot.pack.layers import find_layers
    from kgbot.pack.loader import compile_layers

    with refusing_faulty_packs():
        try:
            return kgbot.load(folder).pack, True
        except kgbot.PackError:
            return compile_layers(find_layers(folder)), False


def add_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """No file that is already there is replaced."""
    for name, content in files.items():
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not (path.is_file() and path.read_bytes() == content):
                with path.open("xb") as file:
                    file.write(content)
        except OSError as error:
            fail(f"写不了 {path}：{error.strerror}")
