"""The steps of an upgrade, in order. It reads no disk but the package's, and writes none."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from kgbot.pack.files.entries import FORMAT
from kgbot.pack.labelling import RETIRED, SPANS
from kgbot.pack.layers import MANIFEST
from kgbot.pack.problems import PackError
from kgbot.pack.upgrading.aspects import AspectUpgrader
from kgbot.pack.upgrading.clashes import rename_taken, settle_words
from kgbot.pack.upgrading.dangers import extend_waivers, spare_new_dangers
from kgbot.pack.upgrading.ids import IdFollower
from kgbot.pack.upgrading.own import Note, OwnPack
from kgbot.pack.upgrading.rebasing import rebase_entries
from kgbot.pack.upgrading.restoring import Restorer
from kgbot.pack.upgrading.reviews import record_citations
from kgbot.pack.upgrading.rules import RuleUpgrader
from kgbot.pack.upgrading.writing import files_of


@dataclass(frozen=True)
class Upgrade:
    files: Mapping[str, bytes]
    notes: tuple[Note, ...]  # what changed, in the author's language


def upgrade(files: Mapping[str, bytes]) -> Upgrade:
    """The files of a format 1 pack in format 2. Its faults stay, for the compiler to report."""
    return remembered(tuple(sorted(files.items())))


@lru_cache(maxsize=16)  # the workbench reads its versions and drafts on every request
def remembered(files: tuple[tuple[str, bytes], ...]) -> Upgrade:
    try:
        own = OwnPack(dict(files))
    except PackError:
        return Upgrade(dict(files), ())
    own.manifest["format"] = FORMAT
    own.note(MANIFEST, f"format 改成了 {FORMAT}。")
    note_retired_tables(own)
    record_citations(own)
    rename_taken(own)
    settle_words(own)
    rebase_entries(own)
    spare_new_dangers(own)
    RuleUpgrader(own).run()
    extend_waivers(own)
    IdFollower(own).run()
    Restorer(own).run()
    if own.extends == "diabetes":  # without its fitted table, question words decide the aspect
        AspectUpgrader(own).run()
    return Upgrade(files_of(own), tuple(own.notes))


def note_retired_tables(own: OwnPack) -> None:
    for file, tables in own.mappings("tallies"):
        for name in (name for name in RETIRED if name in tables):
            advice = "学到的槽位词和对话行为照常使用；用 kgbot learn terms 重新学一次会更准"
            own.note(file, f"表“{name}”不再使用，由内置的“{SPANS}”代替。{advice}。")
