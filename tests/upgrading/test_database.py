"""A database that the last release wrote is served with no step between."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from kgbot.records.database import open_database
from kgbot.records.packs import in_force
from kgbot.web.app import create_app
from tests.support.web import Client
from tests.support.workbench import Bench


@pytest.fixture
def path(made_by_format_1, tmp_path):
    with closing(sqlite3.connect(tmp_path / "kgbot.db")) as database:
        database.executescript((made_by_format_1 / "database.sql").read_text("utf-8"))
    return tmp_path / "kgbot.db"


@pytest.fixture
def enter(path, bot, monkeypatch):
    monkeypatch.setattr(in_force, "SWITCH_WAIT", 600)
    engine = open_database(str(path))
    app = create_app(engine, SimpleNamespace(current=lambda: bot))
    with engine.connect() as connection:  # as a server does before it listens
        app.state.services.bots.latest(connection)

    def logged_in(name):
        (client := Client(app)).enter(name).raise_for_status()
        return client

    yield logged_in
    engine.dispose()


def stored_versions(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT * FROM pack_versions").fetchall()


def test_the_conversation_goes_on_under_the_published_pack(enter, caplog):
    patient = enter("患者甲")
    (conversation,) = (found["id"] for found in patient.get("/api/conversations").json())
    assert "格华止为啥是白色的" in patient.get(f"/api/conversations/{conversation}").text
    assert patient.get(f"/api/conversations/{conversation}/follow-ups").is_success
    assert "西瓜" in patient.say("为什么", conversation=conversation)["turn"]["reply"]
    exchange = patient.say("那葡萄呢", conversation=conversation)
    assert (exchange["number"], exchange["turn"]["status"]) == (6, "answered")
    assert "葡萄" in exchange["turn"]["reply"]
    assert (
        "白棉袜" in patient.say("糖尿病人穿什么袜子好", conversation=conversation)["turn"]["reply"]
    )
    assert "starts afresh" not in caplog.text


def test_the_record_is_whole(enter):
    patient = enter("患者甲")
    diary = patient.get("/api/diary").json()
    assert [entry["low"] for entry in diary["entries"]] == [7.8]
    assert "胰岛素" in patient.get("/api/profile").text


def test_the_draft_is_edited_in_the_new_format_and_no_version_is_rewritten(enter, path):
    before, bench = stored_versions(path), Bench(enter("医生"))
    assert "format: 2" in bench.text("pack.yaml")
    assert "cards:" in bench.text("rules/beach.yaml")
    bench.write("rules/beach.yaml", bench.text("rules/beach.yaml").replace("海边", "沙滩"))
    assert "草稿里的沙滩提醒" in bench.text("rules/beach.yaml")
    assert bench.get("/draft/problems")["errors"] == []
    for route in ("/versions/1", "/inbox", "/turns/3/transcript", "/turns/3/labels"):
        bench.get(route)
    assert stored_versions(path) == before


def test_an_answer_from_before_can_be_sent_back_to_the_inbox(enter):
    (conversation,) = (found["id"] for found in enter("患者甲").get("/api/conversations").json())
    bench = Bench(enter("医生"))
    assert bench.call("POST", f"/conversations/{conversation}/turns/4/wrong").json()
    wrong = [group for group in bench.get("/inbox")["groups"] if group["wrong"]]
    assert [group["wordings"][0]["text"] for group in wrong] == ["西瓜含糖高吗"]
