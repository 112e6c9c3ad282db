"""Find thresholds by the words that a doctor would use, which `threshold_words.yaml` lists."""

import re
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from kgbot.pack.model import Pack, Threshold


class Term(Struct, frozen=True):
    words: tuple[str, ...]
    covers: tuple[str, ...] = ()


class Vocabulary(Struct):
    ignored: list[str]
    groups: list[Term]


@cache
def vocabulary() -> Vocabulary:
    content = Path(__file__).with_name("threshold_words.yaml").read_bytes()
    return msgspec.yaml.decode(content, type=Vocabulary)


def terms_of(query: str) -> list[Term]:
    """The listed words, longest first, and each stretch between them as it stands."""
    known = {word: group for group in vocabulary().groups for word in group.words}
    ignored = vocabulary().ignored
    listed = "|".join(map(re.escape, sorted([*known, *ignored], key=len, reverse=True)))
    pieces = re.split(rf"({listed})|[\s，、,？?]+", query.lower())
    return [known.get(word, Term((word,))) for word in pieces if word and word not in ignored]


def thresholds_like(pack: Pack, query: str) -> list[Threshold]:
    """Those that answer to every word, the closest and plainest first; with no words, all."""
    terms, typed = terms_of(query), query.lower().split()

    def distance(limit: Threshold) -> int | None:
        text = f"{limit.name} {limit.value:g} {limit.unit}".lower()
        if all(word in text for word in typed):
            return 0
        loose = [term for term in terms if not any(word in text for word in term.words)]
        is_covered = all(any(word in text for word in term.covers) for term in loose)
        return 1 + len(loose) if terms and is_covered else None

    limits = pack.rulebook.thresholds.values()
    found = {limit: far for limit in limits if (far := distance(limit)) is not None}
    return sorted(found, key=lambda limit: (found[limit], len(limit.name) if terms else 0))
