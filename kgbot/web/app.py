"""Put the web application together."""

from collections.abc import Sequence
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from sqlalchemy import Engine
from starlette.types import ASGIApp

import kgbot
from kgbot.web import (
    accounts,
    attention,
    changes,
    chat,
    diary,
    file_routes,
    follow_ups,
    health,
    pages,
    profile,
    questions,
    targets,
    workbench,
)
from kgbot.web.errors import handle_errors, in_chinese
from kgbot.web.guard import Guard
from kgbot.web.openapi import DESCRIPTION, REFUSALS, Application
from kgbot.web.services import Bots, Services

ROUTERS = [
    pages.router,
    chat.router,
    follow_ups.router,
    changes.router,
    questions.router,
    accounts.router,
    file_routes.router,
    profile.router,
    targets.router,
    diary.router,
    attention.router,
    workbench.router,
    health.router,
]
MAX_BODY = 256 * 1024  # bytes; a router that takes files sets its own
LOCAL_HOSTS = ("localhost", "127.0.0.1", "[::1]")
RATE_LIMIT = 300  # requests a minute from one browser


class GuardedApplication(Application):
    def build_middleware_stack(self) -> ASGIApp:
        """Outside FastAPI's own layers, so that their 413 and 500 get the guard's headers too."""
        return Guard(in_chinese(super().build_middleware_stack()), self.state.rate_limit)


def create_app(
    engine: Engine,
    bots: Bots,
    hosts: Sequence[str] = LOCAL_HOSTS,
    rate_limit: int = RATE_LIMIT,
    folder: Path | None = None,
    is_demo: bool = False,
) -> FastAPI:
    """`bots` answers until a version is published; `folder` is where its files are."""
    app = GuardedApplication(
        title="kgbot",
        description=DESCRIPTION,
        responses=REFUSALS,
        version=kgbot.__version__,
        docs_url=None,  # both documentation pages would load their scripts from a CDN
        redoc_url=None,
        max_body_size=MAX_BODY,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.services = Services(engine, bots, folder)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=hosts, www_redirect=False)
    app.state.rate_limit = rate_limit
    handle_errors(app)
    for router in ROUTERS:
        app.include_router(router)
    app.state.is_demo = is_demo
    if is_demo:
        from kgbot.web.demo import entry

        app.include_router(entry.router)
    app.mount("/static", pages.assets)
    return app
