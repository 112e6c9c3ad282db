"""The card form: finding a card, seeing what the form would do, and writing it into the draft.

Patients' words come in a request's body, never in its address.
"""

from dataclasses import dataclass

from fastapi import APIRouter
from pydantic import BaseModel

from kgbot.authoring.editing.card_fields import CardFields, fields_of
from kgbot.authoring.editing.card_form import CardForm
from kgbot.authoring.editing.entry_writer import EntryWriter
from kgbot.authoring.editing.files import EditError
from kgbot.authoring.editing.forms import Long, Name
from kgbot.authoring.plain.card_search import FoundCard, find_cards
from kgbot.bot import Bot
from kgbot.records.review.preview import Preview, preview
from kgbot.web.dependencies import Db
from kgbot.web.workbench.open_draft import MyDraft, OpenDraft, compiling, form_bot

UNWRITTEN = "……"  # stands for the answer until it is typed

router = APIRouter(prefix="/cards")


class Search(BaseModel):
    text: Long


@dataclass(frozen=True)
class Rehearsed:
    card: str  # its id
    faults: list[str]  # for which the form would be refused
    preview: Preview | None  # none if the card cannot be written at all


def written(draft: OpenDraft, form: CardForm) -> tuple[EntryWriter, str, Bot]:
    writer = EntryWriter(draft.files, draft.bot().pack)
    with compiling:
        name = form.write(writer)
    return writer, name, form_bot(writer.files)


@router.get("")
def read_card(draft: MyDraft, card: Name) -> CardFields:
    return fields_of(draft.bot().pack, card)


@router.post("")
def submit_card(draft: MyDraft, form: CardForm) -> dict[str, str | int]:
    """Gives the place in the draft where the card now stands."""
    writer, name, bot = written(draft, form)
    if faults := list(form.faults(bot.reader, name)):
        raise EditError("\n".join(faults))
    if writer.files == draft.files and not form.choices:
        raise EditError("这条问答已经是这样了，没有要保存的")
    draft.store(writer.files)
    return {"path": writer.path, "line": writer.line}


@router.post("/search")
def search_cards(draft: MyDraft, search: Search) -> list[FoundCard]:
    """The draft's cards, the likeliest first."""
    return find_cards(draft.bot().reader, search.text)


@router.post("/preview")
def preview_card(draft: MyDraft, db: Db, form: CardForm) -> Rehearsed:
    """What the logged questions would get if this form were stored and the draft published."""
    if not form.card:  # it may be half typed
        question = next(iter(form.asked), None)
        form = form.model_copy(update={"question": question, "answer": form.answer or UNWRITTEN})
    try:
        _, name, bot = written(draft, form)
    except EditError as error:
        return Rehearsed(form.card, [str(error)], None)
    found = preview(db, draft.clinician, draft.live_bot().reader, bot.reader, name)
    return Rehearsed(name, list(form.faults(bot.reader, name)), found)
