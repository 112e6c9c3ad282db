"""Compile the rules that put a patient on the clinic's list."""

from kgbot.pack.compiling.guards import GuardCompiler
from kgbot.pack.files.draft import Placed
from kgbot.pack.files.record_entries import AttentionEntry
from kgbot.pack.model import Concern
from kgbot.pack.record_model import DANGER, EVIDENCE_DAY, SILENCE


def compile_concern(guards: GuardCompiler, name: str, placed: Placed[AttentionEntry]) -> Concern:
    entry, where = placed.entry, placed.where
    given = [*SILENCE, *(DANGER if entry.dangers else ())]
    scope = [*given, *entry.bound]
    if not (entry.bound or entry.when or entry.any or entry.dangers):
        guards.problems.add(where(), "规则没有条件", "missing-key", "请写 for、when 或 any")
    return Concern(
        name=name,
        guard=guards.guard(placed, given),
        urgency=entry.urgency,
        dangers=tuple(entry.dangers),
        relatives=entry.relatives,
        rank=guards.expression(entry.rank, where("rank"), scope) if entry.rank else None,
        why=guards.wording(entry.why, where("why"), [*scope, EVIDENCE_DAY]),
        evidence=tuple(guards.expression(e, where("evidence"), scope) for e in entry.evidence),
        sources=tuple(entry.source),
        where=where(),
    )
