"""What a rehearsal finds out about a pack before it is published."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from kgbot.authoring.comparison import Kind
from kgbot.authoring.edits import Edit
from kgbot.authoring.testing import TestReport
from kgbot.dialogue.explanation import URGENCY_NAMES
from kgbot.pack.model import DANGERS, URGENCIES, Pack


class Replayed(Struct, frozen=True):
    """The diff, without the replies themselves."""

    conversations: int  # logged ones
    turns: int
    examples: int
    counts: dict[Kind, int]  # of different changes
    edits: list[Edit]
    left_behind: dict[str, list[str]]
    risks: list[str]  # each must be confirmed


class Findings(Struct, frozen=True):
    """Each step runs only if the one before it passed."""

    check: dict[str, Any]
    tests: TestReport | None = None
    diff: Replayed | None = None


def risks(old: Pack, new: Pack, lowered: int) -> Iterator[str]:
    for name, rule in old.rulebook.rules.items():
        now = new.rulebook.rules.get(name)
        if rule.urgency in DANGERS and now is None:
            yield f"危险情况的规则“{rule.title}”不再起作用"
        elif now and URGENCIES.index(now.urgency) < URGENCIES.index(rule.urgency):
            before, after = URGENCY_NAMES[rule.urgency], URGENCY_NAMES[now.urgency]
            yield f"规则“{rule.title}”从“{before}”降为“{after}”"
    if waived := sorted(new.waived - old.waived):
        yield "这些话不再必须按危险情况处理：" + "".join(f"“{words}”" for words in waived)
    if lowered:
        yield f"有 {lowered} 种回复的紧急程度降低了"
