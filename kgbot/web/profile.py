"""The profile's API: what kgbot remembers, each item correctable and removable."""

from dataclasses import dataclass
from datetime import datetime

from fastapi import APIRouter

from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.model import Pack
from kgbot.records.database import commit_erasure
from kgbot.records.health.ageing import Profile
from kgbot.records.health.entries import Origin, ProfileItem
from kgbot.records.health.forms import ItemForm, enter_item, item_numbered, people
from kgbot.records.health.profile import load_profile, save_edit
from kgbot.records.talk.notes import item_text
from kgbot.web.dependencies import CurrentBot, Db, Number, OwnRecord, ReadableRecord

FORGOTTEN = "知识包里已没有的"  # the group of an item whose concept has left the pack

router = APIRouter(prefix="/api/profile", tags=["profile"])


@dataclass(frozen=True)
class Item:
    id: int
    person: str
    group: str
    name: str
    value: float | None  # today's: an age has grown since `time`
    unit: str
    text: str
    stopped: bool
    current: bool  # false if it is too old to be used in answers
    time: datetime
    words: str
    origin: Origin


@dataclass(frozen=True)
class Remembered:
    people: list[str]
    groups: list[str]
    items: list[Item]


@dataclass(frozen=True)
class Choice:
    name: str
    group: str
    unit: str  # empty if it takes no value
    can_stop: bool
    grows: bool  # as an age does, so that a form asks for today's value and no date


@dataclass(frozen=True)
class Choices:
    people: list[str]
    names: list[Choice]


def shown(profile: Profile, item: ProfileItem) -> Item:
    known, amount = profile.is_known(item), profile.amount(item)
    return Item(
        id=item.id,
        person=item.person,
        group=profile.kept[item.concept].group if known else FORGOTTEN,
        name=item.concept,
        value=amount.low if amount else None,
        unit=item.unit,
        text=item_text(profile, item),
        stopped=item.stopped,
        current=profile.is_current(item) or (known and item.stopped),
        time=item.time,
        words=item.words,
        origin=item.origin,
    )


@router.get("")
def read_profile(record: ReadableRecord, db: Db, bot: CurrentBot) -> Remembered:
    profile = load_profile(db, record.id, bot.pack)
    items = [shown(profile, item) for item in profile.items.values()]
    return Remembered(
        people=list(dict.fromkeys([SPEAKER, *(item.person for item in items)])),
        groups=list(dict.fromkeys([*bot.pack.record.groups, *(item.group for item in items)])),
        items=items,
    )


@router.get("/choices")
def list_choices(bot: CurrentBot) -> Choices:
    """All that a profile can hold. It comes from the pack, and tells of nobody."""
    names = []
    for name, kept in bot.pack.record.kept.items():
        concept = bot.pack.ontology.concepts[name]
        unit = concept.scales[0].unit if concept.scales else ""
        can_stop = concept.role == "treatment"
        names.append(Choice(name, kept.group, unit, can_stop, bool(kept.rises_every)))
    return Choices(people(bot.pack), names)


@router.post("")
def add_item(form: ItemForm, record: OwnRecord, db: Db, bot: CurrentBot) -> Item:
    return entered(db, record.id, bot.pack, form, None)


@router.put("/{item:int}")
def correct_item(item: Number, form: ItemForm, record: OwnRecord, db: Db, bot: CurrentBot) -> Item:
    return entered(db, record.id, bot.pack, form, item)


def entered(db: Db, patient: int, pack: Pack, form: ItemForm, instead_of: int | None) -> Item:
    profile = load_profile(db, patient, pack)
    item = enter_item(profile, form, instead_of)
    save_edit(db, patient, profile)
    profile = load_profile(db, patient, pack)
    return shown(profile, profile.items[item.person, item.concept])


@router.delete("/{item:int}", status_code=204)
def remove_item(item: Number, record: OwnRecord, db: Db, bot: CurrentBot) -> None:
    profile = load_profile(db, record.id, bot.pack)
    found = item_numbered(profile, item)
    profile.remove(found.person, found.concept)
    save_edit(db, record.id, profile)
    commit_erasure(db)
