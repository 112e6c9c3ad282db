"""What may be published, and what every worker then answers."""

import re
from types import SimpleNamespace

import msgspec
from sqlalchemy import select, update
from sqlalchemy.exc import OperationalError

from kgbot.authoring.editing.files import EMPTY_PACK
from kgbot.pack.decoding import text_of
from kgbot.records.packs import rehearsals
from kgbot.records.packs.tables import changed_replies, pack_versions
from kgbot.records.packs.tables import rehearsals as rehearsal_rows
from kgbot.web.app import create_app
from tests.support.web import PASSWORD, Client

PATH, TEXT = "lexicons/a.yaml", "words:\n  红薯: [番葛]\n  西红柿: [番柿]\n"
QUESTION = "番葛能吃吗"


def knows_the_word(client):
    return "主食" in client.say(QUESTION)["turn"]["reply"]


def another_worker(engine, bot):
    return Client(create_app(engine, SimpleNamespace(current=lambda: bot)))


def test_every_worker_switches_on_its_next_turn_and_a_restore_takes_it_back(bench, engine, bot):
    elsewhere = another_worker(engine, bot)
    bench.write(PATH, TEXT)
    assert not knows_the_word(elsewhere)
    assert bench.publish() == 1
    assert knows_the_word(elsewhere)
    bench.write("rules/later.yaml", "")
    assert bench.publish(restore=0) == 2
    assert not knows_the_word(elsewhere)
    assert bench.get("/draft")["files"] == ["pack.yaml", "rules/later.yaml"]
    history = [(v["number"], v["parent"], v["author"]) for v in bench.get("/versions")]
    assert history == [(2, 0, "医生"), (1, 0, "医生"), (0, None, "")]
    (change,) = bench.get("/versions/1")
    assert [line["text"] for line in change["passages"][0]] == TEXT.splitlines()


def test_only_the_very_draft_whose_diff_was_shown_is_published(bench):
    bench.write(PATH, TEXT)
    assert bench.submit({"id": "none"}).status_code == 409
    rehearsal = bench.rehearse()
    assert "请先看过" in bench.submit(rehearsal).json()["detail"]
    bench.changes(rehearsal)
    bench.write(PATH, f"{TEXT}# 又改了\n")
    assert "重新检查" in bench.submit(rehearsal).json()["detail"]
    assert bench.get("/versions") == []


def test_a_failed_test_blocks_publishing_until_it_is_accepted(bench):
    bench.write("rules/a.yaml", "words: {红薯: [谢谢]}\n")
    bench.changes(rehearsal := bench.rehearse())
    assert rehearsal["findings"]["tests"]["failures"]
    assert bench.submit(rehearsal).status_code == 409
    bench.call("POST", f"/rehearsals/{rehearsal['id']}/acceptance", {"reason": "有意的"})
    assert bench.publish() == 1


def test_a_silenced_danger_needs_a_waiver_and_then_a_confirmation(bench, guest, bot):
    guest.say(QUESTION)
    guest.say("刚测血糖3.8")
    files = {PATH: TEXT, "rules/a.yaml": "thresholds: {低血糖界值: {amend: true, value: 3.5}}"}
    for path, text in files.items():
        bench.write(path, text)
    bench.changes(rehearsal := bench.rehearse())
    assert {error["code"] for error in rehearsal["findings"]["check"]["errors"]} == {
        "danger-silenced"
    }
    assert bench.submit(rehearsal).status_code == 409

    (error,) = rehearsal["findings"]["check"]["errors"]
    silenced = re.findall("“(.+?)”", error["suggestion"])
    waiver = msgspec.json.encode(dict.fromkeys(silenced, "试验")).decode()
    bench.write("pack.yaml", f"{text_of(EMPTY_PACK['pack.yaml'])}waive: {waiver}\n")
    rehearsal = bench.rehearse()
    assert [change["kind"] for change in bench.changes(rehearsal)] == ["lowered", "reworded"]
    risks = rehearsal["findings"]["diff"]["risks"]
    assert (
        bench.submit(rehearsal).status_code == bench.submit(rehearsal, risks[1:]).status_code == 409
    )
    assert bench.submit(rehearsal, risks).is_success
    assert "不再必须按危险情况处理" in bench.get("/versions")[0]["confirmed"]


def test_a_colleagues_version_is_merged_in_and_voids_the_rehearsal(bench, colleague):
    bench.write("rules/mine.yaml", "")
    bench.changes(rehearsal := bench.rehearse())
    colleague.write(PATH, TEXT)
    colleague.publish()
    assert bench.submit(rehearsal).status_code == 409
    assert (bench.text(PATH), bench.get("/draft")["changed"]) == (
        TEXT,
        {"rules/mine.yaml": "added"},
    )


def thanks(verdict):
    return f"rules:\n  - {{id: talk.thanks, amend: true, then: {{verdict: 不客气{verdict}}}}}\n"


