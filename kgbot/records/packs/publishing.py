"""The one way in which a version comes to be: from a rehearsal of exactly those files."""

from collections.abc import Collection
from datetime import UTC, datetime

import kgbot
from kgbot.authoring.editing.files import stamp_of
from kgbot.pack.loader import builtin_pack
from kgbot.records.errors import ConflictError
from kgbot.records.packs import rehearsals
from kgbot.records.packs.drafts import Draft
from kgbot.records.packs.versions import Version, add_version, get_version


class Proposal:
    """What a clinician would publish: their draft; or an earlier version, leaving the draft be."""

    def __init__(self, draft: Draft, restore: int | None) -> None:
        self.draft, self.connection, self.newest = draft, draft.connection, draft.newest
        self.restored = None if restore is None else get_version(self.connection, restore)
        self.files = (self.restored or draft).files
        setting = f"{kgbot.__version__} {builtin_pack().hash} {self.newest.number} {restore}"
        self.subject = f"{setting} {stamp_of(self.newest.files, self.files)}"

    @property
    def obstacle(self) -> str | None:
        """Why there is nothing to rehearse."""
        if self.restored:
            return "这一版和现在用的内容一样。" if self.files == self.newest.files else None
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
            folder=self.newest.folder if self.restored else draft.known_folder,
        )
        add_version(self.connection, self.newest, version)
        if not self.restored:
            draft.replace(self.newest.files)
        rehearsals.forget(self.connection, draft.account)
        self.connection.commit()
        return version.number
