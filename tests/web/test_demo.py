"""`kgbot serve --demo` keeps to itself, and its way in exists nowhere else."""

import os
import re
import signal
from pathlib import Path

import httpx2
import pytest
from typer.testing import CliRunner

from kgbot.cli import app as commands
from tests.support.servers import running_server


@pytest.mark.shared_tables
@pytest.mark.parametrize(("name", "role"), [("示例患者甲", "patient"), ("示例医生", "clinician")])
def test_a_real_server_has_no_way_in_and_no_banner(visit, guest, name, role):
    visit(name, role)
    assert guest.post(f"/api/demo/{role}").status_code == 404
    assert guest.get("/api/me").json()["role"] == "guest"
    assert "虚构" not in guest.get("/").text


@pytest.mark.parametrize(
    "option", ["--host=0.0.0.0", "--db=real.db", "--pack=clinic", "--allow-host=kgbot.example.org"]
)
def test_it_refuses_what_would_expose_it_or_touch_real_data(option, monkeypatch):
    monkeypatch.setattr("kgbot.web.server.listen", lambda *_: pytest.fail("it began to listen"))
    result = CliRunner().invoke(commands, ["serve", "--demo", option])
    assert result.exit_code == 1
    assert f"请去掉 {option.partition('=')[0]}" in result.output


def test_it_leaves_nothing_behind(bot, tmp_path, monkeypatch):
    home = tmp_path / "home"
    home.mkdir()
    for name in ("KGBOT_DB", "KGBOT_PACK", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(home / name))
    with running_server(None, tmp_path / "log", "--demo") as server:
        db = Path(re.search(r"数据库 (\S+)", server.log.read_text(encoding="utf-8"))[1])
        assert db.is_file()
        entry = f"{server.url}/api/demo/clinician"
        for headers, status in (({"Sec-Fetch-Site": "cross-site"}, 403), ({}, 200)):
            assert httpx2.post(entry, headers=headers, trust_env=False).status_code == status
        os.kill(server.process.pid, signal.SIGTERM)
        assert server.process.wait() == 0
    assert not db.parent.exists()
    assert not list(home.iterdir())
