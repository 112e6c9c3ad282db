"""Fixtures for the API and the pages: clients of each kind, real servers, and Chromium."""

import os
import shutil
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from kgbot.records.access.accounts import add_account
from kgbot.web.app import create_app
from tests.support.databases import missing
from tests.support.servers import running_server

PASSWORD = "a long passphrase"


class Client(TestClient):
    """One browser: its own cookies, and the CSRF token of its session."""

    def __init__(self, app, **options):
        super().__init__(app, **{"base_url": "http://localhost", **options})

    def enter(self, name, password=PASSWORD, route="/api/login", **fields):
        response = self.post(route, json={"name": name, "password": password, **fields})
        if response.is_success:
            self.patient_id = response.json()["patient"]
            self.headers["X-CSRF-Token"] = response.json()["csrf_token"]
        return response

    def say(self, *texts, **fields):
        """Send the messages in one conversation, and return the last exchange."""
        for text in texts:
            exchange = self.post("/api/messages", json={"text": text, **fields})
            exchange = exchange.raise_for_status().json()
            fields["conversation"] = exchange["conversation"]
        return exchange


@pytest.fixture
def vague(talk):
    """A question that is like several cards, and surely none of them."""
    texts = ["胰岛素笔有问题吗", "试纸有问题吗", "血糖仪有讲究吗", "打针有什么说法"]
    return next(text for text in texts if "都不是" in talk(text).choices)


@pytest.fixture
def app(engine, bot):
    return create_app(engine, SimpleNamespace(current=lambda: bot))


@pytest.fixture
def visit(app, engine):
    """Make a client: a guest, or else logged in to a new account."""

    def make(name=None, role="patient", **options):
        client = Client(app, **options)
        if name:
            with engine.begin() as connection:
                add_account(connection, name, PASSWORD, role)
            client.enter(name).raise_for_status()
        return client

    return make


@pytest.fixture
def guest(visit):
    return visit()


@pytest.fixture
def patient(visit):
    return visit("患者甲")


@pytest.fixture
def other_patient(visit):
    return visit("患者乙")


@pytest.fixture
def clinician(visit):
    return visit("医生", "clinician")


@pytest.fixture
def serve(bot, tmp_path_factory):
    """Start `kgbot serve` on a database, with any further options."""
    with ExitStack() as servers:
        yield lambda db, *options: servers.enter_context(
            running_server(db, tmp_path_factory.mktemp("server") / "log", *options)
        )


@pytest.fixture(scope="session")
def live_server(bot, tmp_path_factory):
    """One server on SQLite for all tests to share, so each should use names of its own."""
    folder = tmp_path_factory.mktemp("server")
    with running_server(str(folder / "kgbot.db"), folder / "log") as server:
        yield server


@pytest.fixture(scope="session")
def chromium():
    """The path of the browser."""
    names = [os.environ.get("KGBOT_TEST_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None) or missing(
        "install Chromium, or set KGBOT_TEST_CHROMIUM to its path"
    )
