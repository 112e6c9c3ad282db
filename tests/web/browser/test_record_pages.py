import math
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from kgbot.records.health.entries import local_zone

pytestmark = pytest.mark.usefixtures("signed_up")

HEADER = "时间,时段,血糖(mmol/L)"


def ago(**span):
    midnight = datetime.now(local_zone()).replace(hour=0, minute=0)
    return f"{midnight - timedelta(**span):%Y-%m-%d %H:%M}"


def choose(page, *lines):
    file = {"name": "血糖.csv", "mimeType": "text/csv", "buffer": "\n".join(lines).encode()}
    page.goto("/diary")
    expect(page.locator("#dates")).not_to_be_empty()
    page.get_by_label("选择文件导入").set_input_files(file)
    return page.locator("#import .notice")


def upload(page, *lines):
    notice = choose(page, *lines)
    page.get_by_role("button", name="确认导入").click()
    expect(notice).to_contain_text("导入了")
    return notice


def test_a_corrected_profile_changes_the_answer(page, say):
    say("我有痛风，今年67岁")
    say("我妈在吃阿卡波糖")
    page.goto("/profile")
    own, relative = page.locator("#people > section").first, page.locator(".relative")
    expect(relative).to_contain_text("阿卡波糖")
    expect(own).not_to_contain_text("阿卡波糖")
    page.get_by_role("button", name="修改年龄").click()
    page.get_by_label("数值").fill("76")
    page.get_by_role("button", name="保存").click()
    expect(own).to_contain_text("76 岁")
    page.get_by_role("button", name="删除痛风").click()
    page.get_by_role("dialog").get_by_role("button", name="删除").click()
    expect(page.get_by_role("button", name="删除痛风")).to_have_count(0)
    page.goto("/#new")
    expect(say("能吃生蚝吗")).not_to_contain_text("最好不吃")


def test_an_added_item_is_used_and_explained(page, say):
    page.goto("/profile")
    page.get_by_role("button", name="添加").click()
    page.locator("[name=name]").fill("痛")
    page.get_by_role("button", name="痛风", exact=True).click()
    page.get_by_role("button", name="保存").click()
    expect(page.get_by_role("button", name="修改痛风")).to_be_visible()
    reply = say("能吃生蚝吗")
    reply.get_by_role("button", name="为什么").click()
    expect(reply.locator(".facts")).to_contain_text("痛风（来自档案）")


def test_a_low_in_the_form_gets_first_aid_and_can_be_deleted(page):
    page.goto("/diary")
    page.locator("[name=value]").fill("3.1")
    page.locator("[name=meal]").select_option("空腹")
    page.get_by_role("button", name="记下").click()
    expect(page.get_by_role("heading", name="请现在就处理")).to_be_in_viewport()
    expect(page.locator("#advice")).to_contain_text("15 克")
    expect(page.locator("#lows")).to_contain_text("3.1")
    page.locator("#entries").get_by_role("button", name="删除").click()
    page.get_by_role("dialog").get_by_role("button", name="删除").click()
    expect(page.locator("#overview")).to_contain_text("还没有血糖记录")


def test_a_low_gets_first_aid_after_the_login_has_gone(page, expect_refusal):
    page.goto("/diary")
    expect(page.locator("#overview")).to_contain_text("还没有血糖记录")
    page.context.clear_cookies(name="kgbot_session")
    page.get_by_text("换单位").click()
    page.get_by_label("仪器的单位").select_option("mg/dL")
    page.locator("[name=value]").fill("45")
    page.get_by_role("button", name="记下").click()
    expect(page.locator("#advice")).to_contain_text("15 克")
    expect(page.locator("#entry .notice")).to_contain_text("没有保存")
    expect_refusal(401)


def test_an_import_names_unread_rows_and_is_charted(page):
    values = [6.0, 3.2, "坏了", 8.4, 12.5]
    rows = [f"{ago(days=5 - n, hours=-7)},空腹,{value}" for n, value in enumerate(values)]
    expect(upload(page, HEADER, *rows)).to_contain_text("4 条")
    expect(page.locator(".unread li")).to_contain_text(["第 4 行"])
    expect(page.locator(".figures")).to_contain_text("50%")
    chart = page.get_by_role("img", name="血糖图")
    tones = ["point good", "point low", "point high", "point high"]
    expect(chart.locator(".point")).to_have_class(tones)
    page.get_by_label("图上显示").select_option("空腹")
    expect(chart.locator(".limit-label")).to_have_text(["4.4", "7.0"])
    page.get_by_text("用表格看这张图").click()
    cells = page.get_by_role("table", name="图上的数值").locator("td:last-child")
    expect(cells).to_have_text(["6.0", "3.2", "8.4", "12.5"])
    for label, content in {"CSV": "12.5", "FHIR": "Observation"}.items():
        with page.expect_download() as download:
            page.get_by_role("link", name=label).click()
        assert content in download.value.path().read_text(encoding="utf-8")


