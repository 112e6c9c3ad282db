"""Who sent a request, as far as its cookies tell, with no need of the database."""

import secrets
from dataclasses import dataclass
from typing import Self

from starlette.requests import HTTPConnection
from starlette.responses import Response

from kgbot.records.access.accounts import Account
from kgbot.records.access.attempts import LOOPBACK
from kgbot.records.names import digest
from kgbot.records.talk.conversations import Owner

SESSION_COOKIE, GUEST_COOKIE = "kgbot_session", "kgbot_guest"
GUEST_TOKEN_BYTES = 32


@dataclass(frozen=True)
class Caller:
    address: str
    session: str | None
    guest: str
    is_new: bool  # has no guest cookie yet

    @classmethod
    def of(cls, request: HTTPConnection) -> Self:
        guest = request.cookies.get(GUEST_COOKIE, "")
        is_new = len(guest) < GUEST_TOKEN_BYTES
        return cls(
            request.client.host if request.client else "",
            request.cookies.get(SESSION_COOKIE) or None,
            secrets.token_urlsafe(GUEST_TOKEN_BYTES) if is_new else guest,
            is_new,
        )

    @property
    def browser(self) -> str:
        return self.session or (self.address if self.is_new else self.guest)

    @property
    def origin(self) -> str:
        """What a caller cannot change at will, where that is known."""
        return self.browser if self.address in LOOPBACK else self.address

    def owner(self, account: Account | None) -> Owner:
        """A clinician has no record, and so chats as a guest does."""
        if account and account.patient_id:
            return Owner(patient_id=account.patient_id)
        return Owner(guest=digest(self.guest))


def csrf_token(session: str | None) -> str:
    """Bound to the session, and unknowable to a page that cannot read the session's cookie."""
    return digest(f"csrf:{session}") if session else ""


def set_cookie(
    request: HTTPConnection, response: Response, name: str, value: str, seconds: int | None = None
) -> None:
    """Without a lifetime, the cookie goes when the browser closes."""
    secure = request.scope["scheme"] == "https"
    response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="lax")
