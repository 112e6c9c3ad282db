"""Build the demo's pack and database in a folder that goes when the demo ends."""

import secrets
from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
from sqlalchemy import Connection

from kgbot.bot import Bot
from kgbot.live import LivePack
from kgbot.records.access.accounts import Role, add_account
from kgbot.records.database import open_database
from kgbot.records.health.diary import add_entries
from kgbot.records.health.entries import DiaryEntry, local_zone
from kgbot.records.health.own_targets import set_targets
from kgbot.records.health.profile import load_profile
from kgbot.records.health.targets import diary_of
from kgbot.records.patients import add_patient
from kgbot.records.talk.local import PatientChat
from kgbot.records.talk.questions import leave_question, reply_to

DAYS = 14  # of readings
SENSOR_STEP = timedelta(minutes=15)
SCATTER = 0.07  # of a reading about its mean, as a share
DRIFT = 0.9  # the share of its deviation that a sensor's reading passes on to the next


class Said(msgspec.Struct, forbid_unknown_fields=True):
    """A conversation of one message."""

    days_ago: float
    text: str
    left: bool = False  # for a person
    reply: str = ""


class Sample(msgspec.Struct, forbid_unknown_fields=True):
    said: list[Said]
    readings: dict[str, float] = {}  # the mean at each meal
    sensor: dict[float, float] = {}  # the mean at some hours from 0 to 24
    targets: dict[str, float] = {}  # a day is given in days from now


class Clinic(msgspec.Struct, forbid_unknown_fields=True):
    pack: dict[str, str]  # its files
    accounts: dict[Role, str]  # those that a visitor enters
    patients: dict[str, Sample]


CLINIC = msgspec.yaml.decode(Path(__file__).with_name("clinic.yaml").read_bytes(), type=Clinic)


@contextmanager
def throwaway_clinic() -> Iterator[tuple[str, Path]]:
    """Its database, and its pack's folder."""
    with TemporaryDirectory(prefix="kgbot-demo-", ignore_cleanup_errors=True) as folder:
        db, pack = str(Path(folder, "demo.db")), Path(folder, "demo")
        for name, text in CLINIC.pack.items():
            (pack / name).parent.mkdir(parents=True, exist_ok=True)
            (pack / name).write_text(text, encoding="utf-8")
        engine = open_database(db)
        with engine.connect() as connection:
            populate(connection, LivePack(pack).current(), datetime.now(local_zone()))
        engine.dispose()
        yield db, pack


def populate(connection: Connection, bot: Bot, now: datetime) -> None:
    """The passwords are random, and nobody is told them."""
    clinician, chance = CLINIC.accounts["clinician"], Random(0)
    add_account(connection, clinician, secrets.token_hex(), "clinician")
    for name, sample in CLINIC.patients.items():
        patient = add_patient(connection, name)
        add_account(connection, name, secrets.token_hex(), "patient", patient)
        targets = {
            key: figure
            if bot.pack.record.targets[key].replaces
            else str(now.date() + timedelta(days=figure))
            for key, figure in sample.targets.items()
        }
        profile = load_profile(connection, patient.id, bot.pack, now - timedelta(days=DAYS))
        set_targets(connection, patient.id, profile, clinician, targets)
        for said in sample.said:
            chat, time = PatientChat(bot, connection, name), now - timedelta(days=said.days_ago)
            chat.say(said.text, time)
            if said.left:
                leave_question(connection, patient.id, chat.id, 1, time)
            if said.reply:
                reply_to(connection, chat.id, 1, clinician, said.reply, now=time + (now - time) / 2)
        pricks = finger_pricks(bot, sample.readings, now, chance)
        add_entries(connection, patient.id, [*pricks, *sensor_readings(sample.sensor, now, chance)])
    connection.commit()


def finger_pricks(
    bot: Bot, means: dict[str, float], now: datetime, chance: Random
) -> Iterator[DiaryEntry]:
    for meal, mean in means.items():
        _, hour, _ = diary_of(bot.pack).usual_hours[meal]
        for days_ago in range(DAYS):
            time = now.replace(hour=hour, minute=0, second=0) - timedelta(days=days_ago)
            value = round(mean * chance.gauss(1, SCATTER), 1)
            if time < now:
                yield DiaryEntry(time, value, value, meal=meal, origin="form")


def sensor_readings(
    means: dict[float, float], now: datetime, chance: Random
) -> Iterator[DiaryEntry]:
    hours, deviation = sorted(means), 0.0
    for steps_ago in range(timedelta(days=DAYS) // SENSOR_STEP if means else 0, 0, -1):
        time = now - steps_ago * SENSOR_STEP
        hour = time.hour + time.minute / 60
        place = bisect(hours, hour)
        start, end = hours[place - 1], hours[place]
        mean = means[start] + (means[end] - means[start]) * (hour - start) / (end - start)
        deviation = deviation * DRIFT + chance.gauss(0, SCATTER)
        value = round(mean * (1 + deviation), 1)
        yield DiaryEntry(time, value, value, origin="sensor")
