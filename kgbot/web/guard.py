"""What every request passes: rate limits, CSRF checks, a guest's cookie and security headers."""

import secrets

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kgbot.records.access.attempts import LOOPBACK
from kgbot.web.caller import GUEST_COOKIE, Caller, csrf_token, set_cookie
from kgbot.web.errors import refusal

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
BROWSERS_PER_ADDRESS = 20
MAY_BE_AN_EMERGENCY = ("POST", "/api/messages")  # read even past the limit, and refused if calm
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
RAW_HEADERS = MutableHeaders(HEADERS).raw


class Guard:
    def __init__(self, app: ASGIApp, rate_limit: int) -> None:
        self.app = app
        # Each worker counts for itself: the limit sheds load, and no answer depends on it.
        self.limiter = FixedWindowRateLimiter(MemoryStorage())
        self.per_browser = RateLimitItemPerMinute(rate_limit)
        self.per_address = RateLimitItemPerMinute(rate_limit * BROWSERS_PER_ADDRESS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        request = Request(scope)
        request.state.caller = caller = Caller.of(request)
        is_asset = scope["path"].startswith("/static/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = Response(status_code=204)
                added.headers["Cache-Control"] = "no-cache" if is_asset else "no-store"
                if scope["scheme"] == "https":
                    added.headers["Strict-Transport-Security"] = "max-age=31536000"
                if caller.is_new and not is_asset:
                    set_cookie(request, added, GUEST_COOKIE, caller.guest)
                message["headers"] = [*RAW_HEADERS, *added.raw_headers, *message["headers"]]
            await send(message)

        respond = self.app
        request.state.is_too_fast = not is_asset and not self.is_within_rate(caller)
        if request.state.is_too_fast and (request.method, scope["path"]) != MAY_BE_AN_EMERGENCY:
            respond = too_fast()
        elif request.method not in SAFE_METHODS and is_forged(request, caller):
            respond = refusal(403, "页面已经过期，请刷新后再试。情况紧急请打 120。")
        await respond(scope, receive, send_with_headers)

    def is_within_rate(self, caller: Caller) -> bool:
        return self.limiter.hit(self.per_browser, caller.browser) and (
            caller.address in LOOPBACK or self.limiter.hit(self.per_address, caller.address)
        )


def too_fast() -> Response:
    return refusal(429, "发得太快了，请过一分钟再试。情况紧急请打 120。", retry_after=60)


def is_forged(request: Request, caller: Caller) -> bool:
    """A change must come from our own pages, and with the session's token if there is one."""
    headers = request.headers
    if site := headers.get("sec-fetch-site"):
        is_foreign = site not in ("same-origin", "none")
    else:  # an older browser, plain HTTP, or a program
        origin = headers.get("origin")
        is_foreign = origin is not None and origin.partition("://")[2] != headers.get("host")
    given, expected = headers.get("x-csrf-token", ""), csrf_token(caller.session)
    return is_foreign or (
        bool(expected) and not secrets.compare_digest(given.encode(), expected.encode())
    )