def test_an_ambiguous_date_is_asked_about(page, expect_refusal):
    choose(page, HEADER, "01/02/2024 07:00,空腹,6.1")
    page.get_by_role("button", name="日/月/年").click()
    page.get_by_role("button", name="确认导入").click()
    expect(page.locator("#entries")).to_contain_text("2024年2月1日 07:00")
    expect_refusal(422)


def test_an_import_is_previewed_with_other_columns_and_withdrawn_later(page, expect_refusal):
    notice = choose(page, "日期,血糖,复核", "2024-03-14,36,38", "2024-03-15,6.1,40")
    expect(notice).to_contain_text("还没有导入")
    page.get_by_text("改列或单位").click()
    page.get_by_label("复核").select_option("血糖")
    expect(notice).to_contain_text("将导入 4 条")
    page.get_by_label("血糖 36").select_option("都不是")
    expect(notice).to_contain_text("分不清是 mmol/L")
    page.get_by_role("button", name="mg/dL").click()
    values = page.get_by_role("table", name="读到的记录").locator("td:last-child")
    expect(values).to_have_text(["2.11", "2.22"])
    assert page.request.get("/api/diary").json()["total"] == 0
    page.get_by_role("button", name="确认导入").click()
    expect(page.locator("#entries li")).to_have_count(2)

    page.reload()
    page.get_by_role("button", name="撤回 血糖.csv").click()
    page.get_by_role("dialog").get_by_role("button", name="撤回").click()
    expect(notice).to_contain_text("删除了 2 条")
    expect(page.locator("#imports")).to_be_hidden()
    assert page.request.get("/api/diary").json()["total"] == 0
    expect_refusal(422)


def test_a_year_of_sensor_readings_keeps_its_one_low_in_sight(page):
    values = [2.8 if hour == 4000 else 7 + 2 * math.sin(hour) for hour in range(360 * 24)]
    rows = [f"{ago(hours=hour)},,{value:.1f}" for hour, value in enumerate(values)]
    upload(page, HEADER, *rows)
    expect(page.get_by_role("button", name="一年")).to_have_attribute("aria-pressed", "true")
    chart = page.get_by_role("img", name="血糖图")
    expect(chart.locator(".point")).to_have_class(["point low"])
    expect(chart.locator(".trace")).to_have_count(1)
    expect(page.locator(".share.low")).to_contain_text("<1%")


def test_a_full_summary_prints_on_one_page(page, say):
    say("我是2型糖尿病，有高血压、痛风、冠心病和肾病，今年67岁，体重70公斤，糖化7.8")
    say("我在吃二甲双胍、阿卡波糖、达格列净、阿托伐他汀和缬沙坦，还在打甘精胰岛素")
    meals = ["", *page.request.get("/api/diary").json()["meals"]]
    rows = [
        f"{ago(days=day, hours=-13, minutes=-20 * n)},{meal},{3 + (day + n) % 11},导入"
        for day in range(1, 14)
        for n, meal in enumerate(meals)
    ]
    expect(upload(page, f"{HEADER},来源", *rows)).to_contain_text(f"{len(rows)} 条")
    page.get_by_role("link", name="就诊摘要").click()
    expect(page.locator("#sheet")).to_contain_text("甘精胰岛素")
    expect(page.get_by_role("img", name="血糖图")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1


def test_no_page_scrolls_sideways_on_a_narrow_screen(page, say):
    page.set_viewport_size({"width": 320, "height": 400})
    say("我在吃二甲双胍，空腹血糖6.1，能吃生蚝吗").get_by_role("button", name="为什么").click()
    ready = {"/profile": ".items", "/diary": ".point", "/summary": ".point", "/account": "#erase"}
    assert page.evaluate("thread.scrollWidth") <= 320
    for path, content in ready.items():
        page.goto(path)
        expect(page.locator(content).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, path


def test_a_relatives_file_is_asked_about_and_then_shown_without_made_up_hours(page, expect_refusal):
    notice = choose(page, "妈妈的血糖", "日期,空腹", f"{ago(days=2)[:10]},6.4")
    expect(notice).to_contain_text("是谁的血糖")
    expect_refusal(422)
    page.get_by_role("button", name="妈妈的", exact=True).click()
    page.get_by_role("button", name="确认导入").click()
    expect(page.get_by_label("谁的血糖")).to_have_value("妈妈")
    expect(page.locator("#entries")).to_contain_text("日 · 空腹")
