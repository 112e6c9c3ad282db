"""Put each value on the calendar, by the pack's words for days and hours.

A value whose day cannot be told (上个月) is answered, but gets no `when`, and so no diary entry.
"""

import math
import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from itertools import pairwise, takewhile
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from kgbot.nlu.figures.kinds import latest_day
from kgbot.nlu.figures.numbers import one_of
from kgbot.nlu.figures.surroundings import CLOSE, Surroundings
from kgbot.nlu.parsed import BOTH, MEDICAL, Clause, CueMatch, Mention, When
from kgbot.nlu.text import places
from kgbot.pack.model import Concept, Pack
from kgbot.pack.record_model import Diary, Moment

SAME_OCCASION = "<当场测的>"  # words that tie a value to the story before it
AFTER_A_MEAL = "<吃过之后>"
BYGONE = "<说不出哪天>"
COMPARED = "<比较的日子>"
JUST_NOW = 0.5  # hours
SAME_DAY = 6  # hours; a cue that says more speaks of an earlier day
LONGEST_COUNT = 14 * 24  # hours: 三天前 names a day, but 两个月前 does not
SMALL_HOURS = 5  # before this hour, 今晚 is still the evening that has passed
EVENING, FORENOON = 17, 10  # a list that goes from the one to the other has passed midnight
DAY, HOUR = timedelta(days=1), timedelta(hours=1)
WHOLE_DAY = (0, 12, 24)

Hours = tuple[int, int, int]


class Clue(NamedTuple):
    start: int
    end: int
    day: date | None = None
    hour: float | None = None
    hours: Hours | None = None
    days_later: int | None = None
    is_vague: bool = False  # it speaks of a day, but of no particular one


