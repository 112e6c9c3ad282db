"""A clinician's draft. It follows what others publish, unless they changed the same field."""

from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, delete, insert, select, update

from kgbot.authoring.editing.archive import Upload
from kgbot.authoring.editing.conflicts import Choices, Conflict, MergeError
from kgbot.authoring.editing.files import Files, require_pack, stamp_of
from kgbot.authoring.editing.merging import merge
from kgbot.authoring.signing import for_windows
from kgbot.pack.decoding import text_of
from kgbot.records.access.accounts import Account
from kgbot.records.errors import ConflictError, NotFoundError, RecordError
from kgbot.records.packs.tables import pack_drafts
from kgbot.records.packs.versions import find_version, folder_files, newest_version

OVERTAKEN = "草稿刚在另一个窗口里改过，这次操作没有执行。请看过现在的内容再试。"


class Draft:
    """Read for one request. Each change is one write, which the caller commits."""

    def __init__(self, connection: Connection, account: Account, folder: Path | None) -> None:
        self.connection, self.account, self.folder = connection, account, folder
        self.newest = newest_version(connection, folder)
        self.mine = pack_drafts.c.account_id == account.id
        row = connection.execute(select(pack_drafts).where(self.mine)).first()
        self.stored: str | None = row.stamp if row else None
        self.base: Files = row.base if row else self.newest.files
        self.files: Files = row.files if row else self.newest.files
        self.taken_in: Files | None = row.folder if row else None
        self.conflicts: list[Conflict] = []
        try:
            self.catch_up({})
        except MergeError as error:
            self.conflicts = error.conflicts

    @property
    def stamp(self) -> str:
        return stamp_of(self.base, self.files, self.taken_in or {})

    @property
    def known_folder(self) -> Files:
        return self.taken_in or self.newest.folder

    @property
    def is_changed(self) -> bool:
        return self.files != self.base or self.known_folder != self.newest.folder

    def catch_up(self, choices: Choices) -> None:
        self.files = merge(self.base, self.files, self.newest.files, choices)
        self.base, self.conflicts = self.newest.files, []

    def require_seen(self, stamp: str) -> None:
        """Before work is thrown away: that it is the work which its owner was looking at."""
        if stamp != self.stamp:
            raise ConflictError(OVERTAKEN)

    def content(self, path: str) -> bytes:
        if path not in self.files:
            raise NotFoundError(f"草稿里没有文件 {path}")
        return self.files[path]

    def store(self, files: Files) -> None:
        require_pack(files, known=self.files | self.base)
        self.files, was = dict(sorted(files.items())), self.stored
        row = {"stamp": self.stamp, "base": self.base, "files": self.files, "folder": self.taken_in}
        self.stored = self.stamp if self.is_changed else None
        if was:
            write = update(pack_drafts).values(row) if self.stored else delete(pack_drafts)
            if not self.connection.execute(
                write.where(self.mine, pack_drafts.c.stamp == was)
            ).rowcount:
                raise ConflictError(OVERTAKEN)
        elif self.stored:
            self.connection.execute(insert(pack_drafts), {"account_id": self.account.id, **row})

    def add(self, files: Files) -> None:
        for path, content in files.items():
            if self.files.get(path, content) != content:
                raise ConflictError(f"已经有 {path} 了，请换一个名称")
        self.store(self.files | files)

    def save(self, path: str, opened: str, text: str, choices: Choices) -> None:
        """`opened` is the text that was edited. What has changed since then is merged in."""
        now = {path: self.files[path]} if path in self.files else {}
        base = now if now and text_of(now[path]) == opened else {path: for_windows(opened)}
        edited = base if text == opened else {path: for_windows(text.replace("\r\n", "\n"))}
        self.store(self.without(path) | merge(base, edited, now, choices))

    def rename(self, path: str, new_path: str) -> None:
        if new_path in self.files:
            raise ConflictError(f"已经有 {new_path} 了，请换一个名称")
        self.store(self.without(path) | {new_path: self.content(path)})

    def without(self, path: str) -> Files:
        return {other: content for other, content in self.files.items() if other != path}

    def replace(self, files: Files) -> None:
        self.base, self.taken_in, self.conflicts = self.newest.files, None, []
        self.store(files)

    def take_in(self, files: Files, choices: Choices) -> None:
        """Add these changes to the newest version to the draft's own."""
        self.catch_up(choices)
        self.store(merge(self.newest.files, self.files, files, choices))

    def upload(self, upload: Upload) -> None:
        """It is based on the version that it was downloaded from, and undoes nothing later."""
        self.base = (find_version(self.connection, upload.version) or self.newest).files
        self.store(upload.files)

    def folder_edits(self) -> Files | None:
        """The server's folder, if it holds edits that neither this nor any version has had."""
        with suppress(RecordError):  # an unreadable folder has none to offer
            if self.folder and self.newest.number:
                files = folder_files(self.folder)
                return None if files in (self.known_folder, self.newest.files) else files
        return None

    def take_in_folder(self, choices: Choices) -> None:
        if edited := self.folder_edits():
            files = merge(self.known_folder, self.files, edited, choices)
            self.taken_in = edited
            self.store(files)
