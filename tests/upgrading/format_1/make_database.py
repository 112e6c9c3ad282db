"""Write sqlite.sql and postgresql.sql, given the URL of an empty PostgreSQL database.

Run in this folder, with commit 54ae5c3 on the path.
"""

import re
import sqlite3
import subprocess
import sys
import tempfile
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

from fastapi.testclient import TestClient

import kgbot
from kgbot.pack.layers import read_files
from kgbot.records.access.accounts import add_account
from kgbot.records.database import open_database
from kgbot.records.packs.versions import add_version, newest_version
from kgbot.records.patients import add_patient
from kgbot.records.tables import conversations, patients, sessions
from kgbot.web.app import create_app

PASSWORD = "a long passphrase"
DRAFT = "rules:\n  - {id: habit.daily.beach, amend: true, then: {verdict: 草稿里的海边提醒。}}\n"
SAID = ["我在打胰岛素，已经戒烟了", "今天空腹血糖7.8", "格华止为啥是白色的", "西瓜含糖高吗"]


def logged_in(app, name):
    client = TestClient(app, base_url="http://localhost")
    session = client.post("/api/login", json={"name": name, "password": PASSWORD}).json()
    client.headers["X-CSRF-Token"] = session["csrf_token"]
    return client


def fill(url):
    engine, bot = open_database(url), kgbot.load()
    long_ago = datetime.now(UTC) - timedelta(days=400)
    with engine.begin() as connection:
        add_account(connection, "医生", PASSWORD, "clinician")
        add_account(connection, "患者甲", PASSWORD, "patient")
        add_patient(connection, "没有账号")
        adopted = add_patient(connection, "后来有账号")
        connection.execute(patients.update().filter_by(id=adopted.id), {"created": long_ago})
        add_account(connection, adopted.name, PASSWORD, "patient", adopted)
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
    guest = TestClient(app, base_url="http://localhost")
    guest.post("/api/messages", json={"text": "班车几点发车"}).raise_for_status()
    clinician, edit = logged_in(app, "医生"), {"path": "rules/beach.yaml", "text": DRAFT}
    clinician.post("/api/workbench/draft/file", json=edit).raise_for_status()
    label = {"acts": [], "revision": 0}
    clinician.put("/api/workbench/turns/1/labels/patient", json=label).raise_for_status()
    with engine.begin() as connection:
        connection.execute(conversations.update().filter_by(patient_id=None), {"updated": long_ago})
        connection.execute(sessions.delete())


with tempfile.TemporaryDirectory() as folder:
    fill(f"{folder}/kgbot.db")
    with sqlite3.connect(f"{folder}/kgbot.db") as database:
        Path("sqlite.sql").write_text("\n".join([*database.iterdump(), ""]), "utf-8")

fill(sys.argv[1])
dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", sys.argv[1]], text=True)
settings = r"(?m)^(--|SET |\\|SELECT pg_catalog.set_config).*\n|^\n"
Path("postgresql.sql").write_text(re.sub(settings, "", dump).replace("public.", ""), "utf-8")