class Calendar:
    def __init__(self, pack: Pack) -> None:
        self.moments, self.diary = pack.record.moments, pack.record.diary
        self.words = re.compile(one_of([*self.moments, *pack.record.telling["undated"]]))

    def date_values(self, around: Surroundings) -> None:
        parsed, now = around.parsed, around.parsed.expected.now
        clues = sorted(self.clues(around, now.date()), key=lambda clue: clue.start)
        parsed.days = [((clue.start, clue.end), clue.day) for clue in clues if clue.day]
        for clue in (clue for clue in clues if clue.hour is not None):
            hours = next(
                (c.hours for c in reversed(clues) if c.hours and c.end <= clue.start), None
            )
            parsed.clock = When(now, None, clue.hour, hours)
        values = [(m, c) for c in parsed.clauses for m in c.mentions if m.number and m.amount]
        last: Mention | None = None
        inferred: list[Mention] = []  # dated by their story, which the rules do not go by
        waiting: list[date] = []  # days listed ahead of their values
        for (value, clause), own in zip(values, shared_out(clues, values, around), strict=True):
            days = [clue.day for clue in own if clue.day]
            if len(set(days)) > 1 and is_shared(value, around):  # 昨天和今天都是6.3
                clause.mentions += (replace(value, when=When(now, day)) for day in days[:-1])
            elif len(set(days)) > 1 and (run := listed_values(value, values, around)) > 1:
                waiting = days_listed(days, run)
            if waiting:
                own = [*(clue for clue in own if not clue.day), Clue(0, 0, waiting.pop(0))]
            story = None if days else of_the_story(value, clause, last, clues, around)
            if story:
                own = [story, *own]
                inferred.append(value)
            value.when = self.when(value, own, last, around)
            if last and is_only_redated(value, last, own):
                value.tags = value.tags or last.tags
            last = value
        for (value, _), (following, _) in pairwise(values):
            if is_one_of_several_days(value, following, around):
                value.when = following.when = None
        self.age([value for value, _ in values if value not in inferred], now)

    def clues(self, around: Surroundings, today: date) -> Iterable[Clue]:
        dates = (number.span for number in around.numbers if number.kind == "date")
        spoken_for = set(places([*dates, *around.parsed.hits.get(BYGONE, ())]))
        for match in self.words.finditer(around.text):
            if match.start() not in spoken_for and not is_compared(match.start(), around):
                moment = self.moments.get(match[0])
                yield clue_of(*match.span(), moment, today)
        for number in around.numbers:
            if number.kind == "date" and number.date:
                day = latest_day(number.date, today)
                yield Clue(*number.span, day, is_vague=day is None)
            elif number.kind == "hour" and not (number.spelled and number.end == len(around.text)):
                yield Clue(*number.span, hour=number.time)

    def when(
        self, value: Mention, own: list[Clue], last: Mention | None, around: Surroundings
    ) -> When | None:
        now = around.parsed.expected.now
        cue = next((c for c in reversed(value.cues) if c.cue.effect == "time"), None)
        ago = (cue.hours_ago or 0) if cue else 0
        day = next((clue.day for clue in reversed(own) if clue.day), None)
        later = next((clue.days_later for clue in own if clue.days_later is not None), None)
        before = last.when.day if last and last.when else around.parsed.expected.day
        if later is not None and before and not day:
            day = before + later * DAY
        hour = next((clue.hour for clue in reversed(own) if clue.hour is not None), None)
        hours = next((c.hours for c in own if c.hours and c.hours != WHOLE_DAY), None)
        when = When(now - ago * HOUR if ago < JUST_NOW else now, day, hour, hours)
        if cue and cue.hours_ago != cue.cue.hours_ago and ago <= LONGEST_COUNT and not day:
            about = now - ago * HOUR  # 两小时前, 三天前
            return When(about) if ago < 24 else replace(when, day=about.date())
        if any(clue.is_vague for clue in own) and not day:
            return None
        if any(clue.hours == WHOLE_DAY for clue in own) and not (hour or hours):
            return replace(when, hours=WHOLE_DAY) if day == now.date() else when
        is_own_cue = cue is not None and not (last and cue in last.cues)
        if day or (last is None and ago <= JUST_NOW):
            return when
        if last is None or (is_own_cue and ago > JUST_NOW):
            return None
        if last.when is None:
            is_now = any(c.cue.now for c in value.cues) and ago <= JUST_NOW
            return when if is_now or around.text[last.end : value.start].count("\n") else None
        return self.following(when, value, last)

    def following(self, when: When, value: Mention, last: Mention) -> When:
        """In a list, the day carries on, and so does the part of the day, past midnight too."""
        assert last.when is not None
        if last.when.day is None and last.when.hour is None:
            return when
        before = placed(last.when, last.tags, self.diary)[0]
        day = last.when.day or before.date()
        elapsed = (before - datetime.combine(day, time())) / HOUR
        hours = when.hours or usual_hours(value.tags, self.diary)
        if when.hour is not None and not hours:
            hours = (int(elapsed), int(elapsed), int(elapsed) + 12) if elapsed > 0 else None
            return replace(when, day=day, hours=hours)
        if last.when.day is None:
            return when
        is_next = hours is not None and elapsed >= EVENING and hours[1] <= FORENOON
        return replace(when, day=day + DAY if is_next and day < when.told.date() else day)

    def age(self, values: list[Mention], now: datetime) -> None:
        """Today's last value may still hold, so no hour makes it older for the rules."""
        times = {v: placed(v.when, v.tags, self.diary)[0] for v in values if v.when}
        for value, moment in times.items():
            assert value.when is not None
            later = any(t > moment and v.concept is value.concept for v, t in times.items())
            is_earlier_day = value.when.day is not None and value.when.day < now.date()
            if is_earlier_day or (later and value.when.hour is not None):
                cued = (
                    value.hours_ago if is_earlier_day and value.hours_ago > SAME_DAY else math.inf
                )
                value.hours_ago = min((now - moment) / HOUR, cued)


def clue_of(start: int, end: int, moment: Moment | None, today: date) -> Clue:
    if moment is None:
        return Clue(start, end, is_vague=True)
    day = None if moment.days_ago is None else today - moment.days_ago * DAY
    if moment.weekday:
        day = (day or today) + (moment.weekday - today.isoweekday()) * DAY
        day = day if day <= today else day - 7 * DAY
    if moment.date:
        day = latest_day((0, *moment.date), today)
    return Clue(start, end, day, None, moment.hours, moment.days_later)


def is_compared(place: int, around: Surroundings) -> bool:
    """The 昨天 of 比昨天高 dates nothing."""
    return any(start <= place < end for start, end in around.parsed.hits.get(COMPARED, ()))


