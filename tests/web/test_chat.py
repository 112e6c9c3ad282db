import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select, update

import kgbot
from kgbot.dialogue.turn import MAX_MESSAGE
from kgbot.records.tables import conversations, turn_rules, turns
from kgbot.records.talk import conversations as stored

pytestmark = pytest.mark.shared_tables


def transcript(client, exchange, **query):
    return client.get(f"/api/conversations/{exchange['conversation']}", params=query).json()


def test_a_guest_chats_at_once_and_can_read_it_back(guest):
    exchange = guest.say("我在打胰岛素", "刚测血糖3.2")
    assert (exchange["number"], exchange["saved"]) == (2, True)
    assert transcript(guest, exchange)[-1] == exchange


def test_a_danger_stays_open_in_its_own_conversation_only(guest):
    assert guest.say("胸口疼，出冷汗", "那我先睡了")["turn"]["urgency"] == "emergency"
    assert guest.say("那我先睡了")["turn"]["urgency"] == "routine"


def test_a_patient_finds_their_conversations_from_another_browser(patient, visit):
    first, second = patient.say("能吃西瓜吗", "那葡萄呢"), patient.say("你好")
    (phone := visit()).enter("患者甲")
    newer, older = phone.get("/api/conversations").json()
    assert (newer["id"], older["id"]) == (second["conversation"], first["conversation"])
    assert (older["opening"], older["length"]) == ("能吃西瓜吗", 2)
    assert phone.get("/api/conversations", params={"before": newer["updated"]}).json() == [older]


def test_a_long_conversation_is_read_in_pages(guest, monkeypatch):
    monkeypatch.setattr(stored, "PAGE", 2)
    last = guest.say("你好", "谢谢", "再见")
    assert [exchange["number"] for exchange in transcript(guest, last)] == [2, 3]
    assert [exchange["number"] for exchange in transcript(guest, last, before=2)] == [1]


@pytest.mark.parametrize("opening", [False, True])
def test_racing_retries_store_a_message_once(patient, db, opening):
    where = {} if opening else {"conversation": patient.say("你好")["conversation"]}
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: patient.say("血糖3.2", id="a", **where), range(6)))
    assert replies == [replies[0]] * 6
    assert db.scalar(select(func.count()).where(turns.c.text == "血糖3.2")) == 1


def test_a_reused_id_is_never_given_another_messages_reply(guest):
    guest.say("你好", id="a")
    assert guest.post("/api/messages", json={"text": "胸口疼", "id": "a"}).status_code == 409


@pytest.mark.parametrize(
    ("said", "text", "status"),
    [
        (["头晕", "没有"], "没有", 409),
        (["头晕", "没有"], "有", 200),
        (["头晕", "没有"], "我妈叫不醒了", 200),
        (["你好", "血糖3.2"], "血糖3.3", 409),
        (["你好", "胸口疼，出冷汗"], "能去跑步吗", 200),
    ],
)
def test_after_an_unseen_reply_only_a_danger_is_taken(patient, said, text, status):
    last = patient.say(*said)
    body = {"text": text, "conversation": last["conversation"], "after": 1}
    response = patient.post("/api/messages", json=body)
    assert response.status_code == status
    later = [exchange["turn"]["urgency"] for exchange in transcript(patient, last)[2:]]
    assert later == ["emergency"] * (status == 200)


def test_simultaneous_messages_each_build_on_the_one_before(guest, bot):
    texts = ["我有痛风", "我在吃二甲双胍", "我今年67岁", "能喝啤酒吗", "那豆腐呢", "为什么"]
    opening = guest.say("你好")
    with ThreadPoolExecutor(6) as pool:
        sent = list(pool.map(lambda t: guest.say(t, conversation=opening["conversation"]), texts))
    assert [exchange["turn"]["text"] for exchange in sent] == texts
    history, replay = transcript(guest, opening), bot.conversation()
    assert history == [opening, *sorted(sent, key=lambda exchange: exchange["number"])]
    for turn in (exchange["turn"] for exchange in history):
        assert replay.say(turn["text"]).reply == turn["reply"]


def test_an_old_answer_keeps_its_explanation_after_the_rules_change(guest, app, make_pack, bot):
    old = guest.say("血糖3.2")
    changed = kgbot.load(make_pack({}, extends="language"))
    app.state.services.bots.current = lambda: changed
    new = guest.say("你好", conversation=old["conversation"])
    assert new["turn"]["explanation"]["pack"]["hash"] == changed.pack.hash
    explanation = transcript(guest, old)[0]["turn"]["explanation"]
    assert explanation == old["turn"]["explanation"]
    assert explanation["pack"]["hash"] == bot.pack.hash


def test_a_turn_is_filed_by_outcome_rule_and_feedback(guest, db, bot):
    exchange = guest.say("血糖3.2")
    path = f"/api/conversations/{exchange['conversation']}/turns"
    assert guest.put(f"{path}/1/feedback", json={"helped": False}).status_code == 204
    assert guest.put(f"{path}/2/feedback", json={"helped": False}).status_code == 404
    row = db.execute(select(*turns.c["status", "urgency", "helped", "pack_hash"])).one()
    assert row == (exchange["turn"]["status"], "act_now", False, bot.pack.hash)
    spoke = {rule["id"] for rule in exchange["turn"]["explanation"]["rules"]}
    assert set(db.scalars(select(turn_rules.c.rule_id))) == spoke != set()


@pytest.mark.parametrize("damage", [{"state_format": 0}, {"state": b"\xc1"}])
def test_a_state_from_another_version_does_not_stop_the_conversation(guest, db, damage):
    opening = guest.say("你好")
    db.execute(update(conversations).values(damage))
    db.commit()
    exchange = guest.say("我妈叫不醒", conversation=opening["conversation"])
    assert (exchange["number"], exchange["turn"]["urgency"]) == (2, "emergency")


@pytest.mark.parametrize("junk", ["\0", "\ud83d", "😀", "'; --", "<script>"])
def test_odd_characters_do_not_cost_an_emergency_its_answer(guest, junk):
    body, headers = json.dumps({"text": f"我妈叫不醒{junk}"}), {"Content-Type": "application/json"}
    exchange = guest.post("/api/messages", content=body, headers=headers).json()
    assert (exchange["saved"], exchange["turn"]["urgency"]) == (True, "emergency")


def test_an_overlong_message_is_told_so_and_kept_short(guest):
    turn = guest.say("啊" * (MAX_MESSAGE + 1))["turn"]
    assert str(MAX_MESSAGE) in turn["reply"]
    assert len(turn["text"]) == MAX_MESSAGE
