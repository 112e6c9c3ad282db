"""The pack that answers patients: the newest published version, or until then the starting one."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from kgbot.authoring.editing.files import Files, layers_of
from kgbot.bot import Bot, load_for_patients
from kgbot.pack.layers import stamp
from kgbot.pack.loader import builtin_pack
from kgbot.pack.problems import PackError
from kgbot.records.errors import RecordError
from kgbot.records.packs.versions import NEWEST, folder_files, get_version, newest_version

SWITCH_WAIT = 5.0  # seconds for which messages wait for a new version, before the old answers them
WATCH_EVERY = 1.0  # seconds

log = logging.getLogger("kgbot")


def bot_of(files: Files) -> tuple[Bot, PackError | None]:
    """If an upgrade has broken the files, the built-in pack answers: an older version of the
    clinic's might hold advice that has since been withdrawn."""
    try:
        return load_for_patients(layers_of(files)), None
    except PackError as error:
        return Bot(builtin_pack()), error


class PackInForce:
    def __init__(self, engine: Engine, starting: Callable[[], Bot], folder: Path | None) -> None:
        self.engine, self.starting, self.folder = engine, starting, folder
        self.error: PackError | None = None  # why the newest version is not in force
        self._bot: Bot | None = None
        self._wanted: int | None = None
        self._loading: Future[None] | None = None
        self._deadline = 0.0
        self._loader, self._lock = ThreadPoolExecutor(1, "pack"), threading.Lock()

    def current(self) -> Bot:
        """Needs no database."""
        return self._bot or self.starting()

    def latest(self, connection: Connection) -> Bot:
        """As `current`, after taking up any version that has been published since."""
        if loading := self._follow(connection):
            wait([loading], max(0, self._deadline - time.monotonic()))
        return self.current()

    def _follow(self, connection: Connection) -> Future[None] | None:
        number = connection.scalar(NEWEST)
        if number and number > (self._wanted or 0):
            files = get_version(connection, number).files
            with self._lock:
                if number > (self._wanted or 0):
                    self._deadline = time.monotonic() + SWITCH_WAIT
                    self._loading = self._loader.submit(self._load, number, files)
                    self._wanted = number
        return self._loading if self._loading and not self._loading.done() else None

    def _load(self, number: int, files: Files) -> None:
        try:
            self._bot, self.error = bot_of(files)
        except Exception:
            log.exception("第 %d 版知识包没能载入，暂按上一版回答，稍后再试。", number)
            time.sleep(SWITCH_WAIT)
            self._wanted = None
            return
        if self.error:
            advice = "现在只按内置知识包回答。请医生到工作台改好后重新发布。"
            log.critical("%s\n第 %d 版知识包不能启用，%s", self.error, number, advice)

    def watch(self) -> None:
        """Load the newest version now, and from then on without waiting for a message."""
        with self.engine.connect() as connection:
            wait(filter(None, [self._follow(connection)]))
        threading.Thread(target=self._keep_watching, daemon=True).start()

    def _keep_watching(self) -> None:
        seen = None
        while True:
            with suppress(SQLAlchemyError, RecordError), self.engine.connect() as connection:
                self._follow(connection)
                if self.folder and self._wanted and (latest := stamp(self.folder)) != seen:
                    seen = latest
                    self._report_folder(connection)
            time.sleep(WATCH_EVERY)

    def _report_folder(self, connection: Connection) -> None:
        newest = newest_version(connection, self.folder)
        if folder_files(self.folder) not in (newest.folder, newest.files):
            advice = "请医生在工作台把它并入草稿，再发布。"
            log.warning("%s 的修改没有启用：现在用的是工作台发布的版本。%s", self.folder, advice)
