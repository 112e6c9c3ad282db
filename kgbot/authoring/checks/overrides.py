"""Compare a clinic's amendments and replacements with the built-in entries beneath them."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from kgbot.authoring.checks.clinic import Clinic, Written, read_document, written_in
from kgbot.authoring.plain.sentences import amount
from kgbot.pack.files.amending import is_set
from kgbot.pack.layers import Layer
from kgbot.pack.model import Pack
from kgbot.pack.problems import Problem

UNCOUNTED = ("title", "examples", "wordings", "not")  # a change to these changes no answer's text
LEAP = 5  # times


@lru_cache(maxsize=512)
def entries_in(file: str, content: bytes) -> dict[tuple[str, str], Written]:
    return {e.key: e for e in written_in(read_document(file, content))}


def find_entry(layers: Sequence[Layer], section: str, name: str) -> Written | None:
    """Only the files that seem to define the name are parsed."""
    key = re.escape(name.encode())
    defining = re.compile(rb"id: %b[\s,]|\n[ \"']*%b[\"']?[:,]" % (key, key))
    files = ((f, content) for layer in layers for f, content in layer.files.items())
    likely = (entries_in(f, c) for f, c in files if name.encode() in c and defining.search(c))
    return next((entries[section, name] for entries in likely if (section, name) in entries), None)


def fingerprint(entry: Written) -> str:
    raw = entry.raw
    counted = {k: v for k, v in raw.items() if k not in UNCOUNTED} if isinstance(raw, dict) else raw
    return hashlib.sha256(json.dumps(counted, sort_keys=True).encode()).hexdigest()[:8]


def overridden(clinic: Clinic, beneath: Sequence[Layer]) -> Iterator[tuple[Written, Written]]:
    for own in clinic.entries:
        changes = is_set(own.raw, "override") or is_set(own.raw, "amend")
        if changes and (original := find_entry(beneath, *own.key)):
            yield own, original


def stale(own: Written, original: Written) -> Problem:
    message = f"在这处改动之后，内置的“{own.name}”（{original.where}）也改过了"
    advice = f'请对照两处；确认仍要这样改，就在这一条里写 based_on: "{fingerprint(original)}"'
    return Problem(own.where, message, "override-stale", advice, "warning")


def leaps(builtin: Pack, pack: Pack) -> Iterator[Problem]:
    """Thresholds so far from the built-in ones that a point or a unit may have slipped."""
    for name, old in builtin.rulebook.thresholds.items():
        new = pack.rulebook.thresholds.get(name, old)
        if new.unit == old.unit and old.value and not 1 / LEAP < new.value / old.value < LEAP:
            message = f"“{name}”从 {amount(old)} 改成了 {amount(new)}，相差很大"
            yield Problem(new.where, message, "threshold-leap", "请核对小数点和单位", "warning")
