import re

from playwright.sync_api import expect


def test_an_example_is_answered_and_survives_a_reload(page):
    page.goto("/")
    expect(page.get_by_role("contentinfo")).to_contain_text("不是医生")
    page.get_by_role("button", name="能吃西瓜吗").click()
    expect(page.locator(".reply")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("西瓜")
    page.get_by_role("button", name="没帮到我").click()
    expect(page.get_by_role("button", name="已反馈")).to_be_visible()
    page.reload()
    expect(page.locator(".reply")).to_contain_text("西瓜")
    expect(page.get_by_role("button", name="已反馈")).to_be_visible()


def test_a_new_conversation_stays_new_and_the_old_one_can_be_reopened(page, say):
    say("能吃西瓜吗")
    page.get_by_role("button", name="新对话").click()
    page.reload()
    expect(page.locator("#welcome")).to_be_visible()
    page.get_by_role("button", name="以前的对话").click()
    page.get_by_role("dialog").get_by_text("能吃西瓜吗").click()
    expect(page.locator(".reply")).to_contain_text("西瓜")


def test_a_question_is_answered_with_a_tap(page, say):
    say("血糖8.5高吗")
    page.get_by_role("button", name="空腹", exact=True).click()
    expect(page.locator(".reply").nth(1)).to_contain_text("偏高")
    expect(page.get_by_role("button", name="空腹", exact=True)).to_have_count(0)


def test_why_marks_the_patients_words_and_shows_the_grounds(say):
    reply = say("😀𠮷<b>我有痛风</b>，能吃生蚝吗")
    reply.get_by_role("button", name="为什么").click()
    expect(reply.locator("blockquote")).to_have_text("😀𠮷<b>我有痛风</b>，能吃生蚝吗")
    expect(reply.locator("mark")).to_have_text(["痛风", "生蚝"])
    expect(reply.locator(".asks")).to_contain_text("能吃生蚝吗")
    expect(reply.locator(".checks").first).to_contain_text("痛风")
    expect(reply.locator(".sources li").first).to_contain_text("食养指南（2024年版）》 未核对原文")
    expect(reply.get_by_text("未经医生审核", exact=True).first).to_be_visible()
    assert not re.search("food.avoid|yaml|嘌呤等级|属于", reply.locator(".why").text_content())


def test_why_gives_a_readings_limits_and_no_labels(say):
    reply = say("我有糖尿病，空腹血糖7.8高吗")
    reply.get_by_role("button", name="为什么").click()
    expect(reply.locator(".limits").first).to_contain_text("成人空腹目标上限 7 mmol/L")
    assert not re.search("读数是时点|是否正常|reading", reply.locator(".why").text_content())


def test_none_of_the_offered_questions_can_be_chosen(page, say, vague):
    choices = say(vague).locator(".choices button")
    expect(choices.last).to_have_text("都不是")
    offered = choices.all_inner_texts()[:-1]
    choices.last.click()
    reply = page.locator(".reply").nth(1)
    expect(reply).to_be_visible()
    assert offered
    assert not any(question in reply.inner_text() for question in offered)


def test_an_offered_question_is_answered_with_a_tap(page, say, vague):
    choice = say(vague).locator(".choices button").first
    question = choice.inner_text()
    choice.click()
    reply = page.locator(".reply").nth(1)
    reply.get_by_role("button", name="为什么").click()
    expect(reply.locator(".asks")).to_contain_text(f"我回答的是“{question}”")


def test_why_does_not_mark_an_earlier_messages_offsets(say):
    say("我有痛风")
    reply = say("请问一下能吃生蚝吗")
    reply.get_by_role("button", name="为什么").click()
    expect(reply.locator("mark")).to_have_text(["生蚝"])
    expect(reply.locator(".facts")).to_contain_text("痛风（之前说的）")


def test_an_emergency_offers_the_call_and_a_way_to_withdraw_it(page, say):
    say("二甲双胍有什么副作用")
    expect(page.get_by_role("group", name="您可能还想问")).to_be_visible()
    reply = say("我妈叫不醒了")
    expect(reply.get_by_role("heading")).to_contain_text("情况紧急")
    call = reply.get_by_role("link", name="拨打 120")
    expect(call).to_have_attribute("href", "tel:120")
    expect(call).to_be_in_viewport(ratio=1)
    expect(reply).to_be_focused()
    expect(page.locator(".chip:visible")).to_have_text(
        ["已经打了120", "救护车到了", "说错了，没有这回事"]
    )
    page.get_by_role("button", name="说错了，没有这回事").click()
    expect(page.locator("#exchanges").get_by_text("那句不算了")).to_be_visible()
    expect(say("苹果能吃吗").get_by_role("link", name="拨打 120")).to_have_count(0)


def test_first_aid_is_urgent_but_no_emergency(say):
    reply = say("刚测血糖3.2")
    expect(reply.get_by_role("heading")).to_have_text("请现在就处理")
    expect(reply.get_by_role("link", name="拨打 120")).to_have_count(0)


def test_enter_that_picks_a_character_does_not_send(page):
    page.goto("/")
    box = page.get_by_label("您的问题")
    box.fill("xuetang")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(box).to_have_value("xuetang")
    expect(page.locator(".said")).to_have_count(0)


def test_an_unsaved_reply_says_so(page, say):
    def unsaved(route):
        exchange = route.fetch().json() | {"saved": False, "number": None}
        exchange["turn"]["reply"] += "\n这条没有保存。"
        route.fulfill(json=exchange)

    page.route("**/api/messages", unsaved)
    reply = say("我妈叫不醒了")
    expect(reply.locator(".notice")).to_have_text("这条没有保存。")
    expect(reply.get_by_role("link", name="拨打 120")).to_be_visible()


def test_an_emergency_is_answered_after_the_login_has_gone(page, signed_up, say, expect_refusal):
    say("能吃西瓜吗")
    page.context.clear_cookies(name="kgbot_session")
    expect(say("我妈叫不醒了")).to_contain_text("情况紧急")
    expect(page.locator("#page-notice")).to_contain_text("已经退出登录")
    expect_refusal(404)


def test_an_open_emergency_outlasts_the_login(page, signed_up, say, expect_refusal):
    say("胸口疼，出冷汗")
    page.context.clear_cookies(name="kgbot_session")
    expect(say("能去跑步吗")).to_contain_text("情况紧急")
    expect_refusal(404)


def test_why_quotes_the_patient_where_a_name_is_only_for_authors(say):
    reply = say("谢谢")
    reply.get_by_role("button", name="为什么").click()
    expect(reply.locator(".checks").first).to_have_text("说到“谢谢”")


def test_why_names_the_wording_by_which_a_card_was_found(say):
    reply = say("请问人造胰腺的原理是啥")
    reply.get_by_role("button", name="为什么").click()
    expect(reply.locator(".asks p")).to_have_text(
        "它最像“人造胰腺的原理”，我回答的是“人工胰腺是什么”。"
    )
    assert not re.search("lore|话题", reply.text_content())
