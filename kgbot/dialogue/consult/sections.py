"""Fill a consultation's sections: try their lines on all that is known, and put the worst first."""

from collections.abc import Collection, Iterator
from functools import partial
from zlib import crc32

from msgspec import Struct

from kgbot.dialogue.decide.decision import (
    Firing,
    apply_overrides,
    apply_vetoes,
    firing_of,
    speaking,
    word,
)
from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.decide.evidence import Evidence, once_each
from kgbot.dialogue.decide.lists import rank_of
from kgbot.dialogue.decide.values import Truth, Value, shown
from kgbot.dialogue.say.wording import UnknownValueError, fill
from kgbot.pack.consultation_model import Section
from kgbot.pack.logic import Wording
from kgbot.pack.model import URGENCIES, Part, Rule

MAX_LINES = 80  # of one rule
LINE_PARTS: tuple[Part, ...] = ("first_aid", "verdict", "reason", "caution")
SPOKEN_OF = "说过的"


class Filled(Struct):
    section: Section
    heading: str
    lines: list[Firing]  # those that speak, in order
    tried: list[Firing]

    @property
    def closing(self) -> str:
        return next((f.parts["next_step"] for f in self.lines if "next_step" in f.parts), "")


def text_of(line: Firing) -> str:
    return "".join(line.parts.get(part, "") for part in LINE_PARTS)


def mark_of(line: Firing) -> int:
    """By which a later turn knows that the line has been said."""
    return crc32("".join(line.parts.values()).encode())


def fill_sections(whole: Evaluator, names: Collection[str], asked: tuple[str, ...]) -> list[Filled]:
    """`whole` sees the whole message. Each section sees what those before it have spoken of."""
    values: dict[str, Value] = dict(whole.turn_values)
    evaluator, filled = Evaluator(whole.pack, whole.person, values), list[Filled]()
    evaluator.lists, evaluator.cells = dict(whole.lists), dict(whole.cells)  # what the opener read
    for section in map(whole.rulebook.sections.__getitem__, names):
        filled.append(fill_section(evaluator, section, asked))
        facts = (fact for one in filled for line in one.lines for fact in line.bindings.values())
        values[SPOKEN_OF] = tuple({id(fact): fact for fact in facts}.values()) or None
    return filled


def fill_section(evaluator: Evaluator, section: Section, asked: tuple[str, ...]) -> Filled:
    rules = map(evaluator.rulebook.rules.__getitem__, section.rules)
    tried = [line for rule in rules for line in lines_of(evaluator, rule)]
    vetoes: dict[tuple[str, str], Truth] = {}
    for line in tried:
        apply_vetoes(evaluator.pack, line, evaluator, vetoes)
        if line.silence is None:
            word(line, asked)
    apply_overrides(speaking(tried))
    lines = sorted(speaking(tried), key=weight, reverse=True)
    ordinary = [line for line in lines if not (line.rule.line and line.rule.fallback)]
    unlike: dict[object, Firing] = {}
    for line in ordinary if any(map(text_of, ordinary)) else lines:
        is_a_row = section.layout == "table" and text_of(line)  # two like rows both count
        unlike.setdefault(line if is_a_row else text_of(line) or line.rule.id, line)
    kept = list(unlike.values())[: section.limit]
    for line in set(lines).difference(kept):
        line.mute("outranked", kept[0].rule.id)
    heading = worded(section.heading, evaluator) if kept else ""
    return Filled(section, heading, kept, tried)


def lines_of(evaluator: Evaluator, rule: Rule) -> Iterator[Firing]:
    """One for each set of things. What `for` finds goes by name, whatever the order of telling."""
    ways = list(evaluator.assignments(rule.guard, {}))
    if not rule.guard.each:
        ways.sort(key=lambda way: [shown(thing) for thing in way[0].values()])
    seen: set[frozenset[int]] = set()
    for names, reasons in ways:
        things = frozenset(map(id, names.values()))
        if things not in seen and len(seen) < MAX_LINES:
            passes, checks = evaluator.checks(rule.guard, names)
            if passes:
                seen.add(things)
                yield firing_of(evaluator, rule, names, checks, reasons)


def weight(line: Firing) -> tuple[int, float]:
    rank = line.rule.line.rank if line.rule.line else None
    value = line.evaluator.value(rank, line.names, []) if rank else 0.0
    return URGENCIES.index(line.rule.urgency), rank_of(value)


def worded(wording: Wording, evaluator: Evaluator, firing: Firing | None = None) -> str:
    """A heading, cell or choice; empty if it would state something unknown."""
    read: Evidence = []
    try:
        text = fill(
            wording, firing.names if firing else {}, partial(evaluator.value, evidence=read)
        )
    except UnknownValueError:
        return ""
    if firing:
        firing.evidence = once_each(firing.evidence + read)
    return text.strip()
