"""What one worker's routes share: the database, and the source of the current bot."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar

from sqlalchemy import Connection, Engine

from kgbot.bot import Bot

T = TypeVar("T")

CHAT_THREADS = 4
ROUTE_CONNECTIONS = 8
PATIENCE = 2.0  # seconds that something urgent waits for a silent database


class Bots(Protocol):
    def current(self) -> Bot:
        """Called for every message, from any thread. Must work while the database is down."""


class Services:
    def __init__(self, engine: Engine, bots: Bots) -> None:
        self.engine, self.bots = engine, bots
        self.connections = asyncio.Semaphore(ROUTE_CONNECTIONS)
        self.threads = ThreadPoolExecutor(CHAT_THREADS, "chat")
        self.last_success = time.monotonic()

    def submit(self, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        """Run on chat's own threads, where no import or password check can hold it up."""

        def run() -> T:
            with self.engine.connect() as connection:
                result = work(connection)
            self.last_success = time.monotonic()
            return result

        return asyncio.wrap_future(self.threads.submit(run))

    def silence(self) -> float:
        """Seconds since submitted work last succeeded. It tells a hang from a long queue."""
        return time.monotonic() - self.last_success
