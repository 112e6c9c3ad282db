"""The signatures that stand on one pack and would not on another: whose they are, and why."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from kgbot.authoring.changes.edits import Edit
from kgbot.authoring.signing import dependencies_of, fingerprints, standing, title_of
from kgbot.pack.files.draft import kept_under
from kgbot.pack.model import Concept, Pack, Review

WITHDRAWN, CHANGED = "审核的记录被删掉了", "它用到的内容变了"


class Lapse(Struct, frozen=True):
    """Signatures that the same people lose for the same reasons."""

    by: tuple[str, ...]
    reasons: tuple[str, ...]
    entries: dict[str, str]  # each id, and its title


def lapses(old: Pack, new: Pack, edits: list[Edit]) -> list[Lapse]:
    """Among them are those that only the new pack holds, made before one of its own edits."""
    reviews = signatures_on(old, new)
    lost = sorted(reviews.keys() - standing(new))
    now = fingerprints(new, lost)
    found: dict[tuple[tuple[str, ...], ...], dict[str, str]] = defaultdict(dict)
    for name in lost:
        if now.get(name) == reviews[name].fingerprint:
            reasons: tuple[str, ...] = (WITHDRAWN,)
        else:
            keys = {*covered_by(old, name), *covered_by(new, name)}
            causes = (e for e in edits if (kept_under(e.section), e.name) in keys)
            reasons = tuple(map(reason, causes)) or (CHANGED,)
        found[reviews[name].signers, reasons][name] = title_of(old.signable[name])
    return [Lapse(by, reasons, entries) for (by, reasons), entries in found.items()]


def signatures_on(old: Pack, new: Pack) -> dict[str, Review]:
    """Those of either pack that were given to an entry as the old pack has it."""
    reviews = [*new.assurance.reviews.items(), *old.assurance.reviews.items()]
    was = fingerprints(old, {name for name, _ in reviews})
    return {name: review for name, review in reviews if review.fingerprint == was.get(name)}


def covered_by(pack: Pack, name: str) -> Iterable[tuple[str, str]]:
    """The sections and names of the entries that a signature covers."""
    entry = pack.signable.get(name)
    if isinstance(entry, Concept):
        yield "concepts", entry.name
    elif entry:
        yield "rules", name
        for read in dependencies_of(pack).of_rule(entry):
            table = pack.rulebook.columns.get(read)
            yield from (("thresholds", read), ("facts", read), ("trends", read))
            yield from [("tables", table.name)] if table else []
        if name in pack.assurance.inquiries:
            yield "complaints", entry.about
            yield from (("diagnoses", c) for c in pack.inquiry.complaints[entry.about].causes)
            yield from (("questions", finding) for finding in entry.reads)
            yield from (("grades", grade) for grade in pack.inquiry.grades)


def reason(edit: Edit) -> str:
    changes = [d for d in edit.differences if edit.action == "changed" and "出处" not in d.field]
    return edit.summary + (f"（{'；'.join(map(str, changes))}）" if changes else "")
