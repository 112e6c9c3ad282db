"""The examples that a rule or card is tested with."""

from collections.abc import Iterator
from typing import Any

from kgbot.pack.compiling.record import given_record
from kgbot.pack.files.draft import Placed
from kgbot.pack.model import Example


def examples_of(placed: Placed[Any]) -> Iterator[Example]:
    for key in ("fires", "silent"):
        for n, example in enumerate(getattr(placed.entry.examples, key)):
            yield Example(
                rule=placed.entry.id,
                turns=tuple(example.turns),
                fires=key == "fires",
                urgency=example.urgency,
                says=tuple(example.says),
                never=tuple(example.never),
                where=placed.where("examples", key, n),
                record=given_record(example),
            )
