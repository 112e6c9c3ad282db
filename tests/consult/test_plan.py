"""An assessment uses the record, and a goal is asked about once."""

import pytest

pytestmark = pytest.mark.shared_tables


def rules(turn):
    return {rule.id for rule in turn.explanation.rules}


def test_habits_and_check_ups_told_last_month_shape_the_plan(sqlite_life):
    life = sqlite_life
    life.say("我2型糖尿病6年了，糖化7.2", "一天一包烟", "眼底从来没查过", "上个月查了血脂")
    assert {"病程=6", "在吸烟", "眼底从没查", "血脂查过"} <= life.profile()
    reply = life.say(30, "我控制得怎么样").reply
    assert "糖化 7.2% 偏高" in reply
    assert "戒烟" in reply
    assert "眼底从没查过" in reply
    assert "血脂：上次在约 2 个月前，还没到期" in life.say("还有哪些检查该做了").reply


def test_a_check_that_is_done_is_due_again_after_a_year(sqlite_life):
    sqlite_life.say("我有糖尿病，眼底从来没查过", 5, "今天查了眼底")
    assert "眼底：还没到期" in sqlite_life.say(5, "还有哪些检查该做了").reply
    assert "现在该做的是眼底" in sqlite_life.say(400, "还有哪些检查该做了").reply


def test_stopping_smoking_takes_it_out_of_the_plan(sqlite_life):
    sqlite_life.say("我有糖尿病，糖化7.2，一天一包烟", 30, "我烟戒了")
    assert "戒烟" not in sqlite_life.say(1, "我控制得怎么样").reply


def test_a_goal_is_asked_about_once_at_a_later_visit(life):
    life.say("我的目标是每天晚饭后走半小时")
    assert "plan.goal.ask" not in rules(life.say(1, "你好"))
    turn = life.say(6, "你好")
    assert turn.reply.endswith("“每天晚饭后走半小时”，这些天做到了吗？")
    assert "已记入" not in turn.reply
    assert "plan.goal.progress" in rules(life.say(turn.choices[0]))
    assert "plan.goal.ask" not in rules(life.say(7, "你好"))
    life.say("我的目标是两周内戒烟")
    assert "两周内戒烟" in life.say(7, "你好").reply


def test_a_goal_waits_while_there_is_a_danger(sqlite_life):
    turn = sqlite_life.say("我的目标是两周内戒烟", 7, "你好，血糖3.1")
    assert turn.urgency == "act_now"
    assert "戒烟" not in turn.reply
    assert "戒烟" in sqlite_life.say(1, "你好").reply


def test_every_ready_goal_can_be_adopted(bot):
    cases = ["一天一包烟 天天喝酒", "老忘吃药 爱喝可乐", "平时不动", "1型"]
    offered = set()
    for case in cases:
        chat = bot.conversation()
        chat.say(f"糖尿病5年 糖化7.5 {case}")
        offered |= {c for c in chat.say("给我定个计划").choices if c.startswith("我的目标是")}
    assert len(offered) >= 6
    for choice in offered:
        assert f"“{choice.removeprefix('我的目标是')}”" in bot.conversation().say(choice).reply
