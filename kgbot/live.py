"""A pack that follows its folder: a saved edit is in force from the next message."""

import threading
from pathlib import Path

from kgbot.bot import Bot, load_for_patients
from kgbot.pack.layers import find_layers, stamp
from kgbot.pack.loader import prepare_compiler
from kgbot.pack.problems import PackError


class LivePack:
    """The last good pack of a folder. Raises PackError if there is none to start with."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.error: PackError | None = None  # why the folder, as it now stands, is not in force
        self._lock = threading.Lock()
        self._stamp = stamp(folder)
        self._bot = load_for_patients(find_layers(folder))

    def expect_edits(self) -> None:
        """Read the built-in files in the background, so that the first edit is as quick as any."""
        if self.folder:
            threading.Thread(target=prepare_compiler, daemon=True).start()

    def current(self) -> Bot:
        with self._lock:
            if (latest := stamp(self.folder)) != self._stamp:
                self._stamp = latest
                try:
                    self._bot, self.error = load_for_patients(find_layers(self.folder)), None
                except PackError as error:
                    self.error = error
            return self._bot
