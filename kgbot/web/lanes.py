"""Keep costly messages out of the way of everyone else's."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class Lane:
    """One message at a time, on a thread of its own. Its senders take turns."""

    def __init__(self, name: str) -> None:
        self.thread = ThreadPoolExecutor(1, name)
        self.in_use = asyncio.Lock()
        self.senders: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn_of(self, sender: str) -> AsyncIterator[ThreadPoolExecutor]:
        async with self.senders.setdefault(sender, asyncio.Lock()), self.in_use:
            yield self.thread
