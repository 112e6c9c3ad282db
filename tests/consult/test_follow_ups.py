"""A follow-up is answered for what it asks, with what was told before."""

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
