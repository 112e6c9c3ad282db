"""Tell the numbers that are no measure's value: dates, hours, prices, differences and the like."""

from bisect import bisect_left
from contextlib import suppress
from datetime import date
from itertools import takewhile
from operator import attrgetter
from typing import cast

from kgbot.nlu.figures.numbers import Date, Number
from kgbot.nlu.figures.surroundings import CLOSE, Surroundings
from kgbot.nlu.parsed import HOURS, Clause, Mention
from kgbot.nlu.text import Span, contains
from kgbot.pack.model import NumberKind, Pack

CUED: tuple[NumberKind, ...] = ("price", "range", "difference", "count")
RETRACTIONS = "<改口之前>"  # 打错了 8.6 gives the right figure
NAMED_BY_FIGURES = "<带数的名字>"  # 16+8, a way of fasting
RECENT_DAYS = 14  # 1.1 is more likely a date than a value only if that day is so near
MINUTE_STEP = 5
SHORT_DECIMAL = 2  # the point and one digit, as a meter shows it


def give_kinds(around: Surroundings, pack: Pack) -> None:
    kinds = Kinds(around, pack.settings.default_measure)
    for clause in around.parsed.clauses:
        for number in clause.numbers:
            if number.is_open and (found := kinds.kind_of(number, clause)):
                number.kind, number.evidence = found


def latest_day(written: Date, today: date) -> date | None:
    """The most recent day that fits."""
    year, month, day = written
    last_month = date.fromordinal(today.toordinal() - today.day)
    tries = [(today.year, today.month), (last_month.year, last_month.month)]
    if month:
        tries = [(year, month)] if year else [(today.year, month), (today.year - 1, month)]
    for year, month in tries:
        with suppress(ValueError):
            if (found := date(year, month, day)) <= today:
                return found
    return None


