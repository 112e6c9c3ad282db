"""The card form."""

from fastapi import APIRouter

from kgbot.authoring.editing.card_form import CardForm
from kgbot.authoring.editing.entry_writer import EntryWriter
from kgbot.web.workbench.open_draft import MyDraft, compiling

router = APIRouter(prefix="/cards")


@router.post("")
def submit_card(draft: MyDraft, form: CardForm) -> dict[str, str | int]:
    """Gives the place in the draft where the card now stands."""
    writer = EntryWriter(draft.files, draft.bot().pack)
    with compiling:
        form.write(writer)
    draft.store_compiled(writer.files)
    return {"path": writer.path, "line": writer.line}
