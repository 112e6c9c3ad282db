"""A clinician finds a patient on the list, sees to them, and finds them there again."""

import secrets

from playwright.sync_api import expect

from kgbot.records.access.accounts import add_account
from kgbot.records.database import open_database
from tests.support.web import PASSWORD

NOTE = "<b>已电话联系</b>"


def test_a_handled_patient_comes_back_with_new_evidence(
    open_page, live_server, signed_up, say, expect_refusal
):
    name, engine = f"医生{secrets.token_hex(4)}", open_database(live_server.db)
    with engine.begin() as connection:
        add_account(connection, name, PASSWORD, "clinician")
    engine.dispose()
    say("胸口压着疼，出冷汗")
    desk = open_page()
    assert desk.request.post("/api/login", data={"name": name, "password": PASSWORD}).ok
    desk.goto("/attention")
    row = desk.locator(".listed", has_text=signed_up)
    expect(row).to_contain_text("急救情况")

    row.get_by_role("button", name="标为已处理").click()
    desk.get_by_label("怎么处理的").fill(NOTE)
    say("刚测血糖2.6")
    desk.get_by_role("button", name="保存").click()
    expect(desk.get_by_role("dialog")).to_contain_text("刚有变化")
    expect_refusal(409)
    desk.get_by_role("button", name="取消").click()
    expect(row).to_contain_text("最低 2.6")
    row.get_by_role("button", name="标为已处理").click()
    desk.get_by_role("button", name="保存").click()
    expect(row).to_have_count(0)
    desk.get_by_role("button", name="已处理 ").first.click()
    expect(row).to_contain_text(f"{name}：{NOTE}")

    say("人叫不醒了")
    desk.reload()
    expect(row).to_contain_text("处理过")
    row.get_by_role("link", name="血糖很低").click()
    expect(desk.locator("#patient-name")).to_have_text(signed_up)
