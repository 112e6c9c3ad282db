"""Keep each patient's reasons for a day, and never use any that a change has overtaken.

They depend only on the pack, the record and the day, so tomorrow's can be worked out today.
"""

import hashlib
import logging
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

import msgspec
from sqlalchemy import Connection, Engine, delete, func, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

import kgbot
from kgbot.bot import Bot
from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Pack
from kgbot.records.attention.alarms import list_alarms
from kgbot.records.attention.reasons import Reason, Record, mark, reasons_for, trends_read
from kgbot.records.health import diary
from kgbot.records.health.entries import local_zone, utc_offset
from kgbot.records.health.profile import load_profile
from kgbot.records.record_tables import assessments, tallies, upsert
from kgbot.records.tables import conversations, patients

BATCH = 50  # patients, so that no message waits long for the lock
SWEEP_EVERY = 15  # seconds
DECODER = msgspec.msgpack.Decoder(list[Reason])

log = logging.getLogger("kgbot")


def assessed(
    connection: Connection, bot: Bot, day: date, among: Sequence[int] | None = None
) -> dict[int, list[Reason]]:
    """By patient. What is not kept, or is out of date, is worked out and committed."""
    fresh = dict(refreshed(connection, bot, day, among))
    query = select(*assessments.c["patient_id", "reasons"]).where(
        assessments.c.day == day.toordinal()
    )
    query = query if among is None else query.where(assessments.c.patient_id.in_(among))
    return {key: DECODER.decode(kept) for key, kept in connection.execute(query).all()} | fresh


def refreshed(
    connection: Connection, bot: Bot, day: date, among: Sequence[int] | None = None
) -> Iterator[tuple[int, list[Reason]]]:
    waiting = sorted(outdated(connection, bot, day, among))
    for start in range(0, len(waiting), BATCH):
        # Another worker may have done these since. A basis is read before what it vouches for.
        if bases := outdated(connection, bot, day, waiting[start : start + BATCH]):
            found = dict(worked_out(connection, bot, day, sorted(bases)))
            keep(connection, day, bases, found)
            yield from found.items()


def outdated(
    connection: Connection, bot: Bot, day: date, among: Sequence[int] | None
) -> dict[int, str]:
    """Those whose assessment is missing or rests on something else, each with its present basis."""
    owner = conversations.c.patient_id
    chats = select(owner, func.sum(conversations.c.length), func.max(conversations.c.updated))
    chats = chats.where(owner.is_not(None) if among is None else owner.in_(among)).group_by(owner)
    said = {key: rest for key, *rest in connection.execute(chats).all()}
    this_day = (assessments.c.patient_id == patients.c.id) & (assessments.c.day == day.toordinal())
    query = select(patients.c.id, tallies.c.revision, assessments.c.basis).select_from(
        patients.outerjoin(tallies).outerjoin(assessments, this_day)
    )
    query = query if among is None else query.where(patients.c.id.in_(among))
    setting = (kgbot.__version__, fingerprint(bot.pack), local_zone().key)
    return {
        key: basis
        for key, revision, kept in connection.execute(query).all()
        if (basis := str(mark((setting, key, revision, said.get(key))))) != kept
    }


@per_pack
def fingerprint(pack: Pack) -> str:
    """Of all that the rules of attention could read. A new card or reply leaves it as it was."""
    book = pack.rulebook
    read = (book.attention, book.thresholds, book.derived, book.columns)
    parts = (*read, pack.ontology.concepts, pack.record, pack.settings)
    written = msgspec.json.encode(parts, order="deterministic")
    alike = re.sub(rb"\.0\b", b"", written)  # what is compiled as 60 comes from the cache as 60.0
    return hashlib.sha256(alike).hexdigest()


def worked_out(
    connection: Connection, bot: Bot, day: date, among: Sequence[int]
) -> Iterator[tuple[int, list[Reason]]]:
    now = datetime.combine(day, datetime.max.time(), local_zone())
    days = max((trend.days + trend.days_ago for trend in trends_read(bot.pack)), default=0)
    alarms, heard = list_alarms(connection, bot, among, now), last_heard(connection, among, now)
    for patient in among:
        recent = diary.within(patient, None, now - timedelta(days=days), None)
        samples = diary.samples(connection, recent, utc_offset(now))
        profile = load_profile(connection, patient, bot.pack, now)
        times = [*heard.get(patient, ()), *(item.time for item in profile.items.values())]
        record = Record(profile, samples, alarms[patient], max(times, default=None))
        try:
            reasons = reasons_for(record)
        except Exception:  # one record must neither empty the list nor pass for a calm one
            log.exception("kgbot failed to assess a record")
            why = "kgbot 判断时出错了，请直接查看档案。"
            reasons = [Reason("没能判断", why, "act_now", 0, SPEAKER, day, "profile", [mark(day)])]
        yield patient, reasons


def last_heard(
    connection: Connection, among: Sequence[int], now: datetime
) -> dict[int, list[datetime]]:
    """The times of each patient's last message and last reading."""
    chat = select(func.max(conversations.c.updated))
    chat = chat.where(conversations.c.patient_id == patients.c.id)
    reading = select(func.max(diary.entries.time)).where(
        diary.entries.patient_id == patients.c.id, diary.entries.time <= int(now.timestamp())
    )
    query = select(patients.c.id, chat.scalar_subquery(), reading.scalar_subquery())
    return {
        key: list(filter(None, [said, read and datetime.fromtimestamp(read, UTC)]))
        for key, said, read in connection.execute(query.where(patients.c.id.in_(among)))
    }


def keep(
    connection: Connection, day: date, bases: dict[int, str], found: dict[int, list[Reason]]
) -> None:
    insert = upsert(connection.dialect.name, assessments).values(day=day.toordinal())
    changed = {name: insert.excluded[name] for name in ("basis", "reasons")}
    keeping = insert.on_conflict_do_update(index_elements=["patient_id", "day"], set_=changed)
    rows = [
        {"patient_id": key, "basis": bases[key], "reasons": msgspec.msgpack.encode(reasons)}
        for key, reasons in found.items()
    ]
    try:
        connection.execute(keeping, rows)
        connection.commit()
    except IntegrityError:  # one of them has just been erased
        connection.rollback()


def sweep(connection: Connection, bot: Bot, today: date) -> None:
    """Have today's and tomorrow's ready, and drop those of the days that are gone. Commits."""
    days = (today, today + timedelta(days=1))
    if sum(1 for day in days for _ in refreshed(connection, bot, day)):
        connection.execute(delete(assessments).where(assessments.c.day < today.toordinal()))
        connection.commit()


def keep_assessing(engine: Engine, current: Callable[[], Bot]) -> None:
    """For a thread of the server. If the database fails, opening the list does what is left."""
    while True:
        with suppress(SQLAlchemyError), engine.connect() as connection:
            sweep(connection, current(), datetime.now(local_zone()).date())
        time.sleep(SWEEP_EVERY)
