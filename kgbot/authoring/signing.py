"""Records that a person signs. Each is a new file, so that none ever overwrites another."""

import hashlib
import math
from collections.abc import Iterable, Mapping
from datetime import date
from fnmatch import fnmatchcase

import yaml

from kgbot.pack.compiling.fingerprints import Dependencies
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Concept, Pack, Rule
from kgbot.pack.problems import not_found


def for_windows(text: str) -> bytes:
    """With the mark and line ends by which Notepad and Chinese Excel know UTF-8."""
    return text.replace("\n", "\r\n").encode("utf-8-sig")


def new_record(
    section: str, entry: Mapping[str, object], today: date, note: str
) -> dict[str, bytes]:
    name = f"{today}-{hashlib.sha256(repr(entry).encode()).hexdigest()[:6]}"
    body = yaml.safe_dump(
        {section: {name: entry}}, allow_unicode=True, sort_keys=False, width=math.inf
    )
    return {f"rules/{section}/{name}.yaml": for_windows(f"# {note}\n{body}")}


@per_pack
def to_review(pack: Pack) -> dict[str, Rule | Concept]:
    """All that a reply can rest on: the rules, and the rows that have or inherit a value."""
    valued = {name for name, concept in pack.ontology.concepts.items() if concept.properties}
    return {
        name: entry
        for name, entry in pack.signable.items()
        if isinstance(entry, Rule) or not valued.isdisjoint(entry.kinds)
    }


def standing(pack: Pack) -> set[str]:
    return {name for name, review in pack.assurance.reviews.items() if not review.lapsed}


def title_of(entry: Rule | Concept) -> str:
    return entry.title if isinstance(entry, Rule) else f"{entry.name}的资料"


def rules_like(pack: Pack, patterns: Iterable[str]) -> list[str]:
    """The ids that match, as in `danger.*`. Raises KeyError for a pattern that matches none."""
    known, found = to_review(pack), set()
    for pattern in patterns:
        if not (matches := {name for name in known if fnmatchcase(name, pattern)}):
            raise KeyError(not_found("规则", pattern, known))
        found |= matches
    return sorted(found)


def fingerprints(pack: Pack, ids: Iterable[str]) -> dict[str, str]:
    """Of those rules and rows that the pack has."""
    return {name: fingerprint(pack, name) for name in ids if name in pack.signable}


@per_pack
def fingerprint(pack: Pack, name: str) -> str:
    return dependencies_of(pack).signed_as(pack.signable[name])


@per_pack
def dependencies_of(pack: Pack) -> Dependencies:
    return Dependencies(pack.rulebook, pack.record)


def review_file(pack: Pack, ids: Iterable[str], by: str, today: date) -> dict[str, bytes]:
    """A new file for the pack, which records that these were reviewed as they now stand."""
    note = "审核的记录。每一条后面是它当时的指纹；它或它用到的界值一变，审核就失效。"
    entry = {"by": by, "date": today, "rules": fingerprints(pack, ids)}
    return new_record("reviews", entry, today, note)
