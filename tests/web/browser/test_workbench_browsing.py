"""The inbox, the rulebook, the labelling page and a patient's conversations, as a clinician."""

import json
import re
import secrets

import pytest
from playwright.sync_api import expect

from kgbot.records.access.accounts import add_account
from kgbot.records.database import open_database
from tests.support.web import PASSWORD

DESKTOP = {"width": 1366, "height": 900}
SELECT = """(words, [start, end]) => {
    const text = words.firstChild;
    getSelection().setBaseAndExtent(text, start, text, end);
    words.dispatchEvent(new MouseEvent("mouseup", {bubbles: true}));
}"""


@pytest.fixture
def call(page):
    """Call the API in the page's session."""

    def send(method, path, body):
        headers = {"X-CSRF-Token": page.request.get("/api/me").json()["csrf_token"]}
        response = page.request.fetch(path, method=method, data=body, headers=headers)
        assert response.ok
        return response.json()

    return send


@pytest.fixture
def after(page, call, live_server, signed_up):
    """A patient says these things, and then a clinician logs in."""

    def hand_over(*texts):
        conversation, name = secrets.token_hex(8), f"医生{secrets.token_hex(4)}"
        for text in texts:
            call("POST", "/api/messages", {"text": text, "conversation": conversation})
        engine = open_database(live_server.db)
        with engine.begin() as db:
            add_account(db, name, PASSWORD, "clinician")
        engine.dispose()
        call("POST", "/api/login", {"name": name, "password": PASSWORD})
        page.set_viewport_size(DESKTOP)

    return hand_over


def press(scope, name):
    scope.get_by_role("button", name=name).first.click()


def test_the_inbox_leads_to_conversations_and_to_a_filled_in_form(page, after, signed_up):
    question = "能吃嘉宝果吗<i>"
    after(question, question, "我爸叫不醒了")
    page.goto("/workbench")
    page.locator("#dangers button").first.click()
    expect(page.get_by_role("dialog")).to_contain_text(signed_up)
    expect(page.locator(".why")).to_contain_text("叫不醒")
    page.get_by_role("link", name="看档案").click()
    page.get_by_role("link", name="对话记录").click()
    page.locator("summary", has_text=question).click()
    expect(page.locator(".reply")).to_have_count(3)
    press(page, "接诊时可以考虑什么")
    expect(page.get_by_text("说的是患者的爸爸")).to_be_visible()

    page.goto("/workbench")
    group = page.locator(".miss", has_text=question)
    expect(group.locator("mark").first).to_have_text("嘉宝果")
    press(group, "忽略这一组")
    expect(group).to_have_count(0)
    press(page, "已忽略")
    press(group, "放回待处理")
    expect(group).to_have_count(0)
    press(page, "待处理")
    press(group, "加食物")
    expect(page.get_by_role("textbox", name="名称", exact=True)).to_have_value("嘉宝果")
    page.goto("/workbench")
    press(group, "写回答")
    expect(page.get_by_label("患者会怎么问")).to_have_value(question)


def test_a_search_leads_through_the_graph_to_a_rule_to_review(page, after):
    after()
    page.goto("/workbench/rules")
    expect(page.locator(".figures")).to_be_visible()
    page.get_by_role("searchbox").fill("格华止")
    press(page, "搜索")
    expect(page.locator("#count")).to_contain_text("格华止")
    page.locator("#rules a").first.click()
    press(page, "图谱和界值")
    press(page, "的图谱")
    page.locator(".graph").get_by_role("link", name="腹泻").click()
    expect(page.locator("#detail h2")).to_have_text("腹泻")
    assert page.url.endswith("/workbench/rules")
    page.go_back()
    expect(page.locator("#detail h2")).to_have_text("二甲双胍")
    page.locator("#detail li > a").first.click()
    press(page, "标为已审核")
    expect(page.locator("#bench-status")).to_contain_text("未发布")
    page.reload()
    expect(page.locator("#detail header")).to_contain_text("已审核，待发布")


def test_a_card_is_found_by_a_wording_read_reworded_and_tried(page, after):
    after()
    page.goto("/workbench/rules")
    expect(page.locator(".figures")).to_be_visible()
    page.get_by_role("searchbox").fill("能除根断根吗")
    press(page, "搜索")
    expect(page.locator("#count")).to_contain_text("能除根断根吗")
    page.locator("#rules a", has_text="糖尿病能不能治好").click()
    for words in ("患者的问法", "能除根断根吗", "看着像，但不回答", "妊娠糖尿病"):
        expect(page.locator("#detail")).to_contain_text(words)
    press(page, "改回复")
    form = page.get_by_role("dialog", name="改回复")
    form.locator("[name=verdict]").fill("还不能根治。")
    form.locator("[name^='0.']").first.fill("产后再查一次。")
    press(form, "存入草稿")
    expect(page.get_by_label("文件内容")).to_have_value(re.compile("产后再查"), timeout=120_000)
    page.goto("/workbench/try")
    page.locator("#say [name=text]").fill("糖尿病能除根断根吗")
    page.keyboard.press("Enter")
    expect(page.locator(".reply").last).to_contain_text("还不能根治。", timeout=120_000)


def test_a_clinician_sees_the_whole_record_behind_a_reply(page, after):
    after()
    page.goto("/workbench/try")
    page.locator("#say [name=text]").fill("我有痛风，能吃生蚝吗")
    page.keyboard.press("Enter")
    reply = page.locator(".reply").first
    press(reply, "为什么")
    expect(reply.locator(".checks").first).to_contain_text("生蚝的嘌呤等级是 3")
    expect(reply.locator(".path").first).to_contain_text("生蚝 属于 → 贝类")
    expect(reply.get_by_text("food.avoid.purine")).to_be_hidden()
    reply.get_by_text("技术细节").first.click()
    expect(reply.get_by_text("food.avoid.purine")).to_be_visible()


def test_selected_words_become_a_slot_and_a_colleagues_save_is_shown(
    page, after, call, expect_refusal
):
    after("😀我想学柔力球")
    page.goto("/workbench/label")
    page.locator("#dialogues button").first.click()
    card = page.locator(".utterance").first
    expect(card).to_be_visible()
    while card.locator(".acts > li").count():
        card.locator(".acts > li > .remove").first.click()
    card.locator(".words").evaluate(SELECT, [5, 8])  # in UTF-16
    card.get_by_label("槽位", exact=True).select_option("运动.运动名")
    press(card, "添加")
    expect(card.locator("mark")).to_have_text("柔力球")

    theirs = {"acts": [{"act": "Chitchat", "slots": []}], "revision": 0}
    call("PUT", f"/api/workbench/turns/{page.url.split('=')[1]}/labels/patient", theirs)
    press(card, "保存更正")
    expect(card.get_by_role("alert")).to_contain_text("寒暄")
    expect_refusal(409)
    press(card, "保存更正")
    expect(card).to_contain_text("已更正")
    with page.expect_download() as download:
        page.get_by_role("link", name="导出标注过的对话").click()
    (act,) = json.loads(download.value.path().read_bytes())[-1]["utterances"][0]["annotation"]
    assert [(slot["value"], slot["pos"]) for slot in act["slot_values"]] == [("柔力球", "4-7")]
