"""Store what was read, and say what came of it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from kgbot.pack.loader import collector_paused
from kgbot.records.health.diary import add_entries
from kgbot.records.health.entries import local_zone
from kgbot.records.importing.outcome import Unread
from kgbot.records.importing.reader import Diary

LISTED = 12


@dataclass(frozen=True)
class Report:
    added: int
    duplicates: int
    unread_count: int
    unread: list[Unread]
    ignored: list[str]  # columns and sheets
    first: datetime | None
    last: datetime | None
    message: str


def import_diary(connection: Connection, patient: int, diary: Diary) -> Report:
    with collector_paused():
        added = add_entries(connection, patient, diary.entries)
    duplicates, unread = len(diary.entries) - added, diary.unread
    times = [entry.time for entry in diary.entries]
    first, last = (pick(times).astimezone(local_zone()) if times else None for pick in (min, max))
    ignored = "、".join(diary.ignored[:LISTED]) + ("等" if diary.ignored[LISTED:] else "")
    sentences = (
        f"导入了 {added} 条。",
        f"{duplicates} 条已经有了，没有重复添加。" if duplicates else "",
        f"读到的日期从 {first:%Y-%m-%d} 到 {last:%Y-%m-%d}。" if times else "",
        f"有 {len(unread)} 处读不了，改正后可以再导入一次。" if unread else "",
        f"没有用到：{ignored}。" if ignored else "",
    )
    message = "".join(sentences)
    return Report(added, duplicates, len(unread), unread, diary.ignored, first, last, message)
