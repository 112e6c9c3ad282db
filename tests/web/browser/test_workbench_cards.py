"""The card form with its preview, and mending questions from the inbox, on either database."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.desks import SLOW

SAME, NEAR = "请问班车几点发车呀<i>", "班车在哪里上车"
BUS = {"question": "班车几点发车", "answer": "早上七点从东门发车。"}
LOOP, CLOSED, ODD = "lore.closed_loop", "人工胰腺是什么", "啥叫赛博胰子"


@pytest.fixture
def live_server(bench_server):
    return bench_server


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click(timeout=SLOW)


def group_of(page, text):
    return page.locator(".miss").filter(has=page.get_by_role("heading", name=text))


def test_a_group_is_headed_by_what_patients_said(desk, guest):
    texts = ["能吃嘉宝果吗", BUS["question"], "二甲双胍什么时候吃"]
    guest.say(texts[0], texts[0], "请问嘉宝果可以吃吗？", texts[1], texts[1])
    answered = guest.say(texts[2])
    path = f"/api/conversations/{answered['conversation']}/turns/1/feedback"
    guest.put(path, json={"helped": False}).raise_for_status()
    desk.page.goto("/workbench")
    expect(desk.page.locator("#groups").get_by_role("heading")).to_have_text(texts)
    expect(desk.page.locator("#groups")).not_to_contain_text(re.compile("·|何时"))


def test_the_preview_follows_the_typing_and_its_buttons_fill_the_form(desk, guest, bench):
    guest.say(SAME, NEAR)
    desk.page.goto("/workbench")
    press(group_of(desk.page, SAME).locator("li", has_text=SAME), "写回答")
    form = desk.page.get_by_role("dialog", name="加一条问答")
    reached = form.locator("#card-reached li")
    expect(reached.filter(has_text=SAME)).to_contain_text("现在答不上", timeout=SLOW)
    for name, text in (BUS | {"wordings": "班车什么时候开"}).items():
        form.locator(f"[name={name}]").fill(text)
    row, settled = form.locator(".preview li", has_text=NEAR), form.locator(".preview[aria-busy]")
    expect(settled).to_have_count(0, timeout=SLOW)
    press(row, "加为问法")
    expect(form.get_by_label("患者会怎么问")).to_have_value(f"班车什么时候开\n{NEAR}")
    expect(settled).to_have_count(0, timeout=SLOW)
    press(reached.filter(has_text=NEAR), "不该这样回答")
    expect(reached).to_have_text([re.compile(SAME)], timeout=SLOW)
    desk.store(form)
    card = bench.get("/cards", card="my.班车几点发车")
    assert (card["wordings"], card["near_misses"]) == (["班车什么时候开"], [NEAR])


def test_a_card_gets_an_urgency_a_symptom_and_a_place_after_a_danger(desk, bench, bot):
    form = desk.form("加一条问答", question="脚麻去哪个诊室", answer="请到 305 室。")
    form.get_by_text("更多").click()
    press(form, "急救")
    form.get_by_label("查名称").fill("低血糖")
    press(form.locator("#found-concepts"), "低血糖")
    expect(form.locator("[name=about]")).to_have_value("低血糖")
    form.locator("[name=about]").fill("脚麻")
    title = bot.pack.rulebook.rules["danger.hypo.treat"].title
    form.get_by_label("查规则").fill(title)
    press(form.locator("#found-rules"), title)
    expect(form.locator(".preview .notice")).to_contain_text("不能有紧急程度", timeout=SLOW)
    press(form, "一般")
    desk.page.reload()
    expect(form.locator("#card-attached")).to_contain_text(title, timeout=SLOW)
    desk.store(form)
    trial = bench.call("POST", "/trial", {"messages": ["刚测血糖3.2"]}).json()
    assert "请到 305 室。" in trial["draft"]["turn"]["reply"]

    form = desk.form("加一条问答")
    press(form, "改已有的问答")
    picker = desk.page.get_by_role("dialog", name="改哪一条问答")
    picker.get_by_label("找问答").fill("脚麻 诊室")
    picker.get_by_role("button", name="脚麻去哪个诊室").click()
    press(picker, "打开")
    form = desk.page.get_by_role("dialog", name="改问答")
    press(form, f"{title} ×")
    press(form, "几天内就医")
    desk.store(form)
    card = bench.get("/cards", card="my.脚麻去哪个诊室")
    assert (card["urgency"], card["attach_to"], len(card["about"])) == ("see_doctor", [], 1)


def test_the_form_adds_to_a_built_in_card_from_the_rulebook(desk, bench):
    desk.page.goto(f"/workbench/rules#rule={LOOP}")
    press(desk.page, "加问法")
    form = desk.page.get_by_role("dialog", name="改问答")
    expect(form.locator("[name=question]")).to_have_value(CLOSED, timeout=SLOW)
    expect(form.locator("#builtin-wordings")).to_contain_text("另有内置的")
    form.get_by_label("患者会怎么问").fill(ODD)
    desk.store(form)
    (path,) = bench.get("/draft")["changed"]
    assert all(part in bench.text(path) for part in ("amend: true", ODD))
    assert "say" not in bench.text(path)


def test_a_question_is_given_to_a_card_and_taken_back_when_that_was_wrong(desk, guest, bench):
    guest.say(ODD)
    page, group = desk.page, group_of(desk.page, ODD)
    page.goto("/workbench")
    press(group, "这和…是同一个问题")
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".card-picks button").first).to_be_visible(timeout=SLOW)
    press(dialog, "存入草稿")
    expect(dialog).to_contain_text("请先在列表里点一条")
    dialog.get_by_label("找问答").fill("人工胰腺")
    expect(dialog.locator(".card-picks button").first).to_contain_text(CLOSED)
    expect(dialog.locator(".card-picks[aria-busy]")).to_have_count(0)
    dialog.locator(".card-picks button").first.click()
    press(dialog, "存入草稿")
    expect(group).to_contain_text(f"已加为“{CLOSED}”的问法", timeout=SLOW)
    expect(page.locator("#bench-status")).to_contain_text("1 个文件")
    desk.publish()

    page.goto("/workbench")
    press(page, "已能回答 1")
    expect(group).to_contain_text(f"现在的回答：“{CLOSED}”")
    press(group, "答错了")
    press(dialog, "先不改")
    press(page, "待处理 1")
    press(group, "不该这样回答")
    press(dialog, "存入草稿")
    expect(group).to_contain_text("不该回答这句话", timeout=SLOW)
    card = bench.get("/cards", card=LOOP)
    assert (card["wordings"], card["near_misses"]) == ([], [ODD])
    desk.publish()
    page.goto("/workbench")
    expect(group.locator("footer")).to_contain_text("答错了")
    expect(group).not_to_contain_text("现在的回答", timeout=SLOW)


def test_a_wrong_answer_goes_back_from_a_conversation_and_from_the_preview(desk, patient, bench):
    texts = [f"请问{CLOSED}呀", "能吃苹果吗", "能吃西瓜吗"]
    patient.say(*texts)
    page = desk.page
    page.goto(f"/conversations?patient={patient.patient_id}")
    page.locator(".conversation summary").click()
    press(page.locator(".exchange").first, "答错了")
    press(page.get_by_role("dialog", name="已放回收件箱"), "存入草稿")
    expect(page.locator(".exchange").first).to_contain_text("已放回收件箱", timeout=SLOW)
    assert bench.get("/cards", card=LOOP)["near_misses"] == texts[:1]

    page.goto("/workbench")
    press(group_of(page, texts[0]), "看对话")
    press(page.locator(".exchange").nth(1), "答错了")
    expect(group_of(page, texts[1])).to_be_attached()

    form = desk.form("加一条问答", question="住院时能吃西瓜吗")
    row = form.locator(".preview li", has_text=texts[2])
    press(row, "答错了？")
    expect(row).to_contain_text("已放回收件箱")
    assert sorted(g["wordings"][0]["text"] for g in bench.get("/inbox")["groups"]) == sorted(texts)
