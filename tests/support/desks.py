"""Clinicians at the workbench in Chromium, on either database, with the rehearsals of `bench`."""

import threading

import pytest
import uvicorn
from playwright.sync_api import expect

from kgbot.records.packs import rehearsing
from kgbot.web.server import listen
from kgbot.web.workbench.open_draft import compiling
from tests.support.servers import Server
from tests.support.web import PASSWORD

DESKTOP = {"width": 1366, "height": 850}
SLOW = 300_000  # milliseconds, for whatever compiles or checks a pack


class Desk:
    def __init__(self, page, name):
        self.page, self.name = page, name
        self.log_in(name)

    def log_in(self, name):
        token = {"X-CSRF-Token": self.page.request.get("/api/me").json()["csrf_token"]}
        credentials = {"name": name, "password": PASSWORD}
        assert self.page.request.post("/api/login", data=credentials, headers=token).ok

    def form(self, title, **typed):
        """Open a form of the Edit page, and type into the fields of these names."""
        self.page.goto("/workbench/edit")
        expect(self.page.locator("#verdict")).to_contain_text("错误", timeout=SLOW)
        self.page.locator(".shortcuts").get_by_role("button", name=title).click()
        form = self.page.get_by_role("dialog", name=title)
        for name, text in typed.items():
            form.locator(f'[name="{name}"]').fill(text)
        return form

    def submit(self, form):
        form.get_by_role("button", name="存入草稿").click()

    def store(self, form):
        self.submit(form)
        self.see_stored()

    def see_stored(self):
        expect(self.page.locator("#page-notice")).to_contain_text("已存入草稿", timeout=SLOW)

    def choose(self, field, texts, label):
        """Settle the one conflict, which must be about this field and show these texts."""
        conflict = self.page.locator(".conflict")
        expect(conflict.locator("legend")).to_have_text(field, timeout=SLOW)
        expect(conflict.locator("pre")).to_have_text(texts)
        conflict.get_by_label(label).check()
        self.page.get_by_role("button", name="合并").click()

    def publish(self, reason="科里商定"):
        """What the Publish page offers, if it is open; else the draft."""
        if "/workbench/publish" not in self.page.url:
            self.page.goto("/workbench/publish")
        expect(self.page.get_by_label("为什么要改")).to_be_enabled(timeout=SLOW)
        self.page.get_by_label("为什么要改").fill(reason)
        self.page.get_by_role("button", name="发布", exact=True).click()
        expect(self.page.locator("#outcome")).to_contain_text("已发布第")
        self.page.goto("about:blank")


@pytest.fixture
def bench_server(app, bench, colleague, database_url, monkeypatch):
    """The app, served from a thread of this process. A module makes it its `live_server`."""
    at_once, threads = rehearsing.launch, []

    def start(work, *arguments):
        threads.append(threading.Thread(target=work, args=arguments))
        threads[-1].start()

    def rehearse(*arguments):
        with compiling:
            at_once(*arguments)

    monkeypatch.setattr(rehearsing, "launch", lambda *arguments: start(rehearse, *arguments))
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
    with listen("127.0.0.1", 0) as listener:
        start(server.run, [listener])
        yield Server(f"http://127.0.0.1:{listener.getsockname()[1]}", database_url, None, None)
        server.should_exit = True
        for thread in threads:
            thread.join()


@pytest.fixture
def desk(open_page):
    return Desk(open_page(DESKTOP), "医生")


@pytest.fixture
def other_desk(open_page):
    return Desk(open_page(DESKTOP), "另一位医生")