def shared_out(
    clues: list[Clue], values: list[tuple[Mention, Clause]], around: Surroundings
) -> Iterable[list[Clue]]:
    """Each value's clues: in its own clause, or in those beside it that only tell the time."""
    clauses, read = around.parsed.clauses, set(places(clue[:2] for clue in clues))

    def only_tells_the_time(clause: Clause) -> bool:
        rest = set(range(clause.start, clause.stop)) - read - around.known
        others = clause.with_role("finding", "treatment", "thing")
        return len(rest) <= CLOSE and not others and not any(m.amount for m in clause.mentions)

    since = 0
    for n, (value, clause) in enumerate(values):
        assert value.number is not None
        first = last = clauses.index(clause)
        while first and only_tells_the_time(clauses[first - 1]):
            first -= 1
        following = values[n + 1][1] if values[n + 1 :] else None
        if following is None or following.line != clause.line:
            trailing = [c for c in clauses[last + 1 : last + 2] if c.line == clause.line]
            last += any(only_tells_the_time(c) and not c.is_question for c in trailing)
        start = max(since, clauses[first].start)
        since = value.number[1] if following is clause else clauses[last].end
        dating = [c for c in value.cues if c.cue.effect == "time" and c.end <= start]
        is_first = not any(cue in other.cues for other, _ in values[:n] for cue in dating)
        carried = [c for c in clues if is_first and any(m.start <= c.start < m.end for m in dating)]
        before = [clue for clue in clues if start <= clue.start < value.number[0]]
        after = [clue for clue in clues if value.number[1] <= clue.start < since]
        if any(clue.day for clue in before):
            carried, after = [], [clue for clue in after if not clue.day]
        if after and not is_about_the_value(after[0], clauses[last], around):
            after = []
        yield [*carried, *before, *after]


def of_the_story(
    value: Mention, clause: Clause, last: Mention | None, clues: list[Clue], around: Surroundings
) -> Clue | None:
    """The latest other time that the story has turned to since the last value, if any.

    昨天去体检，空腹6.5 was yesterday, and 昨天吃了火锅，空腹8.2 is this morning's. After 刚确诊时
    or 上个月住院, no day is known.
    """
    parsed, today = around.parsed, around.parsed.expected.now.date()
    assert value.number is not None
    earlier = reversed(parsed.clauses[: parsed.clauses.index(clause)])
    sentence = [clause, *takewhile(lambda c: not c.ends_sentence, earlier)]
    start, end = max(sentence[-1].start, last.end if last else 0), value.number[0]
    cues = [m for c in sentence for m in c.with_effect("time") if start <= m.start < end]
    marks = [clue for clue in clues if clue.day]
    marks += (Clue(a, b, is_vague=True) for a, b in parsed.hits.get(BYGONE, ()))
    marks += (Clue(m.start, m.end, is_vague=True) for m in cues if is_bygone(m, marks, around))
    mark = max((m for m in marks if start <= m.start < end), key=attrgetter("start"), default=None)
    if mark is None or any(m.cue.now and m.start >= mark.end for m in cues):
        return None
    is_then = any(parsed.says(words, start, end) for words in (SAME_OCCASION, AFTER_A_MEAL))
    if mark.day in (None, today) or is_then:
        return mark
    is_next_morning = mark.day == today - DAY and any(t.name != t.family for t in value.tags)
    return None if is_next_morning else Clue(mark.start, mark.end, is_vague=True)


def is_bygone(match: CueMatch, marks: list[Clue], around: Surroundings) -> bool:
    """It speaks of an earlier day, and of no particular one."""
    is_dated = any(match.start <= mark.start < match.end for mark in marks)
    holds_a_value = any(n.span in match.pieces for n in around.numbers if n.kind == "value")
    is_earlier = (match.hours_ago or 0) > SAME_DAY and not is_compared(match.start, around)
    return is_earlier and not (is_dated or holds_a_value)


def is_about_the_value(clue: Clue, clause: Clause, around: Surroundings) -> bool:
    """6.5是昨天测的, but not 6.5明天去复查 or 3.7晚上的药还吃吗."""
    goes_on = any(
        m.start >= clue.end and not m.amount for m in clause.with_role(*MEDICAL[:2], "thing")
    )
    is_plain = around.strange(clue.end, clause.stop) <= 1
    return is_plain and not (goes_on or clue.is_vague)


def is_shared(value: Mention, around: Surroundings) -> bool:
    assert value.number is not None
    return any(0 <= value.number[0] - end <= 1 for _, end in around.parsed.hits.get(BOTH, ()))


