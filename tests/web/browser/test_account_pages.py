import subprocess
import sys

from playwright.sync_api import expect

from kgbot.records.access.invitations import invite
from kgbot.records.database import open_database
from kgbot.records.patients import add_patient
from tests.support.web import PASSWORD


def log_in(page, name, password=PASSWORD):
    page.get_by_label("用户名").fill(name)
    page.locator("[name=password]").fill(password)
    page.get_by_role("button", name="登录").click()


def test_registering_leads_back_to_the_page_that_was_wanted(page):
    page.goto("/profile")
    page.get_by_role("link", name="去注册").click()
    page.get_by_label("用户名").fill("新来的患者")
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_label("再输一遍密码").fill("something else")
    page.get_by_role("button", name="注册").click()
    expect(page.locator("form .notice")).to_contain_text("不一样")
    page.get_by_label("再输一遍密码").fill(PASSWORD)
    page.get_by_role("button", name="注册").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("我的档案")


def test_changing_the_password_and_logging_in_again(page, signed_up, say, expect_refusal):
    say("能吃西瓜吗")
    page.get_by_role("link", name="账号").click()
    page.get_by_label("现在的密码").fill(PASSWORD)
    for field in page.get_by_label("新密码").all():
        field.fill("another passphrase")
    page.get_by_role("button", name="修改密码").click()
    expect(page.locator("#password .notice")).to_contain_text("已经修改")
    page.get_by_role("button", name="退出登录").click()
    expect(page.locator("#welcome")).to_be_visible()
    page.get_by_role("navigation").get_by_role("link", name="登录").click()
    log_in(page, signed_up)
    expect(page.locator("form .notice")).to_contain_text("不对")
    expect_refusal(401)
    log_in(page, signed_up, "another passphrase")
    expect(page.locator(".reply")).to_contain_text("西瓜")


def test_erasing_needs_confirming(page, signed_up):
    page.goto("/account")
    page.get_by_label("输入密码来确认").fill(PASSWORD)
    page.get_by_role("button", name="删除全部资料").click()
    page.get_by_role("button", name="取消").click()
    assert page.request.get("/api/me").json()["name"] == signed_up
    page.get_by_role("button", name="删除全部资料").click()
    page.get_by_role("button", name="永久删除").click()
    expect(page.locator("#page-notice")).to_contain_text("已经删除")
    login = page.request.post("/api/login", data={"name": signed_up, "password": PASSWORD})
    assert login.status == 401


def test_a_clinician_reads_a_record_and_the_patient_sees_that(page, live_server, signed_up, say):
    say("我在吃二甲双胍，刚测空腹血糖6.1")
    command = [sys.executable, "-m", "kgbot", "user", "add", "值班医生", "--db", live_server.db]
    subprocess.run(command, input=PASSWORD.encode(), check=True, capture_output=True)
    page.context.clear_cookies()
    page.goto("/login")
    log_in(page, "值班医生")
    page.get_by_label("按用户名查找").fill(signed_up)
    page.get_by_role("link", name=signed_up).click()
    expect(page.locator("#people")).to_contain_text("二甲双胍")
    expect(page.get_by_role("button")).to_have_text(["设定"])
    page.get_by_role("link", name="血糖日记").click()
    expect(page.locator("#entries")).to_contain_text("6.1")
    expect(page.locator("#entries button, form")).to_have_count(0)
    page.context.clear_cookies()
    page.goto("/account")
    log_in(page, signed_up)
    expect(page.locator("#accesses")).to_contain_text("值班医生")


def test_what_a_guest_said_is_there_after_registering(page, say):
    say("我有痛风")
    page.goto("/register")
    expect(page.get_by_label("存进我的账号")).to_be_checked()
    page.get_by_label("用户名").fill("先问后注册")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.get_by_role("button", name="注册").click()
    expect(page.locator(".said")).to_contain_text("我有痛风")
    page.goto("/profile")
    expect(page.locator("#people")).to_contain_text("痛风")


def test_an_invitation_is_entered_on_registering_or_later(page, live_server, signed_up):
    engine = open_database(live_server.db)
    with engine.begin() as db:
        later, at_once = (invite(db, add_patient(db, name)) for name in ("门诊甲", "门诊乙"))
    engine.dispose()
    page.goto("/account")
    page.get_by_label("邀请码").fill(later)
    page.get_by_role("button", name="关联").click()
    expect(page.locator("#invitation")).to_contain_text("已关联门诊档案“门诊甲”")
    page.context.clear_cookies()
    page.goto("/register")
    page.get_by_label("用户名").fill("门诊乙")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.get_by_label("邀请码").fill(at_once)
    page.get_by_role("button", name="注册").click()
    expect(page.locator("#welcome")).to_contain_text("我的档案")
