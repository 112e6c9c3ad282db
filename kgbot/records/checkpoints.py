"""Move SQLite's write-ahead log into the database only while nobody can write.

Up to 3.51.2, a checkpoint that starts just as another connection begins the log afresh can lose
committed pages: https://sqlite.org/wal.html#walresetbug. SQLite's automatic checkpoints take no
write lock, so ours replace them. Most systems' Python has such a version.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

LONGEST_LOG = 4 * 2**20  # bytes; about where SQLite itself would make a checkpoint
TURN_WAIT = 0.05  # seconds; whoever holds the lock longer makes the checkpoint when they commit


class CheckpointingConnection(sqlite3.Connection):
    def __init__(self, database: str, **options: Any) -> None:
        super().__init__(database, **options)
        self.path = Path(database).resolve()
        self.execute("PRAGMA wal_autocheckpoint = 0")
        self.execute(f"PRAGMA journal_size_limit = {LONGEST_LOG}")

    def commit(self) -> None:
        has_written = self.in_transaction
        super().commit()
        with suppress(OSError, sqlite3.Error):  # the commit stands, and the next one tries again
            if has_written and Path(f"{self.path}-wal").stat().st_size > LONGEST_LOG:
                self.checkpoint()

    def checkpoint(self) -> None:
        """It waits for no reader. A connection cannot make one under its own lock."""
        existing = f"{self.path.as_uri()}?mode=rw"
        with closing(sqlite3.connect(existing, TURN_WAIT, uri=True)) as lock:
            lock.execute("BEGIN IMMEDIATE")
            self.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
