"""Check what is typed into the profile and the diary, and turn it into items and entries."""

import math
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from pydantic import StrictBool, StrictFloat

from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import State
from kgbot.dialogue.turn import Dialogue
from kgbot.nlu.parsed import PRONOUN, SPEAKER
from kgbot.pack.folding import fold_word
from kgbot.pack.model import Concept, Pack
from kgbot.pack.problems import not_found
from kgbot.records.errors import ConflictError, NotFoundError, RecordError
from kgbot.records.health.ageing import Profile
from kgbot.records.health.entries import DiaryEntry, ProfileItem, local_zone
from kgbot.records.health.targets import diary_of
from kgbot.records.talk.notes import entry_text

CLOCK_DRIFT = timedelta(minutes=10)
STILL_NOW = timedelta(hours=1)
FIRST_YEAR = 1971
LONGEST_NAME = 40


@dataclass(frozen=True)
class ItemForm:
    name: str  # any word that the lexicon has for it
    value: StrictFloat | str | None = None
    unit: str = ""  # by default the standard one
    stopped: StrictBool = False
    person: str = SPEAKER
    time: datetime | None = None  # when it was so; by default now


@dataclass(frozen=True)
class EntryForm:
    value: StrictFloat | str  # a figure, HI or LO
    unit: str = ""
    meal: str = ""
    person: str = SPEAKER
    time: datetime | None = None


def people(pack: Pack) -> list[str]:
    named = dict.fromkeys((SPEAKER, *(cue.person for cue in pack.lexicon.cues.values())))
    return [name for name in named if name not in ("", PRONOUN, *pack.record.telling["outsiders"])]


def valid_person(pack: Pack, person: str) -> str:
    if person not in people(pack):
        raise RecordError(f"这是谁的？请从这些里选：{'、'.join(people(pack))}")
    return person


def valid_time(time: datetime | None, now: datetime) -> datetime:
    time = time or now
    if not FIRST_YEAR <= time.year <= now.year + 1:
        raise RecordError("时间里的年份不对")
    time = time.astimezone(local_zone()) if time.tzinfo else time.replace(tzinfo=local_zone())
    if time > now + CLOCK_DRIFT:
        raise RecordError("这个时间还没有到，请核对日期和钟点")
    return time.replace(microsecond=0)


def in_standard_unit(measure: Concept, written: float | str | None, unit: str) -> float:
    unit = unit or measure.scales[0].unit
    scales = [scale for scale in measure.scales if scale.unit.lower() == unit.lower()]
    if not scales:
        raise RecordError(f"{measure.name}的单位请用 {measure.scales[0].unit}")
    try:
        value = float(fold_word({"。": "."}, str(written)))
    except ValueError:
        raise RecordError(f"请用数字填写{measure.name}") from None
    low, high = min(scale.low for scale in scales), max(scale.high for scale in scales)
    if not (math.isfinite(value) and low <= value <= high):
        raise RecordError(f"{measure.name}应该在 {low:g}～{high:g} {unit} 之间，请核对数值和单位")
    return round(value * scales[0].factor, 2)


def concept_called(pack: Pack, name: str) -> Concept:
    kept, word = pack.record.kept, fold_word(pack.lexicon.folding, name)
    found = name if name in kept else pack.lexicon.names.get(word, ("",))[0]
    if found not in kept:
        raise RecordError(not_found("能记入档案的名称", name, kept))
    return pack.ontology.concepts[found]


def item_of(pack: Pack, form: ItemForm, now: datetime) -> ProfileItem:
    name, allergy = form.name.strip()[:LONGEST_NAME], pack.settings.allergy
    is_allergy = bool(allergy) and name.endswith(allergy)
    concept = concept_called(pack, allergy if is_allergy else name)
    if form.stopped and concept.role != "treatment":
        raise RecordError("只有药物才能标为停用；不需要的项目请删除")
    if form.value not in (None, "") and not concept.scales:
        raise RecordError(f"{concept.name}不用填数值")
    return ProfileItem(
        concept=name if is_allergy else concept.name,
        time=valid_time(form.time, now),
        value=in_standard_unit(concept, form.value, form.unit) if concept.scales else None,
        unit=concept.scales[0].unit if concept.scales else "",
        stopped=form.stopped,
        person=valid_person(pack, form.person),
    )


def item_numbered(profile: Profile, item_id: int) -> ProfileItem:
    for item in profile.items.values():
        if item.id == item_id:
            return item
    raise NotFoundError("档案里没有这一项，可能已经删除了")


def enter_item(profile: Profile, form: ItemForm, instead_of: int | None = None) -> ProfileItem:
    item = item_of(profile.pack, form, profile.now)
    key = (item.person, item.concept)
    if instead_of is not None:
        old = item_numbered(profile, instead_of)
        if (old.person, old.concept) != key:
            profile.remove(old.person, old.concept)
        else:
            time = item.time if old.stopped == item.stopped else profile.now
            item = replace(item, time=time, label=old.label if old.value is None else "")
    elif (
        (old_value := profile.items.get(key))
        and item.unit
        and old_value.time > item.time + STILL_NOW
    ):
        raise ConflictError(f"档案只记最近的一次{item.concept}，已经有比这更近的了")
    profile.put(item)
    return item


def valid_meal(pack: Pack, meal: str) -> str:
    if meal and meal not in (tags := diary_of(pack).tags):
        raise RecordError(f"测量时点请从这些里选：{'、'.join(tags)}")
    return meal


def figures_of(pack: Pack, form: EntryForm) -> tuple[float, float, str]:
    diary, label = diary_of(pack), fold_word({}, str(form.value)).upper()
    if label in diary.labels:
        return *diary.labels[label], label
    value = in_standard_unit(pack.ontology.concepts[diary.measure], form.value, form.unit)
    return value, value, ""


def entry_of(pack: Pack, form: EntryForm, now: datetime) -> DiaryEntry:
    meal, figures = valid_meal(pack, form.meal), figures_of(pack, form)
    time, person = valid_time(form.time, now), valid_person(pack, form.person)
    return DiaryEntry(time, *figures, meal, "form", person)


def corrected(pack: Pack, old: DiaryEntry, form: EntryForm, now: datetime) -> DiaryEntry:
    """Without a time it keeps its own. A bound or an interval stays unless the value is changed."""
    is_same = form.value == entry_text(old) and form.unit in ("", diary_of(pack).unit)
    low, high, label = (old.low, old.high, old.label) if is_same else figures_of(pack, form)
    time, person = valid_time(form.time or old.time, now), valid_person(pack, form.person)
    meal, timed = valid_meal(pack, form.meal), old.timed or time.time() != old.time.time()
    return DiaryEntry(time, low, high, label, meal, old.origin, person, old.id, timed)


def as_told(pack: Pack, entry: DiaryEntry, now: datetime) -> tuple[Dialogue, str] | None:
    """A reading of this moment, as the message that would tell of it in a conversation."""
    if now - entry.time > STILL_NOW:
        return None
    value = entry.label or f"{entry_text(entry)} {diary_of(pack).unit}"
    text = message(pack, "reading_as_told", 名称=entry.meal, 原话=value)
    return Dialogue(State(person=entry.person)), text