class Kinds:
    def __init__(self, around: Surroundings, default_measure: str) -> None:
        self.around, self.parsed, self.text = around, around.parsed, around.text
        self.labels = [
            mention
            for mention in self.parsed.mentions
            if mention.concept.role == "measure" or default_measure in mention.concept.describes
        ]
        self.in_context = bool(self.labels or self.parsed.expected.measure)
        openers = (line[0].numbers[:1] for line in around.lines)
        self.dated_rows = sum(bool(n.date and n in around.following) for ns in openers for n in ns)
        self.has_date = False

    def kind_of(self, number: Number, clause: Clause) -> tuple[NumberKind, Span | None] | None:
        span = number.span
        for match in clause.with_effect("time") if number.unit == HOURS else ():
            if span in match.pieces:
                return "duration", (match.start, match.end)  # 三天前
        for match in self.parsed.with_effect("correction", "withdrawn"):
            is_right = any(end == number.start for _, end in self.parsed.hits.get(RETRACTIONS, ()))
            if span in match.pieces and number.unit != HOURS and not is_right:
                return "mistake", match.pieces[0]  # the 3.8 of 不是3.8是8.3
        if self.is_part_of_a_name(number, clause):
            return "name", None
        if number.date and self.is_date(number, clause):
            self.has_date = True
            return "date", None
        if number.time is not None and self.is_hour(number, clause):
            return "hour", None
        is_counted = number.usual_kind in ("dose", "duration")
        for match in self.around.cues(number, clause, *CUED):
            if is_counted and number.span not in match.pieces:
                continue
            is_in_doubt = match.cue.effect == "difference" and self.is_apart(number, match.pieces)
            is_in_a_name = any(m.start <= match.start < m.end for m in clause.with_role("measure"))
            if not (is_in_doubt or (is_in_a_name and match.cue.effect == "count")):  # 心率, 滤过率
                return cast(NumberKind, match.cue.effect), (match.start, match.end)
        return ("count", None) if number.date and not number.high else None  # 1/2

    def is_apart(self, number: Number, pieces: tuple[Span, ...]) -> bool:
        """降了 3.2, with a space, may tell where it fell to; 比昨天低 3.2 cannot."""
        words = [piece for piece in pieces if piece != number.span]
        return (
            len(words) == 1 and words[0][1] == number.start and self.around.is_spaced(words[0][1])
        )

    def is_part_of_a_name(self, number: Number, clause: Clause) -> bool:
        """The 2 of 餐后2小时, the 3.9 of 低于3.9的时间, or the 3 of FT3 before its value."""
        names = (piece for measure in clause.with_role("measure") for piece in measure.pieces)
        if any(contains(piece, number.span) and piece != number.span for piece in names):
            return True
        if not self.around.drugs[clause.line] and self.is_in_a_listed_name(number):
            return True
        tags = (tag for tag in clause.with_role("tag") if tag in self.labels)
        if any(contains(piece, number.span) for tag in tags for piece in tag.pieces):
            return True
        letter = self.text[number.start - 1 : number.start]
        is_joined = (
            letter.isascii() and letter.isalpha() and not self.around.is_spaced(number.start)
        )
        value = self.around.following.get(number)
        if not (is_joined and value) or number.decimal or number.unit:
            return False
        return self.around.are_linked(number.end, value.start)

    def is_in_a_listed_name(self, number: Number) -> bool:
        """The whole figure must lie in it, and so must its neighbour: not 16+8.5 or 116+8."""
        return any(
            contains((start, end), number.span)
            and not any(
                n.start < start < n.end or n.start < end < n.end for n in self.around.numbers
            )
            for start, end in self.parsed.hits.get(NAMED_BY_FIGURES, ())
        )

    def label_before(self, number: Number) -> Mention | None:
        """The name or tag that waits for this number, with nothing but links between."""
        label = next((m for m in reversed(self.labels) if m.end <= number.start), None)
        numbers = self.around.numbers
        since = bisect_left(numbers, label.end, key=attrgetter("end")) if label else len(numbers)
        if any(n.is_open for n in takewhile(lambda n: n is not number, numbers[since:])):
            return None
        is_linked = label and self.around.are_linked(label.end, number.start)
        return (
            label
            if label and is_linked and "\n" not in self.text[label.end : number.start]
            else None
        )

    def is_date(self, number: Number, clause: Clause) -> bool:
        """12.28 and 12/29 are dates where they head a value, or stand apart from one."""
        assert number.date is not None
        around, today = self.around, self.parsed.expected.now.date()
        day = latest_day(number.date, today)
        is_recent = day is not None and (today - day).days <= RECENT_DAYS
        label, value = self.label_before(number), around.following.get(number)
        heads = value is not None and any(
            number.end <= m.start < value.start and m.concept.name != m.concept.family
            for m in self.labels
        )
        if not number.high:
            return bool(value or len(around.numbers) > 1 or is_recent) and (heads or not label)
        if label:
            is_next = value is not None and around.are_linked(number.end, value.start)
            return is_next and is_recent and self.is_long(number) and around.is_spaced(number.start)
        if any(m.end <= number.start for m in clause.with_effect("time", "clock")):
            return False
        line = around.lines[clause.line]
        opens = number.start == line[0].start or line[0].numbers[:1] == [number]
        if self.is_value_first(number, line):
            return False
        if value and (heads or opens or self.has_date):
            is_row = opens and self.dated_rows > 1
            is_likely = is_recent or self.is_long(number) or self.has_date or is_row
            return is_likely and (heads or is_recent or self.is_long(number))
        is_alone = number.start == line[0].start and number.end >= line[-1].stop
        if is_alone:
            return is_recent and clause is not self.parsed.clauses[-1]
        return is_recent and around.strange(number.end, min(number.end + CLOSE, len(self.text))) > 0

    def is_long(self, number: Number) -> bool:
        """Whether it has two decimals, as a meter's figure does not."""
        return number.decimal and self.text[number.end - SHORT_DECIMAL].isdigit()

    def is_value_first(self, number: Number, line: list[Clause]) -> bool:
        """7.4空腹 9.1餐后"""
        figures = [n for clause in line for n in clause.numbers if n.is_open]
        tags = [m for m in self.labels if number.end <= m.start < line[-1].end]
        return bool(tags) and tags[-1].start >= figures[-1].end and len(tags) >= len(figures)

    def is_hour(self, number: Number, clause: Clause) -> bool:
        marks = self.around.cues(number, clause, "clock")
        marks += (m for m in self.parsed.with_effect("clock") if self.trails(m.start, number))
        before = any(mark.end <= number.start for mark in marks)
        after = any(mark.start >= number.end and mark.cue.reach == "previous" for mark in marks)
        value, label = self.around.following.get(number), self.label_before(number)
        if self.text[number.start : number.end].isascii():
            return self.is_dotted_hour(number, label, before, after)
        if after:
            return True
        if any(number.span in m.pieces for m in self.labels):
            return False
        if not self.in_context:
            return True
        if value and value.time is None and not value.unit:
            is_near = value in clause.numbers or self.around.is_spaced(value.start)
            if (
                is_near
                and self.text[number.end] not in ",。;"
                and not self.tag_between(number, value)
            ):
                return True
        earlier = [m for m in self.labels if m in clause.mentions and m.end <= number.start]
        if before:
            is_named = any(m.concept.role == "measure" for m in earlier)
            return not is_named or number.low == number.high
        on_the_hour = number.low == number.high and not number.decimal
        return not (label or earlier) and (on_the_hour or number.end < clause.stop - CLOSE)

    def trails(self, place: int, number: Number) -> bool:
        return place == number.end and number.end in self.parsed.text.pauses

    def tag_between(self, number: Number, value: Number, role: str = "") -> bool:
        """空腹7点餐后9.1 has two values."""
        tags = (
            m
            for m in self.labels
            if number.end <= m.start < value.start and role in ("", m.concept.role)
        )
        return self.label_before(number) is not None and any(tags)

    def is_dotted_hour(
        self, number: Number, label: Mention | None, before: bool, after: bool
    ) -> bool:
        """早上7.30测的血糖6.4, but not 早上7.30，晚上8.25."""
        value = self.around.following.get(number)
        is_round = round(number.low * 100) % MINUTE_STEP == 0
        if value and value.time is None:
            is_apart = self.around.is_spaced(number.end)
            is_heading = is_apart and not self.tag_between(number, value, "tag")
            ends_in_zero = self.text[number.end - 1] == "0" and not number.unit
            if ends_in_zero and (before or after or is_heading):
                return True
            if "," not in self.text[number.end : value.start]:
                return not self.tag_between(number, value) and (before or (is_round and not label))
        is_on_the_clock = self.text[number.end - 1] == "0" and number.low % 1 > 0  # 10.30就饿了
        is_unlabelled = not any(m.start < number.start for m in self.labels)
        return not label and (
            (after and (before or is_round)) or (is_on_the_clock and is_unlabelled)
        )
