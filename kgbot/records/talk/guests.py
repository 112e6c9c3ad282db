"""How long guests' conversations are kept, and erasing them after that."""

import logging
import os
import time
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, Engine, delete, or_, select
from sqlalchemy.exc import SQLAlchemyError

from kgbot.records.database import commit_erasure
from kgbot.records.errors import RecordError, cause
from kgbot.records.tables import conversations

DEFAULT_DAYS, MOST_DAYS = 30, 3650
BATCH = 50  # conversations, so that no message waits long for the lock
SWEEP_EVERY = 3600  # seconds

log = logging.getLogger("kgbot")


def guest_lifetime() -> timedelta:
    """From a conversation's last message."""
    days = os.environ.get("KGBOT_GUEST_DAYS") or str(DEFAULT_DAYS)
    if not (days.isdecimal() and 1 <= int(days) <= MOST_DAYS):
        raise RecordError(f"KGBOT_GUEST_DAYS 要写成 1 到 {MOST_DAYS} 之间的天数")
    return timedelta(days=int(days))


def erase_guests(connection: Connection, before: datetime, thorough: bool = False) -> int:
    """Those silent since then. Commits, and returns how many conversations went."""
    key, patient, updated, kept_from = conversations.c["id", "patient_id", "updated", "kept_from"]
    due = patient.is_(None) & (updated < before) & or_(kept_from.is_(None), kept_from < before)
    erased = 0
    while batch := connection.scalars(select(key).where(due).limit(BATCH)).all():
        erased += connection.execute(delete(conversations).where(key.in_(batch), due)).rowcount
        connection.commit()
    if erased or thorough:
        commit_erasure(connection, thorough)
    return erased


def keep_erasing_guests(engine: Engine) -> None:
    """For a thread of the server. Several workers may do it at once."""
    while True:
        try:
            with engine.connect() as connection:
                erase_guests(connection, datetime.now(UTC) - guest_lifetime())
        except SQLAlchemyError as error:
            log.error("guests' old conversations were not erased: %s", cause(error))
        time.sleep(SWEEP_EVERY)
