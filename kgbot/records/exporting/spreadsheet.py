"""The diary as a CSV file that Chinese Excel opens rightly, and that imports to the same diary."""

from collections.abc import Iterable

from kgbot.pack.model import Pack
from kgbot.records.health.entries import COMPARATORS, DiaryEntry
from kgbot.sheets.writing import csv_file, inert

ORIGINS = {"chat": "对话", "form": "手填", "import": "导入", "sensor": "动态监测"}
UNTIMED = "（钟点是估计的）"


def write_csv(pack: Pack, entries: Iterable[DiaryEntry]) -> bytes:
    measure = pack.ontology.concepts[pack.settings.default_measure]
    # Excel drops the seconds of a date and time in one cell when it saves, but not of a time alone.
    heading = f"{measure.name}({measure.scales[0].unit})"
    rows = [["日期", "时间", inert(heading), "时段", "测量人", "来源", "时区"]]
    for entry in entries:
        day, clock = entry.time.isoformat(" ", "seconds").split()
        meal, person = inert(entry.meal), inert(entry.person)
        origin = ORIGINS[entry.origin] + UNTIMED * (not entry.timed)
        rows.append([day, clock[:8], shown(entry), meal, person, origin, f"UTC{clock[8:]}"])
    return csv_file(rows)


def shown(entry: DiaryEntry) -> str:
    """The value. A dash between two numbers would become a date in Excel."""
    if comparator := COMPARATORS.get(entry.label):
        return f"{comparator}{entry.value:g}"
    return f"{entry.low:g}" if entry.low == entry.high else f"{entry.low:g}~{entry.high:g}"
