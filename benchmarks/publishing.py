"""Time publishing over HTTP, on two workers, while a patient keeps talking.

    python -m benchmarks.publishing CORPORA [--db URL]

CORPORA holds diachat/train.json. The scratch database is given 100,000 logged turns, of which
the latest 10,000 are replayed. Prints one JSON object.
"""

import argparse
import json
import statistics
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

import httpx2
from sqlalchemy import insert

from benchmarks.diff import TURNS, logged
from kgbot.records.access.accounts import add_account
from kgbot.records.database import open_database
from kgbot.records.tables import conversations, turns
from tests.support.servers import running_server
from tests.support.workbench import Bench

COPIES = 10
LOGIN = {"name": "医生", "password": "a long passphrase"}
FORM = {"kind": "rule", "examples": "班车几点发车", "words": "班车", "answer": "班车七点发车。"}
PAGE_READS = ("/draft", "/proposal", "/rehearsals/current", "/versions")


def fill(db: str, corpora: Path) -> None:
    """Only the columns that a replay reads hold anything real."""
    log, now = logged(corpora), datetime.now(UTC)
    conversation = {"guest": "", "started": now, "updated": now, "state_format": 0, "state": b""}
    turn = {"status": "answered", "urgency": "routine", "pack_hash": "", "record": "{}"}
    with open_database(db).begin() as connection:
        add_account(connection, *LOGIN.values(), "clinician")
        for copy in range(COPIES):
            keyed = {f"{copy}-{n}": transcript for n, transcript in enumerate(log)}
            heads = [conversation | {"id": key, "length": len(t.turns)} for key, t in keyed.items()]
            rows = [
                turn
                | {"conversation_id": key, "number": n, "message_id": str(n), "text": text}
                | {"at": datetime.fromtimestamp(now.timestamp() + at, UTC)}
                for key, t in keyed.items()
                for n, (text, at) in enumerate(zip(t.turns, t.times, strict=True), start=1)
            ]
            connection.execute(insert(conversations), heads)
            connection.execute(insert(turns), rows)


def timed(client: httpx2.Client, method: str, path: str, body: object = None) -> float:
    """In milliseconds."""
    response = client.request(method, path, json=body).raise_for_status()
    return round(response.elapsed.total_seconds() * 1000, 1)


def measure(bench: Bench, patient: httpx2.Client) -> dict[str, object]:
    def turn() -> float:
        return timed(patient, "POST", "/api/messages", {"text": "黄瓜能吃吗"})

    quiet = [turn() for _ in range(20)]
    bench.call("POST", "/forms", FORM).raise_for_status()
    rehearsal, busy = bench.rehearse(), []
    began = {"check": time.perf_counter()}
    while rehearsal["stage"] not in ("finished", "failed"):
        busy.append(turn())
        time.sleep(0.25)
        rehearsal = bench.get("/rehearsals/current")
        began.setdefault(rehearsal["stage"], time.perf_counter())
        if rehearsal["stage"] == "diff" and rehearsal["done"] >= TURNS:  # the log comes first
            began.setdefault("examples", time.perf_counter())
    pages = {path: timed(bench.client, "GET", f"/api/workbench{path}") for path in PAGE_READS}
    bench.changes(rehearsal)
    bench.submit(rehearsal).raise_for_status()
    diff = rehearsal["findings"]["diff"]
    return {
        "logged_turns": diff["turns"],
        "examples": diff["examples"],
        "check_and_test_s": round(began["diff"] - began["check"], 1),
        "diff_of_log_s": round(began.get("examples", began["finished"]) - began["diff"], 1),
        "diff_with_examples_s": round(began["finished"] - began["diff"], 1),
        "median_turn_before_ms": statistics.median(quiet),
        "median_turn_meanwhile_ms": statistics.median(busy),
        "slowest_turn_meanwhile_ms": max(busy),
        "first_turn_after_publishing_ms": turn(),
        "page_reads_ms": pages,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--db", help="a scratch database; by default a temporary SQLite file")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        db = args.db or f"{folder}/kgbot.db"
        fill(db, args.corpora)
        with running_server(db, Path(folder, "log"), "--workers", "2") as server:
            clinician, patient = (
                httpx2.Client(base_url=server.url, timeout=60, trust_env=False) for _ in range(2)
            )
            me = clinician.post("/api/login", json=LOGIN).raise_for_status().json()
            clinician.headers["X-CSRF-Token"] = me["csrf_token"]
            print(json.dumps(measure(Bench(clinician), patient)))


if __name__ == "__main__":
    main()
