"""What a turn and a caller can store and delay. No limit costs an emergency its answer."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from sqlalchemy import func, select

from kgbot.records.tables import conversations, turns
from kgbot.records.talk import chat
from kgbot.web import allowances
from kgbot.web.app import create_app
from kgbot.web.lanes import Lane
from tests.support.web import Client

pytestmark = pytest.mark.shared_tables

EMERGENCY = "我妈叫不醒了"


def test_a_long_message_stores_little_and_keeps_its_grounds(guest, db):
    turn = guest.say("我有痛风，" * 1990 + "刚测血糖3.2")["turn"]
    record, state = db.scalar(select(turns.c.record)), db.scalar(select(conversations.c.state))
    assert len(record.encode()) + len(state) < 200_000
    assert (turn["urgency"], turn["abridged"]) == ("act_now", True)
    assert any(f["used"] and "3.2" in (f["value"] or "") for f in turn["explanation"]["facts"])


def test_a_consultation_is_stored_whole(guest):
    turn = guest.say("给我安排一周的食谱，我身高170体重70公斤")["turn"]
    assert turn["blocks"]
    assert "abridged" not in turn


@pytest.mark.parametrize("limit", [(allowances, "BYTES_A_DAY"), (chat, "LARGEST_TURN")])
def test_with_no_room_left_a_message_is_answered_but_not_stored(patient, db, monkeypatch, limit):
    key = patient.say("胸口疼，出冷汗")["conversation"]
    monkeypatch.setattr(*limit, 100)
    exchange = patient.say("能去跑步吗", conversation=key)
    assert (exchange["saved"], exchange["turn"]["urgency"]) == (False, "emergency")
    assert "没有保存" in exchange["turn"]["reply"]
    assert db.scalar(select(func.count(turns.c.id))) == 1


def test_an_allowance_is_each_callers_own_and_an_address_has_one_too(visit, monkeypatch):
    monkeypatch.setattr(allowances, "BYTES_A_DAY", 20_000)
    monkeypatch.setattr(allowances, "OWNERS_PER_ADDRESS", 2)

    def saved_of_eight(client):
        return sum(client.say("能吃西瓜吗")["saved"] for _ in range(8))

    first, second, *others = (saved_of_eight(visit()) for _ in range(4))
    assert 0 < first == second < 8
    assert sum(others) <= 1
    assert saved_of_eight(visit(client=("192.0.2.1", 1))) == first


def test_past_the_rate_limit_only_a_danger_is_answered(app, engine):
    guest = Client(create_app(engine, app.state.services.bots, rate_limit=1))
    guest.get("/api/me")
    guest.say("你好")
    assert guest.post("/api/messages", json={"text": "你好"}).status_code == 429
    exchange = guest.say(EMERGENCY, "那我先睡了")
    assert (exchange["number"], exchange["turn"]["urgency"]) == (2, "emergency")


def test_long_messages_do_not_hold_up_an_emergency(guest, monkeypatch):
    reading, finished, take_turn = Event(), Event(), chat.take_turn

    def slow_if_long(reader, dialogue, text, now):
        if text != EMERGENCY:
            reading.set()
            finished.wait()
        return take_turn(reader, dialogue, text, now)

    monkeypatch.setattr(chat, "take_turn", slow_if_long)
    with guest, ThreadPoolExecutor(4) as pool:
        long_ones = [pool.submit(guest.say, "啊" * 600) for _ in range(4)]
        reading.wait()
        exchange = guest.say(EMERGENCY)
        finished.set()
        assert all(sent.result()["saved"] for sent in long_ones)
    assert (exchange["saved"], exchange["turn"]["urgency"]) == (True, "emergency")


def test_senders_take_turns_in_a_lane():
    lane, order = Lane("test"), []

    async def send(sender):
        async with lane.turn_of(sender):
            await asyncio.sleep(0)
            order.append(sender)

    async def crowd():
        await asyncio.gather(*map(send, "aaaab"))

    asyncio.run(crowd())
    assert "".join(order) == "abaaa"
