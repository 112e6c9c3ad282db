"""A clinician's draft as a route's parameter, with what it compiles to."""

import threading
from functools import lru_cache
from typing import Annotated, Any

from fastapi import Depends, Request

from kgbot.authoring.editing.files import EditError, Files, layers_of
from kgbot.bot import Bot
from kgbot.pack.loader import compile_layers
from kgbot.pack.problems import PackError
from kgbot.records.errors import RecordError
from kgbot.records.packs.drafts import Draft
from kgbot.web.dependencies import Clinician, Db, services

Frozen = tuple[tuple[str, bytes], ...]

# One at a time: patients keep their share of the worker, and rdflib's parser is not thread-safe.
compiling = threading.RLock()


@lru_cache(maxsize=2)
def draft_bot(files: Frozen) -> Bot:
    """Unvetted, so that its author can see what a dangerous edit does."""
    return Bot(compile_layers(layers_of(dict(files))))


@lru_cache(maxsize=32)
def draft_report(files: Frozen) -> dict[str, Any]:
    from kgbot.authoring.checks import check  # its libraries are slow to import

    return check(layers_of(dict(files)), reasoner=False).as_json()


def frozen(files: Files) -> Frozen:
    return tuple(sorted(files.items()))


def form_bot(files: Files) -> Bot:
    """For a form, whose user should never be left with a draft that has an error."""
    try:
        with compiling:
            return draft_bot(frozen(files))
    except PackError as error:
        raise EditError.of(error) from error


class OpenDraft(Draft):
    def __init__(self, request: Request, db: Db, account: Clinician) -> None:
        self.in_force, self.clinician = services(request).bots, account.name
        super().__init__(db, account, self.in_force.folder)

    def live_bot(self) -> Bot:
        return self.in_force.latest(self.connection)

    def bot(self) -> Bot:
        live = self.live_bot()
        if self.files == self.newest.files and not self.in_force.error:
            return live
        try:
            with compiling:
                return draft_bot(frozen(self.files))
        except PackError as error:
            raise RecordError(f"草稿里有错误，请先到“修改”里改好：{error.problems[0]}") from error

    def report(self) -> dict[str, Any]:
        with compiling:
            return draft_report(frozen(self.files))

    def store_compiled(self, files: Files) -> None:
        form_bot(files)
        self.store(files)


MyDraft = Annotated[OpenDraft, Depends()]
