from sqlalchemy import func, select

from kgbot.records.tables import metadata
from tests.support.databases import sqlite_bytes
from tests.support.web import PASSWORD


def row_counts(db):
    return {t.name: db.scalar(select(func.count()).select_from(t)) for t in metadata.sorted_tables}


def test_erasing_leaves_nothing_of_a_person_and_all_of_the_others(visit, clinician, engine, db):
    visit("留下").say("我有痛风，刚测血糖6.1")
    before = row_counts(db)
    visit("要走的人")
    leaver = visit()
    leaver.say("还没登录，我在吃拜唐苹")
    leaver.enter("要走的人")
    leaver.say("我在吃拜唐苹，刚测血糖8.2", "我妈有肾病")
    file = "日期,空腹\n2024-03-14,5.6".encode()
    assert leaver.post("/api/record/import?name=要走的人.csv", content=file).is_success
    clinician.get(f"/api/patients/{leaver.patient_id}")
    visit().enter("要走的人", "a wrong password")

    assert leaver.post("/api/patients/me/erase", json={"password": "wrong"}).status_code == 403
    assert leaver.post("/api/patients/me/erase", json={"password": PASSWORD}).status_code == 204
    assert row_counts(db) == before
    assert leaver.get("/api/me").json()["role"] == "guest"
    assert not any(words.encode() in sqlite_bytes(engine) for words in ("要走的人", "拜唐苹"))
    assert visit("要走的人").patient_id != leaver.patient_id


def test_a_guest_erases_a_conversation(guest, engine, db):
    before = row_counts(db)
    conversation = guest.say("我在吃拜唐苹")["conversation"]
    assert guest.delete(f"/api/conversations/{conversation}").status_code == 204
    assert row_counts(db) == before
    assert "拜唐苹".encode() not in sqlite_bytes(engine)
