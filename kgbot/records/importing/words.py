"""The words of `words.yaml`, compiled, and what they make of one heading or label."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from kgbot.pack.folding import fold_character

Words = re.Pattern[str]


class Beyond(Struct):
    words: Words
    sensor: float


class Meal(Struct):
    words: Words
    hour: float
    before: str = ""  # the tag of a reading taken before it, where that has a name of its own


class Relation(Struct):
    words: Words
    tag: str
    hour: float
    later: float | None = None


class Vocabulary(Struct, forbid_unknown_fields=True):
    other_measure: Words
    other_heading: Words
    reminder: Words
    control: Words
    agreed: Words
    glucose: Words
    roles: dict[str, Words]
    result: Words
    filler: Words
    title: Words
    around_subject: Words
    summary: Words
    aside: Words
    blank: Words
    sensor: Words
    scan: Words
    coded: Words
    meter: Words
    next_day: Words
    day_before: Words
    untimed: Words
    units: dict[str, Words]
    beyond: dict[str, Beyond]
    meals: list[Meal]
    moments: list[Relation]
    exported_tag: Words
    morning: Words
    afternoon: Words
    midday: Words
    night: Words
    weekday: Words
    months: list[str]
    orders: dict[str, Words]


def compile_words(_: type, words: Any) -> Words:
    # ASCII, so that \b finds the edge between a Latin word and a Chinese one.
    source = words if isinstance(words, str) else "|".join(words)
    return re.compile(source.replace(r"\W", "[^0-9a-z一-鿿]"), re.ASCII)


WORDS = msgspec.yaml.decode(
    Path(__file__).with_name("words.yaml").read_bytes(), type=Vocabulary, dec_hook=compile_words
)


@dataclass(frozen=True)
class Moment:
    """A reading's relation to a meal."""

    tag: str = ""
    hour: float | None = None  # customary, for a row that has no time of day
    meal: float | None = None  # the hour of the meal that is named


def fold(table: dict[str, str], cell: str) -> str:
    folded = cell.lower() if cell.isascii() else "".join(fold_character(table, c) for c in cell)
    return folded.strip()


def find(choices: dict[str, Words], text: str) -> str:
    """The name of the first choice whose words are in the text."""
    return next((name for name, words in choices.items() if words.search(text)), "")


@lru_cache(1024)
def moment_in(text: str) -> Moment:
    meal = next((meal for meal in WORDS.meals if meal.words.search(text)), None)
    relation = next((each for each in WORDS.moments if each.words.search(text)), None)
    if relation is None:
        return Moment("", meal.hour, meal.hour) if meal else Moment()
    if meal is None or relation.later is None:
        return Moment(relation.tag, relation.hour)
    tag = meal.before if meal.before and not relation.later else relation.tag
    return Moment(tag, meal.hour + relation.later, meal.hour)


def names_other(text: str) -> bool:
    return bool(WORDS.other_measure.search(text) or WORDS.other_heading.search(text))


@lru_cache(1024)
def says_only_when(text: str) -> bool:
    """Whether nothing is left once the words for meals, units and results are taken out."""
    meals = [each.words for each in WORDS.moments] + [each.words for each in WORDS.meals]
    for words in (
        *WORDS.units.values(),
        WORDS.result,
        *meals,
        WORDS.next_day,
        WORDS.day_before,
        WORDS.filler,
    ):
        text = words.sub(" ", text)
    return not text.strip()


def names_moment(text: str) -> bool:
    return moment_in(text).hour is not None and says_only_when(text)
