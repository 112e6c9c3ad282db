"""The model-written cases for the record. The pack was tuned to these, so they only guard it."""

import json
import re
from datetime import datetime
from pathlib import Path

import pytest

from kgbot.records.exporting.fhir import write_bundle
from kgbot.records.health.diary import list_entries
from kgbot.records.health.profile import list_items
from tests.conftest import SATURDAY

LINES = Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()
SHOWN = ("resourceType", "status", "text", "value")


def words_of(part):
    if isinstance(part, list):
        return [word for item in part for word in words_of(item)]
    if isinstance(part, dict):
        return [str(part[key]) for key in SHOWN if key in part] + words_of(list(part.values()))
    return []


@pytest.mark.parametrize("case", list(map(json.loads, LINES)), ids=lambda case: case["id"])
def test_case(bot, sqlite_life, case):
    life = sqlite_life
    life.now = datetime.fromisoformat(case["now"]) if "now" in case else SATURDAY
    life.say(*case["turns"])
    entries = list_entries(life.db, life.id)
    if "diary" in case:
        found = sorted((e.person, f"{e.time:%Y-%m-%d %H:%M}", round(e.value, 1)) for e in entries)
        assert len(found) == len(case["diary"]), found
        for person, time, value in case["diary"]:
            assert any((p, v) == (person, value) and t.startswith(time) for p, t, v in found), found
    items = list_items(life.db, life.id)
    bundle = json.loads(write_bundle(bot.pack, life.chat.patient, items, entries, life.now))
    profile = "\n".join(" ".join(words_of(entry["resource"])) for entry in bundle["entry"])
    assert [p for p in case.get("kept", []) if not re.search(p, profile)] == [], profile
    assert [p for p in case.get("not_kept", []) if re.search(p, profile)] == [], profile
