"""Split a cell into its date, its time of day and its offset from UTC."""

import re
from datetime import UTC, datetime, timedelta, timezone
from functools import lru_cache

from msgspec import Struct

from kgbot.records.importing.outcome import CellError, quote
from kgbot.records.importing.words import WORDS

CLOCK = re.compile(
    r"(?:(?<=\d)t|(?<![\d:]))(?P<hour>\d{1,2})"
    r"(?::(?P<minute>\d\d?)(?::(?P<second>\d\d?)(?:[.,]\d+)?)?(?![\d:])"
    r"|[点时](?:(?P<minutes>\d\d?)分?(?:(?P<seconds>\d\d?)秒)?|(?P<half>半)|整)?"
    r"|(?= ?[ap]\.?m\b))",
    re.ASCII,
)
STAMP = re.compile(r"([\d/.-]{6,10})[ t](?=\d\d?:)", re.ASCII)
OFFSET = re.compile(r" ?(?:(?:utc|gmt)? ?([+-])(0?\d|1[0-4]):?([0-5]\d)?|z|utc|gmt)$", re.ASCII)
SERIAL = re.compile(r"[2-6]\d{4}([.,]\d+)?|0[.,]\d+", re.ASCII)  # Excel's count of days
UNIX = re.compile(r"1\d{9}(\d{3})?", re.ASCII)
PACKED = re.compile(r"(20\d{6})[t ]?(\d\d)(\d\d)(\d\d)?", re.ASCII)
EXCEL_EPOCH = datetime(1899, 12, 30)
HALVES = (WORDS.morning, WORDS.afternoon, WORDS.midday, WORDS.night)
ANY_HALF = re.compile("|".join(half.pattern for half in HALVES))
HOUR, DAY = 3600, 86_400


class When(Struct, frozen=True, gc=False):
    rest: str  # the date, and any words
    seconds: int | None = None  # since midnight
    zone: timezone | None = None
    worded: bool = False  # with 下午 or pm


def split_clock(cell: str) -> When:
    if stamp := STAMP.match(cell):  # read by halves, since each half recurs
        clock = read_clock(cell[stamp.end() :])
        return When(f"{stamp[1]} {clock.rest}".rstrip(), clock.seconds, clock.zone, clock.worded)
    return read_clock(cell)


@lru_cache(4096)
def read_clock(cell: str) -> When:
    text = cell if ":" in cell else spelt_out(cell)
    clock = CLOCK.search(text)
    if clock is None:
        return When(text)
    after, zone = read_offset(text[clock.end() :])
    rest = f"{text[: clock.start()]} {after}".strip()
    hour = int(clock["hour"])
    minute = 30 if clock["half"] else int(clock["minute"] or clock["minutes"] or 0)
    second = int(clock["second"] or clock["seconds"] or 0)
    if half := ANY_HALF.search(rest):
        hour, rest = hour_of_day(hour, half[0]), ANY_HALF.sub(" ", rest).strip()
    seconds = hour * HOUR + minute * 60 + second
    if minute > 59 or second > 59 or not 0 <= seconds <= DAY:
        raise CellError(f"没有{quote(cell)}这个时间")
    return When(rest, seconds, zone, bool(half))


def read_offset(text: str) -> tuple[str, timezone | None]:
    """The text before an offset at its end, and that offset."""
    if not (offset := OFFSET.search(text)):
        return text, None
    shift = timedelta(hours=int(offset[2] or 0), minutes=int(offset[3] or 0))
    return text[: offset.start()], timezone(-shift if offset[1] == "-" else shift)


def hour_of_day(hour: int, half: str) -> int:
    """The hour on a 24-hour clock; negative where it contradicts its half of the day."""
    if WORDS.morning.match(half):
        return hour % 12 if hour <= 12 else -1
    if hour > 12:
        return hour
    if WORDS.midday.match(half):
        return hour if hour > 9 else hour + 12
    if WORDS.night.match(half):
        return hour if hour < 5 else hour + 12
    return hour % 12 + 12


def spelt_out(cell: str) -> str:
    """A time that is written as one number, in the usual form."""
    if SERIAL.fullmatch(cell):
        days = float(cell.replace(",", "."))
        moment = EXCEL_EPOCH + timedelta(seconds=round(days * DAY))
        return str(moment.time() if days < 1 else moment.date() if cell.isdigit() else moment)
    if UNIX.fullmatch(cell):
        return str(datetime.fromtimestamp(int(cell[:10]), UTC))
    if packed := PACKED.fullmatch(cell):
        return f"{packed[1]} {packed[2]}:{packed[3]}:{packed[4] or 0}"
    return cell