def listed_values(
    first: Mention, values: list[tuple[Mention, Clause]], around: Surroundings
) -> int:
    """How many values follow one another from this one, with no word between."""
    spans = [value.number for value, _ in values if value.number and value.end >= first.end]
    count = 1
    while spans[count:] and around.are_linked(spans[count - 1][1], spans[count][0]):
        count += 1
    return count


def days_listed(days: list[date], count: int) -> list[date]:
    """昨天和今天 for two values, or 周一到周三 for three."""
    between = [days[0] + n * DAY for n in range((days[-1] - days[0]).days + 1)]
    return next((listed for listed in (days, between) if len(listed) == count), [])


def is_one_of_several_days(value: Mention, following: Mention, around: Surroundings) -> bool:
    """空腹7.2、7.5、8.0 are of different days, and it is not said which."""
    is_undated = not any(m.when and (m.when.day or m.when.hour) for m in (value, following))
    is_same = (
        (value.tags, value.person) == (following.tags, following.person)
        and value.number != following.number
        and any(tag.name != tag.family for tag in value.tags)
    )
    return is_undated and is_same and around.are_linked(value.end, following.pieces[-1][0])


def is_only_redated(value: Mention, last: Mention, own: list[Clue]) -> bool:
    """In 周一空腹7.2，周二6.8 both are fasting values."""
    is_daily = any(clue.day for clue in own) and not any(c.hour or c.hours for c in own)
    return is_daily and value.concept is last.concept and bool(last.when and last.when.day)


def usual_hours(tags: Iterable[Concept], diary: Diary | None) -> Hours | None:
    tag = diary_tag(tags, diary)
    return diary.usual_hours.get(tag) if diary else None


def diary_tag(tags: Iterable[Concept], diary: Diary | None) -> str:
    """The diary's most exact word for all of these: 早餐后 for 早餐 and 餐后."""
    kinds = {kind for tag in tags for kind in tag.kinds}
    fitting = (
        {tag: len(parts) for tag, parts in diary.tags.items() if parts <= kinds} if diary else {}
    )
    return max(fitting, key=fitting.__getitem__, default="")


def placed(when: When, tags: Iterable[Concept], diary: Diary | None) -> tuple[datetime, bool]:
    """At the stated hour; else now, if now fits the words; else at their usual hour.

    Also returns whether the hour is known, and not only the usual one.
    """
    now, usual = when.told, usual_hours(tags, diary)
    hours = usual if usual and when.hours and is_within(usual, when.hours) else when.hours or usual
    midnight = datetime.combine(when.day or now.date(), time())
    elapsed = (now - midnight) / HOUR
    earliest, typical, latest = hours or WHOLE_DAY
    if when.hour is not None:
        moment, timed = midnight + on_the_dial(when.hour, hours, elapsed) * HOUR, True
    elif earliest <= elapsed < latest and elapsed < 24:
        return now, True
    else:
        moment, timed = midnight + typical * HOUR, False
    if moment <= now:
        return moment, timed
    is_last_evening = now.hour < SMALL_HOURS and when.day == now.date() and typical > FORENOON
    if when.day is None or is_last_evening:
        return moment - DAY, timed  # 睡前, told at breakfast
    return now, False


def is_within(inner: Hours, outer: Hours) -> bool:
    return outer[0] <= inner[1] <= outer[2] and outer != WHOLE_DAY


def stated_hour(hour: float | None, hours: Hours | None) -> float:
    """Of some earlier day: as it was said, or else the usual one of that part of the day."""
    return (hours or WHOLE_DAY)[1] if hour is None else on_the_dial(hour, hours, 0)


def on_the_dial(stated: float, hours: Hours | None, elapsed: float) -> float:
    """Which 10 o'clock is meant: the one nearest to the words, or else today's latest."""
    if hours is None or hours == WHOLE_DAY:
        return stated + 12 if stated + 12 <= elapsed < 24 else stated
    candidates = [hour for hour in (stated, stated + 12, stated + 24, stated - 12) if hour >= 0]
    if hours[0] >= EVENING and stated < SMALL_HOURS:  # 晚上3点
        return stated + 24
    return min(candidates, key=lambda hour: max(hours[0] - hour, hour - hours[2], 0))
