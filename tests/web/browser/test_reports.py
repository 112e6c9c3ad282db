import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from kgbot.records.health.entries import local_zone
from tests.support.sensor import sensor_readings

pytestmark = pytest.mark.usefixtures("long_profile")

MEALS = {"空腹": 7, "早餐后": 9, "午餐前": 11, "午餐后": 14, "晚餐前": 18, "晚餐后": 20, "睡前": 22}


def days_ago(days):
    return datetime.now(local_zone()).replace(hour=0, minute=0) - timedelta(days=days)


def store(page, heading, rows):
    content = "\n".join([heading, *(f"{time:%Y-%m-%d %H:%M},{rest}" for time, rest in rows)])
    token = page.request.get("/api/me").json()["csrf_token"]
    sent = page.request.post("/api/record/import", data=content, headers={"X-CSRF-Token": token})
    assert sent.ok, sent.text()


def sheets(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))


@pytest.fixture
def long_profile(signed_up, say):
    say("我是2型糖尿病，有高血压、痛风、冠心病和肾病，今年67岁，体重70公斤，糖化7.8")
    say("我在吃二甲双胍、阿卡波糖、达格列净、阿托伐他汀和缬沙坦，还在打甘精胰岛素")


def test_a_sensors_report_comes_first_and_fills_one_sheet(page):
    store(page, "时间,葡萄糖(mg/dL)", sensor_readings(days_ago(14), 14))
    page.goto("/summary#days=30")
    ranges = page.get_by_role("table", name="各范围的时间")
    expect(ranges.locator("td b")).to_have_text(["3.3%", "16.9%", "77.1%", "2.0%", "0.7%"])
    expect(ranges.get_by_role("row", name="偏低")).to_contain_text("合计 2.7%<1% 未达标")
    expect(page.locator(".figures")).to_contain_text("GMI6.8%")
    expect(page.get_by_role("img", name="全天图谱").locator(".inner-band")).to_have_count(1)
    expect(page.locator(".strips li")).to_have_count(14)
    expect(page.get_by_role("img", name="没有数据")).to_have_count(1)
    expect(page.locator("#views button")).to_have_text(["动态血糖", "摘要"])
    assert sheets(page) == 1
    page.get_by_role("button", name="7天").click()
    expect(page.locator("#sheet")).to_contain_text("数据不够")
    page.set_viewport_size({"width": 320, "height": 400})
    page.wait_for_function("() => document.documentElement.scrollWidth <= 320")


def test_a_months_finger_pricks_fill_one_sheet(page):
    rows = [
        (days_ago(day) + timedelta(hours=hour), f"{meal},{3 + (day + hour) % 11}.2")
        for day in range(1, 30)
        for meal, hour in MEALS.items()
    ]
    store(page, "时间,时段,血糖(mmol/L)", rows)
    page.goto("/summary")
    page.get_by_role("button", name="指血记录表").click()
    page.get_by_role("button", name="30天").click()
    grid = page.get_by_role("table", name="每天各时段的指血")
    expect(grid.locator(".prick")).to_have_count(len(rows))
    yesterday = grid.locator("tbody tr").nth(-3).locator("td")
    expect(yesterday.nth(0)).to_have_text("11.2↑")
    expect(yesterday.nth(6)).to_have_text("4.2↓")
    assert sheets(page) == 1
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
