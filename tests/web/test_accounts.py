from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select, update

from kgbot.records.access import attempts as limits
from kgbot.records.patients import add_patient
from kgbot.records.tables import accounts, attempts, sessions
from kgbot.web.caller import SESSION_COOKIE
from tests.support.web import PASSWORD

pytestmark = pytest.mark.shared_tables

REGISTER = "/api/register"


def role(client):
    return client.get("/api/me").json()["role"]


@pytest.fixture
def phone(patient, visit):
    """The same patient, logged in on a second device."""
    (client := visit()).enter("患者甲")
    return client


def test_registering_logs_in_and_keeps_no_secret_in_the_clear(guest, db):
    assert guest.enter("王阿姨", route=REGISTER).status_code == 201
    assert role(guest) == "patient"
    assert db.scalar(select(accounts.c.password_hash)).startswith("$argon2id$")
    assert db.scalar(select(sessions.c.token_hash)) != guest.cookies[SESSION_COOKIE]


def test_nobody_registers_as_a_clinician(guest):
    guest.post(REGISTER, json={"name": "甲", "password": PASSWORD, "role": "clinician"})
    assert role(guest) == "patient"


def test_a_name_does_not_claim_anothers_record_or_account(guest, clinician, db):
    add_patient(db, "wang")
    db.commit()
    for name in ("wang", " ＷＡＮＧ ", "医生"):
        assert guest.enter(name, route=REGISTER).status_code == 409
    assert [listed["name"] for listed in clinician.get("/api/patients").json()] == ["wang"]


@pytest.mark.parametrize(
    ("name", "password"),
    [("", PASSWORD), ("a\0b", PASSWORD), ("<b>", PASSWORD), ("甲", "short"), ("甲", "12345678")],
)
def test_a_bad_name_or_password_is_refused(guest, name, password):
    assert guest.enter(name, password, REGISTER).status_code == 400
    assert guest.enter(name, password).status_code == 401


def test_logging_in_ignores_the_keyboards_width(guest, visit):
    guest.enter("Wang1", "secret 2468", REGISTER)
    assert visit().enter("ｗａｎｇ１", "ｓｅｃｒｅｔ ２４６８").is_success


def test_logging_out_revokes_that_session_and_hides_the_browsers_chats(guest, patient):
    guest.say("你好")
    guest.enter("患者甲")
    token = guest.cookies[SESSION_COOKIE]
    guest.post("/api/logout")
    assert guest.get("/api/conversations").json() == []
    assert role(patient) == "patient"
    guest.cookies = {SESSION_COOKIE: token}
    assert role(guest) == "guest"


def test_logging_out_everywhere(patient, phone, other_patient):
    patient.delete("/api/me/sessions")
    assert [role(patient), role(phone), role(other_patient)] == ["guest", "guest", "patient"]


def test_an_expired_session_still_gets_an_emergency_answered(patient, db):
    db.execute(update(sessions).values(expires=datetime.now(UTC)))
    db.commit()
    assert role(patient) == "guest"
    assert patient.say("我妈叫不醒")["turn"]["urgency"] == "emergency"


def test_changing_the_password_needs_the_old_one_and_ends_other_sessions(patient, phone):
    change = {"password": "not the password", "new_password": "another passphrase"}
    assert patient.put("/api/me/password", json=change).status_code == 403
    assert patient.put("/api/me/password", json=change | {"password": PASSWORD}).is_success
    assert [role(patient), role(phone)] == ["patient", "guest"]
    assert phone.enter("患者甲", PASSWORD).status_code != 200
    phone.cookies.clear()
    assert phone.enter("患者甲", "another passphrase").is_success


def test_wrong_passwords_lock_one_address_out_for_a_while(patient, guest, visit, db):
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda _: guest.enter("患者甲", "wrong").status_code, range(8)))
    statuses += [guest.enter("患者甲", "wrong").status_code for _ in range(5)]
    assert statuses.count(401) == limits.PER_NAME_AND_ADDRESS
    assert guest.enter("患者甲").status_code == 429
    db.execute(update(attempts).values(at=datetime.now(UTC) - timedelta(minutes=16)))
    db.commit()
    assert guest.enter("患者甲").is_success


def test_attempts_are_also_limited_by_name_and_by_address(patient, visit, monkeypatch):
    monkeypatch.setattr(limits, "PER_NAME", 2)
    monkeypatch.setattr(limits, "PER_ADDRESS", 2)
    spread = [visit(client=(f"place-{n}", 1)).enter("患者甲", "wrong") for n in range(3)]
    assert [response.status_code for response in spread] == [401, 401, 429]
    bulk = [visit().enter(f"name{n}", route=REGISTER) for n in range(3)]
    assert [response.status_code for response in bulk] == [201, 201, 429]


def test_a_clinicians_reading_is_logged_for_the_patient_to_see(patient, other_patient, clinician):
    exchange = patient.say("能吃西瓜吗")
    assert [p["name"] for p in clinician.get("/api/patients").json()] == ["患者甲", "患者乙"]
    path = f"/api/patients/{patient.patient_id}/conversations/{exchange['conversation']}"
    assert clinician.get(path).json() == patient.get(path).json() == [exchange]
    (entry,) = patient.get("/api/patients/me/access-log").json()
    assert (entry["clinician"], entry["action"]) == ("医生", f"GET {path}")
    assert other_patient.get("/api/patients/me/access-log").json() == []


def test_a_guests_conversations_go_into_the_record_only_if_asked(visit):
    guest, stranger = visit(), visit()
    key = guest.say("我有痛风，刚测血糖8.2", "我吃二甲双胍")["conversation"]
    stranger.say("我有肾病")
    guest.enter("新来的", route="/api/register", keep_chats=True)
    stranger.enter("新来的")
    assert guest.say("说错了，是阿卡波糖", conversation=key)["number"] == 3
    assert [found["id"] for found in stranger.get("/api/conversations").json()] == [key]
    assert {item["name"] for item in guest.get("/api/profile").json()["items"]} == {
        "痛风",
        "阿卡波糖",
    }
    assert [entry["text"] for entry in guest.get("/api/diary").json()["entries"]] == ["8.2"]
