"""Time the list of who needs attention: 2,000 patients, 200 with 90 days of sensor readings.

    python -m benchmarks.attention [--db URL]

The database must be a scratch one. It is filled if it has no patients, and is left filled, so a
second run on it starts at once. Each patient is a copy of one of a few made-up stories. Processor
time is that of this process or of kgbot's server, and leaves out PostgreSQL's own. Needs Linux.
"""

import argparse
import math
import os
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path

import httpx2
from sqlalchemy import Connection, Table, delete, func, insert, literal, select

import kgbot
from kgbot.records.access.accounts import add_account
from kgbot.records.attention.assessments import sweep
from kgbot.records.attention.listing import PAGE, Handling, handle, list_attention
from kgbot.records.database import open_database
from kgbot.records.health.diary import add_entries
from kgbot.records.health.entries import DiaryEntry, local_zone
from kgbot.records.health.tallies import forget_tallies
from kgbot.records.patients import add_patient
from kgbot.records.record_tables import assessments, diary_entries, handlings, profile_items
from kgbot.records.tables import conversations, patients, turns
from kgbot.records.talk.local import PatientChat
from tests.support.servers import running_server

PATIENTS, SENSORS, DAYS, HANDLED = 2000, 200, 90, 300
LOGIN = {"name": "医生", "password": "a long passphrase"}
BACKGROUND = "我62岁，2型糖尿病，在吃二甲双胍和格列美脲，有高血压，身高168，体重72公斤"
STORIES = (  # so many days ago, what was said, and the usual fasting glucose
    (1, "糖化6.6，肌酐70，上个月查过眼底", 6.0),
    (2, "糖化10.2，低密度3.4，眼底从来没查过", 9.0),
    (3, "刚测血糖3.4", 5.0),
    (5, "糖化6.9，尿白蛋白肌酐比20", 6.4),
    (6, "胸口压着疼，出冷汗", 6.5),
    (9, "能吃西瓜吗", 6.2),
    (20, "我在打胰岛素，糖化7.4", 7.5),
    (45, "血钾4.2，眼底是三年前查的", 6.3),
)


def copy(db: Connection, table: Table, chosen: object, **changed: object) -> None:
    """Inside the database, which is what makes five million readings quick to store."""
    names = [c.name for c in table.c if c.name != "id" or "id" in changed]
    query = select(*(changed.get(name, table.c[name]) for name in names)).where(chosen)
    db.execute(insert(table).from_select(names, query))


def tell(db: Connection, bot: kgbot.Bot, number: int, now: datetime) -> int:
    days_ago, text, usual = STORIES[number]
    chat, then = PatientChat(bot, db, f"患者{number}"), now - timedelta(days=days_ago)
    for said in (BACKGROUND, text, "谢谢"):
        chat.say(said, then)
    noise = random.Random(number)
    pricks = [(then - timedelta(days=n), round(noise.gauss(usual, 0.8), 1)) for n in range(30)]
    add_entries(db, chat.patient.id, [DiaryEntry(t, v, v, meal="空腹") for t, v in pricks])
    return chat.patient.id


def sensor(now: datetime) -> Iterator[DiaryEntry]:
    noise = random.Random(0)
    for n in range(DAYS * 288, 0, -1):
        value = round(max(2.8, 7.5 + 3 * math.sin(n / 15) + noise.gauss(0, 0.8)), 1)
        yield DiaryEntry(now - timedelta(minutes=5 * n), value, value, origin="sensor")


def fill(db: Connection, bot: kgbot.Bot, now: datetime) -> None:
    add_account(db, LOGIN["name"], LOGIN["password"], "clinician")
    originals = [tell(db, bot, number, now) for number in range(len(STORIES))]
    copies = [add_patient(db, f"患者{n}").id for n in range(len(STORIES), PATIENTS)]
    for n, patient in enumerate(copies):
        original, key, own = originals[n % len(STORIES)], literal(f"c{n}"), literal(patient)
        for table in (profile_items, diary_entries):
            copy(db, table, table.c.patient_id == original, patient_id=own)
        theirs = conversations.c.patient_id == original
        copy(db, conversations, theirs, id=key, patient_id=own)
        said = turns.c.conversation_id.in_(select(conversations.c.id).where(theirs))
        copy(db, turns, said, conversation_id=key)
    first, *wearers = copies[:SENSORS]
    add_entries(db, first, sensor(now))
    readings = (diary_entries.c.patient_id == first) & (diary_entries.c.origin == "sensor")
    for n, patient in enumerate(wearers):
        shifted = {name: diary_entries.c[name] + n % 6 for name in ("value", "low", "high")}
        copy(db, diary_entries, readings, patient_id=literal(patient), **shifted)
        db.commit()
    if db.dialect.name == "postgresql":  # as autovacuum would have long since
        db.exec_driver_sql(f"ANALYZE patients, conversations, turns, {diary_entries.name}")
        db.commit()


@contextmanager
def timed(label: str, processor: Callable[[], float] = time.process_time) -> Iterator[None]:
    start, used = time.perf_counter(), processor()
    yield
    print(f"{time.perf_counter() - start:7.2f}{processor() - used:11.2f}  {label}", flush=True)


def in_python(db: Connection, bot: kgbot.Bot, now: datetime) -> None:
    def opened(when: datetime = now, page: int | None = 1):
        return list_attention(db, bot, LOGIN["name"], when, "waiting", page)

    for table in (assessments, handlings):
        db.execute(delete(table))
    db.commit()
    with timed("with nothing worked out: after publishing a threshold, or a day switched off"):
        opened()
    with timed("the server's own work for tomorrow, in the background"):
        sweep(db, bot, now.date())
    for row in opened(page=None).patients[::4][:HANDLED]:
        handle(db, bot, row.patient, row.seen, Handling(now, LOGIN["name"], "已电话联系"))
    with timed("the first opening of the next day"):
        opened(now + timedelta(days=1))
    wearers = select(diary_entries.c.patient_id).where(diary_entries.c.origin == "sensor")
    for patient in db.scalars(wearers.distinct().limit(5)).all():
        forget_tallies(db, patient)
    db.commit()
    with timed("an opening just after five sensors' imports"):
        opened()
    sweep(db, bot, now.date())


def over_http(location: str, log: Path) -> None:
    with (
        running_server(location, log) as server,
        httpx2.Client(base_url=server.url, trust_env=False, timeout=120) as client,
    ):

        def processor() -> float:
            fields = Path(f"/proc/{server.process.pid}/stat").read_text().split()
            return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

        client.post("/api/login", json=LOGIN).raise_for_status()
        for label in ("over HTTP, the first opening after a restart", "the next", "the next"):
            with timed(label, processor):
                listing = client.get("/api/attention").raise_for_status().json()
        assert len(listing["patients"]) == PAGE
        with timed(f"the export of all {listing['counts']['waiting']} who wait", processor):
            client.get("/api/attention/sheet").raise_for_status()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db")
    bot, now = kgbot.load(), datetime.now(local_zone())
    with tempfile.TemporaryDirectory() as folder:
        location = parser.parse_args().db or f"{folder}/kgbot.db"
        engine = open_database(location)
        print("seconds  processor")
        with engine.connect() as db:
            if not db.scalar(select(func.count()).select_from(patients)):
                with timed("filling the database"):
                    fill(db, bot, now)
            counts = (
                db.scalar(select(func.count()).select_from(t)) for t in (patients, diary_entries)
            )
            print("{:>20}{} patients, {} readings".format("", *counts))
            in_python(db, bot, now)
        engine.dispose()
        over_http(location, Path(folder) / "log")


if __name__ == "__main__":
    main()
