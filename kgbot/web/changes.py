"""What each message of a conversation changed in the record, and its undoing."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictBool

from kgbot.records.health.ageing import Profile
from kgbot.records.health.changes import DiaryChange
from kgbot.records.health.profile import load_profile
from kgbot.records.health.targets import Targets, targets_of
from kgbot.records.talk import undoing
from kgbot.records.talk.conversations import Owner, require_conversation
from kgbot.web import diary as diary_api
from kgbot.web import profile as profile_api
from kgbot.web.chat import ConversationId
from kgbot.web.dependencies import CurrentBot, Db, Number, OwnRecord

router = APIRouter(prefix="/api/conversations/{conversation}", tags=["chat"])


@dataclass(frozen=True)
class RecordChange:
    turn: int
    place: int
    action: Literal["added", "replaced", "removed"]
    state: Literal["done", "undone", "overtaken"]  # overtaken: the record has moved on since
    entry: diary_api.Entry | None  # either this
    item: profile_api.Item | None  # or this


class Undoing(BaseModel):
    undone: StrictBool = Field(description="False makes the change again.")
    place: Number | None = Field(None, description="Omit it for all of the turn's changes.")


@router.get("/changes")
def list_changes(
    conversation: ConversationId, record: OwnRecord, db: Db, bot: CurrentBot
) -> list[RecordChange]:
    """What its messages changed in the profile and the diary, oldest first."""
    require_conversation(db, Owner(record.id), conversation)
    profile = load_profile(db, record.id, bot.pack)
    noted = undoing.list_changes(db, record.id, profile, conversation)
    people = {entry.person for each in noted for entry in (*each.change.before, *each.change.after)}
    targets = {person: targets_of(profile, person) for person in people}
    return [shown(each, profile, targets) for each in noted]


def shown(noted: undoing.Noted, profile: Profile, targets: dict[str, Targets]) -> RecordChange:
    change, entry, item = noted.change, None, None
    if isinstance(change, DiaryChange):
        reading = (change.after or change.before)[0]
        entry = diary_api.shown(reading, targets[reading.person])
    else:
        item = profile_api.shown(profile, (change.after or change.before)[0])
    return RecordChange(
        noted.turn,
        noted.place,
        "removed" if not change.after else "replaced" if change.before else "added",
        "overtaken" if not noted.stands else "undone" if noted.undone else "done",
        entry,
        item,
    )


@router.put("/turns/{number}/changes", status_code=204)
def undo_changes(
    conversation: ConversationId,
    number: Number,
    wanted: Undoing,
    record: OwnRecord,
    db: Db,
    bot: CurrentBot,
) -> None:
    """Put back what was there before the message. An open danger stays open."""
    require_conversation(db, Owner(record.id), conversation)
    profile = load_profile(db, record.id, bot.pack)
    undoing.set_undone(db, record.id, profile, conversation, number, wanted.place, wanted.undone)
