"""Take a message's figures as a log, if they are of the same times of day on several days."""

from collections import Counter
from itertools import product, starmap

from msgspec import Struct

from kgbot.nlu.figures.amounts import amount_of
from kgbot.nlu.figures.calendar import Calendar, diary_tag, stated_hour
from kgbot.nlu.figures.columns import drugs_as_tests
from kgbot.nlu.figures.owners import SERIES
from kgbot.nlu.figures.surroundings import Surroundings
from kgbot.nlu.logs.dating import Entries, date_log
from kgbot.nlu.logs.grid import FEWEST_IN_A_SERIES, Cell, Grid
from kgbot.nlu.logs.parts import SEVERAL_DAYS, Day, Figure, Part, PartFinder, Time, are_rivals
from kgbot.nlu.parsed import Mention, Parsed
from kgbot.pack.model import Concept, Pack
from kgbot.pack.record_model import Diary

NO_LOG = "<不是记录>"  # one sitting, or averages


class Log(Struct):
    entries: Entries
    is_of_several_days: bool  # 空腹3.5 3.2 3.0 alone may be one morning's
    diary: Diary

    def date(self, parsed: Parsed) -> None:
        date_log(self.entries, self.is_of_several_days, parsed, self.diary)


class LogReader:
    def __init__(self, pack: Pack, diary: Diary, calendar: Calendar) -> None:
        self.concepts, self.diary = pack.ontology.concepts, diary
        self.measure = self.concepts[diary.measure]
        self.finder = PartFinder(pack, diary, calendar)

    def read(self, around: Surroundings) -> Log | None:
        """Call it once the numbers have their owners; it takes none from another measure."""
        if len(around.numbers) < FEWEST_IN_A_SERIES:
            return None
        if SERIES in around.parsed.hits or drugs_as_tests(around):
            return None  # the same times recur, but for another test
        figures = self.finder.figures(around)
        if len(figures) < FEWEST_IN_A_SERIES or not any(figure.mention for figure in figures):
            return None
        parts = self.finder.parts(around, figures)
        columns = self.earlier_columns(parts, around.parsed)
        grid = Grid(around, [self.concepts[tag] for tag in self.diary.pair], columns)
        units = {f.mention.amount.said_unit for f in figures if f.mention and f.mention.amount}
        values = ((cell, self.value(cell, units, around)) for cell in grid.cells(parts))
        entries = [(cell, value) for cell, value in values if value]
        self.complete_tags(entries, parts)
        is_of_several_days = self.is_of_several_days(entries, around.parsed)
        goes_on = bool(columns and entries) and all(cell.time and cell.day for cell, _ in entries)
        if not (goes_on or self.is_a_log(entries, is_of_several_days, around.parsed)):
            return None
        adopt(entries, parts, around.parsed)
        return Log(entries, is_of_several_days, self.diary)

    def earlier_columns(self, parts: list[Part], parsed: Parsed) -> list[Time]:
        """Dated rows with no heading go on with the table of the last message."""
        is_dated = any(isinstance(part, Day) and not part.is_span for part in parts)
        if not is_dated or any(isinstance(part, Time) for part in parts):
            return []
        known = (filter(None, map(self.concepts.get, tags)) for tags in parsed.expected.columns)
        return [Time(0, 0, parts[0].clause, list(tags)) for tags in known]

    def value(self, cell: Cell, units: set[str], around: Surroundings) -> Mention | None:
        """A figure that nothing has read must be labelled, and in the unit of the others."""
        figure, old = cell.figure, cell.figure.mention
        amount = amount_of(figure.number, self.measure, figure.clause, around)
        is_read = old is not None and old.concept is self.measure
        is_labelled = figure.number.is_open and bool(cell.time or cell.day)
        if amount is None or not (is_read or (is_labelled and amount.said_unit in units)):
            return None
        span = figure.number.span
        return Mention(
            old.pieces if old and old.number == span else (span,),
            old.entry if old and is_read else self.measure.where,
            self.measure,
            amount=amount,
            number=span,
            in_column=True,
            in_log=True,
            tags=[*self.tags_of(cell.time), *(cell.day.tags if cell.day else ())],
        )

    def tags_of(self, time: Time | None) -> list[Concept]:
        """With the part of the day, if an hour was given."""
        if time is None or (time.hour is None and not time.hours):
            return time.tags if time else []
        part = self.concepts.get(self.diary.part_of_day(stated_hour(time.hour, time.hours)))
        return [*time.tags, *filter(None, [part])]

    def complete_tags(self, entries: Entries, parts: list[Part]) -> None:
        """A meal takes its timing from a heading (餐后1小时：早7), or else the usual one."""
        used = {cell.time.start for cell, _ in entries if cell.time}
        headings = [p.tags for p in parts if isinstance(p, Time) and p.start not in used]
        is_timed = any(diary_tag(value.tags, self.diary) for _, value in entries)
        usual = [[self.concepts[tag]] for tag in self.diary.pair[1:] if is_timed]
        for _, value in entries:
            own = diary_tag(value.tags, self.diary)
            for tags in (*headings, *(() if own else usual)):
                is_new = diary_tag([*value.tags, *tags], self.diary) not in (
                    own,
                    diary_tag(tags, self.diary),
                )
                is_timing = len({tag.family for tag in tags}) == 1 and diary_tag(tags, self.diary)
                if is_new and is_timing and not any(starmap(are_rivals, product(value.tags, tags))):
                    value.tags = [*value.tags, *tags]
                    break

    def is_of_several_days(self, entries: Entries, parsed: Parsed) -> bool:
        days = {cell.day.day or cell.day for cell, _ in entries if cell.day}
        repeated = [count for times, count in counted(entries).items() if times and count > 1]
        is_said = SEVERAL_DAYS in parsed.hits or any(isinstance(d, Day) and d.is_span for d in days)
        is_long = any(count > FEWEST_IN_A_SERIES for count in repeated)
        return is_said or len(days) > 1 or len(repeated) > 1 or is_long

    def is_a_log(self, entries: Entries, is_of_several_days: bool, parsed: Parsed) -> bool:
        counts = counted(entries)
        if not is_of_several_days:
            counts.pop((), None)
        is_repeated = max(counts.values(), default=0) >= FEWEST_IN_A_SERIES
        is_repeated |= sum(count > 1 for times, count in counts.items() if times) > 1
        doubtful = sum(may_be_a_dose(cell.figure, value) for cell, value in entries)
        return is_repeated and 2 * doubtful < len(entries) and NO_LOG not in parsed.hits


