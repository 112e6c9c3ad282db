"""What a message noted is undone or corrected, and a reading entered twice is one reading."""

from datetime import datetime, timedelta
from functools import partial

import pytest

from kgbot.records.health.entries import local_zone
from tests.support.web import PASSWORD

pytestmark = pytest.mark.shared_tables

CHAT = "/api/conversations/open"


def say(client, *texts):
    return client.say(*texts, conversation="open")["turn"]


def undo(client, turn, undone=True, **place):
    return client.put(f"{CHAT}/turns/{turn}/changes", json={"undone": undone, **place})


def states(client):
    return [change["state"] for change in client.get(f"{CHAT}/changes").json()]


def entries(client, person="我"):
    return client.get("/api/diary", params={"person": person}).json()["entries"][::-1]


def readings(client, person="我"):
    return [entry["meal"] + entry["text"] for entry in entries(client, person)]


def profile(client):
    items = client.get("/api/profile").json()["items"]
    return {(item["person"], item["name"], item["text"], item["stopped"]) for item in items}


def yesterday(hour, minute=0):
    day = datetime.now(local_zone()) - timedelta(days=1)
    return day.replace(hour=hour, minute=minute, second=0, microsecond=0).isoformat()


def test_every_kind_of_change_is_undone_and_made_again(patient):
    def record():
        return profile(patient), entries(patient), entries(patient, "妈妈")

    texts = [
        "我有糖尿病和痛风，体重70公斤，在吃二甲双胍",
        "我是2型糖尿病，体重68公斤",
        "二甲双胍换成了达格列净",
        "我没有痛风",
        "我对芒果过敏",
        "刚测血糖6.1",
        "说错了，是7.1",
        "那条删掉",
        "我妈昨天空腹8.2",
    ]
    history = [record()]
    for text in texts:
        say(patient, text)
        assert record() != history[-1], text
        history.append(record())
    for turn in range(len(texts), 0, -1):
        for _ in range(2):  # a double tap
            undo(patient, turn).raise_for_status()
        assert record() == history[turn - 1], texts[turn - 1]
    for turn in range(1, len(texts) + 1):
        undo(patient, turn, undone=False).raise_for_status()
        assert record() == history[turn], texts[turn - 1]


def test_one_change_is_undone_and_the_conversation_forgets_it(patient):
    say(patient, "我在吃二甲双胍和阿卡波糖，刚测血糖9.3")
    undo(patient, 1, place=1)
    assert states(patient) == ["undone", "done", "done"]
    assert "在用阿卡波糖。" in say(patient, "我吃的什么药")["reply"]
    assert "9.3" in say(patient, "我最近血糖怎么样")["reply"]
    undo(patient, 1, place=3)
    assert "9.3" not in say(patient, "我最近血糖怎么样")["reply"]
    assert undo(patient, 1, place=4).status_code == 404


def test_an_undone_stop_or_dose_is_not_used(patient):
    say(patient, "我在吃二甲双胍，每次500毫克", "我二甲双胍每次吃850毫克", "二甲双胍停了")
    undo(patient, 3)
    undo(patient, 2)
    reply = say(patient, "总结一下给医生看")["reply"]
    assert ("500" in reply, "850" in reply, "停用" in reply) == (True, False, False)


def test_undoing_never_takes_back_later_news(patient):
    say(patient, "体重70公斤，刚测血糖6.1", "说错了，血糖是7.1", "我体重68公斤")
    assert states(patient) == ["overtaken", "overtaken", "done", "done"]
    assert undo(patient, 1).status_code == 409
    assert (profile(patient), readings(patient)) == ({("我", "体重", "68 kg", False)}, ["7.1"])


def test_undoing_a_reading_leaves_its_emergency_open(patient):
    assert say(patient, "我妈血糖2.1，叫不醒")["urgency"] == "emergency"
    undo(patient, 1).raise_for_status()
    assert say(patient, "能吃西瓜吗")["urgency"] == "emergency"


