"""From a question that kgbot cannot answer, to a person's reply, to a card for the next patient."""

import pytest
from playwright.sync_api import expect

from tests.support.desks import SLOW
from tests.support.web import PASSWORD

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

QUESTION, IN_OTHER_WORDS = "医院的班车几点发车", "请问班车早上什么时候发车呀"
ANSWER = "班车每天早上七点从东门发车。"
PERSONAL = "<img src=x onerror=alert(1)>王阿姨，"


@pytest.fixture
def live_server(bench_server):
    return bench_server


def leave(page, reply, text=None):
    reply.get_by_role("button", name="给医护人员留言").click()
    dialog = page.get_by_role("dialog", name="给医护人员留言")
    expect(dialog.get_by_label("要问的事")).to_have_value(QUESTION)
    if text:
        dialog.get_by_label("要问的事").fill(text)
    dialog.get_by_role("button", name="留言").click()
    expect(page.locator(".question")).to_contain_text("还没有回复")


def open_question(desk):
    desk.page.goto("/workbench/questions")
    desk.page.locator("#questions").get_by_role("button", name=QUESTION).click()
    expect(desk.page.locator("#asked")).to_contain_text(QUESTION)


def answer(desk, text):
    desk.page.locator("#answer textarea").fill(text)
    desk.page.get_by_role("button", name="发给患者").click()
    return desk.page.locator("#answer .notice")


def test_a_question_is_answered_by_a_person_and_then_by_a_card(
    page, signed_up, say, desk, open_page
):
    say("我在吃二甲双胍，我妈有肾病")
    expect(say(QUESTION)).not_to_contain_text(ANSWER)
    leave(page, say("我要找医生"))
    page.get_by_role("button", name="新对话").click()

    me, doctor = (one.request.get("/api/me").json() for one in (page, desk.page))
    token, target = {"X-CSRF-Token": doctor["csrf_token"]}, {"糖化目标上限": 7.5}
    desk.page.request.patch(f"/api/targets?patient={me['patient']}", data=target, headers=token)
    open_question(desk)
    expect(desk.page.locator("#record")).to_contain_text("糖化目标上限 7.5")
    expect(desk.page.locator(".masthead .count")).to_have_text("1")
    expect(desk.page.locator("#talk")).to_contain_text("我要找医生")
    expect(desk.page.locator("#record")).to_contain_text("二甲双胍")
    expect(desk.page.locator("#record")).to_contain_text("家人：妈妈")
    expect(answer(desk, PERSONAL + ANSWER)).to_contain_text("已发给")

    page.goto("/profile")
    expect(page.locator(".masthead .count")).to_have_text("1")
    page.goto("/#new")
    expect(page.get_by_role("button", name="医护人员回复了您之前的留言")).to_be_visible()
    page.get_by_role("button", name="以前的对话").click()
    page.get_by_role("button", name="有新回复").click()
    expect(page.locator(".from-person h3")).to_contain_text("医生 的回复")
    expect(page.locator(".from-person .words")).to_have_text(PERSONAL + ANSWER)
    expect(page.locator(".masthead .count")).to_be_hidden()

    desk.page.get_by_role("button", name="做成问答").click()
    form = desk.page.get_by_role("dialog", name="加一条问答")
    expect(form.locator("[name=answer]")).to_have_value(PERSONAL + ANSWER, timeout=SLOW)
    expect(form.get_by_text("请删掉姓名、电话")).to_be_visible()
    form.locator("[name=answer]").fill(ANSWER)
    expect(form.locator("#card-reached")).to_contain_text(QUESTION, timeout=SLOW)
    desk.store(form)
    desk.store(desk.form("联系方式", contact="护士站 0101", hours="每天上午"))
    desk.publish()

    second = open_page()
    assert second.request.post("/api/register", data={"name": "乙", "password": PASSWORD}).ok
    second.goto("/")
    second.get_by_label("您的问题").fill(IN_OTHER_WORDS)
    second.keyboard.press("Enter")
    expect(second.locator(".reply-body")).to_have_text(ANSWER)
    second.get_by_role("button", name="没帮到我").click()
    expect(second.locator(".handover")).to_contain_text("护士站 0101。时间：每天上午")


def test_a_danger_in_a_left_question_is_answered_at_once(page, signed_up, say):
    say(QUESTION)
    leave(page, say("转人工"), "我爸叫不醒了怎么办")
    expect(page.get_by_role("link", name="拨打 120")).to_be_in_viewport()
    expect(page.locator(".question")).to_contain_text("不能等回复")
    page.get_by_role("button", name="撤回留言").click()
    expect(page.locator(".question")).to_have_count(0)


def test_a_double_click_on_a_dialog_presses_nothing_under_it(page, signed_up, say):
    say(QUESTION)
    say("转人工").get_by_role("button", name="给医护人员留言").click()
    page.locator("#leave .primary").click()
    expect(page.locator(".question")).to_be_visible()
    page.get_by_role("button", name="新对话").dispatch_event("click", {"detail": 2})
    page.get_by_role("button", name="撤回留言").click()
    expect(page.locator(".question")).to_have_count(0)
    expect(page.locator(".reply")).to_have_count(2)


def test_a_guest_is_told_to_log_in(say):
    reply = say("有真人吗")
    expect(reply.get_by_role("link", name="登录")).to_be_visible()
    expect(reply.get_by_role("button", name="给医护人员留言")).to_have_count(0)


def test_the_slower_clinician_sees_the_others_reply_and_keeps_their_own(
    page, signed_up, say, desk, other_desk, expect_refusal
):
    say(QUESTION)
    leave(page, say("没帮到我"))
    for one in (desk, other_desk):
        open_question(one)
    expect(answer(desk, ANSWER)).to_contain_text("已发给")
    expect(answer(other_desk, "周日没有车。")).to_contain_text("医生刚刚回复了")
    expect_refusal(409)
    expect(other_desk.page.locator("#asked")).to_contain_text(ANSWER)
    other_desk.page.get_by_role("button", name="发给患者").click()
    expect(other_desk.page.locator("#asked .from-person")).to_have_count(2)
