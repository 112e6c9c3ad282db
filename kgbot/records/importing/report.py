"""Say what an import would do, or do it and say what came of it."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.loader import collector_paused
from kgbot.records.health.diary import count_new
from kgbot.records.health.entries import DiaryEntry, local_zone
from kgbot.records.importing.choosing import Table
from kgbot.records.importing.history import add_import, without_unlisted
from kgbot.records.importing.outcome import Unread
from kgbot.records.importing.reader import Diary
from kgbot.records.talk.notes import entry_text

LISTED = 12
FIRST_SHOWN, LAST_SHOWN = 7, 3


@dataclass(frozen=True)
class Outcome:
    added: int
    duplicates: int
    unread_count: int
    unread: list[Unread]
    ignored: list[str]  # columns and sheets
    first: datetime | None
    last: datetime | None
    people: list[str]
    message: str


@dataclass(frozen=True)
class Report(Outcome):
    id: int | None  # by which to withdraw it; none if nothing was added


@dataclass(frozen=True)
class Example:
    time: datetime
    timed: bool
    text: str
    meal: str
    person: str


@dataclass(frozen=True)
class Preview(Outcome):
    """`added` is how many would be."""

    tables: list[Table]
    units: list[str]  # in which the file was read
    examples: list[Example]  # its first and last readings, as the diary would show them


def import_diary(connection: Connection, patient: int, diary: Diary, name: str = "") -> Report:
    with collector_paused():
        new = without_unlisted(connection, patient, diary.entries)
        number, added = add_import(connection, patient, name, new)
    return Report(**vars(outcome(diary, added, "导入了")), id=number)


def preview_diary(connection: Connection, patient: int | None, diary: Diary) -> Preview:
    """`patient` is None for one who has no record yet."""
    entries = diary.entries
    shown = entries[:FIRST_SHOWN] + entries[FIRST_SHOWN:][-LAST_SHOWN:]
    new = without_unlisted(connection, patient, entries)
    return Preview(
        **vars(outcome(diary, count_new(connection, patient, new), "将导入")),
        tables=diary.tables,
        units=diary.units,
        examples=list(map(example, shown)),
    )


def example(entry: DiaryEntry) -> Example:
    time = entry.time.astimezone(local_zone())
    return Example(time, entry.timed, entry_text(entry), entry.meal, entry.person)


def outcome(diary: Diary, added: int, verb: str) -> Outcome:
    duplicates, unread = len(diary.entries) - added, diary.unread
    times = [entry.time for entry in diary.entries]
    first, last = (pick(times).astimezone(local_zone()) if times else None for pick in (min, max))
    people = [person for person, _ in Counter(e.person for e in diary.entries).most_common()]
    ignored = "、".join(diary.ignored[:LISTED]) + ("等" if diary.ignored[LISTED:] else "")
    left_out = "、".join(f"{count} 个{kind}" for kind, count in diary.left_out.items())
    sentences = (
        f"{verb} {added} 条。",
        f"记在{'、'.join(people)}名下。" if set(people) - {SPEAKER} else "",
        f"{duplicates} 条已经有了，不重复添加。" if duplicates else "",
        f"读到的日期从 {first:%Y-%m-%d} 到 {last:%Y-%m-%d}。" if times else "",
        f"有 {len(unread)} 处读不了，改正后可以再导入一次。" if unread else "",
        f"没有算作记录：{left_out}。" if left_out else "",
        f"没有用到：{ignored}。" if ignored else "",
    )
    counts = (added, duplicates, len(unread))
    return Outcome(*counts, unread, diary.ignored, first, last, people, "".join(sentences))
