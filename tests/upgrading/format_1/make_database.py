"""Write database.sql. Run in this folder, with commit 54ae5c3 on the path."""

import sqlite3
import tempfile
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

from fastapi.testclient import TestClient

import kgbot
from kgbot.pack.layers import read_files
from kgbot.records.access.accounts import add_account
from kgbot.records.database import open_database
from kgbot.records.packs.versions import add_version, newest_version
from kgbot.web.app import create_app

PASSWORD = "a long passphrase"
DRAFT = "rules:\n  - {id: habit.daily.beach, amend: true, then: {verdict: 草稿里的海边提醒。}}\n"
SAID = ["我在打胰岛素，已经戒烟了", "今天空腹血糖7.8", "格华止为啥是白色的", "西瓜含糖高吗"]


def logged_in(app, name):
    client = TestClient(app, base_url="http://localhost")
    session = client.post("/api/login", json={"name": name, "password": PASSWORD}).json()
    client.headers["X-CSRF-Token"] = session["csrf_token"]
    return client


with tempfile.TemporaryDirectory() as folder:
    engine, bot = open_database(f"{folder}/kgbot.db"), kgbot.load()
    with engine.begin() as connection:
        add_account(connection, "医生", PASSWORD, "clinician")
        add_account(connection, "患者甲", PASSWORD, "patient")
        start = newest_version(connection, None)
        published = {"number": 1, "parent": 0, "author": "医生", "reason": "科里商定"}
        add_version(
            connection, start, replace(start, files=read_files(Path("clinic")), **published)
        )
    app = create_app(engine, SimpleNamespace(current=lambda: bot))
    patient, fields = logged_in(app, "患者甲"), {}
    for text in SAID:
        exchange = patient.post("/api/messages", json={"text": text, **fields}).json()
        fields = {"conversation": exchange["conversation"]}
    edit = {"path": "rules/beach.yaml", "text": DRAFT}
    logged_in(app, "医生").post("/api/workbench/draft/file", json=edit).raise_for_status()
    with sqlite3.connect(f"{folder}/kgbot.db") as database:
        database.execute("DELETE FROM sessions")
        pragmas = [
            f"PRAGMA application_id = {database.execute('PRAGMA application_id').fetchone()[0]};"
        ]
        Path("database.sql").write_text("\n".join([*pragmas, *database.iterdump(), ""]), "utf-8")
