"""A database that the last release wrote is served with no step between."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, create_engine

from kgbot.records.backup import back_up
from kgbot.records.database import locate, open_database
from kgbot.records.packs import in_force
from kgbot.records.patients import add_patient, list_patients
from kgbot.records.tables import metadata
from kgbot.records.talk.guests import erase_guests
from kgbot.web.app import create_app
from tests.support.web import Client
from tests.support.workbench import Bench


@pytest.fixture
def old(made_by_format_1, database_url):
    """An engine that upgrades nothing, on the database as that release left it."""
    engine = create_engine(locate(database_url))
    script = (made_by_format_1 / f"{engine.name}.sql").read_text("utf-8")
    if engine.name == "sqlite":
        Path(engine.url.database).parent.mkdir()
    with engine.begin() as connection:
        driver = connection.connection.driver_connection
        (driver.executescript if engine.name == "sqlite" else driver.execute)(script)
    yield engine
    engine.dispose()


@pytest.fixture
def engine(old, database_url):
    engine = open_database(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def enter(engine, bot, monkeypatch):
    monkeypatch.setattr(in_force, "SWITCH_WAIT", 600)
    app = create_app(engine, SimpleNamespace(current=lambda: bot))
    with engine.connect() as connection:  # as a server does before it listens
        app.state.services.bots.latest(connection)

    def logged_in(name):
        (client := Client(app)).enter(name).raise_for_status()
        return client

    return logged_in


def rows_of(engine, tables):
    with engine.connect() as db:
        return {t.name: db.execute(t.select().order_by(*t.primary_key)).all() for t in tables}


def stored_versions(engine):
    with engine.connect() as connection:
        return connection.exec_driver_sql("SELECT * FROM pack_versions").all()


def test_every_row_is_kept_and_the_tables_are_as_in_a_new_database(old, request):
    (then := MetaData()).reflect(old, only=lambda name, _: name != "alembic_version")
    before = rows_of(old, then.sorted_tables)
    assert all(before[name] for name in ("profile_items", "access_log", "labels", "pack_drafts"))
    db = request.getfixturevalue("db")
    assert rows_of(old, then.sorted_tables) == before
    assert compare_metadata(MigrationContext.configure(db), metadata) == []
    assert add_patient(db, "新来的").id == len(before["patients"]) + 1


def test_a_backup_before_the_upgrade_upgrades_nothing(old, tmp_path):
    assert back_up(old.url, tmp_path / "backup")["turns"] == 5
    with old.connect() as connection:
        assert MigrationContext.configure(connection).get_current_revision() == "0001"


def test_an_old_guests_lifetime_starts_at_the_upgrade(db):
    """This one was silent for 400 days before it."""
    assert erase_guests(db, datetime.now(UTC) - timedelta(days=1)) == 0
    assert erase_guests(db, datetime.now(UTC)) == 1


def test_only_records_that_the_operator_made_are_the_clinics(db):
    assert {one.name: one.clinic_name for one in list_patients(db)} == {
        "患者甲": None,
        "没有账号": "没有账号",
        "后来有账号": "后来有账号",
    }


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


def test_the_draft_is_edited_in_the_new_format_and_no_version_is_rewritten(enter, old):
    before, bench = stored_versions(old), Bench(enter("医生"))
    assert "format: 2" in bench.text("pack.yaml")
    assert "cards:" in bench.text("rules/beach.yaml")
    bench.write("rules/beach.yaml", bench.text("rules/beach.yaml").replace("海边", "沙滩"))
    assert "草稿里的沙滩提醒" in bench.text("rules/beach.yaml")
    assert bench.get("/draft/problems")["errors"] == []
    for route in ("/versions/1", "/inbox", "/turns/3/transcript", "/turns/3/labels"):
        bench.get(route)
    assert stored_versions(old) == before


def test_an_answer_from_before_can_be_sent_back_to_the_inbox(enter):
    (conversation,) = (found["id"] for found in enter("患者甲").get("/api/conversations").json())
    bench = Bench(enter("医生"))
    assert bench.call("POST", f"/conversations/{conversation}/turns/4/wrong").json()
    wrong = [group for group in bench.get("/inbox")["groups"] if group["wrong"]]
    assert [group["wordings"][0]["text"] for group in wrong] == ["西瓜含糖高吗"]
