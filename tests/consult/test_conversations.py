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


def test_a_list_is_checked_against_an_estimated_filtration_rate(bot):
    report = "女 68岁\n肌酐 92 41-81\n尿酸 300 155-357"
    reply = last_reply(bot, report, "我吃的药有没有问题：格华止，消渴丸，拜新同，芬必得").reply
    assert "加重肾损伤" in reply


def test_an_all_clear_still_warns_of_lows(bot):
    reply = last_reply(bot, "格列美脲 二甲双胍 阿托伐他汀 一起吃有没有冲突").reply
    assert "格列美脲本身会引起低血糖" in reply


@pytest.mark.parametrize(("finger", "urgency"), [("6.8", "routine"), ("3.2", "act_now")])
def test_a_finger_prick_decides_after_lying_on_the_sensor(bot, finger, urgency):
    text = f"动态报警2.9把我吵醒了，我压着那条胳膊睡的，扎手指{finger}，信哪个"
    assert last_reply(bot, "1型 戴动态", text).urgency == urgency


def test_a_disliked_food_is_not_taken_for_a_dish_named_after_it(bot):
    before = last_reply(bot, "给我排一天食谱 对虾过敏").reply
    after = last_reply(bot, "给我排一天食谱 对虾过敏", "不想吃猪肉").reply
    assert "猪肉" in before
    assert "猪肉" not in after
