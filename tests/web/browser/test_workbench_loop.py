"""The tutorial of docs/workbench.md on a real server: on SQLite, and two workers on PostgreSQL."""

import httpx2
import pytest
from playwright.sync_api import expect

from kgbot.records.access.accounts import add_account
from tests.support.web import PASSWORD

QUESTION, ANSWER, SOURCE = "班车几点发车", "班车每天早上七点从东门发车。", "本院门诊须知"
REHEARSAL = 600_000  # milliseconds: it runs every example, and gives way to all other work


@pytest.fixture
def live_server(serve, engine, database_url):
    with engine.begin() as connection:
        add_account(connection, "医生", PASSWORD, "clinician")
    return serve(database_url, "--workers", "1" if engine.name == "sqlite" else "2")


def publish(draft, number):
    change = draft.locator("#step-diff .change").first
    expect(change).to_contain_text(ANSWER, timeout=REHEARSAL)
    expect(draft.locator("#step-diff")).to_contain_text(QUESTION)
    expect(change).to_contain_text("问答卡“my.班车什么时候开”")
    draft.get_by_label("为什么要改").fill("班车的事")
    draft.get_by_role("button", name="发布").click()
    expect(draft.get_by_text(f"已发布第 {number} 版")).to_be_visible()


def replies_on_new_connections(server):
    """Either worker may take each of them."""
    ask = {"url": f"{server.url}/api/messages", "json": {"text": QUESTION}, "timeout": 60}
    return {httpx2.post(**ask, trust_env=False).json()["turn"]["reply"] for _ in range(8)}


def test_from_an_unanswered_question_to_a_published_card_and_back(say, open_page, live_server):
    expect(say(QUESTION)).not_to_contain_text(ANSWER)
    (unanswered,) = replies_on_new_connections(live_server)

    draft = open_page(viewport={"width": 1366, "height": 850})
    assert draft.request.post("/api/login", data={"name": "医生", "password": PASSWORD}).ok
    draft.goto("/workbench")
    draft.locator(".miss", has_text=QUESTION).get_by_role("button", name="写回答").click()
    form = draft.get_by_role("dialog", name="加一条问答")
    expect(form.get_by_label("患者会怎么问")).to_have_value(QUESTION)
    for name, text in {"question": "班车什么时候开", "answer": ANSWER, "source": SOURCE}.items():
        form.locator(f"[name={name}]").fill(text)
    form.get_by_role("button", name="存入草稿").click()
    expect(draft.locator("#path")).to_have_text("rules/班车什么时候开.yaml", timeout=REHEARSAL)
    draft.get_by_role("link", name="去试一试").click()
    expect(draft.locator(".reply").last).to_contain_text(ANSWER, timeout=REHEARSAL)
    draft.get_by_role("link", name="去发布").click()
    publish(draft, 1)

    assert replies_on_new_connections(live_server) == {ANSWER}
    reply = say(QUESTION)
    reply.get_by_role("button", name="为什么").click()
    expect(reply).to_contain_text(ANSWER)
    expect(reply.locator(".sources")).to_contain_text(SOURCE)

    draft.get_by_role("link", name="看历史").click()
    expect(draft.locator("#version")).to_contain_text(ANSWER)
    draft.get_by_role("link", name="撤回这一版").click()
    publish(draft, 2)
    assert replies_on_new_connections(live_server) == {unanswered}