def may_be_a_dose(figure: Figure, value: Mention) -> bool:
    """A small whole number that nothing has read: the 14 of 晚14, but not 115 mg/dL."""
    return not (figure.mention or figure.number.decimal or (value.amount and value.amount.is_guess))


def counted(entries: Entries) -> Counter[tuple[str, ...]]:
    """For each time of day, its figures; those of one named day count once."""
    occasions = {
        (
            tuple(sorted({tag.name for tag in value.tags})),
            (cell.day.day or cell.day) if cell.day and not cell.day.is_span else cell,
        )
        for cell, value in entries
    }
    return Counter(times for times, _ in occasions)


def adopt(entries: Entries, parts: list[Part], parsed: Parsed) -> None:
    """The log's values take the place of what was read, and its labels count as read."""
    replaced = {cell.figure.mention for cell, _ in entries}
    for cell, value in entries:
        clause, number = cell.figure.clause, cell.figure.number
        clause.mentions.append(value)
        for written in clause.numbers:
            if written.start <= number.start < written.end:
                written.kind = "value"
    labels = [(part.start, part.end) for part in parts if isinstance(part, (Time, Day))]
    parsed.named += labels
    for clause in parsed.clauses:
        clause.mentions = [mention for mention in clause.mentions if mention not in replaced]
        clause.mentions.sort(key=lambda mention: mention.pieces[-1][0])
        clause.unknown = [
            (a, b) for a, b in clause.unknown if not any(a < y and x < b for x, y in labels)
        ]
