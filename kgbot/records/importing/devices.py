"""Tell a sensor's readings from a meter's, and leave out what a device lists that is no reading."""

from collections import Counter, defaultdict
from datetime import timedelta
from functools import lru_cache
from itertools import pairwise, starmap

from kgbot.records.health.entries import DiaryEntry
from kgbot.records.importing.cells import Cell
from kgbot.records.importing.clocks import When
from kgbot.records.importing.layout import Column
from kgbot.records.importing.values import parse_value
from kgbot.records.importing.words import WORDS

SENSOR_GAP = 16 * 60  # seconds; nobody pricks a finger this often for long
SENSOR_RUN = 12
LEAST_UNCODED = 39  # mg/dL
COPIED_WITHIN = timedelta(minutes=15)


class Devices:
    def __init__(self, cells: list[Cell]) -> None:
        self.cells = cells
        self.left_out: Counter[str] = Counter()
        self.columns: dict[Column, list[Cell]] = defaultdict(list)
        for cell in cells:
            self.columns[cell.column].append(cell)
        self.dense = {column for column, run in self.columns.items() if is_dense(run)}

    def is_sensor(self, cell: Cell) -> bool:
        return from_sensor(cell.labels, cell.column.heading, cell.column in self.dense)

    def readings(self) -> list[Cell]:
        """Scans are left out beside a series, since people scan most when they feel low."""
        coded = {column for column, run in self.columns.items() if self.has_codes(run)}
        has_series = any(
            self.is_sensor(cell) and not is_scan(cell.labels, cell.column.heading)
            for cell in self.cells
        )
        kept = []
        for cell in self.cells:
            number = number_in(cell.value)
            if number == 0:
                self.left_out["表示没有测的 0"] += 1
            elif cell.column in coded and number is not None and number < LEAST_UNCODED:
                self.left_out["传感器的错误代码"] += 1
            elif has_series and is_scan(cell.labels, cell.column.heading):
                self.left_out["扫描值（已有连续的记录）"] += 1
            else:
                kept.append(cell)
        return kept

    def has_codes(self, run: list[Cell]) -> bool:
        if not (WORDS.coded.search(run[0].column.heading) and self.is_sensor(run[0])):
            return False
        numbers = [number for cell in run if (number := number_in(cell.value))]
        return all(map(float.is_integer, numbers)) and max(numbers, default=0) >= LEAST_UNCODED

    def once_each(self, read: list[tuple[Cell, DiaryEntry]]) -> list[DiaryEntry]:
        """A pump lists one finger-prick again, in another column, when it calibrates with it."""
        pricks = [
            (cell, entry)
            for cell, entry in read
            if entry.timed and entry.origin != "sensor" and cell.column.moment.hour is None
        ]
        pricks.sort(key=lambda each: (each[1].person, each[1].value, each[1].time))
        copies = {
            id(later)
            for (cell, entry), (other, later) in pairwise(pricks)
            if (entry.person, entry.value) == (later.person, later.value)
            and cell.column.heading != other.column.heading
            and later.time - entry.time <= COPIED_WITHIN
        }
        if copies:
            self.left_out["在别的列里重复的指血"] = len(copies)
        return [entry for _, entry in read if id(entry) not in copies]


def number_in(cell: str) -> float | None:
    value = parse_value(cell)
    return max(value.numbers) if value and value.numbers and not value.beyond else None


@lru_cache(256)
def from_sensor(labels: str, heading: str, dense: bool) -> bool:
    text = f"{labels} {heading}"
    return not WORDS.meter.search(text) and (dense or bool(WORDS.sensor.search(text)))


@lru_cache(256)
def is_scan(labels: str, heading: str) -> bool:
    return bool(WORDS.scan.search(f"{labels} {heading}"))


def is_dense(run: list[Cell]) -> bool:
    """Whether a column's readings come minutes apart."""

    def follows(a: When, b: When) -> bool:
        return a.rest == b.rest and 0 < abs((b.seconds or 0) - (a.seconds or 0)) <= SENSOR_GAP

    times = (cell.when for cell in run)
    return len(run) >= SENSOR_RUN and 2 * sum(starmap(follows, pairwise(times))) > len(run)
