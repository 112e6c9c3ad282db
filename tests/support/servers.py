"""Run `kgbot serve` on a free loopback port, for tests and benchmarks."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx2


@dataclass
class Server:
    url: str
    db: str
    process: subprocess.Popen
    log: Path

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


@contextmanager
def running_server(db, log, *options):
    command = [sys.executable, "-m", "kgbot", "serve", "--port", "0", *options]
    command += ["--db", db] if db else []
    with log.open("wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True)
    server = Server("", db, process, log)
    try:
        while not (address := re.search(rb"(http://\S+)/", log.read_bytes())):
            assert process.poll() is None, log.read_text(encoding="utf-8")
            time.sleep(0.05)
        server.url = address[1].decode()
        httpx2.get(f"{server.url}/healthz", timeout=120, trust_env=False).raise_for_status()
        yield server
    finally:
        server.kill()
