"""Hold many conversations with `kgbot serve` at once, then check everything that it stored.

    python -m benchmarks.load [--db URL] [--kill] [--corpora CORPORA]

Half the talkers are guests and half are patients. Each sends its next message as soon as it has a
reply, and starts a new conversation after ten. `--kill` ends the load with SIGKILL, restarts the
server and retries the messages that were in flight. Prints one JSON object; exits 1 on any fault.
"""

import argparse
import asyncio
import json
import secrets
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import cycle, islice
from pathlib import Path

import aiohttp
import msgspec

import kgbot
from benchmarks.speed import dialogues
from kgbot.records.access.accounts import add_account, start_session
from kgbot.records.database import open_database
from kgbot.web.caller import GUEST_COOKIE, SESSION_COOKIE, csrf_token
from tests.support.servers import Server, running_server

CASES = Path(__file__).parents[1] / "tests" / "cases" / "everyday.jsonl"
CONVERSATION_LENGTH = 10


class Receipt(msgspec.Struct):
    number: int | None
    id: str
    at: datetime
    turn: msgspec.Raw


@dataclass
class Talker:
    texts: Iterator[str]
    headers: dict[str, str]
    is_guest: bool
    receipts: dict[str, list[Receipt]] = field(default_factory=lambda: defaultdict(list))
    sent: dict[str, str] = field(default_factory=dict)  # each message's text, by its id
    in_flight: dict[str, str] | None = None
    waits: list[float] = field(default_factory=list)
    errors: int = 0

    async def send(self, http: aiohttp.ClientSession, message: dict[str, str]) -> None:
        self.in_flight, self.sent[message["id"]] = message, message["text"]
        start = time.perf_counter()
        hangs_up = len(self.sent) % CONVERSATION_LENGTH == 0  # so it meets other workers too
        headers = self.headers | {"Connection": "close" if hangs_up else "keep-alive"}
        async with http.post("/api/messages", json=message, headers=headers) as response:
            body = await response.read()
        receipt = msgspec.json.decode(body, type=Receipt) if response.ok else None
        self.in_flight = None
        if receipt and receipt.number:
            self.receipts[message["conversation"]].append(receipt)
            self.waits.append(time.perf_counter() - start)
        else:
            self.errors += 1

    async def talk(self, http: aiohttp.ClientSession, until: float) -> None:
        while True:
            conversation = secrets.token_hex(16)
            for text in islice(self.texts, CONVERSATION_LENGTH):
                if time.perf_counter() > until:
                    return
                key = secrets.token_hex(16)
                await self.send(http, {"conversation": conversation, "id": key, "text": text})

    async def read(self, http: aiohttp.ClientSession, conversation: str) -> list[Receipt]:
        async with http.get(f"/api/conversations/{conversation}", headers=self.headers) as response:
            body = await response.read()
        return msgspec.json.decode(body, type=list[Receipt]) if response.ok else []


def make_talkers(db: str, count: int, texts: list[str]) -> list[Talker]:
    engine, talkers = open_database(db), []
    with engine.begin() as connection:
        for number in range(count):
            headers = {"Cookie": f"{GUEST_COOKIE}={secrets.token_hex(32)}"}
            if number % 2:
                name, password = f"load-{secrets.token_hex(6)}", secrets.token_hex(16)
                token = start_session(
                    connection, add_account(connection, name, password, "patient")
                )
                headers["Cookie"] += f"; {SESSION_COOKIE}={token}"
                headers["X-CSRF-Token"] = csrf_token(token)
            script = islice(cycle(texts), number * CONVERSATION_LENGTH, None)
            talkers.append(Talker(script, headers, is_guest=not number % 2))
    engine.dispose()
    return talkers


def client(server: Server) -> aiohttp.ClientSession:
    connector, jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    return aiohttp.ClientSession(server.url, connector=connector, cookie_jar=jar)


async def apply_load(server: Server, talkers: list[Talker], seconds: float, kill: bool) -> dict:
    async with client(server) as http:
        start = time.perf_counter()
        until = float("inf") if kill else start + seconds
        talking = (talker.talk(http, until) for talker in talkers)
        everyone = asyncio.gather(*talking, return_exceptions=kill)
        if kill:
            await asyncio.sleep(seconds)
            while not any(talker.waits for talker in talkers) and not everyone.done():
                await asyncio.sleep(0.1)
            server.kill()
        await everyone
        elapsed = time.perf_counter() - start
    waits = sorted(wait for talker in talkers for wait in talker.waits)
    return {
        "stored_turns": len(waits),
        "stored_turns_per_s": round(len(waits) / elapsed),
        **{f"p{p}_wait_ms": round(1000 * waits[len(waits) * p // 100]) for p in (50, 99)},
        "in_flight": sum(talker.in_flight is not None for talker in talkers),
    }


def is_crossed(bot: kgbot.Bot, talker: Talker, stored: list[Receipt]) -> bool:
    """Whether a turn is another message's, or a guest's reply differs from a private replay."""
    chat = bot.conversation()
    for number, receipt in enumerate(stored, 1):
        turn = msgspec.json.decode(receipt.turn)
        if receipt.number != number or turn["text"] != talker.sent.get(receipt.id):
            return True
        if talker.is_guest and chat.say(turn["text"], receipt.at).reply != turn["reply"]:
            return True
    return False


async def find_faults(server: Server, talkers: list[Talker]) -> dict[str, int]:
    bot, faults = kgbot.load(), Counter[str]()
    async with client(server) as http:
        for talker in talkers:
            if talker.in_flight:
                await talker.send(http, talker.in_flight)
            faults["errors"] += talker.errors
            for conversation, receipts in talker.receipts.items():
                stored = await talker.read(http, conversation)
                faults["lost"] += sum(receipt not in stored for receipt in receipts)
                faults["doubled"] += max(len(stored) - len(receipts), 0)
                faults["crossed"] += is_crossed(bot, talker, stored)
    return dict(faults)


def measure(
    db: str, log: Path, texts: list[str], *, count: int, seconds: float, workers: int, kill: bool
) -> dict:
    talkers = make_talkers(db, count, texts)
    options = ("--workers", str(workers), "--rate-limit", "1000000")
    with running_server(db, log, *options) as server:
        figures = asyncio.run(apply_load(server, talkers, seconds, kill))
    with running_server(db, log, "--rate-limit", "1000000") as server:
        return figures | {"faults": asyncio.run(find_faults(server, talkers))}


def everyday_texts() -> list[str]:
    lines = CASES.read_text("utf-8").splitlines()
    return [text for line in lines for text in json.loads(line)["turns"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", help="a scratch database; by default a temporary SQLite file")
    parser.add_argument("--corpora", type=Path, help="send the turns of its diachat/dev.json")
    parser.add_argument("--conversations", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--kill", action="store_true")
    args = parser.parse_args()
    scripts = dialogues(args.corpora) if args.corpora else [everyday_texts()]
    with tempfile.TemporaryDirectory() as work:
        report = measure(
            args.db or f"{work}/kgbot.db",
            Path(work, "log"),
            [text for script in scripts for text in script],
            count=args.conversations,
            seconds=args.seconds,
            workers=args.workers,
            kill=args.kill,
        )
    print(json.dumps(report, indent=1))
    sys.exit(any(report["faults"].values()))


if __name__ == "__main__":
    main()