def test_what_a_guest_said_can_be_undone_once_it_is_in_their_record(guest):
    say(guest, "我有痛风")
    guest.enter("新患者", PASSWORD, "/api/register", keep_chats=True)
    assert profile(guest)
    undo(guest, 1)
    assert not profile(guest)


def test_an_edited_reading_keeps_its_place_and_a_dangerous_one_gets_first_aid(patient):
    say(patient, "刚测血糖8.2")
    (old,) = entries(patient)
    form = {"value": "2.8", "meal": "空腹", "person": "妈妈"}
    edited = patient.put(f"/api/diary/{old['id']}", json=form).json()
    assert edited["advice"]["urgency"] == "act_now"
    assert (readings(patient), readings(patient, "妈妈")) == ([], ["空腹2.8"])
    assert (edited["entry"]["id"], edited["entry"]["time"]) == (old["id"], old["time"])
    assert patient.get(f"{CHAT}/changes").json()[0]["entry"] == edited["entry"]
    undo(patient, 1)
    assert readings(patient, "妈妈") == []
    undo(patient, 1, undone=False)
    assert readings(patient, "妈妈") == ["空腹2.8"]


def test_an_edit_keeps_a_bound_and_an_unknown_hour_and_refuses_what_is_wrong(patient):
    def edit(**form):
        return patient.put(f"/api/diary/{old['id']}", json=form)

    say(patient, "昨天空腹血糖20以上")
    (old,) = entries(patient)
    kept = edit(value=old["text"], meal="睡前", time=old["time"]).json()["entry"]
    assert (kept["text"], kept["timed"]) == (">20", False)
    patient.post("/api/diary", json={"value": 6, "time": yesterday(12)})
    assert edit(value=6, time=yesterday(12)).status_code == 409
    assert edit(value=600).status_code == edit(value=6, person="路人").status_code == 400
    assert edit(value=7, time=yesterday(13)).json()["entry"]["timed"]
    assert readings(patient) == ["6.0", "7.0"]


@pytest.mark.parametrize("form_first", [True, False])
def test_a_reading_by_chat_and_by_form_is_one(patient, form_first):
    for text, form, expected in [
        ("昨天空腹5.1", {"value": 5.1, "meal": "空腹", "time": yesterday(10, 30)}, ["空腹5.1"]),
        ("昨天下午3点血糖5.2", {"value": 5.2, "time": yesterday(15, 20)}, ["5.2"]),
        ("昨天下午5点血糖5.3", {"value": 5.3, "time": yesterday(19)}, ["5.3", "5.3"]),
        ("刚测血糖6.1", {"value": 6.1, "meal": "睡前"}, ["睡前6.1"]),
        ("刚测血糖6.2", {"value": 6.2}, ["6.2"]),
        ("刚测血糖6.3", {"value": 6.3, "person": "妈妈"}, ["6.3"]),
    ]:
        steps = [partial(say, patient, text), partial(patient.post, "/api/diary", json=form)]
        for step in steps[:: -1 if form_first else 1]:
            step()
        assert [r for r in readings(patient) if str(form["value"]) in r] == expected, text


def test_the_chat_gives_a_reading_from_the_form_its_meal(patient):
    patient.post("/api/diary", json={"value": 6.1, "time": yesterday(7, 10)})
    say(patient, "昨天早上7点空腹6.1")
    assert readings(patient) == ["空腹6.1"]


def test_a_low_that_is_measured_again_gets_first_aid_and_can_be_logged(patient):
    say(patient, "两个小时前血糖3.2")
    repeated = patient.post("/api/diary", json={"value": 3.2}).json()
    assert (repeated["added"], repeated["advice"]["urgency"]) == (False, "act_now")
    for _ in range(2):
        patient.post("/api/diary?again=true", json={"value": 3.2})
    assert readings(patient) == ["3.2", "3.2"]
