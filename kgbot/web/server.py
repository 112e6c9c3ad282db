"""Run the application under uvicorn, in one process or several."""

import gc
import os
import socket
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import msgspec
import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from kgbot.live import LivePack
from kgbot.records.database import open_database
from kgbot.web.app import LOCAL_HOSTS, create_app
from kgbot.web.errors import DiscreetFormatter

SETTINGS = "KGBOT_WORKER_SETTINGS"  # how the parent process tells its workers
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"()": DiscreetFormatter, "fmt": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
}


class Settings(msgspec.Struct, frozen=True):
    db: str | None
    pack: str | None
    hosts: list[str]
    rate_limit: int


def allowed_hosts(host: str, names: list[str]) -> list[str]:
    """On loopback, any other name in a request means that a web page has rebound its own to us."""
    with suppress(ValueError):
        if not names and not ip_address(host).is_loopback:
            return ["*"]
    return [*LOCAL_HOSTS, host, *names]


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError if the address is taken or is not this machine's."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048)


def worker_app() -> FastAPI:
    settings = msgspec.json.decode(os.environ[SETTINGS], type=Settings)
    bots = LivePack(Path(settings.pack) if settings.pack else None)
    app = create_app(open_database(settings.db), bots, settings.hosts, settings.rate_limit)
    gc.freeze()  # the pack stays for good, so the collector need not search it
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
        timeout_worker_healthcheck=60,
    )
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
    else:
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
