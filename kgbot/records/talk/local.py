"""Talk as a patient from Python or a terminal, on the same record that the pages use."""

import secrets
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

import msgspec
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from kgbot.bot import Bot
from kgbot.dialogue.turn import Turn
from kgbot.records.database import open_database
from kgbot.records.patients import clinic_record
from kgbot.records.talk.chat import converse
from kgbot.records.talk.conversations import Owner
from kgbot.records.talk.outages import MOST_EARLIER, Earlier, Message, answer_alone


class PatientChat:
    """A new stored conversation. The clinic's record of the patient is started if there is none."""

    def __init__(self, bot: Bot, connection: Connection, name: str) -> None:
        self.bot, self.connection = bot, connection
        self.patient, self.news = clinic_record(connection, name)
        self.id = secrets.token_hex(16)
        self.earlier: deque[Earlier] = deque(maxlen=MOST_EARLIER)
        connection.commit()

    def say(self, text: str, now: datetime | None = None) -> Turn:
        """Answers even if the database fails, and then says that nothing was saved."""
        said = Message(self.id, secrets.token_hex(16), text, list(self.earlier))
        try:
            exchange = converse(self.connection, self.bot, Owner(self.patient.id), said, now)
        except SQLAlchemyError:
            exchange, _ = answer_alone(self.bot, said, now)
        self.earlier.append(Earlier(text, exchange.at, exchange.saved))
        with suppress(SQLAlchemyError):
            self.connection.rollback()  # whatever a failed turn left half written
        return msgspec.json.decode(exchange.turn, type=Turn)


@contextmanager
def patient_chat(bot: Bot, name: str, db: str | None = None) -> Iterator[PatientChat]:
    """`db` is a SQLite file or a PostgreSQL URL. Raises RecordError if it cannot be opened."""
    engine = open_database(db)
    try:
        with engine.connect() as connection:
            yield PatientChat(bot, connection, name)
    finally:
        engine.dispose()
