import pytest

from kgbot.web.app import MAX_BODY, create_app
from kgbot.web.guard import BROWSERS_PER_ADDRESS
from kgbot.web.logs import DiscreetFormatter
from kgbot.web.server import allowed_hosts
from tests.support.web import Client

pytestmark = pytest.mark.shared_tables

HELLO = {"text": "你好"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://localhost:9"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost"}, 200),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
    ],
)
def test_only_our_own_pages_may_post(guest, headers, status):
    assert guest.post("/api/messages", json=HELLO, headers=headers).status_code == status


def test_a_session_needs_its_own_csrf_token(patient, other_patient):
    for token in ("", other_patient.headers["X-CSRF-Token"]):
        assert patient.post("/api/logout", headers={"X-CSRF-Token": token}).status_code == 403
    assert patient.get("/api/me").json()["csrf_token"] == patient.headers["X-CSRF-Token"]


def test_responses_carry_the_policy_and_are_not_cached(guest):
    for path in ("/api/me", "/nowhere"):
        headers = guest.get(path).headers
        assert headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert headers["Cache-Control"] == "no-store"


def test_cookies_are_hidden_from_scripts_and_secure_behind_tls(patient, visit):
    response = visit(base_url="https://localhost").enter("患者甲")
    guest_cookie, session_cookie = response.headers.get_list("Set-Cookie")
    for flag in ("HttpOnly", "Secure", "SameSite=lax"):
        assert flag in guest_cookie
        assert flag in session_cookie
    assert "Strict-Transport-Security" in response.headers


def test_a_loopback_server_answers_only_to_its_own_names(guest):
    assert guest.get("/api/me", headers={"Host": "other.invalid"}).status_code == 400
    assert "*" not in allowed_hosts("127.0.0.1", []) + allowed_hosts("0.0.0.0", ["clinic.invalid"])
    assert "clinic.invalid" in allowed_hosts("127.0.0.1", ["clinic.invalid"])
    assert allowed_hosts("0.0.0.0", []) == ["*"]


def test_a_large_body_is_refused_with_or_without_a_length(guest):
    for body in (b" " * (MAX_BODY + 1), iter([b" " * MAX_BODY, b" "])):
        response = guest.post("/api/messages", content=body)
        assert response.status_code == 413
        assert "打 120" in response.json()["detail"]
        assert "Content-Security-Policy" in response.headers


def test_the_frameworks_own_refusals_are_in_chinese(guest):
    elsewhere = guest.get("/", headers={"Host": "other.invalid"})
    for response in (guest.get("/nowhere"), guest.get("/api/messages"), elsewhere):
        assert not response.json()["detail"].isascii()
    assert guest.options("/api/diary").headers["Allow"] == "GET, POST"
    page = guest.get("/nowhere", headers={"Accept": "text/html"})
    assert (page.status_code, "<h1>没有这个页面" in page.text) == (404, True)


def test_a_browser_and_an_address_are_each_rate_limited(app, engine):
    limited = create_app(engine, app.state.services.bots, rate_limit=1)
    browsers = [Client(limited, cookies={"kgbot_guest": f"{n:032}"}) for n in range(30)]
    assert sum(browser.get("/api/me").is_success for browser in browsers) == BROWSERS_PER_ADDRESS
    local = Client(limited, client=("127.0.0.1", 1), cookies={"kgbot_guest": "g" * 32})
    first, second = (local.post("/api/messages", json=HELLO) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 429)
    assert "120" in second.json()["detail"]


def test_a_malformed_request_is_named_but_not_repeated(guest):
    response = guest.post("/api/messages", json={"text": ["胸口疼"], "id": "胸口疼"})
    assert response.status_code == 422
    assert "body.text" in response.text
    assert "胸口疼" not in response.text


def test_the_log_shows_where_a_turn_failed_but_not_what_was_said(guest, monkeypatch, caplog):
    def fail(reader, dialogue, text, *_, **__):
        raise KeyError(text)

    monkeypatch.setattr("kgbot.dialogue.turn.answer", fail)
    assert guest.say("胸口疼")["turn"]["failure"] == "KeyError"
    line = "".join(map(DiscreetFormatter().format, caplog.records))
    assert "in fail" in line
    assert "胸口疼" not in line


def test_openapi_describes_a_turn_and_loads_nothing_from_elsewhere(guest):
    schemas = guest.get("/openapi.json").json()["components"]["schemas"]
    exchange = guest.say("你好")
    assert set(schemas["Exchange"]["properties"]) == set(exchange)
    assert set(schemas["Turn"]["properties"]) >= set(exchange["turn"])
    assert guest.get("/docs").status_code == 404
