"""Time the inbox, the rulebook and the labelling page in Chromium, over a long log.

    python -m benchmarks.workbench [--db URL] [--turns 100000]

The database must be a new scratch one. 15% of the turns have no answer, about half of them in words
of their own. Each page is timed until its list is on the screen: on its first opening after the
server's start, and again. The inbox is also timed as after a publication, with every miss untried.
"""

import argparse
import json
import random
import secrets
import shutil
import tempfile
import time
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import islice
from pathlib import Path

import msgspec
from playwright.sync_api import Page, sync_playwright
from sqlalchemy import Connection, Table, insert, update

import kgbot
from benchmarks.load import everyday_texts
from kgbot.records.access.accounts import add_account
from kgbot.records.database import open_database
from kgbot.records.review.misses import new_miss
from kgbot.records.tables import conversations, turn_rules, turns
from kgbot.records.workbench_tables import misses
from tests.support.servers import running_server

LENGTH = 5  # turns in a conversation
UNKNOWN_SHARE = 0.15
FRAMES = ("能吃{}吗", "请问{}可以吃吗", "{}对血糖有没有影响", "邻居说{}降糖，是真的吗")
RARE = "蚺蛴螬蜉蝣鸸鹋鲮鳐鲼貘獴狨鼩鼱蘡薁芣苢蓁葳蕤莼菰荇蘩薇菽稷黍秫"
DANGER = "我爸叫不醒了"
PAGES = {
    "inbox": ".miss",
    "rules": "#rules a",
    "label": "#dialogues button",
    "label#turn=1": ".utterance",
}


def fill(db: Connection, bot: kgbot.Bot, count: int) -> None:
    """A miss shares the stored record of another, but has its own likeness."""
    chance, start = random.Random(0), datetime.now(UTC) - timedelta(minutes=count)
    say = cache(lambda text: bot.conversation().say(text))
    record = cache(lambda text: msgspec.json.encode(say(text)).decode())
    miss_of = cache(lambda text: new_miss(bot.reader, text))
    answered = [text for text in [*everyday_texts(), DANGER] if say(text).status != "unknown"]
    words = ["".join(chance.choices(RARE, k=3)) for _ in range(count // 5 + 1)]
    numbers = iter(range(count))
    while batch := list(islice(numbers, 1000 * LENGTH)):
        rows: dict[Table, list[dict[str, object]]] = {
            table: [] for table in (conversations, turns, turn_rules, misses)
        }
        for n in batch:
            at, text = start + timedelta(minutes=n), chance.choice(answered)
            model, conversation = text, f"c{n // LENGTH}"
            if chance.random() < UNKNOWN_SHARE:
                word = words[int(len(words) ** chance.random()) - 1]  # a few are common
                model, text = FRAMES[0].format(words[0]), chance.choice(FRAMES).format(word)
                rows[misses].append(miss_of(text) | {"turn_id": n + 1})
            if n % LENGTH == 0:
                times = {"started": at, "updated": at, "length": LENGTH}
                state = {"state_format": 0, "state": b"", "guest": conversation}
                rows[conversations].append({"id": conversation, **times, **state})
            turn = say(model)
            place = {"conversation_id": conversation, "number": n % LENGTH + 1, "at": at}
            said = {"text": text, "record": record(model), "pack_hash": bot.pack.hash}
            marks = {"status": turn.status, "urgency": turn.urgency}
            rows[turns].append({"id": n + 1, "message_id": str(n), **place, **said, **marks})
            spoke = {rule.id for rule in turn.explanation.rules}
            rows[turn_rules] += ({"turn_id": n + 1, "rule_id": rule} for rule in spoke)
        for table, values in rows.items():
            db.execute(insert(table), values)
        db.commit()


def seconds_to_open(page: Page, name: str) -> float:
    page.goto("about:blank")
    start = time.perf_counter()
    page.goto(f"/workbench/{name}", wait_until="commit")
    page.wait_for_function("(list) => document.querySelector(list)", arg=PAGES[name])
    return round(time.perf_counter() - start, 2)


def measure(location: str, log: Path, count: int) -> dict[str, object]:
    login = {"name": "bench", "password": secrets.token_hex(16)}
    with open_database(location).connect() as db:
        add_account(db, login["name"], login["password"], "clinician")
        fill(db, kgbot.load(), count)
        with running_server(location, log) as server, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(base_url=server.url)
            page.request.post("/api/login", data=login)
            first = {name: seconds_to_open(page, name) for name in PAGES}
            again = {name: seconds_to_open(page, name) for name in PAGES}
            db.execute(update(misses).values(pack_hash="an earlier pack"))
            db.commit()
            published = seconds_to_open(page, "inbox")
    return {"turns": count, "first": first, "again": again, "inbox_after_publishing": published}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", help="a scratch database; by default a temporary SQLite file")
    parser.add_argument("--turns", type=int, default=100_000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        print(json.dumps(measure(args.db or f"{work}/kgbot.db", Path(work, "log"), args.turns)))


if __name__ == "__main__":
    main()
