"""What one worker's routes share: the database, and the source of the current bot."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from pathlib import Path
from threading import Timer
from typing import Protocol, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from kgbot.bot import Bot
from kgbot.records.access.accounts import end_session
from kgbot.records.packs.in_force import PackInForce
from kgbot.web.allowances import Allowances
from kgbot.web.lanes import Lane

T = TypeVar("T")

# SQLite has one write lock, and a thread that holds it must not queue for the interpreter.
CHAT_THREADS = {"sqlite": 1, "postgresql": 3}
GLANCE_THREADS = 2
ROUTE_CONNECTIONS = 8
PATIENCE = 2.0  # seconds that something urgent waits for a silent database
TRIAL_STANDS = 5.0  # seconds for which one trial write answers every health check
RETRY_EVERY = 10.0  # seconds


class Bots(Protocol):
    def current(self) -> Bot:
        """Called for every message, from any thread. Must work while the database is down."""


class Services:
    def __init__(self, engine: Engine, starting: Bots, folder: Path | None) -> None:
        self.engine, self.bots = engine, PackInForce(engine, starting.current, folder)
        self.connections = asyncio.Semaphore(ROUTE_CONNECTIONS)
        self.threads = ThreadPoolExecutor(CHAT_THREADS[engine.name], "chat")
        self.glances = ThreadPoolExecutor(GLANCE_THREADS, "glance")
        self.chores = ThreadPoolExecutor(1, "chore")  # writes that may wait long for the lock
        self.long_messages, self.excess_messages = Lane("long"), Lane("excess")
        self.allowances = Allowances()
        self.last_success = self.last_trial = time.monotonic()
        self.trial: Future[None] | None = None

    def submit(
        self, work: Callable[[Connection], T], threads: Executor | None = None
    ) -> asyncio.Future[T]:
        """Run on chat's own threads, where no import or password check can hold it up."""

        def run() -> T:
            result = self.with_connection(work)
            self.last_success = time.monotonic()
            return result

        return asyncio.wrap_future((threads or self.threads).submit(run))

    async def glance(self, read: Callable[[Connection], T]) -> T | None:
        """A quick read that waits behind no message, and gives None if the database fails."""
        reading = asyncio.wrap_future(self.glances.submit(self.with_connection, read))
        try:
            return await asyncio.wait_for(reading, PATIENCE)
        except (SQLAlchemyError, TimeoutError):
            return None

    async def takes_writes(self, write: Callable[[Connection], None]) -> bool:
        now = time.monotonic()
        if not self.trial or (self.trial.done() and now - self.last_trial >= TRIAL_STANDS):
            self.trial, self.last_trial = self.chores.submit(self.with_connection, write), now
        return await succeeds_soon(self.trial)

    def end_session(self, token: str) -> Future[None]:
        """If the database refuses, this worker tries again until it does not."""

        def end() -> None:
            try:
                with self.engine.begin() as connection:
                    end_session(connection, token)
            except SQLAlchemyError:
                again = Timer(RETRY_EVERY, self.end_session, [token])
                again.daemon = True
                again.start()

        return self.chores.submit(end)

    def with_connection(self, work: Callable[[Connection], T]) -> T:
        with self.engine.connect() as connection:
            return work(connection)

    def silence(self) -> float:
        """Seconds since submitted work last succeeded. It tells a hang from a long queue."""
        return time.monotonic() - self.last_success


async def succeeds_soon(work: Future[None]) -> bool:
    """The work goes on, even if the answer is no."""
    try:
        await asyncio.wait_for(asyncio.shield(asyncio.wrap_future(work)), PATIENCE)
    except (SQLAlchemyError, TimeoutError):
        return False
    return True
