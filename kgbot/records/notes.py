"""Tell the patient what a message has changed in the record, so that a mistake is seen."""

from dataclasses import replace

from msgspec import structs

from kgbot.dialogue.turn import Outcome
from kgbot.dialogue.values import Interval, shown
from kgbot.dialogue.wording import message
from kgbot.nlu.reading import SPEAKER
from kgbot.pack.model import DANGERS, Pack
from kgbot.records.entries import DiaryEntry, ProfileItem
from kgbot.records.lasting import Profile

MAX_LISTED = 8


def entry_text(entry: DiaryEntry) -> str:
    return entry.label or shown(Interval(entry.low, entry.high), None)


def item_text(profile: Profile, item: ProfileItem) -> str:
    if (amount := profile.amount(item)) is None:
        return ""
    return amount.label or f"{shown(Interval(amount.low, amount.high))} {amount.unit}"


def with_notes(
    outcome: Outcome, profile: Profile, added: list[DiaryEntry], withdrawn: list[DiaryEntry]
) -> Outcome:
    """Nothing is added to first aid, and a question stays last."""
    turn, pack = outcome.turn, profile.pack
    stored, removed = profile.changes()
    stored = [item for item in stored if is_news(profile, item)]
    widened = {wider for item in stored for wider in profile.concepts[item.concept].lineage}
    changes = {
        "profile_kept": [named(pack, i, item_text(profile, i)) for i in stored if not i.stopped],
        "profile_stopped": [named(pack, item) for item in stored if item.stopped],
        "profile_removed": [named(pack, item) for item in removed if item.concept not in widened],
        "diary_withdrawn": [dated(pack, entry) for entry in withdrawn if not added],
        "diary_corrected" if withdrawn else "diary_kept": [dated(pack, entry) for entry in added],
    }
    notes = "".join(
        message(pack, key, 名称=(*found[:MAX_LISTED], *["…"] * (len(found) > MAX_LISTED)))
        for key, found in changes.items()
        if found
    )
    if not notes or turn.urgency in DANGERS:
        return outcome
    lines = turn.reply.split("\n")
    asks = outcome.dialogue.state.offers or turn.choices
    place = 0 if outcome.dialogue.state.offers else len(lines) - bool(asks)
    lines.insert(place, f"（{notes}）")
    return replace(outcome, turn=structs.replace(turn, reply="\n".join(lines)))


def is_news(profile: Profile, item: ProfileItem) -> bool:
    old = profile.stored.get((item.person, item.concept))
    return old is None or (old.value, old.stopped) != (item.value, item.stopped)


def whose(pack: Pack, person: str) -> str:
    return "" if person == SPEAKER else message(pack, "whose", 名称=person)


def named(pack: Pack, item: ProfileItem, value: str = "") -> str:
    return f"{whose(pack, item.person)}{item.concept} {value}".rstrip()


def dated(pack: Pack, entry: DiaryEntry) -> str:
    time = f"{entry.time.month}月{entry.time.day}日 {entry.time:%H:%M}"
    return whose(pack, entry.person) + " ".join(filter(None, (time, entry.meal, entry_text(entry))))
