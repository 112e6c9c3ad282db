"""The compiled form of gathered lists, and of replies that are made of sections."""

from typing import Literal

from msgspec import Struct

from kgbot.pack.logic import Expression, Wording

Layout = Literal["prose", "list", "table"]


class Gathering(Struct, frozen=True):
    """How a derived fact lists the things that it holds for."""

    owner: str = ""  # the variable whose property the list is
    rank: Expression | None = None
    skip: Expression | None = None
    take: Expression | None = None

    @property
    def expressions(self) -> list[Expression]:
        return [e for e in (self.rank, self.skip, self.take) if e is not None]


class Opening(Struct, frozen=True):
    """What makes a rule open a consultation."""

    sections: tuple[str, ...]
    in_place_of: tuple[str, ...]  # if given, it is tried only when one of these is about to speak
    beside: tuple[str, ...]  # the dangers after which it is still shown


class Line(Struct, frozen=True):
    """What makes a rule a line of a section."""

    section: str
    rank: Expression | None
    cells: tuple[Wording, ...]


class Section(Struct, frozen=True):
    name: str
    heading: Wording
    layout: Layout
    columns: tuple[str, ...]
    limit: int | None
    recap: bool  # it is said again when a follow-up question has no other answer
    rules: tuple[str, ...]  # its own lines as they are written, then the rules that it gathers
