"""The one way in which a version comes to be: from a rehearsal of exactly those files."""

from collections.abc import Collection
from datetime import UTC, datetime

import kgbot
from kgbot.authoring.editing.conflicts import Choices, Conflict, MergeError
from kgbot.authoring.editing.files import stamp_of
from kgbot.pack.loader import builtin_pack
from kgbot.records.errors import ConflictError
from kgbot.records.packs import rehearsals
from kgbot.records.packs.drafts import Draft
from kgbot.records.packs.versions import (
    Heading,
    Version,
    add_version,
    files_without,
    get_version,
    history,
)


class Proposal:
    """What a clinician would publish: their draft. Or, leaving the draft be, an earlier version
    to `restore`, or the newest without the one to `undo`."""

    def __init__(
        self,
        draft: Draft,
        restore: int | None,
        undo: int | None = None,
        choices: Choices | None = None,
    ) -> None:
        self.draft, self.connection, self.newest = draft, draft.connection, draft.newest
        self.restored = None if restore is None else get_version(self.connection, restore)
        self.undo, self.is_draft = undo, restore is None and undo is None
        self.files = (self.restored or draft).files
        self.clashes: list[Conflict] = []  # of the undoing, with later versions
        if undo is not None:
            try:
                self.files = files_without(self.connection, undo, self.newest.files, choices or {})
            except MergeError as error:
                self.files, self.clashes = self.newest.files, error.conflicts
        setting = f"{kgbot.__version__} {builtin_pack().hash} {self.newest.number} {restore} {undo}"
        self.subject = f"{setting} {stamp_of(self.newest.files, self.files)}"

    def undone(self) -> list[Heading]:
        """The versions whose changes it takes back."""
        last_kept = (self.restored or self.newest).number
        versions = history(self.connection)
        return [one for one in versions if one.number > last_kept or one.number == self.undo]

    @property
    def obstacle(self) -> str | None:
        """Why there is nothing to rehearse."""
        is_same = self.files == self.newest.files
        if self.clashes:
            return "这一版改过的地方，后来的版本又改过。请先选择保留哪一个。"
        if self.undo is not None:
            return "现在用的版本里，已经没有这一版的改动可以撤回。" if is_same else None
        if self.restored:
            return "这一版和现在用的内容一样。" if is_same else None
        if self.draft.conflicts:
            return "别人刚发布的版本和您的草稿改了同一处，请先处理冲突。"
        return None if self.draft.is_changed else "草稿和现在用的内容一样，没有要发布的。"

    def rehearsal(self) -> rehearsals.Rehearsal | None:
        if self.obstacle:
            return None
        return rehearsals.find_rehearsal(self.connection, self.draft.account, self.subject)

    def rehearsed(self, key: str) -> rehearsals.Rehearsal:
        if (rehearsal := self.rehearsal()) and rehearsal.id == key:
            return rehearsal
        reason = "检查之后，草稿或现在用的版本又变了。请重新检查。"
        raise ConflictError(self.obstacle or reason)

    def begin_rehearsal(self) -> str:
        if self.obstacle:
            raise ConflictError(self.obstacle)
        return rehearsals.begin(self.connection, self.draft.account, self.subject)

    def publish(self, key: str, reason: str, confirmed: Collection[str]) -> int:
        """Commits, and returns the new version's number."""
        rehearsal, draft = self.rehearsed(key), self.draft
        if not (diff := rehearsal.findings and rehearsal.findings.diff):
            raise ConflictError("检查和测试都通过以后才能发布。")
        if not rehearsal.shown:
            raise ConflictError("请先看过哪些回复会变，再发布。")
        if unconfirmed := [risk for risk in diff.risks if risk not in confirmed]:
            raise ConflictError(f"这关系到患者的安全，要逐项确认才能发布：{'；'.join(unconfirmed)}")
        version = Version(
            number=self.newest.number + 1,
            parent=(self.restored or self.newest).number,
            author=draft.account.name,
            at=datetime.now(UTC),
            reason=reason,
            confirmed="\n".join(diff.risks),
            files=self.files,
            folder=draft.known_folder if self.is_draft else self.newest.folder,
        )
        add_version(self.connection, self.newest, version)
        if self.is_draft:
            draft.replace(self.newest.files)
        rehearsals.forget(self.connection, draft.account)
        self.connection.commit()
        return version.number
