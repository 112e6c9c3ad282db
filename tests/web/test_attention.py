"""The list of who needs attention, through the API."""

import io

import pytest
from openpyxl import load_workbook
from sqlalchemy import func, select

from kgbot.records.attention import listing
from kgbot.records.record_tables import assessments, handlings
from tests.support.databases import sqlite_bytes
from tests.support.web import PASSWORD

pytestmark = pytest.mark.shared_tables

FORMULA = "=1+1"


def mark_first(clinician, note):
    row = clinician.get("/api/attention").json()["patients"][0]
    form = {"seen": row["seen"], "note": note}
    return clinician.post(f"/api/attention/{row['patient']}/handlings", json=form)


def actions(patient):
    return [entry["action"] for entry in patient.get("/api/patients/me/access-log").json()]


def test_each_viewing_is_logged_for_those_who_were_shown(visit, clinician, monkeypatch):
    monkeypatch.setattr(listing, "PAGE", 1)
    first, second, calm = visit("甲"), visit("乙"), visit("丙")
    first.say("胸口压着疼，出冷汗")
    assert second.post("/api/diary", json={"value": 2.6}).is_success
    calm.say("刚测血糖6.1")
    for _ in range(2):
        assert clinician.get("/api/attention").json()["counts"] == {"waiting": 2, "handled": 0}
    assert clinician.get("/api/attention/sheet").is_success
    assert actions(first) == [listing.EXPORTED, listing.VIEWED, listing.VIEWED]
    assert (actions(second), actions(calm)) == ([listing.EXPORTED], [])
    assert clinician.get("/api/attention?page=2").json()["patients"][0]["name"] == "乙"


def test_a_guests_danger_is_on_no_list_until_they_take_it_into_a_record(guest, clinician):
    guest.say("胸口压着疼，出冷汗")
    assert clinician.get("/api/attention").json()["patients"] == []
    guest.enter("甲", route="/api/register", keep_chats=True)
    assert clinician.get("/api/attention").json()["patients"][0]["name"] == "甲"


def test_a_handling_needs_a_note_and_a_patient(patient, clinician):
    patient.say("刚测血糖3.4")
    for note in (" ", "字" * 1001, "\x00"):
        assert mark_first(clinician, note).status_code == 422
    form = {"seen": "", "note": "已联系"}
    assert clinician.post("/api/attention/999/handlings", json=form).status_code == 404
    assert (
        clinician.post(f"/api/attention/{patient.patient_id}/handlings", json=form).status_code
        == 409
    )


def test_the_sheet_keeps_text_as_text(visit, patient):
    clinician = visit("医生", "clinician")
    patient.say("刚测血糖3.4")
    assert mark_first(clinician, FORMULA).status_code == 204
    visit("0012").say("刚测血糖3.3")
    waiting, handled = (
        load_workbook(io.BytesIO(clinician.get(f"/api/attention/sheet?view={view}").content)).active
        for view in ("waiting", "handled")
    )
    assert [cell.value for cell in waiting[2][:2]] == ["尽快", "0012"]
    assert {cell.data_type for cell in (*waiting[2], *handled[2]) if cell.value} == {"s"}
    assert "刚测血糖3.3" in waiting["E2"].value
    assert handled["G2"].value.endswith(f"医生：{FORMULA}")


def test_erasing_takes_the_reasons_and_the_notes(patient, clinician, engine, db):
    patient.say("刚测血糖3.4")
    assert mark_first(clinician, "已让家属陪同来院").status_code == 204
    assert patient.post("/api/patients/me/erase", json={"password": PASSWORD}).status_code == 204
    for table in (assessments, handlings):
        assert db.scalar(select(func.count()).select_from(table)) == 0
    assert not any(words.encode() in sqlite_bytes(engine) for words in ("家属陪同", "危险情况"))
