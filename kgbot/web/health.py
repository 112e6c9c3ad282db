"""`/healthz`, for load balancers and monitoring."""

import secrets
from datetime import UTC, datetime

from fastapi import APIRouter, Request
from sqlalchemy import Connection, delete, exists, insert, select

from kgbot.records.tables import attempts, patients
from kgbot.web.dependencies import services

TRIAL_BYTES = 32_000  # more than an ordinary turn, and than any gap in a half-used page

router = APIRouter(tags=["operations"])


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """Always 200: a worker without its database still answers emergencies, so keep it in use."""
    shared = services(request)
    if not await shared.glance(lambda db: db.execute(select(exists(patients.select()))).one()):
        return {"status": "degraded", "database": "down"}
    if not await shared.takes_writes(try_writing):
        return {"status": "degraded", "database": "down", "cause": "unwritable"}
    if shared.bots.error:
        return {"status": "degraded", "database": "up", "pack": "broken"}
    return {"status": "ok", "database": "up"}


def try_writing(db: Connection) -> None:
    """Only a commit meets a full disk. Were the row left behind, it would expire like any other."""
    filler = secrets.token_hex(TRIAL_BYTES // 2)
    db.execute(insert(attempts).values(name_hash="", address=filler, at=datetime.now(UTC)))
    db.commit()
    db.execute(delete(attempts).where(attempts.c.address == filler))
    db.commit()
