from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from kgbot.records.health.entries import local_zone
from kgbot.records.importing.outcome import Options
from kgbot.records.importing.reader import read_diary

NOW = datetime(2026, 6, 15, 4, tzinfo=UTC)  # noon in China


def line(entry):
    time, value = entry.time.astimezone(local_zone()), entry.label or f"{entry.low:g}"
    return f"{time:%Y-%m-%d %H:%M} {value} {entry.meal}".strip()


@pytest.fixture(scope="session")
def read(bot):
    """Read text or bytes as a diary, which also has its entries as `lines`."""

    def read(content, **options):
        content = content.encode() if isinstance(content, str) else content
        diary = read_diary(bot.pack, content, Options(**options), NOW)
        return SimpleNamespace(**vars(diary), lines=list(map(line, diary.entries)))

    return read
