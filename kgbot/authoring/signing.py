"""Records that a person signs. Each is a new file, so that none ever overwrites another."""

import hashlib
import math
from collections.abc import Iterable, Mapping
from datetime import date
from fnmatch import fnmatchcase

import yaml

from kgbot.pack.compiling.fingerprints import Dependencies
from kgbot.pack.model import Pack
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


def rules_like(pack: Pack, patterns: Iterable[str]) -> list[str]:
    """The ids that match, as in `danger.*`. Raises KeyError for a pattern that matches none."""
    rules, found = pack.reviewable, set()
    for pattern in patterns:
        if not (matches := {name for name in rules if fnmatchcase(name, pattern)}):
            raise KeyError(not_found("规则", pattern, rules))
        found |= matches
    return sorted(found)


def review_file(pack: Pack, rule_ids: Iterable[str], by: str, today: date) -> dict[str, bytes]:
    """A new file for the pack, which records that these rules were reviewed as they now stand."""
    dependencies = Dependencies(pack.rulebook, pack.record)
    known = pack.reviewable
    rules = {name: dependencies.fingerprint(known[name]) for name in rule_ids}
    note = "kgbot review 的记录。规则后面是它当时的指纹；规则或它用到的界值一变，审核就失效。"
    return new_record("reviews", {"by": by, "date": today, "rules": rules}, today, note)
