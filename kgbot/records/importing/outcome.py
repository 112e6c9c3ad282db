"""What an import is told, and what it can come to."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from kgbot.records.errors import RecordError

Order = Literal["ymd", "dmy", "mdy"]
Clock = Literal["12", "24"]
Option = Literal["unit", "date_order", "year", "person", "clock", "glucose_columns"]

QUOTED = 40


class Options(Struct, frozen=True):
    """Answers for what a file leaves open. What the file itself states always holds."""

    unit: str | None = None
    date_order: Order | None = None
    year: int | None = None  # of the first row
    person: str | None = None  # whose readings they are; by default the patient's
    clock: Clock | None = None  # whether 2:00 may be in the afternoon
    time_columns: str | None = None  # such as 1,2; these two replace what would be found
    glucose_columns: str | None = None


class Place(Struct, frozen=True, gc=False):
    sheet: str  # empty where the file has only one
    row: int

    def __str__(self) -> str:
        return (f"工作表“{self.sheet}”" if self.sheet else "") + f"第 {self.row} 行"


@dataclass(frozen=True)
class Unread:
    sheet: str
    row: int
    cause: str

    def __str__(self) -> str:
        return f"{Place(self.sheet, self.row)}：{self.cause}"


class CellError(ValueError):
    """One reading cannot be read; the rest of the file can."""


class FileRefusedError(RecordError):
    """Nothing is imported from this file."""


class AmbiguousError(FileRefusedError):
    """The file can be read in more than one way, and an option must say which."""

    def __init__(
        self, place: Place, value: str, doubt: str, option: Option, choices: dict[str, str]
    ) -> None:
        super().__init__(f"{place}的{quote(value)}{doubt}")
        self.place, self.value, self.option = place, value, option
        self.choices = choices  # each value of the option, and what it would mean


def quote(cell: str) -> str:
    shown = "".join(c if c.isprintable() else " " for c in cell[:QUOTED])
    return f"“{shown}{'…' if len(cell) > QUOTED else ''}”"
