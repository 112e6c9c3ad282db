"""Write what was learned as an ordinary pack, one entry to a line."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from kgbot.pack.compiling.compiler import compile_pack
from kgbot.pack.files.entries import FORMAT
from kgbot.pack.layers import MANIFEST, Layer, find_layers
from kgbot.pack.loader import builtin_pack
from kgbot.pack.model import Pack

UNWRAPPED = 10_000

MinedWord = dict[str, str | float]


@dataclass(frozen=True)
class PackFile:
    path: str  # within the pack, as in lexicons/findings.yaml
    comment: str  # tells the reader what the entries are, and how to adopt them
    sections: Mapping[str, Any]
    block: bool = False  # each item of a list gets a line, even plain text

    def render(self) -> str:
        heading = "".join(f"# {line}\n" for line in self.comment.splitlines())
        return heading + yaml.safe_dump(
            {name: body for name, body in self.sections.items() if body},
            allow_unicode=True,
            default_flow_style=False if self.block else None,
            sort_keys=False,
            width=UNWRAPPED,
        )


def mined_word(text: str, right: int, count: int) -> MinedWord:
    """A lexicon word with its evidence: it matched `count` texts, and was `right` in some."""
    word: MinedWord = {"text": text, "count": count}
    return word | {"precision": round(right / count, 2)} if count else word


def as_layer(name: str, extends: str, files: Iterable[PackFile]) -> Layer:
    """The pack in memory, so that it can be compiled before it is written."""
    fields = {"format": FORMAT, "name": name, "extends": extends}
    manifest = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False)
    return Layer({MANIFEST: manifest.encode()}, {f.path: f.render().encode() for f in files})


def compile_base(extends: str) -> Pack:
    """The built-in layers that a learned pack will lie over."""
    return compile_pack([*find_layers(None), as_layer(extends, extends, [])], builtin_pack)


def require_vacant(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FileExistsError(f"{folder} 已经有内容，不会覆盖；请换一个新的或空的文件夹")


def write_pack(folder: Path, extends: str, files: Iterable[PackFile]) -> None:
    require_vacant(folder)
    layer = as_layer(folder.resolve().name, extends, files)
    for name, content in {**layer.files, **layer.manifest}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
