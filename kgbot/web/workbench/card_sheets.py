"""Import a sheet of questions and answers into the draft, and export the draft's cards."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Response

from kgbot.authoring.card_sheets.exporting import Format, exported_cards, sheet_of
from kgbot.pack.loader import builtin_pack
from kgbot.sheets.writing import XLSX
from kgbot.web.responses import download, json_response
from kgbot.web.workbench.editing import MAX_UPLOAD
from kgbot.web.workbench.open_draft import MyDraft, compiling

MEDIA_TYPES: dict[Format, str] = {"xlsx": XLSX, "csv": "text/csv; charset=utf-8"}

router = APIRouter(prefix="/cards/sheet", max_body_size=MAX_UPLOAD)


@router.post("")
def import_cards(
    draft: MyDraft, content: Annotated[bytes, Body(media_type="application/octet-stream")] = b""
) -> Response:
    """An Excel or CSV file. Gives what became of each row; those at fault are left out."""
    from kgbot.authoring.card_sheets.importing import import_sheet  # the checker is slow to import

    pack = draft.bot().pack
    with compiling:
        files, report = import_sheet(draft.files, pack, content)
    draft.store(files)
    return json_response(report)


@router.get("")
def export_cards(
    draft: MyDraft, format: Format = "xlsx", cards: Literal["own", "all", "none"] = "own"
) -> Response:
    """`none` gives the blank form, and `all` includes the built-in cards."""
    pack = builtin_pack() if cards == "none" else draft.bot().pack
    content = sheet_of(pack, exported_cards(pack, cards == "all"), format)
    name = "kgbot-blank" if cards == "none" else "kgbot-cards"
    return download(content, MEDIA_TYPES[format], f"{name}.{format}")
