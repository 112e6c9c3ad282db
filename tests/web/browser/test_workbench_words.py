"""A word that a clinician gives to a harmless concept still counts towards a danger."""

import pytest
from playwright.sync_api import expect

from tests.support.desks import SLOW


@pytest.fixture
def live_server(bench_server):
    return bench_server


def test_a_published_word_takes_no_danger_sign_away(desk, guest, say):
    for words, meaning in (("出虚汗", "盗汗"), ("直哆嗦", "怕冷")):
        desk.store(desk.form("加叫法", words=words, meaning=meaning))
    desk.page.goto("/workbench/publish")
    expect(desk.page.get_by_label("为什么要改")).to_be_enabled(timeout=SLOW)
    for risk in desk.page.locator("#risks").get_by_role("checkbox").all():
        risk.check()
    desk.publish()

    findings = guest.say("晚上出虚汗")["turn"]["understood"]["findings"]
    assert "盗汗" in [finding["name"] for finding in findings]
    assert guest.say("胸口闷，出虚汗")["turn"]["urgency"] == "emergency"
    assert guest.say("打完胰岛素直哆嗦")["turn"]["urgency"] == "act_now"
    expect(say("胸口闷，出虚汗")).to_contain_text("120")
