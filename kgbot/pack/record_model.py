"""The compiled form of what a pack says about a patient's record."""

from typing import Literal

from msgspec import Struct

from kgbot.pack.logic import Expression

Figure = Literal[
    "count", "days", "episodes", "mean", "min", "max", "share", "last", "days_since", "readings"
]
Comparison = Literal["<", "<=", ">", ">="]
Telling = Literal[
    "owned", "begun", "doubted", "passing", "firm", "unmeasured", "undated", "again",
    "outsiders", "year", "month", "day",
]  # fmt: skip

READING = "读数"  # the variable of the diary's target
# What the rules of attention may read beside the record.
SILENCE = ("沉默天数", "上次消息")
DANGER = ("危险名称", "危险原话", "危险涉及", "危险距今", "危险未解除", "危险已撤回")
EVIDENCE_DAY = "依据日期"


class Kept(Struct, frozen=True, omit_defaults=True):
    """A concept that a profile can hold."""

    group: str
    lasts: float  # hours
    in_questions: bool = False  # its value counts even inside a question
    not_with: tuple[str, ...] = ()  # concepts that keep it out when the message has them
    not_in: tuple[str, ...] = ()  # words that keep it out when its clause has them
    rises_every: float = 0  # hours in which its value rises by one
    ended_by: tuple[str, ...] = ()
    goes_with: tuple[str, ...] = ()  # it is over when one of these is
    on_asking: str = ""  # it is noted when kgbot asks about this concept, so that it asks once


class Moment(Struct, frozen=True):
    """What a word says of when a reading was taken."""

    days_ago: int | None
    weekday: int | None  # 1 is Monday
    hours: tuple[int, int, int] | None  # the earliest, the usual and the latest
    date: tuple[int, int] | None  # the month and day of a holiday
    days_later: int | None  # than the reading before


class Diary(Struct, frozen=True):
    measure: str
    unit: str
    tags: dict[str, frozenset[str]]  # each, and the kinds of tag that together mean it
    usual_hours: dict[str, tuple[int, int, int]]  # by tag
    parts_of_day: dict[str, int]  # the tags for a reading that has only an hour, and when they end
    headings: dict[str, str]  # words that are a tag only in a log: the 晚 of 晚 12.1
    kinds_of_day: dict[str, str]  # likewise, those that stand in place of a date: 周末
    pair: tuple[str, ...]  # the tags of 6.2/8.1
    labels: dict[str, tuple[float, float]]  # what a meter shows off its scale, and the bounds
    episode_gap: float  # seconds
    group: Expression
    low: Expression
    band: tuple[Expression, Expression]
    target: tuple[Expression, Expression]
    grid: dict[str, tuple[str, ...]]  # each column's tag, and those it takes at its usual hours
    sensor: dict[str, Expression]  # the limits and goals of a sensor's report; empty if it has none

    def part_of_day(self, hour: float) -> str:
        return next((tag for tag, end in self.parts_of_day.items() if hour % 24 < end), "")

    def timing(self, tag: str) -> str:
        """The tag without its meal, under which a summary counts it: 餐后 for 早餐后."""
        parts = self.tags.get(tag, frozenset())
        return max(parts & self.tags.keys(), key=lambda part: len(self.tags[part]), default=tag)


class Trend(Struct, frozen=True):
    name: str
    gives: Figure
    days: int
    days_ago: int  # of its last day
    tags: frozenset[str]
    hours: tuple[int, int] | None
    limits: tuple[tuple[Comparison, Expression], ...]
    sources: tuple[str, ...]
    place: tuple[str, int]  # its file and line


class OwnTarget(Struct, frozen=True):
    """What a clinician may set for one patient: a figure in place of a table's, or else a day."""

    concept: str
    replaces: str  # a column; empty for a day
    unit: str
    at_least: tuple[Expression, ...]  # a bound that is not known does not apply
    at_most: tuple[Expression, ...]  # of a day, in days from now
    holds_while: Expression | None  # this is what it was when the target was set


class RecordPlan(Struct, frozen=True):
    groups: tuple[str, ...]
    kept: dict[str, Kept]
    telling: dict[Telling, tuple[str, ...]]
    moments: dict[str, Moment]  # by word
    diary: Diary | None
    trends: dict[str, Trend]
    targets: dict[str, OwnTarget]  # by concept
    replaced: dict[str, OwnTarget]  # the same, by column


class GivenRecord(Struct, frozen=True):
    """The record of the patient in a rule's example."""

    profile: tuple[tuple[str, float | None], ...]
    diary: tuple[tuple[int, int, float, str], ...]  # days ago, minute of the day, value, tag
