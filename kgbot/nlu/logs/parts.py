"""The parts of a message that may be a log: figures, gaps, and labels of days and times of day."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import pairwise
from operator import attrgetter

from msgspec import Struct

from kgbot.nlu.figures.calendar import SAME_DAY, WHOLE_DAY, Calendar, Clue, Hours
from kgbot.nlu.figures.columns import is_label
from kgbot.nlu.figures.numbers import Number, one_of
from kgbot.nlu.figures.surroundings import Surroundings
from kgbot.nlu.parsed import Clause, Mention
from kgbot.nlu.text import places
from kgbot.pack.model import Concept, Pack
from kgbot.pack.record_model import Diary

SEVERAL_DAYS = "<好几天的>"  # 这周, 记录
NTH_DAY = "<第几天>"
LONG_AGO = "<确诊那时>"
GREETING = "<问早晚>"  # 早上好 names no time of day
NOT_TESTED = "<没测>"
GAP_MARK = re.compile(r"[-/\\—–_×xX*?？]+")
DELIMITER = re.compile(r"[|｜\t,，]")
DECIMAL_PAIR = re.compile(r"\.\d/\d")
TWO_IN_ONE = re.compile(r"(\d\d?(?:\.\d)?)[-/](\d\d?(?:\.\d)?)")  # 7/11, 6.2-8.1


class Part(Struct, eq=False):
    start: int
    end: int
    clause: Clause


class Time(Part):
    tags: list[Concept] = []
    hour: float | None = None
    hours: Hours | None = None


class Day(Part):
    """One that is on no calendar, such as 第三天 or 周末, has no `day`."""

    day: date | None = None
    written: Number | None = None
    weekday: int | None = None  # if it does not say of which week
    days_later: int | None = None
    tags: list[Concept] = []
    is_span: bool = False  # 上周: it stands for several days
    is_long_ago: bool = False  # 刚查出来时: its figures only set off the log


class Now(Part):
    """现在 or 刚测: the figure that follows is no part of the log."""


class Figure(Part):
    number: Number
    mention: Mention | None = None


class Gap(Part):
    """A cell that was left empty."""


class PartFinder:
    def __init__(self, pack: Pack, diary: Diary, calendar: Calendar) -> None:
        self.concepts, self.diary, self.calendar = pack.ontology.concepts, diary, calendar
        self.owners = (diary.measure, pack.settings.unclear_figure)
        self.kinds_of_day = re.compile(one_of(diary.kinds_of_day))
        heading = one_of(diary.headings)
        self.headings = re.compile(rf"(?:{heading})(?=(?:{heading}){{0,6}}(?![^\W\d]))")

    def figures(self, around: Surroundings) -> list[Figure]:
        """The numbers that are the diary's measure's, or nobody's."""
        values = {m.number: m for m in around.parsed.mentions if m.number and m.amount}
        return [
            Figure(*number.span, clause, number, value)
            for clause in around.parsed.clauses
            for number in clause.numbers
            if (value := values.get(number.span)) is None or value.concept.name in self.owners
            if number.kind == "value"
            or (number.is_open and not (number.unit or number.spelled))
            or is_a_pair(number, around)
        ]

    def parts(self, around: Surroundings, figures: list[Figure]) -> list[Part]:
        clause_at = [c for c in around.parsed.clauses for _ in range(c.start, c.end)]
        found: list[Part] = [*figures]
        taken = set(places((figure.start, figure.end) for figure in figures))
        greetings = around.parsed.hits.get(GREETING, ())
        taken.update(start for start, end in greetings if end == clause_at[start].stop)
        for finder in (self.long_ago, self.tags, self.days, self.spans, self.shorthand):
            new = [part for part in finder(around, clause_at) if part.start not in taken]
            taken.update(places((part.start, part.end) for part in new))
            found += new
        return with_gaps(joined(sorted(found, key=attrgetter("start"))), around)

    def long_ago(self, around: Surroundings, clause_at: list[Clause]) -> Iterator[Part]:
        for start, end in around.parsed.hits.get(LONG_AGO, ()):
            yield Day(start, end, clause_at[start], is_span=True, is_long_ago=True)

    def tags(self, around: Surroundings, clause_at: list[Clause]) -> Iterator[Part]:
        for clause in around.parsed.clauses:
            for tag in sorted(clause.with_role("tag"), key=lambda tag: tag.concept.where):
                if self.diary.measure in tag.concept.describes and is_label(tag, clause):
                    yield Time(tag.start, tag.end, clause_at[tag.start], [tag.concept])

    def days(self, around: Surroundings, clause_at: list[Clause]) -> Iterator[Part]:
        parsed = around.parsed
        dates = {number.start: number for number in around.numbers if number.kind == "date"}
        ordinals = parsed.hits.get(NTH_DAY, ())
        clues = list(self.calendar.clues(around, parsed.expected.now.date()))
        for clue in clues:
            where = clue.start, clue.end, clause_at[clue.start]
            if clue.hours == WHOLE_DAY:
                yield Now(*where)
                continue
            if clue.day or clue.days_later is not None:
                weekday = self.weekday(clue, around)
                yield Day(*where, clue.day, dates.get(clue.start), weekday, clue.days_later)
            if clue.hours or clue.hour is not None:
                yield Time(*where, [], clue.hour, clue.hours)
        dated = {clue.start for clue in clues if clue.days_later is not None}
        yield from (Day(a, b, clause_at[a]) for a, b in ordinals if a not in dated)

    def weekday(self, clue: Clue, around: Surroundings) -> int | None:
        moment = self.calendar.moments.get(around.text[clue.start : clue.end])
        return moment.weekday if moment and moment.days_ago is None else None

    def shorthand(self, around: Surroundings, clause_at: list[Clause]) -> Iterator[Part]:
        for match in self.headings.finditer(around.text):
            start, end = match.span()
            before = around.text[start - 1 : start]
            is_an_end = len(match[0]) == 1 and before.isalpha() and start - 1 not in around.known
            if is_an_end and not (
                before in self.diary.headings or self.follows_a_day(start, around)
            ):
                continue  # the 晚 of 睡得晚
            tag = self.concepts[self.diary.headings[match[0]]]
            names = tag.parents if len(tag.parents) > 1 else [tag.name]  # 早餐后 is two tags
            yield Time(start, end, clause_at[start], [self.concepts[name] for name in names])

    def follows_a_day(self, place: int, around: Surroundings) -> bool:
        found = self.calendar.words.finditer(around.text, max(place - 4, 0), place)
        return any(match.end() == place for match in found)

    def spans(self, around: Surroundings, clause_at: list[Clause]) -> Iterator[Part]:
        for match in self.kinds_of_day.finditer(around.text):
            if tag := self.diary.kinds_of_day.get(match[0]):
                where = *match.span(), clause_at[match.start()]
                yield Day(*where, tags=[self.concepts[tag]], is_span=True)
        earlier = (m for m in around.parsed.with_effect("time") if (m.hours_ago or 0) > SAME_DAY)
        for start, end in (
            *around.parsed.hits.get(SEVERAL_DAYS, ()),
            *((match.start, match.end) for match in earlier),
        ):
            yield Day(start, end, clause_at[start], is_span=True)


