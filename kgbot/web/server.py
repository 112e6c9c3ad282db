"""Run the application under uvicorn, in one process or several."""

import gc
import logging
import os
import signal
import socket
from contextlib import suppress
from ipaddress import ip_address
from multiprocessing import parent_process
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread

import msgspec
import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from kgbot.bot import Bot
from kgbot.live import LivePack
from kgbot.records.attention.assessments import keep_assessing
from kgbot.records.database import open_database
from kgbot.records.talk.guests import keep_erasing_guests
from kgbot.web.app import LOCAL_HOSTS, create_app
from kgbot.web.logs import LOGGING

SETTINGS = "KGBOT_WORKER_SETTINGS"  # how the parent process tells its workers

log = logging.getLogger("kgbot")


class Settings(msgspec.Struct, frozen=True):
    db: str | None
    pack: str | None
    hosts: list[str]
    rate_limit: int
    is_demo: bool = False


def allowed_hosts(host: str, names: list[str]) -> list[str]:
    """On loopback, any other name in a request means that a web page has rebound its own to us."""
    with suppress(ValueError):
        if not names and not ip_address(host).is_loopback:
            return ["*"]
    return [*LOCAL_HOSTS, host, *names]


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError if the address is taken or is not this machine's."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


class ReportingPack(LivePack):
    """Tells the operator, once, when an edit to the pack's folder is refused."""

    reported: Exception | None = None

    def current(self) -> Bot:
        bot = super().current()
        if self.error and self.error is not self.reported:
            self.reported = self.error
            log.error("%s\n知识包的修改没有启用，仍按上一版回答。", self.error)
        return bot


def stop_with(parent: BaseProcess) -> None:
    """A worker that outlived a killed parent would keep the port from the next server."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)


def worker_app() -> FastAPI:
    settings = msgspec.json.decode(os.environ[SETTINGS], type=Settings)
    bots = ReportingPack(Path(settings.pack) if settings.pack else None)
    engine = open_database(settings.db)
    app = create_app(
        engine, bots, settings.hosts, settings.rate_limit, bots.folder, settings.is_demo
    )
    app.state.services.bots.watch()
    Thread(target=keep_erasing_guests, args=[app.state.services.engine], daemon=True).start()
    current = app.state.services.bots.current
    Thread(target=keep_assessing, args=[app.state.services.engine, current], daemon=True).start()
    if parent := parent_process():
        Thread(target=stop_with, args=[parent], daemon=True).start()
    gc.freeze()  # the pack stays for good, so the collector need not search it
    gc.set_threshold(20_000)  # nor search while most of one turn's objects are still in use
    return app


def run(settings: Settings, listener: socket.socket, workers: int) -> None:
    os.environ[SETTINGS] = msgspec.json.encode(settings).decode()
    config = uvicorn.Config(
        f"{__name__}:{worker_app.__name__}",
        factory=True,
        workers=workers,
        log_config=LOGGING,
        access_log=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=75,  # longer than a proxy's, so that it never reuses a closed connection
        timeout_graceful_shutdown=15,
        timeout_worker_healthcheck=60,
    )
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
    else:
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
