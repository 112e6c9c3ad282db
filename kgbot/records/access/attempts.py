"""Limits on guessing passwords. They are counted in the database, so they hold across workers."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, delete, func, insert, select

from kgbot.records.access.accounts import Account, verify_password
from kgbot.records.errors import TooManyAttemptsError
from kgbot.records.names import digest, folded
from kgbot.records.tables import attempts

WINDOW_MINUTES = 15
PER_NAME_AND_ADDRESS, PER_NAME, PER_ADDRESS = 5, 25, 100
LOOPBACK = ("127.0.0.1", "::1")  # stands for everyone behind a local proxy that hides addresses


def count_attempt(connection: Connection, address: str, name: str | None = None) -> None:
    """Commit the attempt before counting, so that simultaneous ones cannot slip past."""
    now, name_hash = datetime.now(UTC), "" if name is None else digest(folded(name))
    connection.execute(
        delete(attempts).where(attempts.c.at < now - timedelta(minutes=WINDOW_MINUTES))
    )
    attempt = insert(attempts).values(name_hash=name_hash, address=address, at=now)
    number = connection.execute(attempt.returning(attempts.c.id)).scalar_one()
    connection.commit()

    same_name, same_address = attempts.c.name_hash == name_hash, attempts.c.address == address
    limits = [] if address in LOOPBACK else [(same_address, PER_ADDRESS)]
    if name is not None:
        limits += [(same_name & same_address, PER_NAME_AND_ADDRESS), (same_name, PER_NAME)]
    for alike, limit in limits:
        if connection.execute(select(func.count()).where(alike)).scalar_one() > limit:
            connection.execute(delete(attempts).where(attempts.c.id == number))
            connection.commit()
            raise TooManyAttemptsError(f"试的次数太多了，请过 {WINDOW_MINUTES} 分钟再试")


def authenticate(connection: Connection, address: str, name: str, password: str) -> Account:
    count_attempt(connection, address, name)
    account = verify_password(connection, name, password)
    forget_attempts(connection, account.name)
    connection.commit()
    return account


def forget_attempts(connection: Connection, name: str) -> None:
    connection.execute(delete(attempts).where(attempts.c.name_hash == digest(name)))
