"""Read a row's cells: which is the result, and what the report itself says of it."""

from collections.abc import Mapping

from msgspec import Struct

from kgbot.nlu.parsed import Printed, Standing
from kgbot.nlu.reports.rows import DASHES, Row, ends_of
from kgbot.nlu.reports.tokens import Token
from kgbot.pack.model import Lexicon, ValueWord

FLAGS: dict[str, Standing] = {"<单上偏高>": "高", "<单上偏低>": "低", "<单上异常>": "异常"}


class Columns(Struct):
    """What the headings say of a row with several numbers."""

    has_earlier: bool = False  # an earlier result is printed too
    earlier_first: bool = False
    has_limits: bool = False  # the range is two cells


class Result(Struct):
    cell: Token
    unit: Token | None
    reference: list[Token]
    low: float | None  # the ends of the printed range
    high: float | None
    grade: ValueWord | None  # if the result is one: 阴性, ++
    expects_grade: bool
    flag: Standing | None
    is_negative: bool

    @property
    def figure(self) -> float:
        if self.grade:
            return self.grade.low
        low, high = ends_of(self.cell)
        return (high if high is not None else low or 0) * (-1 if self.is_negative else 1)

    @property
    def standing(self) -> Standing | None:
        """Against the printed range. A flag counts where the range shows nothing wrong."""
        is_exact = self.cell.kind in ("number", "grade")
        low, high = (self.figure, self.figure) if is_exact else ends_of(self.cell)
        if self.grade or self.expects_grade:
            has_range = bool(self.reference) and self.cell.kind != "limit"
            if has_range and self.figure > (self.high or 0):
                return self.flag if self.expects_grade and not self.grade else "异常"
        elif low is not None and self.high is not None and low > self.high:
            return "高"
        elif high is not None and self.low is not None and high < self.low:
            return "低"
        return self.flag or ("正常" if self.reference else None)

    def printed(self, name: str, quoted: Mapping[Token, str]) -> Printed:
        """`quoted` has each cell as it was written."""
        unit = f" {quoted[self.unit]}" if self.unit and not self.grade else ""
        is_measured = not self.grade and self.cell.kind == "number"
        return Printed(
            name=name,
            result=(self.grade.label if self.cell.text in DASHES and self.grade else "")
            or "-" * self.is_negative
            + quoted[self.cell]
            + (unit.strip() if unit == " %" else unit),
            reference="，".join(quoted[cell] for cell in self.reference),
            standing=self.standing,
            times_limit=round(self.figure / self.high, 2) if is_measured and self.high else None,
        )


class ResultReader:
    def __init__(self, lexicon: Lexicon, grades: Mapping[str, str]) -> None:
        self.lexicon, self.grades = lexicon, grades

    def result_in(self, row: Row, lead: list[Token], columns: Columns) -> Result | None:
        """None if the row has no result, or numbers that its headings do not explain."""
        figures = row.figures
        results = [cell for cell in figures if cell.kind in ("number", "grade")]
        if figures[0].kind == "limit" and not row.of_kind("number"):
            results = figures[:1]
        if not results and not figures[1:]:
            return None
        cell, numbers = (results or figures)[0], row.of_kind("number")
        reference = [other for other in figures if other is not cell and other.kind != "number"]
        if cell.kind == "number" and numbers[1:]:
            if columns.has_earlier and len(numbers) == 2:
                cell = numbers[columns.earlier_first]
            elif columns.has_limits and not reference:
                reference = numbers[1:]
            else:
                return None
        ends = [self.ends(other) for other in reference]
        lows, highs = ([e[side] for e in ends if e[side] is not None] for side in (0, 1))
        flags = [f for f in (*lead, *row.of_kind("flag")) if f.start > cell.start or self.aims(f)]
        is_signed = any(c.text == "-" and c.end == cell.start for c in row.cells)
        return Result(
            cell=cell,
            unit=next(iter(row.of_kind("unit")), None),
            reference=reference,
            low=min(filter(None, lows), default=None),
            high=max((high for high in highs if high is not None), default=None),
            grade=self.grade(cell),
            expects_grade=bool(reference) and all(map(self.grade, reference)),
            flag=next(filter(None, map(self.flag, flags)), None),
            is_negative=is_signed
            and any(other.text.startswith("-") for other in row.of_kind("range")),
        )

    def grade(self, cell: Token) -> ValueWord | None:
        return self.lexicon.values[self.grades[cell.text]] if cell.kind == "grade" else None

    def ends(self, cell: Token) -> tuple[float | None, float | None]:
        grade = self.grade(cell)
        return (grade.low, grade.low) if grade else ends_of(cell)

    def flag(self, cell: Token) -> Standing | None:
        return next((FLAGS[s] for s in self.lexicon.lists.get(cell.text, ()) if s in FLAGS), None)

    def aims(self, cell: Token) -> bool:
        """Before the result, an arrow is a flag, but a star only marks a kind of test."""
        return self.flag(cell) in ("高", "低")
