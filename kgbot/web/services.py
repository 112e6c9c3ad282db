"""What one worker's routes share: the database, and the source of the current bot."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from kgbot.bot import Bot
from kgbot.records.packs.in_force import PackInForce

T = TypeVar("T")

# SQLite has one write lock, and a thread that holds it must not queue for the interpreter.
CHAT_THREADS = {"sqlite": 1, "postgresql": 3}
GLANCE_THREADS = 2
ROUTE_CONNECTIONS = 8
PATIENCE = 2.0  # seconds that something urgent waits for a silent database


class Bots(Protocol):
    def current(self) -> Bot:
        """Called for every message, from any thread. Must work while the database is down."""


class Services:
    def __init__(self, engine: Engine, starting: Bots, folder: Path | None) -> None:
        self.engine, self.bots = engine, PackInForce(engine, starting.current, folder)
        self.connections = asyncio.Semaphore(ROUTE_CONNECTIONS)
        self.threads = ThreadPoolExecutor(CHAT_THREADS[engine.name], "chat")
        self.glances = ThreadPoolExecutor(GLANCE_THREADS, "glance")
        self.last_success = time.monotonic()

    def submit(self, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        """Run on chat's own threads, where no import or password check can hold it up."""

        def run() -> T:
            result = self.with_connection(work)
            self.last_success = time.monotonic()
            return result

        return asyncio.wrap_future(self.threads.submit(run))

    async def glance(self, read: Callable[[Connection], T]) -> T | None:
        """A quick read that waits behind no message, and gives None if the database fails."""
        reading = asyncio.wrap_future(self.glances.submit(self.with_connection, read))
        try:
            return await asyncio.wait_for(reading, PATIENCE)
        except (SQLAlchemyError, TimeoutError):
            return None

    def with_connection(self, work: Callable[[Connection], T]) -> T:
        with self.engine.connect() as connection:
            return work(connection)

    def silence(self) -> float:
        """Seconds since submitted work last succeeded. It tells a hang from a long queue."""
        return time.monotonic() - self.last_success
