"""Preview, import and withdraw a spreadsheet, and export the record."""

import asyncio
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse

from kgbot.bot import Bot
from kgbot.nlu.parsed import SPEAKER
from kgbot.records.exporting.formats import Format, export_record
from kgbot.records.importing.history import Import, list_imports, withdraw_import
from kgbot.records.importing.outcome import (
    AmbiguousError,
    Clock,
    FileRefusedError,
    Option,
    Options,
    Order,
)
from kgbot.records.importing.reader import Diary, read_diary
from kgbot.records.importing.report import Preview, Report, import_diary, preview_diary
from kgbot.sheets.reading import MAX_BYTES
from kgbot.web.dependencies import PERSON, CurrentBot, Db, OwnRecord, ReadableRecord
from kgbot.web.responses import download

router = APIRouter(prefix="/api/record", tags=["files"], max_body_size=MAX_BYTES)

# An import holds memory and a connection, which the worker's chats must not run short of.
IMPORTS = threading.Semaphore(3)
UPLOAD_SECONDS = 180
DOWNLOADS = {
    "csv": ("text/csv; charset=utf-8", "kgbot-diary.csv"),
    "fhir": ("application/fhir+json", "kgbot-record.json"),
}
BINARY = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}

Answer = TypeVar("Answer")


@dataclass
class Withdrawn:
    removed: int


@dataclass
class Choice:
    value: str
    label: str


@dataclass
class Ask:
    """What the file leaves open. Send it again with `?option=value`."""

    option: Option
    sheet: str
    row: int
    value: str
    choices: list[Choice]


@dataclass
class Refusal:
    detail: str
    ask: Ask | None = None


TAKES_FILE: dict[str, Any] = {
    "responses": {422: {"model": Refusal, "description": "Nothing was imported."}},
    "openapi_extra": {"requestBody": {"required": True, "content": BINARY}},
}
Columns = Annotated[str | None, Query(description="The preview's column numbers, such as `1,2`.")]


def given_options(
    unit: str | None = None,
    date_order: Order | None = None,
    year: int | None = None,
    person: str | None = None,
    clock: Clock | None = None,
    time_columns: Columns = None,
    glucose_columns: Columns = None,
) -> Options:
    return Options(unit, date_order, year, person, clock, time_columns, glucose_columns)


GivenOptions = Annotated[Options, Depends(given_options)]


@router.post("/import/preview", response_model=Preview, **TAKES_FILE)
async def preview_file(
    request: Request, patient: OwnRecord, db: Db, bot: CurrentBot, options: GivenOptions
) -> Preview | JSONResponse:
    """What importing the same body with the same options would do. Nothing is stored."""
    return await with_file(request, bot, options, partial(preview_diary, db, patient.id))


@router.post("/import", response_model=Report, **TAKES_FILE)
async def import_file(
    request: Request,
    patient: OwnRecord,
    db: Db,
    bot: CurrentBot,
    options: GivenOptions,
    name: Annotated[str, Query(description="The file's, for the list of imports.")] = "",
) -> Report | JSONResponse:
    """Add the readings of a CSV or Excel file, which is the body. The options settle what the
    file leaves open. Readings that the diary already has are not added again."""
    return await with_file(request, bot, options, partial(import_diary, db, patient.id, name=name))


@router.get("/imports")
def imports_made(patient: OwnRecord, db: Db) -> list[Import]:
    """The imports that still have readings in the diary, newest first."""
    return list_imports(db, patient.id)


@router.delete("/imports/{number:int}")
def withdraw(number: int, patient: OwnRecord, db: Db) -> Withdrawn:
    """Remove every reading that an import added."""
    return Withdrawn(withdraw_import(db, patient.id, number))


async def with_file(
    request: Request, bot: Bot, options: Options, use: Callable[[Diary], Answer]
) -> Answer | JSONResponse:
    if not IMPORTS.acquire(blocking=False):
        raise HTTPException(429, "正在导入别的文件，请过一会儿再试。")
    try:
        content = await asyncio.wait_for(request.body(), UPLOAD_SECONDS)
        diary = await run_in_threadpool(read_diary, bot.pack, content, options, datetime.now(UTC))
        return await run_in_threadpool(use, diary)
    except FileRefusedError as error:
        return JSONResponse(jsonable_encoder(refusal(error)), 422)
    except TimeoutError:
        raise HTTPException(408, "文件传得太慢，请换个网络再试。") from None
    finally:
        IMPORTS.release()


def refusal(error: FileRefusedError) -> Refusal:
    if not isinstance(error, AmbiguousError):
        return Refusal(str(error))
    choices = [Choice(*choice) for choice in error.choices.items()]
    place = error.place
    return Refusal(str(error), Ask(error.option, place.sheet, place.row, error.value, choices))


@router.get(
    "/export",
    response_class=Response,
    responses={200: {"content": {media: {} for media, _ in DOWNLOADS.values()}}},
)
def export_file(
    patient: ReadableRecord,
    db: Db,
    bot: CurrentBot,
    form: Annotated[Format, Query(alias="format")] = "csv",
    person: Annotated[str | None, Query(pattern=PERSON, description="Only theirs.")] = None,
) -> Response:
    """Download the diary as CSV, or one person's profile and diary as a FHIR R4 bundle."""
    content = export_record(db, bot.pack, patient, form, datetime.now(UTC), person)
    media_type, name = DOWNLOADS[form]
    return download(content, media_type, name if person in (None, SPEAKER) else f"{person}-{name}")
