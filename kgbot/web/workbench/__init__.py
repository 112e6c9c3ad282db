"""The clinician's workbench. Every route is added here, behind the one check of who is asking."""

from fastapi import APIRouter, Depends

from kgbot.web.dependencies import clinician
from kgbot.web.workbench import (
    card_sheets,
    cards,
    editing,
    forms,
    inbox,
    labelling,
    pages,
    publishing,
    questions,
    reviewing,
    rulebook,
    trying,
)

API_ROUTERS = [
    inbox.router,
    questions.router,
    rulebook.router,
    reviewing.router,
    labelling.router,
    cards.router,
    card_sheets.router,
    editing.router,
    forms.router,
    trying.router,
    publishing.router,
]

router = APIRouter()
router.include_router(pages.router)
for part in API_ROUTERS:
    router.include_router(
        part, prefix="/api/workbench", tags=["workbench"], dependencies=[Depends(clinician)]
    )
