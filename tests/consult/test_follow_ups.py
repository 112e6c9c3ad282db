"""A follow-up is answered for what it asks, with what was told before."""

import pytest

KIDNEYS = "eGFR 25 在吃二甲双胍"


def last_reply(bot, *messages):
    chat = bot.conversation()
    return [chat.say(message) for message in messages][-1].reply


def test_an_earlier_warning_is_recalled_beside_the_answer(bot):
    reply = last_reply(bot, KIDNEYS, "二甲双胍啥时候吃")
    assert "随餐" in reply
    assert "不宜再用二甲双胍" in reply
    assert reply.endswith("下一次用药之前先问医生。")


def test_an_earlier_warning_still_answers_whether_to_use_the_drug(bot):
    reply = last_reply(bot, KIDNEYS, "二甲双胍能接着吃吗")
    assert "先别照常用" in reply
    assert "接着用" not in reply


def test_a_caution_about_other_drugs_is_not_repeated(bot):
    drugs = "我在吃达美康、倍他乐克、立普妥"
    assert "掩盖" in last_reply(bot, drugs)
    assert "掩盖" not in last_reply(bot, drugs, "达美康啥时候吃")


def test_a_drug_and_its_slow_form_are_one(bot):
    reply = last_reply(bot, "eGFR 40 在吃达美康缓释片", "达美康能吃吗")
    assert "不宜再用格列齐特缓释片，" in reply


def test_a_dose_question_is_not_about_the_food_before_it(bot):
    assert "饺子" not in last_reply(bot, "昨天吃了饺子。黎明现象是啥意思 我晚上那针加两个单位行不")


def test_an_ellipsis_repeats_the_ask_in_its_own_message(bot):
    assert "第一口饭" in last_reply(bot, "苹果能吃吗", "二甲双胍啥时候吃 拜唐苹呢")


def test_talk_before_a_heading_is_no_column(bot):
    log = "我空腹一直挺好 这是三天的 空腹/餐后2h\n5.8/12.6\n6.1/13.4\n5.6/11.9"
    assert "问题最大的是餐后" in last_reply(bot, log)


@pytest.mark.parametrize(
    "worry",
    [
        "我已经肾衰竭了？？你前面不是说G3a轻到中度吗",
        "难道我得尿毒症了",
        "我肾这样 以后会不会透析啊",
        "我真怕哪一天要透析",
        "我离尿毒症还有多远",
    ],
)
def test_a_feared_illness_is_answered_from_the_results(bot, worry):
    told = "eGFR 49 在吃二甲双胍"
    assert "不是肾衰竭" in last_reply(bot, told, worry)
    assert "先别照常用" not in last_reply(bot, told, worry, "二甲双胍还能吃吗")


def test_an_illness_that_is_told_beside_a_question_is_had(bot):
    assert "不宜用二甲双胍" in last_reply(bot, "我已经肾衰竭了，二甲双胍能吃吗？")


@pytest.mark.parametrize(("dose", "total"), [("0.85g 一天三次", 2550), ("0.75g 一天三次", 2250)])
def test_a_fraction_of_a_gram_is_summed_exactly(bot, dose, total):
    assert f"{total} 毫克" in last_reply(bot, f"eGFR 49 格华止{dose}")


def test_a_way_of_fasting_is_no_reading(bot):
    assert "血糖 8" not in last_reply(bot, "空腹8.7", "打算16+8 再把主食全戒了 行不行")


def test_a_time_of_day_in_later_talk_does_not_date_a_reading(bot):
    assert "达标" not in last_reply(bot, "血糖8", "苹果能吃吗", "我的目标是每天饭后走15分钟")


def test_basal_insulin_that_is_due_after_a_low_waits_for_a_call(bot):
    reply = last_reply(bot, "打甘精 昨晚半夜血糖3.6", "睡前测的4.7 甘精还没打 咋办")
    assert "打之前" in reply
    assert "不要自己停胰岛素" not in reply
