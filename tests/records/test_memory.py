"""The record informs later answers, on both databases."""

from datetime import timedelta

import pytest
from sqlalchemy import event

from kgbot.dialogue.explain.why import why
from kgbot.dialogue.turn import Dialogue
from kgbot.records.health.diary import add_entries, delete_entry, list_entries
from kgbot.records.health.entries import DiaryEntry, ProfileItem
from kgbot.records.health.profile import load_profile, save_edit, write_items
from kgbot.records.talk.learning import Learner
from kgbot.records.talk.memory import Visit

pytestmark = pytest.mark.shared_tables


def rules(turn):
    return {rule.id for rule in turn.explanation.rules}


def test_next_weeks_conversation_knows_the_drugs_and_the_kidney_disease(life):
    turn = life.say("我在吃格列美脲，有糖尿病肾病", 7, "能吃豆腐吗")
    assert "肾病" in turn.reply
    assert [fact.name for fact in turn.explanation.facts if fact.recorded] == ["糖尿病肾病"]
    assert "来自档案，7 天前" in why(life.bot.pack, turn.explanation)
    assert "糖尿病肾病（来自档案" in life.say("为什么").reply
    assert "格列美脲" in life.say("心慌手抖").reply


def test_a_relatives_record_stays_apart(life):
    life.say("我妈有肾病，空腹9.1", 1)
    assert "肾病" not in life.say("能吃豆腐吗").reply
    assert "record.glucose.empty" in rules(life.say("我最近血糖怎么样"))
    assert "肾病" in life.say("我妈能吃豆腐吗").reply
    assert "9.1" in life.say("我妈最近血糖怎么样").reply


def test_a_removed_item_is_gone_from_the_open_conversation(life):
    assert "肾病" in life.say("我有肾病", "能吃豆腐吗").reply
    profile = load_profile(life.db, life.id, life.bot.pack, life.now)
    profile.remove("我", "肾病")
    save_edit(life.db, life.id, profile)
    assert "肾病" not in life.say("能吃豆腐吗").reply


def test_a_denial_is_acknowledged(life):
    turn = life.say("我有肾病", 7, "我没有肾病")
    assert turn.status == "answered"
    assert turn.reply.startswith("知道了：没有肾病。")
    assert turn.reply.endswith("（已从档案里去掉：肾病。）")


def test_an_age_grows_and_a_pregnancy_ends(life):
    assert "孕周 34 周" in life.say("我29岁，怀孕30周", 30, "你记得我什么").reply
    assert "孕期" in life.say("空腹5.6").reply
    assert "孕期" not in life.say(90, "空腹5.6").reply
    assert "年龄 31 岁" in life.say(700, "你记得我什么").reply


def test_a_concept_that_left_the_pack_is_kept_but_not_used(life):
    write_items(life.db, life.id, [ProfileItem("已撤市的药", life.now)])
    assert "在用二甲双胍。" in life.say("我吃二甲双胍", "我吃的什么药").reply
    assert life.profile() == {"已撤市的药", "二甲双胍"}


def test_the_third_high_fasting_value_is_counted_in_its_own_reply(life):
    assert life.say("空腹8.1", 1, "空腹7.9").urgency == "routine"
    third = life.say(2, "空腹8.4")
    assert (third.urgency, "有 3 天" in third.reply) == ("see_doctor", True)
    assert "日记里的 3 个读数" in why(life.bot.pack, third.explanation)
    assert "空腹血糖 8.4" in life.say("为什么").reply
    assert life.say("说错了，是6.4").urgency == "routine"
    assert "record.fasting_high" not in rules(life.say(7, "空腹8.4"))


def test_trends_follow_the_persons_own_targets(life):
    life.say("空腹8.1", 1, "空腹7.9", 1, "空腹8.2")
    assert "record.fasting_high" in rules(life.say("我最近血糖怎么样"))
    life.say("我78岁，在打胰岛素")
    assert "record.fasting_high" not in rules(life.say("我最近血糖怎么样"))


def test_a_sensors_lows_count_as_episodes_and_raise_no_emergency(life):
    life.wear_sensor(3, lambda time: 2.5 if time.hour in (3, 14, 15) else 7.0)
    assert life.say("你好").urgency == life.say("能吃西瓜吗").urgency == "routine"
    turn = life.say("我最近血糖怎么样")
    assert turn.urgency == "see_doctor"
    assert "7 回低血糖" in turn.reply
    assert "夜间 3 天里有 3 天低于" in turn.reply


def test_the_record_never_lowers_an_urgency(life, talk):
    text = "肌酐210 还能吃二甲双胍吗"
    life.say("我有2型糖尿病，eGFR 80", 200)
    assert life.say(text).urgency == talk(text).urgency != "routine"


def test_an_import_or_a_deletion_counts_in_an_open_conversation(life):
    assert "没有血糖记录" in life.say("我最近血糖怎么样").reply
    add_entries(life.db, life.id, [DiaryEntry(life.now - timedelta(days=1), 6.6, 6.6)])
    assert "6.6" in life.say("我最近血糖怎么样").reply
    delete_entry(life.db, life.id, list_entries(life.db, life.id)[0].id)
    assert "没有血糖记录" in life.say("我最近血糖怎么样").reply


def test_tallies_that_another_change_has_overtaken_are_not_kept(life):
    visit = Visit(life.db, life.bot, life.id, life.now)
    assert "没有血糖记录" in visit.answer(Dialogue(), "我最近血糖怎么样").turn.reply
    add_entries(life.db, life.id, [DiaryEntry(life.now - timedelta(days=1), 6.6, 6.6)])
    visit.save()
    assert "6.6" in life.say("我最近血糖怎么样").reply


def test_a_turn_does_not_read_the_diary_once_it_is_tallied(life, engine):
    life.wear_sensor(2, lambda _: 7.0)
    life.say("我最近低了几次")
    statements = []
    event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    assert "576 个读数" in life.say(0, "我最近血糖怎么样").reply
    assert statements
    assert not any("diary_entries" in statement for statement in statements)


def test_storing_entries_twice_adds_nothing(life):
    entries = [DiaryEntry(life.now - timedelta(hours=n), 5 + n, 5 + n) for n in range(3)]
    assert add_entries(life.db, life.id, entries[:2] * 2) == 2
    assert add_entries(life.db, life.id, entries) == 1
    assert [(e.time, e.low) for e in list_entries(life.db, life.id)] == [
        (e.time, e.low) for e in entries
    ]


def test_a_fault_in_keeping_the_record_does_not_cost_the_answer(life, monkeypatch):
    monkeypatch.setattr(Learner, "log", None)
    assert life.say("我在打胰岛素，刚测血糖3.2").urgency == "act_now"
    assert (life.profile(), life.diary()) == (set(), [])


def test_a_past_blood_pressure_raises_no_alarm(life):
    assert life.say("血压200/120，头很痛").urgency != "routine"
    assert life.say(2, "血压多少算正常").urgency == "routine"
