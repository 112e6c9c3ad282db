"""The lexicon's pattern language: (a|b), [optional], <list>, ~ and ~~ for gaps, ^ and $."""

import re
from collections.abc import Callable
from itertools import product
from math import prod
from typing import get_args

from kgbot.pack.model import Gap, Step

MAX_SPELLINGS = 3000
MAX_STEPS = 8
TOKEN = re.compile(r"<[^<>]+>|~~|[~()\[\]|^$<>]|[^~()\[\]|^$<>]+")
CLOSERS = {"(": ")", "[": "]"}
GAPS: dict[str, Gap] = {"~": "near", "~~": "far"}
NUMBER = "<数>"  # any number; <小时>, <mmol/L> and the like are numbers in that unit
EDGES = ("^", "$")

Choices = frozenset[str]  # "" among them makes the place optional


class PatternError(ValueError):
    pass


def is_word(symbol: str) -> bool:
    return not symbol.startswith("<") and symbol not in EDGES


def is_literal(text: str) -> bool:
    """Whether the text, read as a pattern, is one plain word."""
    return TOKEN.findall(text) == [text] and text not in "~~()[]|^$<>" and is_word(text)


def parse_pattern(text: str, fold: Callable[[str], str]) -> list[tuple[Step, ...]]:
    """The pattern's sequences of steps: one for each way to keep or drop its optional steps."""
    tokens = TOKEN.findall(text.replace("～", "~"))[::-1]
    places: list[tuple[Gap, Choices]] = []
    gap: Gap = "none"
    while tokens:
        if tokens[-1] in GAPS:
            gap = GAPS[tokens.pop()]
            continue
        choices = read_choices(tokens, fold)
        if places and gap == "none" and all(map(is_word, choices | places[-1][1])):
            places[-1] = (places[-1][0], joined([places[-1][1], choices]))
        else:
            places.append((gap, choices))
        gap = "none"
    if len(places) > MAX_STEPS:
        raise PatternError(f"最多只能有 {MAX_STEPS} 段")
    options = ((True, False) if "" in choices else (True,) for _, choices in places)
    return [steps_of(places, kept) for kept in product(*options)]


def steps_of(places: list[tuple[Gap, Choices]], kept: tuple[bool, ...]) -> tuple[Step, ...]:
    steps: list[Step] = []
    widest: Gap = "none"  # a dropped place leaves its gap to the next
    for keep, (gap, choices) in zip(kept, places, strict=True):
        widest = max(widest, gap, key=get_args(Gap).index)
        if keep:
            steps.append(Step(widest if steps else "none", choices - {""}))
            widest = "none"
    if all(step.symbols <= set(EDGES) for step in steps):
        raise PatternError("至少要有一段必须出现的文字")
    return tuple(steps)


def read_choices(tokens: list[str], fold: Callable[[str], str], depth: int = 0) -> Choices:
    token = tokens.pop()
    if token in (")", "]", "|", "<", ">", *GAPS) or depth > MAX_STEPS:
        raise PatternError(f"“{token}”不能出现在这里（括号要成对，~ 不能写在括号里）")
    if token not in CLOSERS:
        return frozenset([fold(token) if is_word(token) else token])
    choices = {""} if token == "[" else set()
    sequence: list[Choices] = []
    while tokens:
        if tokens[-1] not in ("|", CLOSERS[token]):
            sequence.append(read_choices(tokens, fold, depth + 1))
            continue
        choices |= joined(sequence)
        sequence = []
        if tokens.pop() != "|":
            return frozenset(choices)
    raise PatternError(f"“{token}”没有配对的“{CLOSERS[token]}”")


def joined(sequence: list[Choices]) -> Choices:
    if len(sequence) > 1 and not all(is_word(s) for choices in sequence for s in choices):
        raise PatternError("括号里的 <…>、^、$ 要单独作为一个选项")
    if prod(map(len, sequence)) > MAX_SPELLINGS:
        raise PatternError(f"展开后超过 {MAX_SPELLINGS} 种写法，请拆开或改用 <词表>")
    return frozenset(map("".join, product(*sequence)))