def test_a_conflict_with_a_colleague_must_be_settled_first(bench, colleague):
    bench.write(PATH, thanks("甲"))
    colleague.write(PATH, thanks("乙"))
    colleague.publish()
    (conflict,) = bench.get("/draft")["conflicts"]
    assert bench.call("POST", "/rehearsals").status_code == 409
    bench.call("POST", "/draft/merge", {"choices": {conflict["id"]: "theirs"}})
    assert (bench.text(PATH), bench.get("/draft")["conflicts"]) == (thanks("乙"), [])


def test_an_undo_leaves_the_draft_be_unless_it_is_taken_into_it(bench):
    bench.write(PATH, TEXT)
    bench.publish()
    bench.write("rules/later.yaml", "")
    for refused in ({"undo": 0}, {"undo": 2}, {"undo": 1, "restore": 0}):
        assert bench.call("GET", "/proposal", **refused).is_client_error
    bench.call("POST", "/proposal/draft", {}, undo=1).raise_for_status()
    assert bench.get("/draft")["changed"] == {PATH: "removed", "rules/later.yaml": "added"}
    assert bench.publish(undo=1) == 2
    assert bench.get("/draft")["changed"] == {"rules/later.yaml": "added"}
    assert "已经没有" in bench.get("/proposal", undo=1)["obstacle"]


def test_reading_a_diff_is_logged_and_erasing_leaves_no_copy(bench, patient, other_patient, db):
    patient.say("我叫张三丰", QUESTION)
    other_patient.say("你好")
    bench.write(PATH, TEXT)
    (change,) = bench.changes(rehearsal := bench.rehearse())
    assert change["turns"] == ["我叫张三丰", QUESTION]
    logs = [p.get("/api/patients/me/access-log").json() for p in (patient, other_patient)]
    assert [[entry["clinician"] for entry in log] for log in logs] == [["医生"], []]
    patient.post("/api/patients/me/erase", json={"password": PASSWORD}).raise_for_status()
    assert bench.changes(rehearsal) == db.execute(select(changed_replies)).all() == []
    assert "张三丰".encode() not in db.scalar(select(rehearsal_rows.c.findings))


def test_words_erased_during_the_replay_are_not_written_back(bench, guest, monkeypatch):
    conversation, finish = guest.say(QUESTION)["conversation"], rehearsals.finish

    def erase_first(*arguments):
        guest.delete(f"/api/conversations/{conversation}").raise_for_status()
        finish(*arguments)

    monkeypatch.setattr(rehearsals, "finish", erase_first)
    bench.write(PATH, TEXT)
    rehearsal = bench.rehearse()
    assert (sum(rehearsal["findings"]["diff"]["counts"].values()), bench.changes(rehearsal)) == (
        1,
        [],
    )


def test_the_published_pack_answers_while_the_database_is_down(bench, guest, engine, monkeypatch):
    def refuse():
        raise OperationalError("", None, OSError())

    bench.write(PATH, TEXT)
    bench.publish()
    assert knows_the_word(guest)
    monkeypatch.setattr(engine, "connect", refuse)
    assert knows_the_word(guest)


def test_a_version_that_an_upgrade_broke_is_reported_and_dangers_are_still_heard(
    bench, guest, engine, caplog, app
):
    bench.write(PATH, TEXT)
    bench.publish()
    with engine.begin() as connection:
        files = EMPTY_PACK | {PATH: b"disable: {rules: [since.removed]}"}
        connection.execute(update(pack_versions).values(files=files))
    assert guest.say("我现在胸口疼，喘不上气")["turn"]["urgency"] == "emergency"
    app.state.services.bots._loading.result()  # the emergency did not wait for the compiler
    assert guest.get("/healthz").json()["pack"] == "broken"
    assert "since.removed" in bench.get("/draft")["broken"][0]
    assert "不能启用" in caplog.text
    bench.write(PATH, TEXT)
    bench.publish()
    assert knows_the_word(guest)
    assert guest.get("/healthz").json()["status"] == "ok"


def test_the_folder_is_the_starting_point_and_its_later_edits_are_offered(bench, app, make_pack):
    app.state.services.bots.folder = folder = make_pack({PATH: TEXT})
    assert bench.text(PATH) == TEXT
    bench.write("rules/mine.yaml", "")
    bench.publish()
    assert not bench.get("/draft")["folder_edited"]
    (folder / PATH).write_text(f"{TEXT}# 文件夹里改的\n", encoding="utf-8")
    assert (bench.get("/draft")["folder_edited"], bench.text(PATH)) == (True, TEXT)
    bench.call("POST", "/draft/folder", {})
    assert bench.get("/draft")["changed"] == {PATH: "changed"}
    bench.publish()
    assert not bench.get("/draft")["folder_edited"]
    assert not (folder / "rules").exists()
