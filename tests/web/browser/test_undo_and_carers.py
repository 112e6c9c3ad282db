import pytest
from playwright.sync_api import expect

from tests.support.web import PASSWORD

pytestmark = pytest.mark.usefixtures("signed_up")


def readings(page, person="我"):
    found = page.request.get("/api/diary", params={"person": person}).json()["entries"]
    return [entry["text"] for entry in found]


def tap(place, name):
    place.get_by_role("button", name=name).click()


def enter(page, value):
    page.locator("[name=value]").fill(value)
    tap(page, "记下")
    return page.locator("#entry .notice")


def test_what_a_message_noted_is_undone_and_corrected_beneath_its_reply(page, say):
    noted = say("我有痛风，体重70公斤，刚测血糖8.2").locator(".noted")
    tap(noted, "撤销 我自己的痛风")
    expect(noted).to_contain_text("已撤销")
    tap(noted, "修改 我自己的体重")
    page.get_by_label("数值").fill("60")
    tap(page, "保存")
    expect(noted.get_by_role("button", name="撤销 我自己的体重 60")).to_be_visible()
    tap(noted, "修改 我自己的血糖")
    page.locator("[name=figure]").fill("2.8")
    page.get_by_label("给谁测的").select_option("妈妈")
    tap(page, "保存")
    expect(noted.get_by_role("heading", name="请现在就处理")).to_be_in_viewport()
    page.reload()
    expect(noted.get_by_role("button", name="恢复 我自己的痛风")).to_be_visible()
    tap(noted, "撤销 妈妈的血糖 2.8")
    expect(noted.get_by_role("button", name="恢复 妈妈的血糖")).to_be_visible()
    assert readings(page) == readings(page, "妈妈") == []


def test_a_whole_log_is_undone_with_one_tap(page, say):
    noted = say("前天空腹6.1，餐后8.2；昨天空腹6.3，餐后9.0").locator(".noted")
    expect(noted).to_contain_text("记下了 4 项")
    tap(noted, "全部撤销")
    expect(noted).to_contain_text("撤销了 4 项")
    assert readings(page) == []


def test_a_reading_told_in_chat_is_not_doubled_by_the_form_and_is_edited_in_the_diary(page, say):
    say("刚测血糖6.1")
    page.goto("/diary")
    expect(enter(page, "6.1")).to_contain_text("在对话里已经记过我自己的血糖 6.1")
    tap(page, "又测的一次")
    expect(page.locator("#entries li")).to_have_count(2)
    tap(page.locator("#entries li").first, "修改")
    page.locator("[name=figure]").fill("7.1")
    tap(page, "保存")
    expect(page.locator("#log-notice")).to_contain_text("已改为我自己的血糖 7.1")
    expect(page.locator("#entries .reading")).to_have_text(["7.1", "6.1"])


def test_a_new_carer_starts_a_parents_diary_and_stays_in_it(page, signed_up):
    whose = page.get_by_label("谁的血糖")
    page.goto("/diary")
    whose.select_option("妈妈")
    page.reload()
    expect(enter(page, "7.7")).to_contain_text("已记下妈妈的血糖 7.7")
    page.get_by_role("link", name="就诊摘要").click()
    expect(page.locator("#sheet")).to_contain_text("家人（妈妈）")
    page.go_back()
    expect(whose).to_have_value("妈妈")
    whose.select_option("我")
    expect(enter(page, "5.5")).to_contain_text("已记下我自己的血糖 5.5")
    page.go_back()
    expect(page.locator("#entries .reading")).to_have_text(["7.7"])
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    content = download.value.path().read_text(encoding="utf-8")
    assert (",7.7," in content, ",5.5," in content) == (True, False)
    assert "妈妈" in download.value.suggested_filename

    page.context.clear_cookies(name="kgbot_session")
    page.reload()
    page.locator("[name=name]").fill(signed_up)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="记下妈妈的血糖")).to_be_visible()