def is_a_pair(number: Number, around: Surroundings) -> bool:
    """A 7/11 is no date where other figures come in such pairs, and 6.2-8.1 may be no range."""
    text = around.text
    if number.kind == "range":
        return number.evidence is None and bool(TWO_IN_ONE.fullmatch(text, *number.span))
    is_inside = text[max(number.start - 1, 0)] not in "\n;,。" and number.start > 0
    is_whole = "/" in text[number.start : number.end] and number.kind in ("date", "count")
    return is_whole and is_inside and bool(DECIMAL_PAIR.search(text))


def joined(parts: list[Part]) -> list[Part]:
    """早餐 and 餐后 on the same words are one label, and so are 凌晨 and 3点."""
    found: list[Part] = []
    for part in parts:
        last = found[-1] if found else None
        if not (isinstance(part, Time) and isinstance(last, Time) and part.start <= last.end):
            found.append(part)
        elif any(are_rivals(a, b) for a in last.tags for b in part.tags):
            shared = [a for a in last.tags if not any(are_rivals(a, b) for b in part.tags)]
            part.tags += shared if part.start < last.end else []  # the 餐后 of 三餐后
            found.append(part)
        else:
            for other in found[-3:]:
                if isinstance(other, Time) and (other is last or other.start == last.start):
                    absorb(other, part)
    return found


def are_rivals(first: Concept, second: Concept) -> bool:
    is_nested = first.name in second.kinds or second.name in first.kinds
    return first.family == second.family and not is_nested


def absorb(label: Time, other: Time) -> None:
    label.end, label.tags = max(label.end, other.end), [*label.tags, *other.tags]
    label.hours = label.hours or other.hours
    label.hour = other.hour if label.hour is None else label.hour


def with_gaps(parts: list[Part], around: Surroundings) -> list[Part]:
    """Empty cells, as the original shows them: a mark, a word, or two delimiters in a row."""
    text, untested = around.parsed.text, around.parsed.hits.get(NOT_TESTED, ())
    found: list[Part] = []
    for part, following in pairwise([*parts, None]):
        assert part is not None
        found.append(part)
        if following and following.start < part.end:
            continue
        stop = following.start if following else len(text.folded)
        start = text.span(part.start, part.end)[1]
        between, *rest = text.original[start : text.offsets[stop] if following else None].split(
            "\n"
        )
        words = {text.quote(a, b) for a, b in untested if part.end <= a < stop}
        if len(cells := DELIMITER.split(between)) > 2:
            cells = cells[1:-1] + [cell for cell in cells[-1:] if rest and cell.strip()]
            empty = [c for c in map(str.strip, cells) if not c or is_gap(c, words)]
        else:
            empty = [word for word in between.split() if is_gap(word, words)]
            is_separator = between == between.strip() and not words and following and not rest
            empty = [] if is_separator else empty  # the / of 6.2/8.1
        found += (Gap(part.end, part.end, part.clause) for _ in empty)
    return found


def is_gap(cell: str, words: set[str]) -> bool:
    return cell in words or bool(GAP_MARK.fullmatch(cell))
