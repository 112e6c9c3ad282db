"""Time the chart and a patient's turns, with and without a year of sensor readings.

    python -m benchmarks.record [--db URL]

The database must be a scratch one: two patients are added to it, and erased afterwards.
"""

import argparse
import math
import random
import secrets
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import Connection

import kgbot
from kgbot.records.database import open_database
from kgbot.records.health.diary import add_entries
from kgbot.records.health.entries import DiaryEntry, local_zone
from kgbot.records.health.profile import load_profile
from kgbot.records.health.sensor import sensor_report
from kgbot.records.health.summary import summarise
from kgbot.records.health.tallies import forget_tallies
from kgbot.records.patients import erase_patient
from kgbot.records.talk.local import PatientChat

READINGS = 365 * 288
ROUNDS = 50
MESSAGES = ("能吃西瓜吗", "我最近血糖怎么样", "刚测餐后血糖{value}")


def a_year(now: datetime) -> Iterator[DiaryEntry]:
    noise = random.Random(0)
    for n in range(READINGS):
        value = round(max(2.2, 7.5 + 3 * math.sin(n / 15) + noise.gauss(0, 0.8)), 1)
        yield DiaryEntry(now - timedelta(minutes=5 * n), value, value, origin="sensor")


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def time_turns(bot: kgbot.Bot, db: Connection, names: list[str]) -> None:
    """The two patients take turns, each time in a new conversation."""
    print(f"{'median turn, ms':<22}{'empty diary':>12}{'a year':>10}")
    for message in (*MESSAGES, None):
        taken: dict[str, list[float]] = {name: [] for name in names}
        for n in range(ROUNDS):
            for name in names:
                chat = PatientChat(bot, db, name)
                if message is None:
                    forget_tallies(db, chat.patient.id)
                    db.commit()
                text = (message or MESSAGES[1]).format(value=round(5 + n / 10, 1))
                taken[name].append(milliseconds(partial(chat.say, text)))
        empty, full = map(statistics.median, taken.values())
        print(f"{empty:34.1f}{full:10.1f}  {message or 'the first of a day that needs a trend'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db")
    bot, now = kgbot.load(), datetime.now(local_zone())
    names = [f"bench{secrets.token_hex(4)}" for _ in range(2)]
    with tempfile.TemporaryDirectory() as folder:
        engine = open_database(parser.parse_args().db or f"{folder}/kgbot.db")
        with engine.connect() as db:
            chats = [PatientChat(bot, db, name) for name in names]
            for chat in chats:
                chat.say("我67岁，2型糖尿病，在吃二甲双胍和格列美脲，有高血压")
            patient, year = chats[1].patient.id, list(a_year(now))
            stored = milliseconds(lambda: (add_entries(db, patient, year), db.commit()))
            print(f"store {READINGS} readings: {stored:.0f} ms")
            profile = load_profile(db, patient, bot.pack)
            for days in (14, 90, 365):
                chart = partial(summarise, db, patient, profile, "我", days, now.date())
                print(f"summary and chart of {days} days: {milliseconds(chart):.0f} ms")
                report = partial(sensor_report, db, patient, profile, "我", days, now.date())
                print(f"sensor report of {days} days: {milliseconds(report):.0f} ms")
            time_turns(bot, db, names)
            for chat in chats:
                erase_patient(db, chat.patient)
        engine.dispose()


if __name__ == "__main__":
    main()
