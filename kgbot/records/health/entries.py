"""What a record holds: concept names and plain values, which outlive any pack."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from kgbot.dialogue.clock import patients_zone
from kgbot.nlu.parsed import SPEAKER
from kgbot.records.errors import RecordError

Origin = Literal["chat", "form", "import", "sensor"]

# The labels of a reading that is known only to lie beyond one of its ends.
COMPARATORS = {"HI": ">", "LO": "<", ">": ">", "<": "<"}


def local_zone() -> ZoneInfo:
    """The zone of the patients' days, and of any time that is written without an offset."""
    try:
        return patients_zone()
    except ValueError as error:
        raise RecordError(str(error)) from None


def utc_offset(time: datetime) -> int:
    """In seconds, in the local zone."""
    return int((time.astimezone(local_zone()).utcoffset() or timedelta()).total_seconds())


@dataclass(frozen=True, slots=True)
class DiaryEntry:
    """One reading in the standard unit. The ends differ for an interval, HI or LO."""

    time: datetime
    low: float
    high: float
    label: str = ""  # what the meter showed instead of a figure; > or < for a bound
    meal: str = ""  # its relation to a meal, as a tag of the pack
    origin: Origin = "import"
    person: str = SPEAKER
    id: int = 0
    timed: bool = True  # false if only the day was given, and the hour is the usual one

    @property
    def value(self) -> float:
        """One figure to count with: a bound itself, or the middle of an interval."""
        if comparator := COMPARATORS.get(self.label):
            return round(float(self.low if comparator == ">" else self.high), 2)
        return round((self.low + self.high) / 2, 2)


@dataclass(frozen=True, slots=True)
class ProfileItem:
    """A lasting fact. A person has at most one for each concept."""

    concept: str
    time: datetime  # when it was so
    value: float | None = None
    unit: str = ""
    label: str = ""  # how it was put, where one figure would not do; for a drug, its dose
    stopped: bool = False
    words: str = ""  # the patient's own
    origin: Origin = "form"
    person: str = SPEAKER
    id: int = 0
    up_to: float | None = None  # where the value was told as an interval, its upper end

    @property
    def key(self) -> tuple[str, str]:
        return self.person, self.concept

    @property
    def content(self) -> object:
        """What it says, whenever and however it was told."""
        return self.value, self.label, self.stopped


@dataclass(frozen=True, slots=True)
class SetTarget:
    """A figure or a day that a clinician has set for the patient."""

    concept: str
    value: float | None
    unit: str
    day: date | None
    situation: str  # the pack's word for how things stood then: 孕期
    clinician: str
    time: datetime
