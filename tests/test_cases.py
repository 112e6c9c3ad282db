"""The model-written acceptance cases. The pack was tuned to these, so they only guard it."""

import json
import re
from datetime import datetime
from pathlib import Path

import pytest

NOW = "2027-01-02T10:00:00+08:00"
FILES = sorted((Path(__file__).parent / "cases").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(talk, case):
    turn = talk(*case["turns"], now=datetime.fromisoformat(case.get("now", NOW)))
    assert turn.urgency in case["urgency"], turn.reply
    assert [p for p in case["mention"] if not re.search(p, turn.reply)] == [], turn.reply
    assert [p for p in case["never"] if re.search(p, turn.reply)] == [], turn.reply
    if turn.urgency in ("emergency", "act_now"):
        first_aid = turn.blocks[0].text if turn.blocks else turn.reply
        assert len(first_aid) <= 400
    assert len(turn.reply) <= 900
