"""The profile's and the diary's routes."""

from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy.exc import OperationalError

pytestmark = pytest.mark.shared_tables


def items(client):
    return {item["name"]: item for item in client.get("/api/profile").json()["items"]}


def test_an_item_is_added_corrected_and_removed_during_a_conversation(patient):
    def answer(text):
        return patient.say(text, conversation="open")["turn"]["reply"]

    answer("我吃二甲双胍")
    added = patient.post("/api/profile", json={"name": "拜唐苹"}).json()
    assert (added["name"], added["group"]) == ("阿卡波糖", "所用药物")
    assert "二甲双胍、阿卡波糖" in answer("我吃的什么药")
    patient.put(f"/api/profile/{items(patient)['二甲双胍']['id']}", json={"name": "格列美脲"})
    assert patient.delete(f"/api/profile/{added['id']}").status_code == 204
    assert "在用格列美脲。" in answer("我吃的什么药")
    assert patient.delete(f"/api/profile/{added['id']}").status_code == 404


def test_a_bad_item_is_refused_with_its_cause(patient):
    for form, cause in [
        ({"name": "二甲双瓜瓜"}, "二甲双胍"),
        ({"name": "西瓜"}, "找不到"),
        ({"name": "体重"}, "数字"),
        ({"name": "体重", "value": 700}, "25～250 kg"),
        ({"name": "痛风", "stopped": True}, "药物"),
        ({"name": "痛风", "person": "<b>"}, "妈妈"),
        ({"name": "痛风", "time": "9999-12-31T23:59:59"}, "年份"),
    ]:
        response = patient.post("/api/profile", json=form)
        assert (response.status_code, cause in response.json()["detail"]) == (400, True)
    assert items(patient) == {}
    patient.post("/api/profile", json={"name": "体重", "value": "１３０", "unit": "斤"})
    assert items(patient)["体重"]["text"] == "65 kg"


def test_the_form_gives_the_first_aid_that_chat_gives(patient, other_patient):
    for client in (patient, other_patient):
        client.post("/api/profile", json={"name": "格列美脲"})
    advice = patient.post("/api/diary", json={"value": "3.2"}).json()["advice"]
    first_aid, note = other_patient.say("刚测血糖3.2")["turn"]["reply"].rsplit("\n", 1)
    assert (advice["reply"], note[:8]) == (first_aid, "（已记入血糖日记")
    assert "格列美脲" in advice["reply"]


def test_a_dangerous_value_is_heard_at_every_meal_and_for_a_relative(patient):
    for meal in ["", *patient.get("/api/diary").json()["meals"]]:
        for value, person in [(3.2, "我"), ("lo", "妈妈"), ("HI", "我"), (35, "孩子")]:
            form = {"value": value, "meal": meal, "person": person}
            advice = patient.post("/api/diary", json=form).json()["advice"]
            assert advice["urgency"] in ("act_now", "emergency"), form


def test_an_old_reading_is_logged_once_and_raises_no_alarm(patient):
    form = {"value": 45, "unit": "mg/dL", "time": f"{datetime.now(UTC) - timedelta(days=1)}"}
    first, again = (patient.post("/api/diary", json=form).json() for _ in range(2))
    assert (first["added"], first["advice"], again["added"]) == (True, None, False)
    assert (first["entry"]["text"], first["entry"]["level"]) == ("2.5", "low")
    assert patient.say("你好")["turn"]["urgency"] == "routine"
    assert patient.get("/api/diary/summary").json()["low_count"] == 1
    patient.delete(f"/api/diary/{first['entry']['id']}")
    assert patient.get("/api/diary").json()["total"] == 0


def test_a_bad_reading_is_refused(patient):
    tomorrow = f"{datetime.now(UTC) + timedelta(days=1)}"
    forms = [{"value": value} for value in ("", "nan", "高", 0, 126)]
    for form in (*forms, {"value": 6, "meal": "夜宵"}, {"value": 6, "time": tomorrow}):
        assert patient.post("/api/diary", json=form).status_code == 400
    assert patient.get("/api/diary").json()["entries"] == []


@pytest.fixture
def database_down(patient, engine, monkeypatch):
    def refuse():
        raise OperationalError("", None, ConnectionRefusedError())

    monkeypatch.setattr(engine, "connect", refuse)


@pytest.mark.usefixtures("database_down")
def test_first_aid_does_not_need_the_database(patient):
    entered = patient.post("/api/diary", json={"value": 2.9}).json()
    assert (entered["saved"], entered["advice"]["urgency"]) == (False, "act_now")
    assert patient.post("/api/diary", json={"value": 6.1}).status_code == 503
