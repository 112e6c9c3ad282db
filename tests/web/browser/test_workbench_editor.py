"""The editor never loses what was typed, and a risk is never confirmed unasked."""

import secrets

import pytest
from playwright.sync_api import expect

from kgbot.records.access.accounts import add_account
from kgbot.records.database import open_database
from tests.support.web import PASSWORD

PATH, TEXT = "lexicons/叫法.yaml", "words:\n  红薯: [番葛]\n"


@pytest.fixture
def draft(open_page, live_server):
    """The Edit page of a new clinician, with a file of theirs open."""
    name, engine = f"医生{secrets.token_hex(4)}", open_database(live_server.db)
    with engine.begin() as connection:
        add_account(connection, name, PASSWORD, "clinician")
    engine.dispose()
    page = open_page(viewport={"width": 1366, "height": 850})
    me = page.request.post("/api/login", data={"name": name, "password": PASSWORD}).json()
    file, token = {"path": PATH, "text": TEXT}, {"X-CSRF-Token": me["csrf_token"]}
    assert page.request.post("/api/workbench/draft/file", data=file, headers=token).ok
    page.goto(f"/workbench/edit#file={PATH}")
    expect(page.get_by_label("文件内容")).to_have_value(TEXT)
    return page


def test_typing_survives_a_reload_and_is_checked_at_its_line(draft):
    typed = f"{TEXT}  <b>红署</b>: [地葛]\n"
    draft.get_by_label("文件内容").fill(typed)
    draft.on("dialog", lambda warning: warning.accept())
    draft.reload()
    expect(draft.get_by_label("文件内容")).to_have_value(typed)
    draft.keyboard.press("Control+s")
    expect(draft.locator(".editor li.error")).to_have_text("  <b>红署</b>: [地葛]", timeout=120_000)
    expect(draft.locator("#problems")).to_contain_text("<b>红署</b>")


def test_a_second_tab_is_shown_the_conflict(draft, expect_refusal):
    other = draft.context.new_page()
    other.goto(draft.url)
    typed = TEXT + "thresholds:\n  老年界线:\n    amend: true\n    value: {}\n"
    for tab, age in ((draft, 65), (other, 70)):
        expect(tab.get_by_label("文件内容")).to_have_value(TEXT)
        tab.get_by_label("文件内容").fill(typed.format(age))
    draft.get_by_role("link", name="pack.yaml").click()
    expect(draft.locator("#path")).to_have_text("pack.yaml")
    other.get_by_role("button", name="保存并检查").click()
    expect(other.locator(".conflict pre")).to_contain_text(["数值：70", "数值：65"])
    other.get_by_label("用别处的").check()
    other.get_by_role("button", name="合并").click()
    expect(other.get_by_label("文件内容")).to_have_value(typed.format(65))
    expect_refusal(409)


def test_each_risk_must_be_ticked_and_is_then_sent(draft):
    diff = {"turns": 0, "examples": 0, "counts": {}, "edits": [], "left_behind": {}, "lapses": []}
    check = {"passed": True, "errors": [], "warnings": [], "not_run": []}
    findings = {"check": check, "diff": diff | {"risks": ["风险甲", "风险乙"]}}
    answers = {
        "rehearsals/current": {"id": "r", "stage": "finished", "findings": findings},
        "rehearsals/r/changes?skip=0": [],
        "versions": {"number": 1},
    }
    for path, answer in answers.items():
        draft.route(f"**/api/workbench/{path}", lambda route, _, a=answer: route.fulfill(json=a))
    draft.get_by_role("link", name="去发布").click()
    draft.get_by_label("为什么要改").fill("有意的")
    with draft.expect_request("**/versions") as first:
        for risk in findings["diff"]["risks"]:
            draft.get_by_label(risk).check()
            draft.get_by_role("button", name="发布").click()
    assert first.value.post_data_json["confirmed"] == ["风险甲", "风险乙"]
