"""A visitor to the demo sees both sides, and sets a patient's own targets."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.servers import running_server


@pytest.fixture(scope="module")
def live_server(bot, tmp_path_factory):
    with running_server(None, tmp_path_factory.mktemp("demo") / "log", "--demo") as server:
        yield server
        server.process.terminate()  # a kill would leave its folder
        server.process.wait()


def enter(page, who, start):
    page.get_by_role("button", name=f"以{who}身份进入").click()
    page.wait_for_url(f"**{start}")
    expect(page.locator(".demo")).to_contain_text("虚构")


def test_one_click_shows_each_side(page, say):
    assert "000-00000000" in say("我要找医生").inner_text()
    enter(page, "患者", "/diary")
    expect(page.locator("main")).to_contain_text("示例医生于")
    page.goto("/summary")
    expect(page.locator("#sheet")).to_contain_text("动态血糖报告")
    expect(page.locator("#sheet")).to_contain_text("下次复诊")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1
    enter(page, "医生", "/attention")
    for words in ("示例患者乙", "反复低血糖", "空腹持续偏高", "没有消息"):
        expect(page.locator("main")).to_contain_text(words)
    shelves = {"waiting": "示例患者乙", "answered": "示例患者甲"}
    for shelf, name in shelves.items():
        assert name in page.request.get(f"/api/workbench/questions?shelf={shelf}").text()


def test_a_clinician_sets_a_target_and_the_patient_is_answered_by_it(page, say, expect_refusal):
    page.goto("/")
    enter(page, "医生", "/attention")
    page.goto("/patients")
    page.get_by_role("link", name="示例患者甲").click()
    page.get_by_role("button", name="设定").click()
    page.get_by_label("餐后血糖目标上限").fill("17")
    page.get_by_role("button", name="保存").click()
    expect(page.get_by_role("dialog")).to_contain_text("只能定在")
    expect_refusal(400)
    page.get_by_label("餐后血糖目标上限").fill("11")
    page.get_by_label("糖化目标上限").fill("")
    page.get_by_role("button", name="保存").click()
    expect(page.locator("#targets")).to_contain_text("餐后血糖目标上限 11")
    expect(page.locator("#targets")).not_to_contain_text("糖化")

    enter(page, "患者", "/diary")
    page.goto("/profile")
    expect(page.locator("#targets")).to_contain_text("餐后血糖目标上限 11")
    expect(page.locator("#targets button")).to_have_count(0)
    page.goto("/#new")
    reply = say("餐后10.6")
    expect(reply).to_contain_text("达标")
    reply.get_by_role("button", name="为什么").click()
    expect(page.locator(".why")).to_contain_text("示例医生于")
