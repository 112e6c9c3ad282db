"""The forms find what a clinician means, and keep what was typed through a lapsed login."""

import pytest
from playwright.sync_api import expect

from tests.support.desks import SLOW
from tests.support.web import PASSWORD

RULE, QUESTION, TYPED = "去哪里买药", "达格列净药店能买到吗", "本院药房有售。"
OWN = """\
concepts:
  本院营养馒头: {is: 馒头, source: local}
cards:
  - {id: my.lunch, question: 食堂几点卖地瓜, say: 十一点开始。, source: local}
"""


@pytest.fixture
def live_server(bench_server):
    return bench_server


@pytest.fixture
def lapse(bench):
    """End the logins of the clinician at `desk`."""
    return lambda: bench.client.delete("/api/me/sessions").raise_for_status()


def typed_form(desk):
    """Typed into before it has loaded, a form fetches its rule twice, and may meet the lapse."""
    form = desk.form("改回复")
    rule = form.locator("[name=rule]")
    offered = desk.page.locator(f"#{rule.get_attribute('list')} option").first
    expect(offered).to_be_attached(timeout=SLOW)
    rule.fill(RULE)
    form.locator("[name=verdict]").fill(TYPED)
    return form


def log_in_again(page):
    dialog = page.get_by_role("dialog", name="登录已经过期")
    dialog.get_by_label("密码").fill(PASSWORD)
    dialog.get_by_role("button", name="登录").click()
    expect(dialog).to_be_hidden()


def test_words_for_the_clinics_own_card_or_concept_go_to_it(desk, bench):
    bench.write("rules/own.yaml", OWN)
    form = desk.form("加叫法", words="啥时候有烤苕卖", meaning="地瓜")
    expect(form.locator(".about")).to_contain_text("指的是哪一个")
    form.get_by_role("button", name="食堂几点卖地瓜").click()
    expect(form.locator(".about")).to_contain_text("这是一张问答卡")
    desk.store(form)
    form = desk.form("加叫法", words="糖友包", meaning="馒头")
    form.get_by_role("button", name="本院营养馒头").click()
    desk.store(form)
    assert "本院营养馒头" in bench.text("lexicons/糖友包.yaml")
    trial = bench.call("POST", "/trial", {"messages": ["啥时候有烤苕卖"]}).json()
    assert trial["draft"]["turn"]["reply"] == "十一点开始。"


def test_a_form_and_the_editor_go_on_after_the_password(desk, lapse, bench, expect_refusal):
    page, form = desk.page, typed_form(desk)
    lapse()
    desk.submit(form)
    log_in_again(page)
    desk.see_stored()
    expect_refusal(401)
    expect(page.locator("#verdict")).to_contain_text("错误", timeout=SLOW)

    editor = page.get_by_label("文件内容")
    editor.fill(editor.input_value() + "# 药房说的\n")
    desk.log_in("另一位医生")  # as in another tab of a shared computer
    page.keyboard.press("Control+s")
    log_in_again(page)
    expect(page.locator("#saved")).to_have_text("已存入草稿")
    expect_refusal(403)
    bench.client.enter("医生").raise_for_status()
    assert all(text in bench.text("rules/replies/drug.buy.yaml") for text in (TYPED, "药房说的"))


def test_typed_text_comes_back_for_its_author_only(desk, lapse, expect_refusal):
    page = desk.page
    typed_form(desk)
    lapse()
    page.reload()
    expect_refusal(401)
    desk.log_in("另一位医生")
    form = desk.form("改回复")
    expect(form.locator("[name=rule]")).to_have_value("")
    form.locator("[name=rule]").fill(RULE)
    expect(form.get_by_label("结论")).to_contain_text("处方药")
    expect(form.get_by_label("结论")).not_to_have_value(TYPED)

    page.context.clear_cookies()
    page.reload()
    expect_refusal(401)
    page.locator("#main").get_by_role("link", name="登录").click()
    page.get_by_label("用户名").fill("医生")
    page.get_by_label("密码", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="登录").click()
    expect(form.get_by_label("结论")).to_have_value(TYPED)


def test_a_rule_is_found_by_its_title_and_from_why(desk):
    page = desk.page
    expect(desk.form("停用规则", rule=RULE).locator(".about")).to_contain_text("处方药")
    page.goto("/workbench/try")
    page.get_by_label("患者的话").fill("你好")
    page.keyboard.press("Enter")
    page.get_by_text("某条规则为什么没用上").click()
    page.get_by_label("哪条规则").fill(RULE)
    page.get_by_role("button", name="查原因").click()
    expect(page.locator(".trial .halves .notice").first).to_contain_text("没有用上")

    page.goto("/")
    page.get_by_label("您的问题").fill(QUESTION)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="为什么").click()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="在规则库里打开").click()
    expect(opened.value.locator("#detail h2")).to_have_text(RULE)


def test_a_patients_why_has_no_link_to_the_workbench(say):
    reply = say(QUESTION)
    reply.get_by_role("button", name="为什么").click()
    expect(reply.locator(".why")).to_contain_text(RULE)
    expect(reply.get_by_role("link")).to_have_count(0)
