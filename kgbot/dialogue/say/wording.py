"""Fill compiled wording with values. Patients' words are only ever data."""

from collections.abc import Callable, Mapping

from kgbot.dialogue.decide.values import Value, compare, members, shown
from kgbot.pack.logic import MAX_ITEMS, Branch, Constant, Listed, Loop, Name, Term, Wording
from kgbot.pack.model import Pack

Names = Mapping[str, Value]
LookUp = Callable[[Name, Names], Value]

YES = 1.0  # what a test gives when it holds; otherwise it gives nothing
LOOP = "loop"
MAX_LENGTH = 20_000  # characters of one filled text; only a runaway pack gets there


class UnknownValueError(Exception):
    """Wording tried to say something that is not known."""


def fill(wording: Wording, names: Names, look_up: LookUp) -> str:
    words = []
    for piece in wording:
        if isinstance(piece, str):
            words.append(piece)
        elif isinstance(piece, Branch):
            holds = value_of(piece.test, names, look_up) is not None
            words.append(fill(piece.then if holds else piece.otherwise, names, look_up))
        elif isinstance(piece, Loop):
            items = members(value_of(piece.items, names, look_up))[:MAX_ITEMS]
            for n, item in enumerate(items, start=1):
                inner = {**names, piece.variable: item, LOOP: truth(n == len(items))}
                words.append(fill(piece.body, inner, look_up))
        elif (value := value_of(piece, names, look_up)) is None:
            raise UnknownValueError
        else:
            words.append(shown(value))
    if sum(map(len, words)) > MAX_LENGTH:
        raise OverflowError("the pack's wording is too long")
    return "".join(words)


def truth(holds: object) -> Value:
    return YES if holds else None


def value_of(term: Term, names: Names, look_up: LookUp) -> Value:
    if isinstance(term, Name):
        return names[LOOP] if term.head == LOOP else look_up(term, names)
    if isinstance(term, Constant):
        return term.value
    if isinstance(term, Listed):
        return tuple(value_of(member, names, look_up) for member in term.terms)
    first = value_of(term.terms[0], names, look_up)
    if term.operator == ("and" if first is None else "or"):
        return first
    second = value_of(term.terms[1], names, look_up) if term.terms[1:] else None
    return operate(term.operator, first, second)


def operate(operator: str, first: Value, second: Value) -> Value:
    match operator:
        case "and" | "or":
            return second
        case "not":
            return truth(first is None)
        case "first":
            return next(iter(members(first)), None)
        case "length":
            return float(len(members(first)))
        case _ if first is None:
            return truth(operator == "!=")
        case "round":
            return shown(first, int(second) if isinstance(second, float) else 0)
        case "=" | "!=" | "in":
            return truth((shown(first) in map(shown, members(second))) != (operator == "!="))
    return truth(compare(operator, first, second))


def message(pack: Pack, name: str, **values: Value) -> str:
    """One of the pack's fixed messages."""
    return fill(pack.rulebook.messages[name], values, lambda name, names: names.get(name.head))
