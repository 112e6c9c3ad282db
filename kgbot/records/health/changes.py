"""One change to a record, with what it replaced. To undo it is to make the opposite change."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct
from sqlalchemy import Connection

from kgbot.records.health import diary
from kgbot.records.health.ageing import Profile
from kgbot.records.health.entries import DiaryEntry, ProfileItem


class DiaryChange(Struct, frozen=True, tag="diary"):
    """Each side has at most one entry."""

    before: list[DiaryEntry]
    after: list[DiaryEntry]

    def opposite(self) -> Self:
        return type(self)(self.after, self.before)

    def as_it_stands(self, held: Mapping[int, DiaryEntry]) -> Self | None:
        """With any edit of its entry; None if that has gone."""
        if any(entry.id not in held for entry in self.after):
            return None
        return type(self)(self.before, [held[entry.id] for entry in self.after])

    def make(self, connection: Connection, patient: int) -> None:
        for entry in self.before:
            diary.withdraw(connection, patient, entry.id)
        for entry in self.after:
            diary.put_back(connection, patient, entry)


class ProfileChange(Struct, frozen=True, tag="profile"):
    """One side may have several items: 2型糖尿病 also takes the place of 糖尿病."""

    before: list[ProfileItem]
    after: list[ProfileItem]

    def opposite(self) -> Self:
        return type(self)(self.after, self.before)

    def as_it_stands(self, profile: Profile) -> Self | None:
        """With any edit of its items; None if later news has taken their place."""
        wanted = {item.key: item for item in self.after}
        keys = {item.key for item in (*self.before, *self.after)}
        held = {key: profile.items[key] for key in keys if key in profile.items}
        if held.keys() != wanted.keys():
            return None
        for key, item in held.items():
            is_edited = item.origin == "form" and item.time == wanted[key].time
            if not (is_edited or item.content == wanted[key].content):
                return None
        return type(self)(self.before, [held[key] for key in wanted])

    def make(self, profile: Profile) -> None:
        for item in self.before:
            del profile.items[item.key]
        profile.items.update((item.key, item) for item in self.after)


Change = DiaryChange | ProfileChange


def diary_changes(withdrawn: list[DiaryEntry], added: list[DiaryEntry]) -> list[DiaryChange]:
    """As many in as out are corrections."""
    if len(withdrawn) == len(added):
        return [DiaryChange([old], [new]) for old, new in zip(withdrawn, added, strict=True)]
    return [DiaryChange([old], []) for old in withdrawn] + [DiaryChange([], [new]) for new in added]


def profile_changes(profile: Profile) -> list[ProfileChange]:
    """Its unsaved changes that are news to the patient."""
    stored, removed = profile.changes()
    changes = []
    for item in stored:
        old, kept = profile.stored.get(item.key), profile.kept.get(item.concept)
        if (kept and kept.on_asking) or (old and old.content == item.content):
            continue
        wider = {(item.person, name) for name in profile.concepts[item.concept].lineage[1:]}
        displaced = [other for other in removed if other.key in wider]
        removed = [other for other in removed if other.key not in wider]
        changes.append(ProfileChange([old, *displaced] if old else displaced, [item]))
    return changes + [ProfileChange([item], []) for item in removed]
