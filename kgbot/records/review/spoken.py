"""What the latest logged replies rested on. Only ids are read, and no patient's words."""

from msgspec import Struct, json
from sqlalchemy import Connection, select

from kgbot.authoring.reviewing.usage import Spoken, Usage, count_replies
from kgbot.pack.model import Pack
from kgbot.records.tables import turns

LATEST = 5000  # turns


class Explained(Struct):
    rules: list[Spoken]


class Logged(Struct):
    explanation: Explained


def logged_usage(connection: Connection, pack: Pack) -> Usage:
    records = connection.scalars(select(turns.c.record).order_by(turns.c.id.desc()).limit(LATEST))
    return count_replies(pack, (json.decode(r, type=Logged).explanation.rules for r in records))
