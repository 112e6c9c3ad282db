"""A patient who talks to kgbot over days and years, with a clock that the test moves."""

from datetime import datetime, timedelta

import pytest

from kgbot.records.database import open_database
from kgbot.records.health.diary import add_entries, list_entries
from kgbot.records.health.entries import DiaryEntry, local_zone
from kgbot.records.health.profile import list_items
from kgbot.records.patients import erase_patient
from kgbot.records.talk.local import PatientChat
from kgbot.records.talk.notes import entry_text

WEDNESDAY = datetime(2027, 1, 6, 15, tzinfo=local_zone())


class Life:
    def __init__(self, bot, db):
        self.bot, self.db, self.now = bot, db, WEDNESDAY
        self.chat = PatientChat(bot, db, "王阿姨")
        self.id = self.chat.patient.id

    def say(self, *steps):
        """A number lets so many days pass, and starts a new conversation."""
        for step in steps:
            if isinstance(step, str):
                turn = self.chat.say(step, self.now)
                assert not turn.failure
                self.now += timedelta(minutes=1)
            else:
                self.now += timedelta(days=step)
                self.chat = PatientChat(self.bot, self.db, "王阿姨")
        return turn

    def wear_sensor(self, days, value):
        """A reading every five minutes until now; `value` gives it for each time."""
        times = (self.now - timedelta(minutes=5 * n) for n in range(days * 288))
        add_entries(self.db, self.id, [DiaryEntry(t, value(t), value(t)) for t in times])
        self.db.commit()

    def profile(self):
        return {
            f"{item.person}:{item.concept}".removeprefix("我:")
            + (f"={item.value:g}" if item.value else "")
            + "(停)" * item.stopped
            for item in list_items(self.db, self.id)
        }

    def diary(self):
        return [
            f"{e.person}:{e.time:%m-%d %H:%M} {e.meal}{entry_text(e)}".removeprefix("我:")
            for e in reversed(list_entries(self.db, self.id))
        ]


@pytest.fixture
def life(bot, db):
    return Life(bot, db)


@pytest.fixture(scope="module")
def quick_database(tmp_path_factory):
    engine = open_database(str(tmp_path_factory.mktemp("record") / "kgbot.db"))
    with engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA synchronous = OFF")
        yield connection
    engine.dispose()


@pytest.fixture
def sqlite_life(bot, quick_database):
    """For what is the same on any database."""
    life = Life(bot, quick_database)
    yield life
    erase_patient(quick_database, life.chat.patient)
