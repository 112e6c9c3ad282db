"""The chat page while requests or their responses are lost, on each kind of database."""

import pytest
from playwright.sync_api import expect

from tests.support.databases import empty_database
from tests.support.servers import running_server

READING, MESSAGES = "**/api/conversations**", "**/api/messages"


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def live_server(request, bot, tmp_path_factory):
    log = tmp_path_factory.mktemp("server") / "log"
    with empty_database(request.param, request) as url, running_server(url, log) as server:
        yield server


@pytest.fixture(autouse=True)
def failed_requests_are_expected(page, faults):
    page.goto("/")
    expect(page.locator("#welcome")).to_be_visible()
    yield
    faults[:] = [fault for fault in faults if not fault.startswith("Failed to load")]


def cut(page, pattern):
    page.route(pattern, lambda route: route.abort())


def lose_response(page):
    """The next message arrives, but nothing comes back."""
    page.route(MESSAGES, lambda route: (route.fetch(), route.abort()), times=1)


def enter(page, text):
    page.get_by_label("您的问题").fill(text)
    page.get_by_role("button", name="发送").click()


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def unheard(page, act):
    """Stored, while the page can learn nothing of it. Then the network is back."""
    cut(page, READING)
    lose_response(page)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("conversations")):
        act()
    expect(page.locator("#page-notice")).to_contain_text("没有发出去")
    page.unroute(READING)


def stored(page):
    """What was said in each conversation."""
    keys = (found["id"] for found in page.request.get("/api/conversations").json())
    transcripts = (page.request.get(f"/api/conversations/{key}").json() for key in keys)
    return [[exchange["turn"]["text"] for exchange in transcript] for transcript in transcripts]


def test_a_lost_reply_is_fetched_unasked(page, say):
    say("头晕")
    lose_response(page)
    tap(page, "没有")
    expect(page.locator(".reply")).to_have_count(2)
    expect(page.locator(".reply").last.locator(".choices")).to_be_visible()
    expect(page.get_by_label("您的问题")).to_have_value("")
    expect(page.locator("#page-notice")).to_be_empty()


@pytest.mark.parametrize(("answer", "left"), [(tap, ""), (enter, "不清楚")])
def test_an_answer_never_goes_to_a_question_that_was_not_shown(page, say, answer, left):
    unsure = say("头晕").locator(".choices button").last.inner_text()
    unheard(page, lambda: tap(page, "没有"))
    page.get_by_label("您的问题").fill("")
    answer(page, left or unsure)
    expect(page.locator(".reply")).to_have_count(2)
    expect(page.locator("#page-notice")).to_contain_text("还没看到")
    expect(page.get_by_label("您的问题")).to_have_value(left)
    assert stored(page) == [["头晕", "没有"]]


def test_a_late_yes_to_a_red_flag_is_an_emergency(page, say):
    say("头晕")
    unheard(page, lambda: tap(page, "没有"))
    tap(page, "有")
    expect(page.locator(".said")).to_have_text(["您说：头晕", "您说：没有", "您说：有"])
    expect(page.locator(".reply").last).to_contain_text("情况紧急")


def test_a_first_message_is_there_after_a_reload(page):
    unheard(page, lambda: enter(page, "能吃西瓜吗"))
    page.reload()
    expect(page.locator(".reply")).to_contain_text("西瓜")
    expect(page.get_by_label("您的问题")).to_have_value("")


def test_a_message_resent_after_a_reload_is_stored_once(page):
    unheard(page, lambda: enter(page, "能吃西瓜吗"))
    cut(page, READING)
    page.reload()
    expect(page.get_by_label("您的问题")).to_have_value("能吃西瓜吗")
    tap(page, "发送")
    expect(page.locator(".reply")).to_have_count(1)
    assert stored(page) == [["能吃西瓜吗"]]


def test_an_edit_of_a_message_that_arrived_shows_its_reply_instead(page, signed_up):
    page.reload()
    unheard(page, lambda: enter(page, "空腹血糖7.8"))
    enter(page, "空腹血糖7.9")
    expect(page.locator(".said")).to_have_text(["您说：空腹血糖7.8"])
    expect(page.get_by_label("您的问题")).to_have_value("空腹血糖7.9")
    assert stored(page) == [["空腹血糖7.8"]]
    assert len(page.request.get("/api/diary").json()["entries"]) == 1


def test_a_message_sent_offline_survives_a_reload(page):
    page.context.set_offline(True)
    enter(page, "能吃西瓜吗")
    expect(page.locator("#page-notice")).to_contain_text("120")
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#page-notice")).to_contain_text("没有发出去")
    tap(page, "发送")
    expect(page.locator(".reply")).to_contain_text("西瓜")
    assert stored(page) == [["能吃西瓜吗"]]


def test_an_unsent_message_is_not_left_for_the_next_user(page, signed_up):
    page.reload()
    cut(page, MESSAGES)
    enter(page, "我怀孕了")
    expect(page.locator("#page-notice")).to_contain_text("没有发出去")
    page.goto("/account")
    tap(page, "退出登录")
    expect(page.locator("#welcome")).to_be_visible()
    assert "怀孕" not in page.evaluate("JSON.stringify(sessionStorage)")
    expect(page.get_by_label("您的问题")).to_have_value("")


@pytest.mark.parametrize("tab", ["reloaded", "new"])
def test_an_emergency_stays_open_when_the_history_cannot_be_read(page, say, tab):
    say("胸口疼，出冷汗")
    if tab == "new":
        page = page.context.new_page()
    cut(page, READING)
    page.goto("/")
    expect(page.locator("#page-notice")).to_contain_text("没能读到之前的对话")
    if tab == "new":
        page.unroute(READING)
    else:
        expect(page.get_by_role("link", name="拨打 120")).to_be_visible()
    enter(page, "能去跑步吗")
    expect(page.locator(".reply").nth(1)).to_contain_text("情况紧急")
    assert stored(page) == [["胸口疼，出冷汗", "能去跑步吗"]]


def test_a_double_tap_does_not_answer_the_next_question(page, say):
    say("头晕")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    tap(page, "没有")
    again = page.locator(".reply").nth(1).get_by_role("button", name="没有", exact=True)
    again.click(force=True)
    expect(page.locator(".said")).to_have_count(2)
    page.clock.resume()
    again.click()
    expect(page.locator(".reply")).to_have_count(3)
    assert stored(page) == [["头晕", "没有", "没有"]]


def test_an_emergency_at_the_end_of_a_huge_paste_is_answered(page):
    enter(page, "啊" * 100_000 + "。我妈叫不醒了")
    expect(page.locator(".reply")).to_contain_text("情况紧急")
