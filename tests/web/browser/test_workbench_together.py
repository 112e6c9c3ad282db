"""Two clinicians change one rule, and take back versions, without losing each other's work."""

import pytest
from playwright.sync_api import expect

from tests.support.desks import SLOW

RULE, QUESTION = "去哪里买药", "达格列净药店能买到吗"
VERDICT, NEXT_STEP, OTHER = "本院药房有售。", "药房在门诊一楼。", "请到社区去买。"


@pytest.fixture
def live_server(bench_server):
    return bench_server


@pytest.fixture
def answer(guest):
    return lambda text=QUESTION: guest.say(text)["turn"]["reply"]


def reword(desk, **parts):
    desk.store(desk.form("改回复", rule=RULE, **parts))


def test_a_form_opened_before_a_colleague_published_reverts_nothing(desk, other_desk, answer):
    form = other_desk.form("改回复", rule=RULE, next_step=NEXT_STEP)
    reword(desk, verdict=VERDICT)
    desk.publish()
    other_desk.store(form)
    other_desk.publish()
    assert answer() == VERDICT + NEXT_STEP


def test_two_drafts_that_reword_one_rule_are_merged(desk, other_desk, answer):
    reword(desk, verdict=VERDICT)
    reword(other_desk, next_step=NEXT_STEP)
    desk.publish()
    other_desk.publish()
    assert answer() == VERDICT + NEXT_STEP


@pytest.mark.parametrize("is_stored_first", [True, False])
def test_only_the_field_that_both_changed_is_asked_about(
    desk, other_desk, answer, expect_refusal, is_stored_first
):
    form = other_desk.form("改回复", rule=RULE, verdict=OTHER, next_step=NEXT_STEP)
    if is_stored_first:
        other_desk.store(form)
    reword(desk, verdict=VERDICT)
    desk.publish()
    if is_stored_first:
        other_desk.page.reload()
        other_desk.page.get_by_role("button", name="处理冲突").click()
        with other_desk.page.expect_event("load"):
            other_desk.choose(f"规则“{RULE}” · 回复 · 结论", [OTHER, VERDICT], "用对方的")
    else:
        other_desk.submit(form)
        other_desk.choose(f"规则“{RULE}” · 结论", [OTHER, VERDICT], "用别处的")
        other_desk.see_stored()
    expect_refusal(409)
    other_desk.publish()
    assert answer() == VERDICT + NEXT_STEP


def test_undoing_from_an_old_page_leaves_later_changes_and_signatures(
    desk, other_desk, colleague, answer
):
    reword(desk, verdict=VERDICT)
    desk.publish("药房的事")
    desk.page.goto("/workbench/history")
    expect(desk.page.locator("#version h2")).to_have_text("第 1 版")

    signed = colleague.get("/rules/description", id="talk.thanks")
    signature = {"rule": signed["id"], "fingerprint": signed["fingerprint"]}
    colleague.call("POST", "/rules/reviews", signature).raise_for_status()
    reword(other_desk, next_step=NEXT_STEP)
    other_desk.publish("药房搬了")

    other_desk.page.goto("/workbench/history#0")
    other_desk.page.get_by_role("link", name="恢复到这一版").click()
    warning = other_desk.page.locator("#way-back")
    expect(warning.locator("li")).to_contain_text(["药房搬了 另一位医生", "药房的事 医生"])
    expect(warning).to_contain_text("1 份审核签字")

    desk.page.get_by_role("link", name="撤回这一版").click()
    expect(desk.page.locator("#way-back li")).to_contain_text(["药房的事"])
    desk.publish()
    assert (VERDICT in answer(), "处方药" in answer(), NEXT_STEP in answer()) == (False, True, True)
    assert colleague.get("/rules/description", id="talk.thanks")["review"]["status"] == "reviewed"


def test_an_undo_that_clashes_with_a_later_version_asks(desk, other_desk, answer):
    reword(desk, verdict=VERDICT, next_step=NEXT_STEP)
    desk.publish()
    reword(other_desk, verdict=OTHER)
    other_desk.publish()
    desk.page.goto("/workbench/history#1")
    desk.page.get_by_role("link", name="撤回这一版").click()
    expect(desk.page.locator("#outcome")).to_contain_text("后来的版本又改过", timeout=SLOW)
    desk.page.get_by_role("button", name="选择保留哪一个").click()
    expect(desk.page.locator(".conflict pre")).to_contain_text(["处方药", OTHER])
    desk.page.get_by_label("保留现在的").check()
    desk.page.get_by_role("button", name="合并").click()
    desk.publish()
    assert answer().startswith(f"{OTHER}哪一家有货")
