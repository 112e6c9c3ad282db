"""What a change does that could leave a danger unheard. Its author must confirm each."""

from collections.abc import Iterable, Iterator, Sequence

from kgbot.authoring.changes.diff import Diff
from kgbot.authoring.changes.edits import Edit
from kgbot.dialogue.explain.explanation import URGENCY_NAMES
from kgbot.pack.compiling.fingerprints import Dependencies
from kgbot.pack.compiling.own_words import danger_signs
from kgbot.pack.model import DANGERS, URGENCIES, Pack, Rule
from kgbot.pack.problems import Problem

MOST_QUOTED = 8


def risks(old: Pack, new: Pack, diff: Diff, warnings: Iterable[Problem]) -> list[str]:
    """Examples cannot try every message, so the edits are read too. No patient is quoted."""
    dangers = [rule for rule in old.rulebook.rules.values() if rule.urgency in DANGERS]
    edited = {(edit.file, edit.line) for edit in diff.edits}
    lowered = sum(change.kind == "lowered" for change in diff.changes)
    groups = {
        "这些话不再必须按危险情况处理": sorted(new.waived - old.waived),
        "这些危险情况的规则不再起作用": [
            r.title for r in dangers if r.id not in new.rulebook.rules
        ],
        "这些危险情况的规则，条件、界值或措辞变了": list(altered(old, new, dangers)),
        "问这些症状时，不再排查某些危险信号": list(unscreened(old, new)),
        "这些说法不再被听成危险信号": list(unheard(old, diff.edits)),
    }
    return [
        *[f"有 {lowered} 种回复的紧急程度降低了"] * bool(lowered),
        *(f"{heading}：{quoted(names)}" for heading, names in groups.items() if names),
        *demotions(old, new),
        *(
            warning.message
            for warning in warnings
            if warning.code == "hides-danger" and (warning.where.file, warning.where.line) in edited
        ),
    ]


def quoted(names: Sequence[str]) -> str:
    rest = f"等 {len(names)} 项" if names[MOST_QUOTED:] else ""
    return "".join(f"“{name}”" for name in names[:MOST_QUOTED]) + rest


def demotions(old: Pack, new: Pack) -> Iterator[str]:
    for name, rule in old.rulebook.rules.items():
        now = new.rulebook.rules.get(name, rule)
        if URGENCIES.index(now.urgency) < URGENCIES.index(rule.urgency):
            before, after = URGENCY_NAMES[rule.urgency], URGENCY_NAMES[now.urgency]
            yield f"{rule.kind}“{rule.title}”从“{before}”降为“{after}”"


def altered(old: Pack, new: Pack, dangers: list[Rule]) -> Iterator[str]:
    was, now = (Dependencies(pack.rulebook, pack.record) for pack in (old, new))
    for rule in dangers:
        if same := new.rulebook.rules.get(rule.id):
            vetoes = [set(pack.rulebook.vetoes_of.get(rule.id, ())) for pack in (old, new)]
            if was.fingerprint(rule) != now.fingerprint(same) or vetoes[1] - vetoes[0]:
                yield rule.title


def unscreened(old: Pack, new: Pack) -> Iterator[str]:
    for name, complaint in old.inquiry.complaints.items():
        now = new.inquiry.complaints.get(name)
        if set(complaint.dangers).difference(now.dangers if now else ()):
            yield name


def unheard(old: Pack, edits: list[Edit]) -> Iterator[str]:
    signs, concepts = danger_signs(old), old.ontology.concepts
    for edit in (edit for edit in edits if edit.section == "words"):
        for meaning in (d for d in edit.differences if d.field == "指"):
            lost = set(meaning.before.split("、")) - set(meaning.after.split("、"))
            if any(not signs.isdisjoint(concepts[name].kinds) for name in lost & concepts.keys()):
                yield edit.name
