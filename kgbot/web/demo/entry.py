"""Enter the demo with one click. No other server has this route."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response

from kgbot.records.access.accounts import Role, get_account
from kgbot.web.accounts import Me, enter
from kgbot.web.demo.clinic import CLINIC
from kgbot.web.dependencies import Db


@asynccontextmanager
async def closing_database(app: FastAPI) -> AsyncIterator[None]:
    """Windows cannot remove a file that is open."""
    yield
    app.state.services.engine.dispose()


router = APIRouter(prefix="/api/demo", tags=["accounts"], lifespan=closing_database)


@router.post("/{role}")
def enter_as(role: Role, request: Request, response: Response, db: Db) -> Me:
    return enter(request, response, db, get_account(db, CLINIC.accounts[role]))
