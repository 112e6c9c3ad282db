"""The clinic's list of who needs attention."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from kgbot.bot import Bot
from kgbot.records.attention.listing import Handling, Listing, View, handle, list_attention
from kgbot.records.attention.sheet import sheet_of
from kgbot.sheets.writing import XLSX
from kgbot.web.chat import FilledText
from kgbot.web.dependencies import Clinician, Db, Number, services
from kgbot.web.responses import download

MAX_NOTE = 1000  # characters

router = APIRouter(prefix="/api/attention", tags=["attention"])


class HandlingForm(BaseModel):
    seen: str  # as the list gave it
    note: FilledText = Field(max_length=MAX_NOTE)


def latest_bot(request: Request, db: Db) -> Bot:
    return services(request).bots.latest(db)


LatestBot = Annotated[Bot, Depends(latest_bot)]


@router.get("")
def read_list(
    account: Clinician, db: Db, bot: LatestBot, view: View = "waiting", page: Number = 1
) -> Listing:
    """Most urgent first, 50 to a page. It goes on the access log of each patient on the page."""
    return list_attention(db, bot, account.name, datetime.now(UTC), view, page)


@router.get("/sheet", response_class=Response, responses={200: {"content": {XLSX: {}}}})
def export_list(account: Clinician, db: Db, bot: LatestBot, view: View = "waiting") -> Response:
    """All of it as an Excel file, logged in the same way."""
    listing = list_attention(db, bot, account.name, datetime.now(UTC), view, None)
    return download(sheet_of(listing.patients), XLSX, f"kgbot-attention-{view}.xlsx")


@router.post("/{patient}/handlings", status_code=204)
def mark_handled(
    account: Clinician, db: Db, bot: LatestBot, patient: Number, form: HandlingForm
) -> None:
    """Gives 409 if the evidence has changed since the list was read."""
    handle(db, bot, patient, form.seen, Handling(datetime.now(UTC), account.name, form.note))
