"""Every text that some wording can print, through branches, properties and tables."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from kgbot.dialogue.decide.lookup import inherited
from kgbot.dialogue.decide.values import Value, members, shown
from kgbot.dialogue.say.wording import LOOP, Names, UnknownValueError, truth, value_of
from kgbot.pack.logic import MAX_ITEMS, Branch, Constant, Expression, Loop, Name, Term, Wording
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Concept, Pack, Row, Table, Where

BLANK = "…"  # printed for what only a conversation can tell
MAX_TEXTS = 2000  # of one wording, for one concept


class TooManyTextsError(Exception):
    pass


class OpenValueError(Exception):
    """The pack alone does not settle the value."""


class ForkError(Exception):
    """The printing must start again, once for each way to go on."""

    def __init__(self, key: Hashable, ways: int) -> None:
        self.key, self.ways = key, ways


@dataclass(frozen=True)
class Origin:
    """A text that came from outside the wording."""

    text: str
    name: str
    where: Where


@dataclass
class Printing:
    """One way through the wording: a side of each open branch, and a row of each table."""

    pack: Pack
    ways: Mapping[Hashable, int]
    text: str = ""
    origins: list[Origin] = field(default_factory=list)
    rows: list[tuple[Table, Row, Value]] = field(default_factory=list)  # and what each describes

    def way(self, key: Hashable, ways: int) -> int:
        if key not in self.ways:
            raise ForkError(key, ways)
        return self.ways[key]

    def fill(self, wording: Wording, names: Names) -> None:
        for piece in wording:
            if isinstance(piece, str):
                self.text += piece
            elif isinstance(piece, Branch):
                self.fill(piece.then if self.holds(piece.test, names) else piece.otherwise, names)
            elif isinstance(piece, Loop):
                items = members(self.printed(piece.items, names))[:MAX_ITEMS]
                for n, item in enumerate(items, start=1):
                    last = truth(n == len(items))
                    self.fill(piece.body, {**names, piece.variable: item, LOOP: last})
            elif (value := self.printed(piece, names)) is None:
                raise UnknownValueError
            else:
                self.text += shown(value)

    def holds(self, test: Term, names: Names) -> bool:
        try:
            return value_of(test, names, self.look_up) is not None
        except OpenValueError:
            return bool(self.way(test, 2))

    def printed(self, term: Term, names: Names) -> Value:
        try:
            return value_of(term, names, self.look_up)
        except OpenValueError:
            return BLANK

    def look_up(self, name: Name, names: Names) -> Value:
        if name.head in names:
            found = names[name.head]
        elif name.head in self.pack.rulebook.columns:
            found = self.from_table(name.head, BLANK)
        else:
            found = self.pack.ontology.concepts.get(name.head, BLANK)
        for key in name.properties:
            found = self.property(found, key)
        # A measure stands for its reading, and any concept for the patient's word for it.
        if found == BLANK or (isinstance(found, Concept) and not name.properties):
            raise OpenValueError
        return found

    def property(self, owner: Value, key: str) -> Value:
        if owner is None:
            return None
        if isinstance(owner, tuple):
            return tuple(v for one in owner for v in members(self.property(one, key))) or None
        if key in self.pack.rulebook.columns:
            return self.from_table(key, owner)
        if not isinstance(owner, Concept) or key not in self.pack.ontology.properties:
            return BLANK
        value, edges = inherited(self.pack, owner.name, key)
        for holder, _, text in (edge.triple for edge in edges):
            where = self.pack.ontology.concepts[holder].where
            self.origins.append(Origin(text, f"{holder}.{key}", where))
        return value

    def from_table(self, column: str, owner: Value) -> Value:
        table = self.pack.rulebook.columns[column]
        if not (cells := cells_with_text(self.pack, column)):
            return BLANK
        number = self.way((table.name, shown(owner)), len(cells) + 1)
        if number == len(cells):  # no row fits
            return None
        row, cell = table.rows[number], cells[number]
        self.rows.append((table, row, owner))
        if isinstance(cell, Name):
            return self.look_up(cell, {table.variable: owner})
        if not isinstance(cell, Constant):
            return BLANK
        self.origins.append(Origin(shown(cell.value), column, row.where))
        return cell.value


@per_pack
def cells_with_text(pack: Pack, column: str) -> list[Expression]:
    """All of the column's cells, if any of them may be text."""
    table = pack.rulebook.columns[column]
    cells = [row.values[table.columns.index(column)] for row in table.rows]
    return cells if any(map(may_be_text, cells)) else []


def may_be_text(cell: object) -> bool:
    return isinstance(cell, Name) or (isinstance(cell, Constant) and isinstance(cell.value, str))


def printings(pack: Pack, wording: Wording, names: Names) -> Iterator[Printing]:
    """A variable that `names` lacks may stand for anything."""
    pending: list[dict[Hashable, int]] = [{}]
    for _ in range(MAX_TEXTS):
        if not pending:
            return
        ways = pending.pop()
        printing = Printing(pack, ways)
        try:
            printing.fill(wording, names)
        except ForkError as fork:
            pending += (ways | {fork.key: n} for n in range(fork.ways))
        except UnknownValueError:
            pass  # the part is left out
        else:
            yield printing
    raise TooManyTextsError


def literals(wording: Wording) -> Iterable[str]:
    """The wording's own words, on every branch."""
    for piece in wording:
        match piece:
            case str(text) | Constant(str(text)):
                yield text
            case Branch(_, then, otherwise):
                yield from literals((*then, *otherwise))
            case Loop(_, _, body):
                yield from literals(body)
