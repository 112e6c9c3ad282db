"""An emergency gets its answer whatever has become of the database."""

from pathlib import Path
from queue import Queue
from unittest.mock import Mock

import pytest
from sqlalchemy import event

from kgbot.web import chat, services

EMERGENCY = "我妈叫不醒了"


def assert_answered_but_unsaved(exchange, urgency="emergency"):
    assert (exchange["saved"], exchange["number"]) == (False, None)
    assert exchange["turn"]["urgency"] == urgency
    assert "没有保存" in exchange["turn"]["reply"]


def take_down(engine, tmp_path):
    """Drop every connection, and send new ones where there is no database. Returns the undoing."""

    def connect_to_nothing(dialect, record, arguments, options):
        if dialect.name == "sqlite":
            return dialect.connect(str(tmp_path / "gone" / "kgbot.db"))
        return dialect.connect(host=str(tmp_path))

    event.listen(engine, "do_connect", connect_to_nothing)
    engine.dispose()
    return lambda: event.remove(engine, "do_connect", connect_to_nothing)


def test_while_the_database_is_down(engine, guest, patient, tmp_path, caplog):
    earlier = patient.say("你好")["conversation"]
    restore = take_down(engine, tmp_path)
    assert_answered_but_unsaved(first := guest.say(EMERGENCY))
    assert_answered_but_unsaved(patient.say(EMERGENCY, conversation=earlier, id="a"))
    assert guest.get("/healthz").json()["database"] == "down"
    assert patient.get("/api/me").is_success
    assert patient.get("/api/conversations").status_code == 503
    assert "叫不醒" not in caplog.text

    restore()
    assert patient.say(EMERGENCY, conversation=earlier, id="a")["number"] == 2
    assert guest.say("你好", conversation=first["conversation"])["number"] == 1
    assert guest.get("/healthz").json()["database"] == "up"


def as_earlier(exchange):
    return {"text": exchange["turn"]["text"], "at": exchange["at"], "saved": exchange["saved"]}


def test_an_open_emergency_outlasts_the_database(engine, patient, tmp_path):
    told = patient.say("胸口疼，出冷汗")
    take_down(engine, tmp_path)
    assert_answered_but_unsaved(patient.say("能去跑步吗", earlier=[as_earlier(told)]))
    blind = patient.say("能去跑步吗", conversation=told["conversation"])
    assert "120" in blind["turn"]["reply"].splitlines()[0]


def test_an_emergency_told_in_an_outage_is_still_open_after_it(engine, patient, tmp_path):
    key = patient.say("你好")["conversation"]
    restore = take_down(engine, tmp_path)
    told = patient.say("胸口疼，出冷汗", conversation=key)
    restore()
    asked = patient.say("能去跑步吗", conversation=key, earlier=[as_earlier(told)])
    assert (asked["saved"], asked["turn"]["urgency"]) == (True, "emergency")
    assert patient.say("那我先睡了", conversation=key)["turn"]["urgency"] == "emergency"


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_deleted_file_is_neither_written_to_nor_made_anew(engine, patient):
    (path := Path(engine.url.database)).unlink()
    for _ in range(3):
        assert_answered_but_unsaved(patient.say(EMERGENCY))
    assert patient.get("/api/conversations").status_code == 503
    assert not path.exists()


def test_a_fault_in_storing_does_not_silence_an_emergency(patient, monkeypatch):
    monkeypatch.setattr("kgbot.records.talk.chat.store", None)
    assert_answered_but_unsaved(patient.say(EMERGENCY))


FULL_POSTGRESQL = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
CREATE TRIGGER no_room BEFORE INSERT ON turns FOR EACH ROW EXECUTE FUNCTION no_room();
CREATE TRIGGER no_room BEFORE INSERT ON attempts FOR EACH ROW EXECUTE FUNCTION no_room();
CREATE TRIGGER no_room BEFORE DELETE ON sessions FOR EACH ROW EXECUTE FUNCTION no_room()
"""


def fill(engine, pragma="max_page_count = 1"):
    """Leave the database readable, but with no room to write. Returns the undoing."""

    def execute(statements):
        with engine.begin() as connection:
            connection.exec_driver_sql(statements)

    def restrict(raw, *_):
        raw.execute(f"PRAGMA {pragma}")

    if engine.name == "postgresql":
        execute(FULL_POSTGRESQL)
        return lambda: execute("DROP FUNCTION no_room CASCADE")
    event.listen(engine, "checkout", restrict)
    return lambda: (event.remove(engine, "checkout", restrict), engine.dispose())


def test_a_full_database_is_not_called_up(engine, guest, monkeypatch):
    monkeypatch.setattr(services, "TRIAL_STANDS", 0)
    make_room = fill(engine)
    health = guest.get("/healthz").json()
    assert (health["database"], health["cause"]) == ("down", "unwritable")
    make_room()
    assert guest.get("/healthz").json() == {"status": "ok", "database": "up"}


def test_logout_needs_no_room_and_the_session_ends_once_there_is(
    engine, patient, visit, monkeypatch
):
    retries = Queue()
    monkeypatch.setattr(services, "Timer", lambda _, *call: Mock(start=lambda: retries.put(call)))
    copy = visit(cookies=dict(patient.cookies))
    make_room = fill(engine, "query_only = ON")  # on a full disk, even a deletion cannot be logged
    assert patient.post("/api/logout").status_code == 204
    assert patient.get("/api/me").json()["role"] == "guest"
    retry, arguments = retries.get()
    make_room()
    assert copy.get("/api/me").json()["role"] == "patient"
    retry(*arguments).result()
    assert copy.get("/api/me").json()["role"] == "guest"


def test_while_the_database_is_full_the_conversation_is_still_known(engine, patient):
    earlier = patient.say("胸口疼，出冷汗")["conversation"]
    fill(engine)
    needs_new_pages = "那我先睡了" + "。" * 9000
    assert_answered_but_unsaved(patient.say(needs_new_pages, conversation=earlier))
    assert [c["length"] for c in patient.get("/api/conversations").json()] == [1]


@pytest.mark.parametrize(
    ("text", "urgency", "longest_wait"), [(EMERGENCY, "emergency", 600), ("你好", "routine", 0.2)]
)
def test_while_the_database_hangs(engine, guest, db, monkeypatch, text, urgency, longest_wait):
    monkeypatch.setattr(chat, "PATIENCE", 0.05)
    monkeypatch.setattr(chat, "LONGEST_WAIT", longest_wait)
    db.exec_driver_sql("BEGIN IMMEDIATE" if engine.name == "sqlite" else "LOCK TABLE turns")
    with guest:
        assert_answered_but_unsaved(guest.say(text), urgency)
        db.rollback()
        guest.app.state.services.threads.shutdown()
