"""A clinician's latest rehearsal. It is all in the database, so any worker can report on it."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from msgspec import msgpack
from msgspec.structs import replace
from sqlalchemy import Connection, delete, insert, select, update

from kgbot.authoring.changes.comparison import Change
from kgbot.records.access.accounts import Account
from kgbot.records.packs.findings import Findings
from kgbot.records.packs.tables import changed_replies, rehearsals
from kgbot.records.patients import log_access
from kgbot.records.tables import conversations

Stage = Literal["check", "test", "diff", "finished", "failed"]

SILENCE = timedelta(minutes=1)  # after which one that has not finished is taken to have died
PAGE = 20
MOST_KEPT = 2000  # changed replies, gravest first
LOGGED = "logged:"  # starts the label of a logged conversation, before its id
READING = "发布前比较回复"  # in the access log


@dataclass(frozen=True)
class Rehearsal:
    id: str
    stage: Stage
    done: int
    total: int
    updated: datetime
    findings: Findings | None
    shown: bool


def begin(connection: Connection, account: Account, subject: str) -> str:
    """It takes the place of any earlier one, which then stops."""
    forget(connection, account)
    key = secrets.token_hex(16)
    start = {"stage": "check", "done": 0, "total": 0, "shown": False, "updated": datetime.now(UTC)}
    connection.execute(
        insert(rehearsals), {"id": key, "account_id": account.id, "subject": subject, **start}
    )
    connection.commit()
    return key


def forget(connection: Connection, account: Account) -> None:
    connection.execute(delete(rehearsals).where(rehearsals.c.account_id == account.id))


def note(connection: Connection, key: str, **values: object) -> bool:
    """Record a sign of life. Returns whether the rehearsal is still wanted."""
    query = update(rehearsals).where(rehearsals.c.id == key, rehearsals.c.stage != "finished")
    return bool(connection.execute(query.values(updated=datetime.now(UTC), **values)).rowcount)


def finish(connection: Connection, key: str, findings: Findings, changes: list[Change]) -> None:
    """A conversation that was erased during the replay is not written back."""
    if not note(connection, key, stage="finished", findings=msgpack.encode(findings)):
        return
    kept = changes[:MOST_KEPT]
    quoted = [c.label.removeprefix(LOGGED) if c.label.startswith(LOGGED) else None for c in kept]
    still = select(conversations.c.id).where(conversations.c.id.in_(set(quoted) - {None}))
    present = {None, *connection.scalars(still.with_for_update(read=True, key_share=True))}
    rows = [
        {
            "rehearsal_id": key,
            "position": position,
            "conversation_id": conversation,
            "change": msgpack.encode(replace(change, label="") if conversation else change),
        }
        for position, (change, conversation) in enumerate(zip(kept, quoted, strict=True))
        if conversation in present
    ]
    if rows:
        connection.execute(insert(changed_replies), rows)


def find_rehearsal(connection: Connection, account: Account, subject: str) -> Rehearsal | None:
    wanted = rehearsals.c.account_id == account.id, rehearsals.c.subject == subject
    if not (row := connection.execute(select(rehearsals).where(*wanted)).first()):
        return None
    findings = msgpack.decode(row.findings, type=Findings) if row.findings else None
    has_died = not findings and datetime.now(UTC) - row.updated > SILENCE
    stage: Stage = "failed" if has_died else row.stage
    return Rehearsal(row.id, stage, row.done, row.total, row.updated, findings, row.shown)


def show_changes(
    connection: Connection, account: Account, rehearsal: Rehearsal, skip: int
) -> list[Change]:
    """A page of them. Each patient who is quoted will see this reading in their access log."""
    rows = connection.execute(
        select(changed_replies.c.change, conversations.c.patient_id)
        .outerjoin_from(changed_replies, conversations)
        .where(changed_replies.c.rehearsal_id == rehearsal.id)
        .order_by(changed_replies.c.position)
        .offset(skip)
        .limit(PAGE)
    ).all()
    for patient in {row.patient_id for row in rows} - {None}:
        log_access(connection, account.name, patient, READING)
    if rehearsal.findings and not skip:
        connection.execute(
            update(rehearsals).where(rehearsals.c.id == rehearsal.id), {"shown": True}
        )
    return [msgpack.decode(row.change, type=Change) for row in rows]
