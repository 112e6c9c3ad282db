"""A page in Chromium, on a real server. Every test also fails if the page logs an error, breaks
the content security policy, or asks for anything from another host."""

import secrets
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.surroundings import SHIFT
from tests.support.web import PASSWORD

PHONE = {"width": 390, "height": 780}
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective}`))"""
SHIFT_CLOCK = """Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    static now() { return super.now() + SHIFT; }
}""".replace("SHIFT", str(round(SHIFT * 1000)))

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")  # not the session: Playwright's event loop would outlive its tests
def browser(chromium):
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as b:
        yield b


@pytest.fixture
def faults():
    return []


@pytest.fixture
def open_page(browser, live_server, faults):
    """Open a page with cookies of its own."""

    def note_foreign(request):
        if not request.url.startswith(f"{live_server.url}/"):
            faults.append(f"asked for {request.url}")

    def open_one(viewport=PHONE):
        options = {"viewport": viewport, "locale": "zh-CN", "timezone_id": "Asia/Shanghai"}
        context = contexts.enter_context(browser.new_context(base_url=live_server.url, **options))
        context.add_init_script(REPORT_VIOLATIONS)
        context.add_init_script(SHIFT_CLOCK)
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        context.on("weberror", lambda failure: faults.append(failure.error.message))
        context.on("request", note_foreign)
        return context.new_page()

    with ExitStack() as contexts:
        yield open_one
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def expect_refusal(faults):
    """Chromium logs each failed request. Take back the one that a test has brought about."""

    def take_back(cause):
        faults.remove(next(f for f in faults if f.startswith("Failed to load") and str(cause) in f))

    return take_back


@pytest.fixture
def signed_up(page):
    """The name of a new patient, who is logged in."""
    name = f"患者{secrets.token_hex(4)}"
    assert page.request.post("/api/register", data={"name": name, "password": PASSWORD}).ok
    return name


@pytest.fixture
def say(page):
    """Type a message on the chat page, and return its reply."""

    def send(text):
        if page.locator("#message").count() == 0:
            page.goto("/")
        expect(page.locator("#welcome:visible, .reply").first).to_be_visible()
        reply = page.locator(".reply").nth(page.locator(".reply").count())
        page.get_by_label("您的问题").fill(text)
        page.keyboard.press("Enter")
        expect(reply).to_be_visible()
        return reply

    return send
