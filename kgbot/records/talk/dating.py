"""Put a reading on the calendar, by the pack's words for days and hours.

A conversation needs to know only how long ago a thing was. A diary needs the day and the hour,
and leaves out a reading whose day cannot be told.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from kgbot.dialogue.state import HOUR
from kgbot.nlu.numbers import NumberReader, one_of
from kgbot.nlu.reading import CueMatch
from kgbot.pack.model import Pack
from kgbot.pack.record_model import Moment

JUST_NOW = 0.5  # hours
LONGEST_COUNT = 14 * 24  # hours: 三天前 names a day, but 两个月前 does not
NEVER = "(?!)"
YEAR = re.compile(r"(?<![\d.])\d{4}(?![\d.])")

Hours = tuple[int, int, int]


@dataclass(frozen=True)
class Clues:
    words: str  # near the reading, without any measured value
    cue: CueMatch | None  # the word of time that the conversation went by
    cue_words: str
    meal: str


class Placed(NamedTuple):
    time: datetime
    timed: bool = True  # false if the hour is only the usual one


class Calendar:
    def __init__(self, pack: Pack) -> None:
        self.plan, numerals = pack.record, pack.lexicon.numerals
        self.numbers = NumberReader(pack.lexicon)
        number = rf"(?<![\d.])(?:\d\d?|[{''.join([*numerals.digits, *numerals.powers])}]{{1,3}})"
        month, day = (one_of(self.plan.telling[key]) or NEVER for key in ("month", "day"))
        self.moment = re.compile(one_of(self.plan.moments) or NEVER)
        self.month = re.compile(f"({number})(?:{month})")
        self.day = re.compile(f"({number})(?:{day})")
        self.clock = re.compile(rf"({number})[:{numerals.point}]([0-5]\d|{numerals.half})?")

    def moments(self, words: str) -> list[Moment]:
        return [self.plan.moments[word] for word in self.moment.findall(words)]

    def number(self, written: str) -> int:
        return int(self.numbers.interval(written)[0])

    def names_a_day(self, words: str) -> bool:
        weekday = any(moment.weekday for moment in self.moments(words))
        return weekday or bool(self.month.search(words) or self.day.search(words))

    def place(self, clues: Clues, now: datetime, day: date | None = None) -> Placed | None:
        """`now` is local. `day` is that of the reading before, in a list."""
        if YEAR.search(clues.words) or any(w in clues.words for w in self.plan.telling["undated"]):
            return None
        cue, named = clues.cue, self.moments(clues.cue_words)
        ago = (cue.hours_ago or 0) if cue else 0
        about = now - timedelta(hours=ago)
        counted = cue is not None and cue.hours_ago != cue.cue.hours_ago and ago <= LONGEST_COUNT
        now = about if ago < JUST_NOW else now  # 刚才 comes before 现在
        if self.names_a_day(clues.words):
            day = self.named_day(clues.words, about.date(), now.date())
        elif counted and ago < 24:
            return Placed(about)
        elif counted:
            day = about.date()
        elif days_ago := [moment.days_ago for moment in named if moment.days_ago is not None]:
            day = now.date() - timedelta(days=days_ago[-1])
        elif day is None and ago <= JUST_NOW:
            today = self.on(now.date(), clues, now)
            days = int(today.time > now)  # 睡前, told at breakfast
            return today._replace(time=today.time - timedelta(days=days))
        if day is None:
            return None
        placed = self.on(day, clues, now)
        return placed if placed.time <= now else Placed(now, timed=False)

    def named_day(self, words: str, about: date, today: date) -> date | None:
        months, days = self.month.findall(words), self.day.findall(words)
        if not (months or days):
            weekday = [moment.weekday for moment in self.moments(words) if moment.weekday][-1]
            day = about + timedelta(days=weekday - about.isoweekday())
            return day if day <= today else day - timedelta(weeks=1)
        earlier = about.replace(day=1) - timedelta(days=1)
        tries = [(about.year, about.month), (earlier.year, earlier.month)]
        if months:
            tries = [(year, self.number(months[-1])) for year in (about.year, about.year - 1)]
        for year, month in tries if days else ():
            with suppress(ValueError):
                if (day := date(year, month, self.number(days[-1]))) <= today:
                    return day
        return None

    def on(self, day: date, clues: Clues, now: datetime) -> Placed:
        """At the stated hour; else now, if now fits the words; else at their usual hour."""
        midnight = datetime.combine(day, time(), now.tzinfo)
        spans = [m.hours for m in self.moments(f"{clues.words} {clues.cue_words}") if m.hours]
        usual = self.plan.diary.usual_hours.get(clues.meal) if self.plan.diary else None
        hours = next(iter(spans), usual)
        elapsed = (now - midnight).total_seconds() / HOUR
        if clocks := self.clock.findall(self.moment.sub(" ", clues.words)):
            hour, minutes = clocks[-1]
            past = int(minutes) / 60 if minutes.isdecimal() else 0.5 * bool(minutes)
            stated = self.number(hour) + past
            return Placed(midnight + timedelta(hours=on_the_dial(stated, hours, elapsed)))
        earliest, typical, latest = hours or (0, 12, 24)
        if earliest <= elapsed < latest:
            return Placed(now)
        return Placed(midnight + timedelta(hours=typical), timed=False)


def on_the_dial(stated: float, hours: Hours | None, elapsed: float) -> float:
    """Which 10 o'clock is meant: the one that fits the words, or else today's latest."""
    if hours:
        candidates: Sequence[float] = (stated, stated + 12, stated + 24, stated - 12)
        return next((hour for hour in candidates if hours[0] <= hour <= hours[2]), stated)
    return stated + 12 if stated + 12 <= elapsed < 24 else stated
