import time
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select, update
from typer.testing import CliRunner

from kgbot import cli
from kgbot.records.tables import conversations
from kgbot.records.talk import guests
from tests.support.databases import sqlite_bytes

PHONE = "13800138000"


@pytest.fixture
def kept(guest, patient, db, monkeypatch):
    """Lists the conversations, of which only `old` and `older` are past a guest's lifetime."""
    monkeypatch.setattr(guests, "BATCH", 1)
    talks = [(guest, "old", 31), (guest, "older", 99), (guest, "recent", 29), (patient, "own", 99)]
    for client, key, days in talks:
        client.say(f"我的电话是{PHONE}" if "old" in key else "你好", conversation=key)
        silent_since = datetime.now(UTC) - timedelta(days=days)
        db.execute(update(conversations).filter_by(id=key).values(updated=silent_since))
        db.commit()
    return lambda: set(db.scalars(select(conversations.c.id)))


def test_the_command_erases_guests_past_their_lifetime(kept, engine, database_url):
    command = ["record", "erase-guests", "--db", database_url]
    assert "2 段" in CliRunner().invoke(cli.app, command).stdout
    assert kept() == {"recent", "own"}
    assert PHONE.encode() not in sqlite_bytes(engine)
    CliRunner().invoke(cli.app, [*command, "--older-than", "0"])
    assert kept() == {"own"}


def test_the_server_erases_them_by_itself(kept, serve, database_url):
    server = serve(database_url)
    assert "保存 30 天" in server.log.read_text("utf-8")
    for _ in range(600):
        if len(kept()) > 2:
            time.sleep(0.05)
    assert kept() == {"recent", "own"}


def test_the_lifetime_is_stated_and_may_be_set(guest, database_url, monkeypatch):
    assert "30 天后删除" in guest.get("/").text
    monkeypatch.setenv("KGBOT_GUEST_DAYS", "7")
    assert "7 天后删除" in guest.get("/").text
    monkeypatch.setenv("KGBOT_GUEST_DAYS", "0")
    result = CliRunner().invoke(cli.app, ["record", "erase-guests", "--db", database_url])
    assert (result.exit_code, "KGBOT_GUEST_DAYS" in result.stderr) == (1, True)
