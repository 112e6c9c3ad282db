"""A reading that is both told in chat and typed into the form is one reading."""

from dataclasses import replace
from datetime import timedelta

from kgbot.pack.model import Pack
from kgbot.records.health.entries import DiaryEntry

REPEATED_WITHIN = timedelta(hours=3)  # the same figure told again is the same reading
ROUNDED_BY = timedelta(hours=1)  # 七点 may be 7:40


def is_within(pack: Pack, meal: str, wider: str) -> bool:
    """早餐后 is within 餐后, and any meal within none."""
    concept = pack.ontology.concepts.get(meal)
    return wider in ("", meal) or bool(concept and wider in concept.kinds)


def meals_agree(pack: Pack, one: str, other: str) -> bool:
    return is_within(pack, one, other) or is_within(pack, other, one)


def twin_of(
    pack: Pack, new: DiaryEntry, has_hour: bool, stored: list[DiaryEntry]
) -> DiaryEntry | None:
    """The nearest of one person's entries that is this reading, entered in the other way."""

    def is_twin(old: DiaryEntry) -> bool:
        if {old.origin, new.origin} != {"chat", "form"} or old.value != new.value:
            return False
        is_timed = old.timed and new.timed
        if not is_timed and old.meal and old.meal == new.meal:
            return old.time.date() == new.time.date()
        first, last = sorted((old.time, new.time))
        between = (entry for entry in stored if entry.timed and first < entry.time < last)
        if is_timed and any(entry.value != new.value for entry in between):
            return False  # the figure has come back
        margin = ROUNDED_BY if has_hour and is_timed else REPEATED_WITHIN
        return last - first < margin and meals_agree(pack, old.meal, new.meal)

    return min(filter(is_twin, stored), key=lambda old: abs(old.time - new.time), default=None)


def merged(pack: Pack, old: DiaryEntry, new: DiaryEntry) -> DiaryEntry:
    """The stored one, with the more exact of their meals."""
    return replace(old, meal=new.meal) if is_within(pack, new.meal, old.meal) else old
