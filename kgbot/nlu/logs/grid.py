"""Give each figure of a log its day and its time of day, from the labels before and above it."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import groupby, pairwise
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.figures.surroundings import Surroundings
from kgbot.nlu.logs.parts import TWO_IN_ONE, Day, Figure, Gap, Now, Part, Time, absorb, are_rivals
from kgbot.pack.model import Concept

FEWEST_IN_A_SERIES = 3
LONGEST_LEAD_IN = 8  # characters that nothing has read, between a label and its figures
LONGEST_NOTE = 2  # and between two figures of one run

Label = TypeVar("Label", Time, Day)


class Cell(Struct, eq=False):
    figure: Figure
    time: Time | None
    day: Day | None


class Run(Struct):
    """Figures in a row, and the labels since the run before."""

    labels: list[Part] = []
    cells: list[Figure | Gap] = []

    def last_line(self, kind: type[Label]) -> list[Label]:
        """A title may name times too, so the nearest line that has any is the heading."""
        found = [label for label in self.labels if isinstance(label, kind)]
        return [label for label in found if label.clause.line == found[-1].clause.line]

    @property
    def heading(self) -> list[Time]:
        """The last line of several times above its figures."""
        above = [label for label in self.labels if label.clause.line < self.cells[0].clause.line]
        times = without_echoes(Run(above).last_line(Time))
        return times if len(times) > 1 else []

    @property
    def figures(self) -> list[Figure]:
        return [cell for cell in self.cells if isinstance(cell, Figure)]


def without_echoes(times: list[Time]) -> list[Time]:
    """In 空腹一直挺好，这是这周的 空腹/餐后, the first 空腹 is talk and no column."""
    echoes = {
        first
        for first, second in pairwise(times)
        if second.tags and all(tag in first.tags for tag in second.tags)
        if second.start - first.end > LONGEST_NOTE
    }
    return [time for time in times if time not in echoes]


def runs_of(parts: list[Part], around: Surroundings) -> list[Run]:
    runs = [Run()]
    for _, line in groupby(parts, key=lambda part: part.clause.line):
        for part in labels_first(list(line)):
            run = runs[-1]
            if isinstance(part, Gap):
                run.cells.append(part)
                continue
            if run.figures and not (isinstance(part, Figure) and goes_on(run, part, around)):
                runs.append(run := Run())
            if isinstance(part, Figure):
                run.cells = [c for c in run.cells if c.clause.line == part.clause.line] + [part]
            else:
                run.labels, run.cells = [*run.labels, part], []
    return runs


def goes_on(run: Run, figure: Figure, around: Surroundings) -> bool:
    last = run.figures[-1]
    is_near = around.strange(last.end, figure.start) <= LONGEST_NOTE or run.cells[-1] is not last
    return last.clause.line == figure.clause.line and is_near


def labels_first(line: list[Part]) -> list[Part]:
    """7.4空腹 9.1餐后 is read as 空腹7.4 餐后9.1."""
    days = [part for part in line if isinstance(part, Day)]
    rest = line[len(days) :]
    figures, times = rest[::2], rest[1::2]
    is_reversed = all(isinstance(p, Figure) for p in figures) and all(
        isinstance(p, Time) and p.tags for p in times
    )
    if not (is_reversed and len(figures) == len(times)):
        return line
    return [*days, *(part for pair in zip(times, figures, strict=True) for part in pair)]


class Grid:
    """Walks through the runs, keeping the columns and days that are in force."""

    def __init__(self, around: Surroundings, pair: list[Concept], columns: list[Time]) -> None:
        self.around, self.pair = around, pair
        self.columns = columns  # a heading, or else the times of the day before
        self.times: list[Time] = []  # those of this day
        self.days: list[Day] = []

    def cells(self, parts: list[Part]) -> Iterator[Cell]:
        runs = runs_of(parts, self.around)
        if not any(run.last_line(Time) for run in runs[:-1]) and not runs[-1].figures:
            self.columns = runs[-1].last_line(Time) or self.columns  # 顺序是空腹、餐后, at the end
        last = next(run for run in reversed(runs) if run.figures)
        for run in runs:
            if self.is_listed(run):
                yield from self.read(run, is_last=run is last)

    def is_listed(self, run: Run) -> bool:
        """Not what was measured just now, nor a figure in a sentence of its own."""
        if not run.figures:
            return False
        first, labels = run.figures[0], run.labels
        since = max((n for n, label in enumerate(labels) if isinstance(label, Now)), default=-1)
        is_now = since >= 0 and not any(isinstance(label, Day) for label in labels[since:])
        if is_now and (len(run.figures) < FEWEST_IN_A_SERIES or labels[since] is labels[-1]):
            self.columns, self.times, self.days = [], [], []
            return False
        line = self.around.lines[first.clause.line][0]
        start = max(labels[-1].end if labels else 0, line.start)
        is_labelled = start > line.start
        return self.around.strange(start, first.start) <= (
            LONGEST_LEAD_IN if is_labelled else LONGEST_NOTE
        )

    def read(self, run: Run, is_last: bool) -> Iterator[Cell]:
        times, days = without_echoes(run.last_line(Time)), run.last_line(Day)
        days = days_named(days, len(run.figures))
        if heading := run.heading:
            self.columns, self.times = heading, []
        if any(isinstance(label, Now) for label in run.labels):
            self.days = []
        if days:
            is_heading = len(self.columns) > 1 and not self.times
            self.columns = self.columns if is_heading else self.times or self.columns
            self.days, self.times = days, []
        if times and len(run.figures) == 1 and times[-1].clause.line == run.cells[0].clause.line:
            times = [as_one(times)]
        if len(times) > 1:
            self.columns, self.times = times, []
        else:
            self.times += times
        columns = times or self.times[-1:] or self.columns or self.usual_columns(run)
        if len(columns) == 1 < len(self.columns) and is_of_another_kind(columns[0], self.columns):
            columns = [as_one([columns[0], column]) for column in self.columns]
        if len(columns) > 1:
            yield from self.across(run, columns, is_last)
        else:
            yield from self.along(run, next(iter(columns), None), bool(days))

    def usual_columns(self, run: Run) -> list[Time]:
        first, *rest = run.figures
        is_pair = bool(rest) and self.around.text[first.end : rest[0].start] == "/"
        return [Time(0, 0, first.clause, [tag]) for tag in self.pair if is_pair]

    def across(self, run: Run, columns: list[Time], is_last: bool) -> Iterator[Cell]:
        """The figures take the times in turn. If they do not come out even, none can be placed."""
        width, days = len(columns), self.days
        cells = [half for cell in run.cells for half in self.halves(cell)]
        figures = [cell for cell in cells if isinstance(cell, Figure)]
        if len(cells) == width + 1 and self.may_name_its_row(figures[0]):
            days, cells, figures = [as_a_day(figures[0])], cells[1:], figures[1:]
        if len(cells) % width and not len(figures) % width:
            cells = [*figures]  # the marks only parted them
        is_placed = not len(cells) % width or (len(cells) < width and (is_last or cells != figures))
        rounds = -(-len(cells) // width)
        for n, cell in enumerate(cells):
            if isinstance(cell, Figure):
                day = day_of(days, n // width if is_placed else 0, rounds if is_placed else 1)
                yield Cell(cell, columns[n % width] if is_placed else None, day)

    def may_name_its_row(self, figure: Figure) -> bool:
        opens = not self.around.text[: figure.start].rpartition("\n")[2].strip("|")
        return opens and bool(figure.number.date or not figure.number.decimal)

    def halves(self, cell: Figure | Gap) -> list[Figure | Gap]:
        """Under several columns, 6.2-8.1 is no range."""
        match = TWO_IN_ONE.fullmatch(self.around.text, cell.start, cell.end)
        if not (match and isinstance(cell, Figure)):
            return [cell]
        numbers = [
            Number(*match.span(n), float(match[n]), float(match[n]), decimal="." in match[n])
            for n in (1, 2)
        ]
        return [Figure(*number.span, cell.clause, number, cell.mention) for number in numbers]

    def along(self, run: Run, time: Time | None, is_new_day: bool) -> Iterator[Cell]:
        """The figures are of one time of day, and take the days in turn."""
        cells = run.cells if len(run.cells) == len(self.days) else run.figures
        is_one_day = len(self.days) == 1 and not (time and len(cells) >= FEWEST_IN_A_SERIES)
        is_one_day |= len(self.days) == 1 and not is_new_day and len(self.times) > 1
        for n, cell in enumerate(cells):
            if isinstance(cell, Figure):
                yield Cell(cell, time, day_of(self.days, n, 1 if is_one_day else len(cells)))


def day_of(days: list[Day], n: int, count: int) -> Day | None:
    """The nth, if there is one for each; else a label that stands for several, if any."""
    if len(days) == count:
        return days[min(n, count - 1)]
    return next((day for day in days if day.is_span), None)


def days_named(days: list[Day], count: int) -> list[Day]:
    """Particular days before a 这周 that heads them, and 周一到周五 as five."""
    named = [day for day in days if not day.is_span]
    dates = [label.day for label in named if label.day]
    if not (len(named) == len(dates) == 2 < count):
        return named or [day for day in days if day.tags][-1:] or days[-1:]
    last, length = named[1], (dates[1] - dates[0]).days
    length = length % 7 if last.weekday else length
    return [
        Day(last.start, last.end, last.clause, dates[1] - timedelta(days=ago))
        for ago in range(length, -1, -1)
    ]


def is_of_another_kind(row: Time, columns: list[Time]) -> bool:
    """A row of 早餐, under 餐前 and 餐后."""
    families = {tag.family for column in columns for tag in column.tags}
    return bool(row.tags and families) and families.isdisjoint(tag.family for tag in row.tags)


def as_one(times: list[Time]) -> Time:
    """The 7:00 and 空腹 before a single figure; of rivals, the nearest holds."""
    label = replace(times[-1])
    for other in reversed(times[:-1]):
        if not any(are_rivals(a, b) for a in label.tags for b in other.tags):
            absorb(label, other)
    return label


def as_a_day(figure: Figure) -> Day:
    """The first of one figure too many is its row's date or number."""
    number = figure.number
    figure.clause.mentions = [m for m in figure.clause.mentions if m is not figure.mention]
    number.kind = "date" if number.date else "marker"
    return Day(figure.start, figure.end, figure.clause, written=number if number.date else None)
