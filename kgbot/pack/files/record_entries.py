"""The entries that describe a patient's record, as their authors write them."""

from typing import Annotated, Literal

from pydantic import Field

from kgbot.pack.files.entries import Entry, Listing, Several, Strict, Text, Texts
from kgbot.pack.model import Urgency
from kgbot.pack.record_model import Figure

LONGEST_WINDOW = 92  # days

Duration = Annotated[str, Field(pattern=r"^[1-9]\d*(小时|天)$")]
Hour = Annotated[int, Field(ge=0, le=24)]
LateHour = Annotated[int, Field(ge=0, le=36)]  # 27 is three the next morning
Hours = tuple[LateHour, LateHour, LateHour]  # earliest, usual, latest


class ProfileEntry(Entry):
    holds: Texts
    but_not: Texts = Field([])
    in_questions: bool = False
    not_with: Texts = Field([])
    not_in: Texts = Field([])


class AgeingEntry(Entry):
    lasts: Duration | None = None
    rises_every: Duration | None = None
    ended_by: Texts = Field([])
    goes_with: Texts = Field([])
    on_asking: str = ""
    not_in: Texts = Field([])


class TellingEntry(Entry):
    words: Texts


class MomentEntry(Entry):
    days_ago: int | None = Field(None, ge=0)
    weekday: int | None = Field(None, ge=1, le=7)
    hours: Hours | None = None
    date: tuple[Annotated[int, Field(ge=1, le=12)], Annotated[int, Field(ge=1, le=31)]] | None = (
        None
    )
    days_later: int | None = Field(None, ge=0, le=LONGEST_WINDOW)
    words: Texts


class SensorEntry(Strict):
    group: Text
    very_low: Text
    very_high: Text
    time_very_low: Text
    time_below: Text
    time_within: Text
    time_above: Text
    time_very_high: Text
    cv: Text
    days: Text
    wear: Text


class DiaryEntry(Entry):
    tags: Texts = Field([])
    usual_hours: dict[Text, Hours] = Field({})
    parts_of_day: dict[Text, Hour] = Field({})
    headings: dict[Text, Texts] = Field({})
    kinds_of_day: dict[Text, Texts] = Field({})
    pair: Texts = Field([])
    labels: Texts = Field([])
    episode_gap_minutes: int = Field(60, gt=0)
    group: Text
    low: Text
    band: tuple[Text, Text]
    target: tuple[Text, Text]
    grid: dict[Text, Texts] = Field({})
    sensor: SensorEntry | None = None


class TrendEntry(Entry):
    gives: Figure
    days: int = Field(ge=1, le=LONGEST_WINDOW)
    days_ago: int = Field(0, ge=0, le=LONGEST_WINDOW)
    tags: Texts = Field([])
    hours: tuple[Hour, Hour] | None = None
    below: str = ""
    at_most: str = ""
    above: str = ""
    at_least: str = ""
    source: Texts = Field([])


class TargetEntry(Entry):
    replaces: str = ""
    unit: str = ""
    at_least: Texts = Field(min_length=1)
    at_most: Texts = Field(min_length=1)
    holds_while: str = ""


class AttentionEntry(Listing):
    urgency: Urgency = "routine"
    dangers: Several[Literal["act_now", "emergency"]] = Field([])
    relatives: bool = False
    why: Text
    evidence: Texts = Field([])
    source: Texts = Field(min_length=1)


RECORD_SECTIONS: dict[str, type[Entry]] = {
    "profile": ProfileEntry,
    "ageing": AgeingEntry,
    "telling": TellingEntry,
    "moments": MomentEntry,
    "diary": DiaryEntry,
    "trends": TrendEntry,
    "targets": TargetEntry,
    "attention": AttentionEntry,
}
SHAPES = {"profile": "年龄 67", "diary": "2天前 7:00 空腹 8.2", "rises_every": "7天"}
