"""What two people changed in different ways, and which of the two is to stay."""

import hashlib
from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from kgbot.authoring.editing.files import EditError

Choice = Literal["mine", "theirs", "both"]
Choices = Mapping[str, Choice]  # by a conflict's id


class Place(NamedTuple):
    path: str
    line: int
    field: str = ""  # in an author's words; empty for lines that were not read as fields


class Conflict(Struct, frozen=True):
    id: str  # of its content, so that a choice holds only for what its maker saw
    path: str
    line: int
    field: str
    mine: str | None  # none: it was deleted
    theirs: str | None
    joinable: bool  # "both" may be chosen


class MergeError(EditError):
    def __init__(self, conflicts: list[Conflict]) -> None:
        super().__init__("同一处内容在别处也改过了，请选择保留哪一个")
        self.conflicts = conflicts


class Chooser:
    """Gives the choices that have been made, and gathers the conflicts that still need one."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.undecided: list[Conflict] = []

    def choice(
        self, place: Place, mine: str | None, theirs: str | None, joinable: bool = False
    ) -> Choice:
        key = hashlib.sha256(repr((*place, mine, theirs)).encode()).hexdigest()[:16]
        if (chosen := self.choices.get(key)) and (joinable or chosen != "both"):
            return chosen
        self.undecided.append(Conflict(key, *place, mine, theirs, joinable))
        return "mine"

    def require_decided(self) -> None:
        if self.undecided:
            raise MergeError(self.undecided)
