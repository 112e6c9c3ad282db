from datetime import UTC, datetime

import pytest
from sqlalchemy import update
from typer.testing import CliRunner

from kgbot import cli
from kgbot.records.tables import invitations
from kgbot.records.talk.local import patient_chat
from tests.support.web import PASSWORD

pytestmark = pytest.mark.shared_tables


@pytest.fixture
def record(engine, bot, database_url, tmp_path, monkeypatch):
    """Run `kgbot record`, in a folder where a.csv holds two readings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("kgbot.load", lambda pack: bot)
    (tmp_path / "a.csv").write_text("日期,空腹,睡前\n2024-03-14,5.6,7.7\n", "utf-8")
    return lambda *words: CliRunner().invoke(cli.app, ["record", *words, "--db", database_url])


def readings(client):
    return sorted(entry["low"] for entry in client.get("/api/diary").json()["entries"])


def accept(client, code):
    return client.post("/api/me/invitation", json={"invitation": code})


def test_a_stranger_with_the_name_gets_nothing(record, visit, clinician, bot, database_url):
    stranger = visit("王五")
    assert "看不到它" in record("import", "王五", "a.csv").stdout
    with patient_chat(bot, "王五", database_url) as chat:
        chat.say("我有痛风")
    assert (readings(stranger), stranger.get("/api/conversations").json()) == ([], [])
    listed = {one["name"]: one["clinic_name"] for one in clinician.get("/api/patients").json()}
    assert listed == {"王五": None, "王五（门诊）": "王五"}

    real = visit()
    real.enter("老王", route="/api/register", invitation=record("invite", "王五").stdout)
    assert (readings(real), readings(stranger)) == ([5.6, 7.7], [])
    assert record("list").stdout == "id:2\t王五\t老王\nid:1\t-\t王五\n"

    refusal = record("erase", "王五", "--yes").stderr
    assert "门诊的档案请写 id:2，这个用户名的账号请写 id:1" in refusal
    assert record("erase", "id:1", "--yes").exit_code == 0
    assert "7.7" in record("export", "王五").stdout


def test_an_account_takes_in_the_clinics_record(record, patient, bot, database_url):
    record("import", f"id:{patient.patient_id}", "a.csv")
    patient.say("我在吃二甲双胍，刚测血糖6.1")
    record("import", "王五", "a.csv")
    with patient_chat(bot, "王五", database_url) as chat:
        for text in ("我有痛风", "我在吃二甲双胍", "二甲双胍停了", "刚测血糖8.2"):
            chat.say(text)
    code = record("invite", "王五").stdout
    assert accept(patient, code.lower().replace("-", " ")).json() == {"clinic_name": "王五"}
    assert readings(patient) == [5.6, 6.1, 7.7, 8.2]
    assert len(patient.get("/api/conversations").json()) == 2
    assert "痛风" in patient.get("/api/profile").text
    assert '"stopped":true' in patient.get("/api/profile").text
    assert record("list").stdout == f"id:{patient.patient_id}\t王五\t患者甲\n"
    assert "新建" not in record("import", "王五", "a.csv").stdout
    assert "已经属于" in record("invite", "王五").stderr

    mothers = record("invite", "王母").stdout
    assert accept(patient, mothers).status_code == 409
    patient.post("/api/patients/me/erase", json={"password": PASSWORD}).raise_for_status()
    assert patient.enter("王母", route="/api/register", invitation=mothers).is_success


def test_a_code_works_once_and_not_for_ever(record, patient, other_patient, guest, db):
    replaced, code = (record("invite", "王五").stdout for _ in range(2))
    assert not accept(patient, replaced).is_success
    assert guest.enter("患者甲", route="/api/register", invitation=code).status_code == 409
    assert accept(patient, code).is_success
    assert not accept(other_patient, code).is_success

    lapsed = record("invite", "李四").stdout
    db.execute(update(invitations).values(expires=datetime.now(UTC)))
    db.commit()
    assert "过期" in guest.enter("李四", route="/api/register", invitation=lapsed).text
    assert [accept(other_patient, lapsed).status_code for _ in range(5)][-1] == 429


def test_the_clinics_name_for_a_patient_is_masked_in_exported_labels(record, patient, clinician):
    accept(patient, record("invite", "王五").stdout)
    patient.say("我叫王五")
    label = {"acts": [], "revision": 0}
    clinician.put("/api/workbench/turns/1/labels/patient", json=label).raise_for_status()
    assert "我叫＊＊" in clinician.get("/api/workbench/labels/export").text
