"""The API for a patient's own targets and next visit. A clinician sets them; the patient reads."""

from fastapi import APIRouter
from pydantic import StrictFloat

from kgbot.records.health.own_targets import Standing, set_targets, standings
from kgbot.records.health.profile import load_profile
from kgbot.web.dependencies import Clinician, CurrentBot, Db, ReadableRecord

router = APIRouter(prefix="/api/targets", tags=["profile"])


@router.get("")
def read_targets(record: ReadableRecord, db: Db, bot: CurrentBot) -> list[Standing]:
    """Each target that can be set: the usual figure, its bounds, and the patient's own."""
    return standings(load_profile(db, record.id, bot.pack))


@router.patch("")
def change_targets(
    changes: dict[str, StrictFloat | str | None],
    account: Clinician,
    record: ReadableRecord,
    db: Db,
    bot: CurrentBot,
) -> list[Standing]:
    """By name, a figure or an ISO day; null clears it. Those that are not named stay."""
    set_targets(db, record.id, load_profile(db, record.id, bot.pack), account.name, changes)
    return read_targets(record, db, bot)
