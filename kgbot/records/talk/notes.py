"""Tell the patient what a message has changed in the record, so that a mistake is seen."""

from collections.abc import Iterator

from msgspec.structs import replace

from kgbot.dialogue.decide.values import Interval, shown
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.turn import Outcome, Turn
from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.model import Pack
from kgbot.records.health.ageing import Profile
from kgbot.records.health.changes import profile_changes
from kgbot.records.health.entries import COMPARATORS, DiaryEntry, ProfileItem

MAX_LISTED = 8


def entry_text(entry: DiaryEntry) -> str:
    """One decimal, unless a second was measured: 3.89 is a low, and 3.9 is not."""
    if entry.label in COMPARATORS.values():
        return f"{entry.label}{entry.value:g}"
    places = 1 if entry.low == entry.high == round(entry.low, 1) else None
    return entry.label or shown(Interval(entry.low, entry.high), places)


def item_text(profile: Profile, item: ProfileItem) -> str:
    if (amount := profile.amount(item)) is None:
        return item.label
    return amount.label or f"{shown(Interval(amount.low, amount.high))} {amount.unit}"


def with_notes(
    outcome: Outcome, profile: Profile, added: list[DiaryEntry], withdrawn: list[DiaryEntry]
) -> Outcome:
    """First aid stays first, and a question last."""
    turn, state = outcome.turn, outcome.dialogue.state
    notes = "".join(notes_on(turn, profile, added, withdrawn))
    if outcome.heard is None:
        return outcome
    parsed, tracked = outcome.heard
    if turn.blocks and any(fact.printed and fact.turn == state.turn for fact in tracked.message):
        notes += message(profile.pack, "report_unsaved")
        turn = replace(turn, choices=[*turn.choices, message(profile.pack, "report_save")])
    if not notes:
        return outcome
    if not (turn.explanation.rules or parsed.is_question or parsed.has_unknown):
        # 我已经生了 needs no rule: it was understood, and the record has changed.
        turn = replace(turn, reply=notes, status="answered", choices=[])
        dialogue = replace(outcome.dialogue, state=replace(state, offers=()))
        return replace(outcome, turn=turn, dialogue=dialogue)
    lines = turn.reply.split("\n")
    has_choices = bool(turn.choices) and turn.urgency != "emergency" and not turn.blocks
    asks = has_choices or lines[-1].endswith("？")
    place = 0 if state.offers else -1 if asks and len(lines) > 1 else None
    return replace(outcome, turn=turn.with_line(f"（{notes}）", place))


def notes_on(
    turn: Turn, profile: Profile, added: list[DiaryEntry], withdrawn: list[DiaryEntry]
) -> Iterator[str]:
    pack, news = profile.pack, profile_changes(profile)
    stored = [item for change in news for item in change.after]
    removed = [change.before[0] for change in news if not change.after]
    kept = [named(pack, item, item_text(profile, item)) for item in stored if not item.stopped]
    echoed = turn.acts and turn.acts[0].act == "Accept" and all(k in turn.reply for k in kept)
    changes = {
        "profile_kept_as_said" if echoed else "profile_kept": kept,
        "profile_stopped": [named(pack, item) for item in stored if item.stopped],
        "profile_removed": [named(pack, item) for item in removed],
        "diary_withdrawn": [dated(pack, entry) for entry in withdrawn if not added],
        "diary_corrected" if withdrawn else "diary_kept": [dated(pack, entry) for entry in added],
    }
    for key, found in changes.items():
        if found:
            yield message(pack, key, 名称=(*found[:MAX_LISTED], *["…"] * (len(found) > MAX_LISTED)))


def whose(pack: Pack, person: str) -> str:
    return "" if person == SPEAKER else message(pack, "whose", 名称=person)


def named(pack: Pack, item: ProfileItem, value: str = "") -> str:
    return f"{whose(pack, item.person)}{item.concept} {value}".rstrip()


def dated(pack: Pack, entry: DiaryEntry) -> str:
    time = f"{entry.time.month}月{entry.time.day}日" + f" {entry.time:%H:%M}" * entry.timed
    return whose(pack, entry.person) + " ".join(filter(None, (time, entry.meal, entry_text(entry))))
