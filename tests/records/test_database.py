import pkgutil
import sqlite3
import stat
from contextlib import closing
from importlib import import_module
from multiprocessing import get_context

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData

import kgbot.records
from kgbot.records.database import MIGRATIONS, locate, open_database
from kgbot.records.errors import RecordError
from kgbot.records.health.diary import list_entries
from kgbot.records.patients import add_patient
from kgbot.records.review.inbox import list_groups
from kgbot.records.tables import metadata
from kgbot.records.talk.chat import converse
from kgbot.records.talk.conversations import Owner
from kgbot.records.talk.outages import Message


def test_the_migrations_make_the_tables_that_the_code_defines(db):
    for module in pkgutil.walk_packages(kgbot.records.__path__, "kgbot.records."):
        import_module(module.name)
    assert compare_metadata(MigrationContext.configure(db), metadata) == []


def as_first_released(db):
    """Make the tables again as the first release did, and return the rows that they now hold."""
    now, then, config = MetaData(), MetaData(), Config()
    now.reflect(db)
    rows = {name: db.execute(table.select()).mappings().all() for name, table in now.tables.items()}
    now.drop_all(db)
    config.set_main_option("script_location", str(MIGRATIONS))
    config.attributes["connection"] = db
    command.upgrade(config, "0001")
    then.reflect(db, only=lambda name, _: name != "alembic_version")
    for table in then.sorted_tables:
        for row in rows[table.name]:
            db.execute(table.insert(), {name: row[name] for name in row.keys() & table.c.keys()})
    kept = {table: db.execute(table.select()).all() for table in then.sorted_tables}
    db.commit()
    return kept


def test_a_database_from_the_first_release_opens_whole(database_url, db, bot):
    patient = add_patient(db, "甲").id
    converse(db, bot, Owner(guest="访客"), Message("c", "m", "班车几点发车"))
    converse(db, bot, Owner(patient), Message("d", "n", "我有痛风，刚测血糖6.1"))
    before = as_first_released(db)
    engine = open_database(database_url)
    with engine.connect() as upgraded:
        after = {table: upgraded.execute(table.select()).all() for table in before}
        (group,) = list_groups(upgraded, bot.reader, "open", 1)
        (entry,) = list_entries(upgraded, patient)
    engine.dispose()
    assert (after, entry.value) == (before, 6.1)
    assert (group.wordings[0].text, group.unanswered, group.wrong) == ("班车几点发车", 1, 0)


def test_several_processes_may_open_a_new_database_at_once(database_url):
    context = get_context("fork")
    barrier = context.Barrier(4)

    def start():
        barrier.wait()
        open_database(database_url)

    workers = [context.Process(target=start) for _ in range(4)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert [worker.exitcode for worker in workers] == [0] * 4


@pytest.mark.parametrize("existing", [False, True])
def test_only_the_owner_may_read_the_files(tmp_path, existing):
    path = tmp_path / "病历 #1.db"
    if existing:
        path.touch(mode=0o644)
    with open_database(str(path)).begin() as connection:
        add_patient(connection, "甲")
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()}
    assert modes == {path.name + suffix: 0o600 for suffix in ("", "-wal", "-shm")}


def test_a_database_from_a_later_version_is_refused(database_url, db):
    db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    db.commit()
    with pytest.raises(RecordError, match="更新版本"):
        open_database(database_url)


def test_anothers_file_is_left_as_it_was(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database" * 100)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    for path in list(tmp_path.iterdir()):
        before = path.read_bytes(), path.stat().st_mode
        with pytest.raises(RecordError, match=path.name):
            open_database(str(path))
        assert (path.read_bytes(), path.stat().st_mode) == before


@pytest.mark.parametrize(
    "url", ["mysql://host/kgbot", "sqlite://", "postgresql://host:port/", "://"]
)
def test_an_unusable_url_is_explained(url):
    with pytest.raises(RecordError, match="postgresql://"):
        locate(url)


def test_a_failure_to_connect_does_not_show_the_password(tmp_path):
    with pytest.raises(RecordError, match="打不开") as refusal:
        open_database(f"postgresql://kgbot:hunter2@/kgbot?host={tmp_path}")
    assert "hunter2" not in str(refusal.value)
