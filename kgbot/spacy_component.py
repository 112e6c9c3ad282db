"""The `kgbot` component of a spaCy pipeline. spaCy imports this whenever it makes any pipeline."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import msgspec
from spacy.language import Language
from spacy.tokens import Doc

import kgbot.nlu.spacy_doc  # noqa: F401  (registers the extensions, also for a Doc that is loaded)

if TYPE_CHECKING:
    from kgbot.bot import Bot

SAVED = "pack.msgpack"

ClinicFiles = tuple[str, dict[str, bytes]] | None  # a folder's name, and its files


class Component:
    """Marks what kgbot reads in a Doc, with the built-in pack or a clinic's."""

    def __init__(self, pack: str | None) -> None:
        self.folder = Path(pack).resolve() if pack else None

    @cached_property
    def files(self) -> ClinicFiles:
        """Read late: when a saved pipeline is loaded, the folder of its config may be gone."""
        from kgbot.pack.layers import is_builtin, read_files

        if self.folder is None or is_builtin(self.folder):
            return None
        return self.folder.name, read_files(self.folder)

    @cached_property
    def bot(self) -> "Bot":
        from kgbot.bot import load_layers
        from kgbot.pack.layers import builtin_layers, clinic_layers

        return load_layers(clinic_layers(*self.files) if self.files else list(builtin_layers()))

    def __call__(self, doc: Doc) -> Doc:
        return self.bot.annotate(doc)

    def __getstate__(self) -> dict[str, Any]:
        """Another process loads the bot for itself, from the cache."""
        return {"folder": self.folder, "files": self.files}

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return msgspec.msgpack.encode(self.files)

    def from_bytes(self, content: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self.files = msgspec.msgpack.decode(content, type=ClinicFiles)
        vars(self).pop("bot", None)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, SAVED).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path, SAVED).read_bytes())


@Language.factory(
    "kgbot",
    default_config={"pack": None},
    assigns=["doc.ents", "doc.spans", "token.ent_iob", "token.ent_type", "token.ent_kb_id"],
    retokenizes=True,
)
def make_component(nlp: Language, name: str, pack: str | None) -> Component:
    return Component(pack)
