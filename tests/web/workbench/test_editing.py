"""The draft's files, and what happens when they are changed from two places."""

import pytest
from sqlalchemy import func, select

from kgbot.authoring.editing.archive import unzipped, zipped
from kgbot.records.access.accounts import Account
from kgbot.records.errors import ConflictError
from kgbot.records.packs.drafts import Draft
from kgbot.records.tables import accounts, turns

PATH, TEXT = "lexicons/a.yaml", "words:\n  红薯: [番葛]\n  西红柿: [番柿]\n"


def stamp(bench):
    return bench.get("/draft")["stamp"]


def test_a_file_is_created_renamed_and_deleted_in_ones_own_draft_only(bench, colleague):
    bench.write(PATH, TEXT)
    assert colleague.get("/draft")["files"] == ["pack.yaml"]
    assert bench.call("POST", "/draft/file", {"path": PATH}).status_code == 409
    bench.call("PATCH", "/draft/file", {"path": PATH, "new_path": "rules/b.yaml"})
    assert bench.text("rules/b.yaml") == TEXT
    assert bench.call("DELETE", "/draft/file", path="pack.yaml", seen=stamp(bench)).is_error
    bench.call("DELETE", "/draft/file", path="rules/b.yaml", seen=stamp(bench))
    assert bench.get("/draft")["changed"] == {}


def test_no_path_leads_outside_the_pack(bench):
    bench.write(PATH, TEXT)
    for path in ("../pack.yaml", "rules/../../a.yaml", "/a.yaml"):
        assert bench.call("GET", "/draft/file", path=path).status_code == 404
        assert bench.call("POST", "/draft/file", {"path": path}).status_code == 400
        assert bench.call("PUT", "/draft/file", {"path": path, "opened": "", "text": "a"}).is_error
        assert bench.call("PATCH", "/draft/file", {"path": PATH, "new_path": path}).is_error
    assert bench.get("/draft")["files"] == [PATH, "pack.yaml"]


def test_the_checker_names_the_line(bench):
    bench.write(PATH, TEXT.replace("西红柿", "西红市"))
    (error,) = bench.get("/draft/problems")["errors"]
    assert (error["file"], error["line"]) == (f"本机构/{PATH}", 3)
    assert "草稿里有错误" in bench.call("POST", "/trial", {"messages": ["你好"]}).json()["detail"]


def test_two_tabs_merge_or_are_shown_the_conflict(bench):
    def text(question="几点发车", say="七点"):
        return f"cards:\n  - id: my.bus\n    question: {question}\n    say: {say}\n"

    def save(typed, choices=None):
        edit = {"path": PATH, "opened": text(), "text": typed, "choices": choices or {}}
        return bench.call("PUT", "/draft/file", edit)

    bench.write(PATH, text())
    save(text(say="甲"))
    assert save(text(question="乙")).json()["text"] == text("乙", "甲")
    refusal = save(text(say="丙"))
    assert (refusal.status_code, "甲" in bench.text(PATH)) == (409, True)
    choices = {conflict["id"]: "mine" for conflict in refusal.json()["conflicts"]}
    assert save(text(say="丙"), choices).json()["text"] == text("乙", "丙")


def test_work_that_a_tab_has_not_seen_is_not_thrown_away(bench):
    seen, download = stamp(bench), bench.call("GET", "/draft/zip").content
    bench.write(PATH, TEXT)
    assert bench.call("DELETE", "/draft", seen=seen).status_code == 409
    assert bench.call("DELETE", "/draft/file", path=PATH, seen=seen).status_code == 409
    assert bench.call("PUT", "/draft/zip", download, seen=seen).status_code == 409
    assert bench.text(PATH) == TEXT


def test_of_two_writes_at_once_the_later_is_refused(bench, db):
    bench.write(PATH, TEXT)
    account = Account(db.scalar(select(accounts.c.id)), "医生", "clinician", None)
    slower = Draft(db, account, None)
    bench.write("rules/a.yaml", "")
    with pytest.raises(ConflictError):
        slower.add({"rules/b.yaml": b""})


def test_an_upload_from_notepad_undoes_nothing_published_since_its_download(bench, colleague):
    download = unzipped(bench.call("GET", "/draft/zip").content)
    colleague.write(PATH, TEXT)
    colleague.publish()
    note = "# 在记事本里写的说明文字\n"
    edited = download.files | {"rules/说明.yaml": note.replace("\n", "\r\n").encode("gbk")}
    bench.call("PUT", "/draft/zip", zipped(edited, download.version), seen=stamp(bench))
    assert bench.get("/draft")["changed"] == {"rules/说明.yaml": "added"}
    assert (bench.text(PATH), bench.text("rules/说明.yaml")) == (TEXT, note)


def test_a_trial_shows_both_packs_and_leaves_no_trace(bench, db):
    form = {"kind": "synonym", "words": "番葛", "meaning": "红薯"}
    assert bench.call("POST", "/forms", form).json()["path"] == "lexicons/番葛.yaml"
    trial = {"messages": ["我有痛风", "番葛能吃吗"], "why_not": "danger.hypo.treat"}
    live, draft = bench.call("POST", "/trial", trial).json().values()
    assert ("主食" in live["turn"]["reply"], "主食" in draft["turn"]["reply"]) == (False, True)
    assert "没有用上" in draft["why_not"]
    assert db.scalar(select(func.count()).select_from(turns)) == 0


def test_a_form_never_leaves_an_error_in_the_draft(bench):
    form = {"kind": "wording", "rule": "talk.thanks", "parts": {"verdict": "{{ 没写完"}}
    assert bench.call("POST", "/forms", form).status_code == 400
    assert bench.get("/draft")["changed"] == {}
