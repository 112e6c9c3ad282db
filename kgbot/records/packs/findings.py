"""What a rehearsal finds out about a pack before it is published."""

from typing import Any

from msgspec import Struct

from kgbot.authoring.changes.comparison import Kind
from kgbot.authoring.changes.edits import Edit
from kgbot.authoring.reviewing.lapses import Lapse
from kgbot.authoring.testing import TestReport


class Replayed(Struct, frozen=True):
    """The diff, without the replies themselves."""

    conversations: int  # logged ones
    turns: int
    examples: int
    counts: dict[Kind, int]  # of different changes
    edits: list[Edit]
    left_behind: dict[str, dict[str, str]]  # as in a Diff, with each rule's title
    risks: list[str]  # each must be confirmed
    lapses: list[Lapse] = []


class Findings(Struct, frozen=True):
    """Each step runs only if the one before it passed."""

    check: dict[str, Any]
    tests: TestReport | None = None
    diff: Replayed | None = None
