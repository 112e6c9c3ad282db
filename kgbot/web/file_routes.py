"""Import a spreadsheet into the diary, and export the record."""

import asyncio
import threading
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse

from kgbot.records.exporting.formats import Format, export_record
from kgbot.records.importing.outcome import AmbiguousError, FileRefusedError, Option, Options, Order
from kgbot.records.importing.reader import read_diary
from kgbot.records.importing.report import Report, import_diary
from kgbot.sheets.reading import MAX_BYTES
from kgbot.web.dependencies import CurrentBot, Db, OwnRecord, ReadableRecord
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


@router.post(
    "/import",
    response_model=Report,
    responses={422: {"model": Refusal, "description": "Nothing was imported."}},
    openapi_extra={"requestBody": {"required": True, "content": BINARY}},
)
async def import_file(
    request: Request,
    patient: OwnRecord,
    db: Db,
    bot: CurrentBot,
    unit: str | None = None,
    date_order: Order | None = None,
    year: int | None = None,
    person: str | None = None,
) -> Report | JSONResponse:
    """Add the readings of a CSV or Excel file, which is the body. The options settle what the
    file leaves open. Readings that the diary already has are not added again."""
    options = Options(unit, date_order, year, person)
    if not IMPORTS.acquire(blocking=False):
        raise HTTPException(429, "正在导入别的文件，请过一会儿再试。")
    try:
        content = await asyncio.wait_for(request.body(), UPLOAD_SECONDS)
        diary = await run_in_threadpool(read_diary, bot.pack, content, options, datetime.now(UTC))
        return await run_in_threadpool(import_diary, db, patient.id, diary)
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
) -> Response:
    """Download the diary as CSV, or the patient's own profile and diary as a FHIR R4 bundle."""
    content = export_record(db, bot.pack, patient, form, datetime.now(UTC))
    return download(content, *DOWNLOADS[form])
