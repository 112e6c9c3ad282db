import signal
import socket

import httpx2
import pytest
from typer.testing import CliRunner

from kgbot.cli import app
from kgbot.records.patients import add_patient
from tests.support.web import PASSWORD


@pytest.fixture
def user(engine, database_url):
    def run(*arguments, password=PASSWORD):
        command = ["user", *arguments, "--db", database_url]
        return CliRunner().invoke(app, command, input=f"{password}\r\n")

    return run


def role(client):
    return client.get("/api/me").json()["role"]


def test_a_clinicians_account_from_start_to_end(user, guest, patient):
    assert user("add", "李医生").exit_code == 0
    assert "李医生\tclinician" in user("list").stdout
    guest.enter("李医生")
    guest.get(f"/api/patients/{patient.patient_id}")

    user("logout", "李医生")
    assert role(guest) == "guest"
    user("password", "李医生", password="a new passphrase")
    assert guest.enter("李医生").status_code == 401
    assert guest.enter("李医生", "a new passphrase").is_success
    user("remove", "李医生")
    assert role(guest) == "guest"
    assert "李医生\t患者甲" in user("log", "--patient", "患者甲").stdout


def test_a_local_record_can_be_given_a_login(user, guest, db):
    record = add_patient(db, "王阿姨")
    db.commit()
    user("add", "王阿姨", "--role", "patient")
    assert guest.enter("王阿姨").json()["patient"] == record.id


def test_refusals_name_their_cause(user, clinician):
    for result, cause in [
        (user("add", "医生"), "已经有人用"),
        (user("add", "新人", password=""), "密码"),
        (user("remove", "没人"), "没有叫"),
        (user("log", "--patient", "没人"), "没有叫"),
    ]:
        assert result.exit_code == 1
        assert cause in result.stderr


def test_serve_refuses_a_study_pack_and_a_port_in_use(make_pack):
    study = make_pack({}, extends="language")
    result = CliRunner().invoke(app, ["serve", "--port", "0", "--pack", str(study)])
    assert result.exit_code == 1
    assert "只能用于研究" in result.stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(app, ["serve", "--port", str(taken.getsockname()[1])])
    assert result.exit_code == 1
    assert "--port" in result.stderr


def test_serve_logs_no_health_text_and_stops_on_ctrl_c(serve, tmp_path):
    server = serve(str(tmp_path / "kgbot.db"))
    with httpx2.Client(base_url=server.url, trust_env=False) as client:
        assert client.post("/api/messages", json={"text": "胸口疼"}).json()["saved"]
        assert client.post("/api/messages?q=insulin", json={"text": ["胸口疼"]}).status_code == 422
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait() == 0
    log = server.log.read_text(encoding="utf-8")
    assert not any(words in log for words in ("胸口疼", "insulin", "Traceback"))
