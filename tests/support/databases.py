"""Fixtures that give a test an empty database: SQLite, and PostgreSQL if one is offered."""

import os
import secrets
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from argon2 import PasswordHasher, profiles
from sqlalchemy import create_engine

from kgbot.records.access import accounts
from kgbot.records.database import locate, open_database
from kgbot.records.tables import metadata

RESTART_IDS = {
    "sqlite": "DELETE FROM sqlite_sequence",
    "postgresql": """SELECT setval(oid, 1, false) FROM pg_class
        WHERE relkind = 'S' AND relnamespace = current_schema()::regnamespace""",
}


def pytest_configure(config):
    purpose = "reuse emptied tables; for tests that alter none and leave no thread running"
    config.addinivalue_line("markers", f"shared_tables: {purpose}")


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


@contextmanager
def empty_database(kind, request):
    """Where no table exists yet. On PostgreSQL, a schema of its own."""
    if kind == "sqlite":
        folder = request.getfixturevalue("tmp_path_factory").mktemp("database")
        yield f"sqlite:///{folder / 'data' / 'kgbot.db'}"
    else:
        with new_schema(request.getfixturevalue("postgresql")) as url:
            yield url


@contextmanager
def new_schema(server):
    schema = f"test_{secrets.token_hex(6)}"
    server.exec_driver_sql(f"CREATE SCHEMA {schema}")
    url = server.engine.url.update_query_dict({"options": f"-csearch_path={schema}"})
    yield url.render_as_string(hide_password=False)
    server.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")


@pytest.fixture(scope="session")
def shared_sqlite(request):
    with empty_database("sqlite", request) as url:
        yield url


@pytest.fixture(scope="session")
def shared_postgresql(request, postgresql):
    with empty_database("postgresql", request) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    if request.node.get_closest_marker("shared_tables"):
        yield request.getfixturevalue(f"shared_{request.param}")
    else:
        with empty_database(request.param, request) as url:
            yield url


def sqlite_bytes(engine):
    files = Path(engine.url.database).parent.iterdir() if engine.name == "sqlite" else ()
    return b"".join(file.read_bytes() for file in files)


def clear(engine):
    with engine.begin() as connection:
        for table in reversed(metadata.sorted_tables):
            connection.execute(table.delete())
        connection.exec_driver_sql(RESTART_IDS[engine.name])


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """A new database, which is quicker to copy than to make again."""
    file = tmp_path_factory.mktemp("migrated") / "kgbot.db"
    open_database(str(file)).dispose()
    return file


@pytest.fixture
def engine(database_url, migrated_sqlite, monkeypatch, request):
    url = locate(database_url)
    if url.drivername == "sqlite" and not (file := Path(url.database)).exists():
        file.parent.mkdir(mode=0o700, exist_ok=True)
        shutil.copy(migrated_sqlite, file)
    monkeypatch.setattr(accounts, "hasher", PasswordHasher.from_parameters(profiles.CHEAPEST))
    engine = open_database(database_url)
    if request.node.get_closest_marker("shared_tables"):
        clear(engine)
    yield engine
    engine.dispose()


@pytest.fixture
def db(engine):
    """A connection. Commit before anything else is to see what it wrote."""
    with engine.connect() as connection:
        yield connection
