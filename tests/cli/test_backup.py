import subprocess
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kgbot.cli import app
from kgbot.records import backup, database
from kgbot.records.access.accounts import add_account
from kgbot.records.attention.listing import Handling, handle, handlings_of, list_attention
from kgbot.records.database import open_database
from kgbot.records.health.own_targets import set_targets
from kgbot.records.health.profile import list_targets, load_profile
from kgbot.records.patients import add_patient, list_patients
from kgbot.records.talk.conversations import Owner, list_conversations
from kgbot.records.talk.questions import asked_by, leave_question, reply_to
from tests.support.web import PASSWORD


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture
def served(db, database_url):
    """A database that is open, with a record that SQLite still holds in its log."""
    add_patient(db, "王芳")
    db.commit()
    return database_url


def restore(file, db, url):
    if db.dialect.name == "sqlite":
        return str(file)
    schema = db.exec_driver_sql("SELECT current_schema()").scalar()
    db.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    db.commit()
    dsn, _ = backup.libpq_address(db.engine.url)
    subprocess.run(["pg_restore", "--no-owner", f"--dbname={dsn}", file], check=True)
    return url


def test_a_backup_is_one_private_file_that_restores(served, db, tmp_path):
    add_patient(db, "还没提交")
    result = run("backup", tmp_path / "备份 1", "--db", served)
    db.rollback()
    assert (result.exit_code, "1 份档案" in result.stdout) == (0, True)
    (file,) = tmp_path.iterdir()
    assert file.stat().st_mode & 0o077 == 0
    assert "没有覆盖" in run("backup", file, "--db", served).stderr
    restored = open_database(restore(file, db, served))
    with restored.connect() as connection:
        assert [one.name for one in list_patients(connection)] == ["王芳"]
    restored.dispose()


def test_questions_targets_and_notes_are_restored(life, bot, db, database_url, tmp_path):
    life.say("血糖2.8")
    add_account(db, "李医生", PASSWORD, "clinician")
    (talk,) = list_conversations(db, Owner(life.id))
    leave_question(db, life.id, talk.id, 1, life.now)
    reply_to(db, talk.id, 1, "李医生", "现在好些了吗", now=life.now)
    profile = load_profile(db, life.id, bot.pack, life.now)
    set_targets(db, life.id, profile, "李医生", {"糖化目标上限": 7.5})
    (row,) = list_attention(db, bot, "李医生", life.now, "waiting", 1).patients
    handle(db, bot, life.id, row.seen, Handling(life.now, "李医生", "已电话联系"))

    def kept(connection):
        notes = handlings_of(connection, [life.id])[life.id]
        return asked_by(connection, life.id), list_targets(connection, life.id), notes

    before = kept(db)
    db.rollback()
    run("backup", tmp_path / "copy", "--db", database_url)
    restored = open_database(restore(tmp_path / "copy", db, database_url))
    with restored.connect() as connection:
        assert all(before)
        assert kept(connection) == before
    restored.dispose()


def test_what_is_written_meanwhile_does_not_spoil_the_check(served, db, tmp_path, monkeypatch):
    count_rows, late = backup.count_rows, ["李明"]

    def count_then_write(*arguments):
        counts = count_rows(*arguments)
        while late:
            add_patient(db, late.pop())
            db.commit()
        return counts

    monkeypatch.setattr(backup, "count_rows", count_then_write)
    assert "1 份档案" in run("backup", tmp_path / "copy", "--db", served).stdout


def test_a_copy_that_lacks_rows_is_not_kept(served, tmp_path, monkeypatch):
    count_rows, extra = backup.count_rows, [{}, {"patients": 2}]
    monkeypatch.setattr(backup, "count_rows", lambda *given: count_rows(*given) | extra.pop())
    result = run("backup", tmp_path / "copy", "--db", served)
    assert (result.exit_code, "对不上" in result.stderr, [*tmp_path.iterdir()]) == (1, True, [])


def test_no_backup_is_made_of_what_is_not_there(database_url, tmp_path):
    result = run("backup", tmp_path / "copy", "--db", database_url)
    assert (result.exit_code, [*tmp_path.iterdir()]) == (1, [])
    assert "没有 kgbot 的数据库" in result.stderr
    assert "新建了一个空的数据库" in run("user", "list", "--db", database_url).stderr


def test_the_default_database_is_found_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("KGBOT_DB", raising=False)
    monkeypatch.setattr(database, "user_data_path", lambda name: tmp_path / name)
    monkeypatch.chdir(tmp_path)
    run("record", "invite", "王芳")
    Path("kgbot.db").touch()
    assert "1 份档案" in run("backup", "copy").stdout
    assert "没有 kgbot 的数据库" in run("backup", "empty", "--db", "kgbot.db").stderr


def test_a_damaged_file_is_reported(tmp_path):
    run("record", "invite", "王芳", "--db", path := tmp_path / "kgbot.db")
    path.write_bytes(path.read_bytes().replace("王芳".encode(), "王方".encode(), 1))
    result = run("backup", tmp_path / "copy", "--db", path)
    assert (result.exit_code, "没能备份" in result.stderr) == (1, True)
    assert not [*tmp_path.glob("copy*")]
