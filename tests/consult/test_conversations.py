"""What a conversation keeps true from one turn to the next."""

import pytest


def last_reply(bot, *texts):
    chat = bot.conversation()
    return [chat.say(text) for text in texts][-1]


@pytest.mark.parametrize("denial", ["我还没到透析那步吧！", "还没发展到尿毒症。"])
def test_a_stage_that_is_not_reached_is_not_had(bot, denial):
    assert "肾衰竭" not in last_reply(bot, f"{denial}我吃二甲双胍").reply


def test_the_first_drug_after_a_question_stays_on_the_list(bot):
    turn = last_reply(bot, "能不能一块吃：格列齐特，二甲双胍，阿司匹林", "eGFR是41")
    assert "这 3 种药" in turn.reply


@pytest.mark.parametrize(
    ("change", "taken", "dropped"),
    [
        ("医生把二甲双胍换成利格列汀", "利格列汀", "二甲双胍"),
        ("我想把二甲双胍换成利格列汀", "二甲双胍", "利格列汀"),
    ],
)
def test_a_drug_is_replaced_only_when_the_change_is_made(bot, change, taken, dropped):
    chat = bot.conversation()
    chat.say("我在吃二甲双胍")
    chat.say(change)
    current = {fact.concept for fact in chat.state.state.facts if not fact.ended}
    assert taken in current
    assert dropped not in current


@pytest.mark.parametrize("heading", ["项目 去年6月 今天", "项目 治疗前 治疗后"])
def test_of_two_columns_the_later_is_judged(bot, heading):
    turn = last_reply(bot, f"{heading}\n肌酐 96 187\neGFR 72 32\n钾 4.4 4.9")
    assert turn.urgency == "see_doctor"
    assert "eGFR 32" in turn.reply
    assert "eGFR 72" not in turn.reply


@pytest.mark.parametrize(
    ("text", "is_emergency"),
    [("上周查出2型，我整个人都懵了，该怎么办", False), ("查出糖尿病三年 今天我妈人都懵了", True)],
)
def test_being_stunned_by_news_is_not_confusion(bot, text, is_emergency):
    assert (last_reply(bot, text).urgency == "emergency") == is_emergency


@pytest.mark.parametrize(
    ("text", "urgency"), [("吃格列美脲 早上3.5", "act_now"), ("格列吡嗪 早上2.5", "routine")]
)
def test_an_odd_figure_after_a_drug_may_be_a_low(bot, text, urgency):
    assert last_reply(bot, text).urgency == urgency


@pytest.mark.parametrize(
    "text", ["我打预混胰岛素 刚在工地3.1", "饭前打了门冬 结果外卖说还要四十分钟才到 现在5.3"]
)
def test_a_low_at_work_and_a_late_meal_are_heard(bot, text):
    assert last_reply(bot, text).urgency == "act_now"
