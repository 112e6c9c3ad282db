import pkgutil
import sqlite3
import stat
from contextlib import closing
from importlib import import_module
from multiprocessing import get_context

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import kgbot.records
from kgbot.records.checkpoints import LONGEST_LOG
from kgbot.records.database import locate, open_database
from kgbot.records.errors import RecordError
from kgbot.records.patients import add_patient, insert_patient
from kgbot.records.tables import metadata


def test_the_migrations_make_the_tables_that_the_code_defines(db):
    for module in pkgutil.walk_packages(kgbot.records.__path__, "kgbot.records."):
        import_module(module.name)
    assert compare_metadata(MigrationContext.configure(db), metadata) == []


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


def test_only_a_new_database_is_announced(database_url):
    announced = []
    for _ in range(2):
        open_database(database_url, announced.append).dispose()
    assert len(announced) == 1


def test_the_log_is_moved_into_the_file_only_under_the_write_lock(tmp_path):
    """Else the checkpoint could meet SQLite's WAL-reset bug."""
    path, log = tmp_path / "kgbot.db", tmp_path / "kgbot.db-wal"
    with open_database(str(path)).connect() as db, closing(sqlite3.connect(path)) as rival:
        assert db.exec_driver_sql("PRAGMA wal_autocheckpoint").scalar() == 0
        insert_patient(db, "甲")
        db.commit()
        before = path.read_bytes()
        rival.execute("BEGIN IMMEDIATE")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            db.connection.driver_connection.checkpoint()
        rival.rollback()
        assert path.read_bytes() == before

        for letter in "abcdefgh":
            insert_patient(db, letter * (LONGEST_LOG // 8))  # twice, with its index
            db.commit()
            assert log.stat().st_size < LONGEST_LOG * 1.5
        assert path.stat().st_size > LONGEST_LOG
