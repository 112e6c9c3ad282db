"""Put a log in the past. Only a figure that may be today's latest stays a reading of now."""

from collections import Counter
from datetime import date, datetime
from itertools import pairwise
from statistics import median_high

from kgbot.nlu.context import PASSING_HOURS
from kgbot.nlu.figures.calendar import DAY, EVENING, FORENOON, HOUR, SAME_DAY, placed, usual_hours
from kgbot.nlu.figures.kinds import latest_day
from kgbot.nlu.logs.grid import Cell
from kgbot.nlu.logs.parts import Day
from kgbot.nlu.parsed import UNSTATED_HOURS, Mention, Parsed, When
from kgbot.pack.record_model import Diary

JUST_TESTED = "<是刚测的>"
USUAL_STEP, LONGEST_STEP = 3, 14  # days between the rows of a log that runs on
LONG_AGO = 90 * 24  # hours
MARGIN = 2  # hours by which a patient's clock may be out

Entries = list[tuple[Cell, Mention]]


def date_log(entries: Entries, is_of_several_days: bool, parsed: Parsed, diary: Diary) -> None:
    now = parsed.expected.now
    days = calendar_days(entries, now, diary)
    times: dict[Mention, datetime] = {}
    last: tuple[Day | None, int] = (None, 0)
    for cell, value in entries:
        hour, hours = (cell.time.hour, cell.time.hours) if cell.time else (None, None)
        value.when, value.habitual, value.status = None, False, "present"
        if cell.day and (day := days.get(cell.day)):
            usual = (hours or usual_hours(value.tags, diary) or (0, 12, 0))[1]
            is_next = last[0] is cell.day and last[1] >= EVENING and usual <= FORENOON
            day += DAY * (is_next and day < now.date())  # 睡前, then 凌晨 and 空腹
            last = last if is_next else (cell.day, usual)
            value.when = When(now, day, hour, hours)
            times[value] = placed(value.when, value.tags, diary)[0]
    latest = max(times.values(), default=now)
    for value, moment in times.items():
        may_hold = moment == latest and moment.date() == now.date()
        value.hours_ago = UNSTATED_HOURS if may_hold else max((now - moment) / HOUR, UNSTATED_HOURS)
    if is_of_several_days:
        age_undated([value for _, value in entries if value not in times], parsed)
    if not all(cell.day and cell.day.is_long_ago for cell, _ in entries):
        for value in (value for cell, value in entries if cell.day and cell.day.is_long_ago):
            value.in_log, value.hours_ago = False, max(value.hours_ago, LONG_AGO)
    for start, _ in parsed.hits.get(JUST_TESTED, ()):
        for value in [value for _, value in entries if value.end <= start][-1:]:
            value.hours_ago, value.when = UNSTATED_HOURS, When(now)


def calendar_days(entries: Entries, now: datetime, diary: Diary) -> dict[Day, date]:
    """Rows that run on are counted back from the last: 周一 to 周五, told on a Monday."""
    labels = sorted({cell.day: None for cell, _ in entries if cell.day}, key=lambda day: day.start)
    days: dict[Day, date] = {}
    for before, label in pairwise([None, *labels]):
        assert label is not None
        if label.days_later is not None and before in days:
            days[label] = min(days[before] + label.days_later * DAY, now.date())
        elif day := on_or_before(label, now.date()):
            days[label] = day
    is_over = any(
        days.get(cell.day) == now.date() and is_not_today(value, now, diary)
        for cell, value in entries
        if cell.day and cell.day.weekday
    )
    running, following = {}, now.date() - DAY * is_over
    for label in reversed(days):
        running[label] = following = on_or_before(label, following) or days[label]
    steps = [(later - earlier).days for later, earlier in pairwise(running.values())]
    runs_on = not steps or (0 <= median_high(steps) <= USUAL_STEP and max(steps) <= LONGEST_STEP)
    return running if runs_on else days


def on_or_before(label: Day, day: date) -> date | None:
    if label.weekday:
        return day - (day.isoweekday() - label.weekday) % 7 * DAY
    return (
        latest_day(label.written.date, day) if label.written and label.written.date else label.day
    )


def is_not_today(value: Mention, now: datetime, diary: Diary) -> bool:
    """Its time of day is yet to come, or it is said to be of earlier days."""
    hours = usual_hours(value.tags, diary)
    is_earlier = any(match.cue.reach == "earlier" for match in value.cues)
    return (is_earlier and value.hours_ago > SAME_DAY) or bool(
        hours and hours[0] > now.hour + MARGIN
    )


def age_undated(values: list[Mention], parsed: Parsed) -> None:
    """Each is a day before the next of its time of day.

    The last may be of now if it has no time of day, or if someone is unwell.
    """
    is_unwell = any(
        m.status == "present" and not (m.ended or m.habitual) and m.hours_ago < SAME_DAY
        for clause in parsed.clauses
        for m in clause.with_role("finding")
        if m.concept.lasts <= PASSING_HOURS
    )
    later: Counter[object] = Counter()
    for value in reversed(values):
        told = value.hours_ago if value.hours_ago > SAME_DAY else 0
        series = told, *(tag.name for tag in value.tags)
        if told or later[series] or (value.tags and not is_unwell):
            value.hours_ago = max(told, SAME_DAY) + 24 * later[series]
        later[series] += 1
