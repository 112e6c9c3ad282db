"""Who needs attention, most urgent first, and who has been seen to. Every reading is logged."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal, get_args

import msgspec
from sqlalchemy import Connection, func, insert, select

from kgbot.bot import Bot
from kgbot.pack.model import URGENCIES, Urgency
from kgbot.records.attention.assessments import assessed
from kgbot.records.attention.reasons import Page, Reason, mark
from kgbot.records.errors import ConflictError
from kgbot.records.health.entries import local_zone
from kgbot.records.patients import get_patient, log_access, log_accesses
from kgbot.records.record_tables import handlings
from kgbot.records.tables import patients

View = Literal["waiting", "handled"]

PAGE = 50  # patients
PRIORITIES: dict[Urgency, str] = {
    "emergency": "紧急",
    "act_now": "尽快",
    "see_doctor": "这几天",
    "routine": "不急",
}
VIEWED, EXPORTED, HANDLED = "查看需要关注的名单", "导出需要关注的名单", "在名单上记了处理情况"


@dataclass(frozen=True)
class ShownReason:
    title: str
    why: str
    urgency: Urgency
    priority: str  # the urgency, in words
    person: str
    page: Page
    is_new: bool  # it has evidence that the last handling did not cover


@dataclass(frozen=True)
class Handling:
    at: datetime
    clinician: str
    note: str


@dataclass(frozen=True)
class Listed:
    patient: int
    name: str
    clinic_name: str | None
    reasons: list[ShownReason]  # the new ones first, then by urgency
    handlings: list[Handling]  # newest first
    seen: str  # stands for all of its evidence, for `handle`


@dataclass(frozen=True)
class Listing:
    counts: dict[View, int]
    patients: list[Listed]


def list_attention(
    connection: Connection, bot: Bot, clinician: str, now: datetime, view: View, page: int | None
) -> Listing:
    """With no page, all of it, as an export. Commits."""
    reasons = assessed(connection, bot, now.astimezone(local_zone()).date())
    covered = last_covered(connection)
    new = {
        key: [reason for reason in found if not covered.get(key, set()).issuperset(reason.marks)]
        for key, found in reasons.items()
    }
    waiting = [key for key in sorted(new) if new[key]]
    waiting.sort(key=lambda key: max(map(gravity, new[key])), reverse=True)
    handled = [key for key in covered if not new.get(key)]
    views = dict(zip(get_args(View), (waiting, handled), strict=True))
    chosen = views[view][(page - 1) * PAGE : page * PAGE] if page else views[view]
    query = select(*patients.c["id", "name", "clinic_name"])
    names = {row.id: row for row in connection.execute(query).all()}
    chosen = [key for key in chosen if key in names and key in reasons]  # unless just erased
    log_accesses(connection, clinician, chosen, VIEWED if page else EXPORTED)
    history = handlings_of(connection, chosen)
    rows = [
        Listed(key, name, clinics, shown(reasons[key], new[key]), history[key], seal(reasons[key]))
        for key, name, clinics in map(names.__getitem__, chosen)
    ]
    return Listing({name: len(keys) for name, keys in views.items()}, rows)


def gravity(reason: Reason) -> tuple[int, float, date]:
    return URGENCIES.index(reason.urgency), reason.rank, reason.day or date.min


def shown(reasons: list[Reason], new: list[Reason]) -> list[ShownReason]:
    return [
        ShownReason(r.title, r.why, r.urgency, PRIORITIES[r.urgency], r.person, r.page, r in new)
        for r in sorted(reasons, key=lambda reason: (reason in new, gravity(reason)), reverse=True)
    ]


def marks_of(reasons: list[Reason]) -> list[int]:
    return sorted({one for reason in reasons for one in reason.marks})


def seal(reasons: list[Reason]) -> str:
    return str(mark(marks_of(reasons)))


def last_covered(connection: Connection) -> dict[int, set[int]]:
    """The marks of each patient's last handling, latest first."""
    last = select(func.max(handlings.c.id)).group_by(handlings.c.patient_id)
    query = select(*handlings.c["patient_id", "marks"]).where(handlings.c.id.in_(last))
    rows = connection.execute(query.order_by(handlings.c.id.desc())).all()
    return {key: msgspec.msgpack.decode(marks, type=set[int]) for key, marks in rows}


def handlings_of(connection: Connection, among: Collection[int]) -> dict[int, list[Handling]]:
    query = select(*handlings.c["patient_id", "at", "clinician", "note"])
    query = query.where(handlings.c.patient_id.in_(among)).order_by(handlings.c.id.desc())
    found, zone = defaultdict(list), local_zone()
    for key, at, clinician, note in connection.execute(query):
        found[key].append(Handling(at.astimezone(zone), clinician, note))
    return found


def handle(connection: Connection, bot: Bot, patient: int, seen: str, handling: Handling) -> None:
    """Refused if the evidence is no longer what the clinician has `seen`. Commits."""
    get_patient(connection, patient)
    today = handling.at.astimezone(local_zone()).date()
    reasons = assessed(connection, bot, today, [patient]).get(patient, [])
    if seen != seal(reasons):
        raise ConflictError("这位患者的情况刚有变化，请点“取消”，看过以后再标记；写好的话会留着。")
    marks = msgspec.msgpack.encode(marks_of(reasons))
    connection.execute(insert(handlings), {"patient_id": patient, "marks": marks, **vars(handling)})
    log_access(connection, handling.clinician, patient, HANDLED)
