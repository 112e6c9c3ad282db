"""A clinician signs a group, and a colleague is told before an edit ends those signatures."""

import pytest
from playwright.sync_api import expect

from tests.support.desks import SLOW


@pytest.fixture
def live_server(bench_server):
    return bench_server


def test_a_group_is_signed_but_for_a_doubt_and_publishing_says_what_lapses(
    desk, other_desk, colleague
):
    page = desk.page
    page.goto("/workbench/review#entry=danger.hypo.treat")
    expect(page.locator("#coverage")).to_contain_text("危险情况：已审核 0 /", timeout=SLOW)
    heading = page.locator("#group > header h2")
    expect(heading).to_contain_text("危险情况：低血糖")
    read, entries = heading.inner_text(), page.locator("[data-entry]").count()
    doubted = page.locator("[data-entry]:not([data-entry='danger.hypo.treat'])").first
    doubted.get_by_label("有疑问，先不签").check()
    page.get_by_role("button", name="整组标为已审核").click()
    expect(heading).not_to_have_text(read, timeout=SLOW)
    expect(page.locator("#coverage")).to_contain_text(f"危险情况：已审核 {entries - 1} /")
    desk.publish()

    colleague.write("rules/a.yaml", "thresholds: {低血糖界值: {amend: true, value: 4}}")
    other_desk.page.goto("/workbench/publish")
    lapses = other_desk.page.locator("#step-lapses")
    expect(lapses).to_contain_text("条会失效", timeout=SLOW)
    expect(lapses).to_contain_text("医生 审核过的")
    expect(lapses).to_contain_text("修改界值“低血糖界值”")
