"""Fixtures that give a test an empty database: SQLite, and PostgreSQL if one is offered."""

import os
import secrets

import pytest
from argon2 import PasswordHasher, profiles
from sqlalchemy import create_engine

from kgbot.records import accounts
from kgbot.records.database import locate, open_database


def missing(reason):
    """Skip on a developer's machine; in CI, nothing may be missing."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def postgresql():
    if not (url := os.environ.get("KGBOT_TEST_POSTGRESQL")):
        missing("set KGBOT_TEST_POSTGRESQL to the URL of a database that tests may write in")
    engine = create_engine(locate(url), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        yield connection
    engine.dispose()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """Where no table exists yet. On PostgreSQL, a schema of the test's own."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'data' / 'kgbot.db'}"
        return
    server, schema = request.getfixturevalue("postgresql"), f"test_{secrets.token_hex(6)}"
    server.exec_driver_sql(f"CREATE SCHEMA {schema}")
    url = server.engine.url.update_query_dict({"options": f"-csearch_path={schema}"})
    yield url.render_as_string(hide_password=False)
    server.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")


@pytest.fixture
def engine(database_url, monkeypatch):
    monkeypatch.setattr(accounts, "hasher", PasswordHasher.from_parameters(profiles.CHEAPEST))
    engine = open_database(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def db(engine):
    """A connection. Commit before anything else is to see what it wrote."""
    with engine.connect() as connection:
        yield connection
