"""Replay conversations through two packs, and report the replies that changed."""

import gc
import os
import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import starmap
from multiprocessing import get_context

from msgspec import Struct
from msgspec.structs import replace

from kgbot.authoring.changes.comparison import (
    KINDS,
    Change,
    Comparison,
    Transcript,
    exemplified,
    replay,
    scripted,
)
from kgbot.authoring.changes.edits import Edit, edits_between
from kgbot.authoring.changes.remembered import digest, essence, is_at_noon, recall
from kgbot.authoring.examples import all_examples
from kgbot.authoring.plain.search import spelling_out
from kgbot.authoring.reviewing.lapses import Lapse, lapses
from kgbot.pack.loader import collector_paused
from kgbot.pack.model import URGENCIES, Pack

Progress = Callable[[int, int], None]  # turns done, of how many

TURNS_PER_PROCESS = 2000  # fewer do not repay its start
MAX_PROCESSES = 4
CHUNK = 25  # conversations

worker: "Replayer"  # in a process that replays for another


class Diff(Struct, frozen=True):
    conversations: int
    turns: int
    edits: list[Edit]
    changes: list[Change]  # lowered urgency first
    left_behind: dict[str, list[str]]  # a changed threshold, and rules that print its old figure
    lapses: list[Lapse]


class Replayer(Comparison):
    """A pack that has been tested is not replayed, unless the other one replies otherwise."""

    def __init__(self, old: Pack, new: Pack) -> None:
        super().__init__(old, new)
        self.remembered = recall(old), recall(new)

    def changes(self, conversation: Transcript) -> Iterator[Change]:
        key = essence(conversation)
        known = [replies.get(key) for replies in self.remembered]
        if any(known) and is_at_noon(conversation):
            was, now = (
                replies or digest(replay(reader, conversation))
                for replies, reader in zip(known, self.readers, strict=True)
            )
            if was == now:
                return
        yield from super().changes(conversation)


def diff_packs(
    old: Pack,
    new: Pack,
    conversations: Iterable[Transcript],
    progress: Progress | None = None,
) -> Diff:
    """Neither pack need be fit to go live. Identical conversations are replayed once.

    A long log is shared among processes, so a calling script needs a `__main__` guard.
    """
    counts: Counter[bytes] = Counter()
    firsts: dict[bytes, Transcript] = {}
    for conversation in conversations:
        counts[key := essence(conversation)] += 1
        firsts.setdefault(key, conversation)
    distinct = list(firsts.values())
    total, done = sum(len(conversation.turns) for conversation in distinct), 0
    unknown = firsts.keys() - (recall(old).keys() & recall(new).keys())
    work = sum(len(firsts[key].turns) for key in unknown)
    processes = min(os.cpu_count() or 1, MAX_PROCESSES, work // TURNS_PER_PROCESS)
    changes: dict[object, Change] = {}
    replays = changes_in(old, new, distinct, processes)
    for conversation, count, found in zip(distinct, counts.values(), replays, strict=True):
        for change in found:
            same = change.turns, change.before, change.after
            first = changes.get(same, replace(change, count=0))
            changes[same] = replace(first, count=first.count + count)
        done += len(conversation.turns)
        if progress:
            progress(done, total)
    turns = sum(len(firsts[key].turns) * count for key, count in counts.items())
    ranked = sorted(changes.values(), key=gravity)
    edits = edits_between(old, new)
    lost = lapses(old, new, edits)
    return Diff(counts.total(), turns, edits, ranked, left_behind(old, new), lost)


def changes_in(
    old: Pack, new: Pack, conversations: list[Transcript], processes: int
) -> Iterator[list[Change]]:
    if processes < 2:
        yield from map(list, map(Replayer(old, new).changes, conversations))
        return
    packs = pickle.dumps((old, new))
    pool = ProcessPoolExecutor(processes, get_context("spawn"), start_worker, (packs,))
    try:
        yield from pool.map(changes_in_worker, conversations, chunksize=CHUNK)
    finally:
        pool.shutdown(cancel_futures=True)


def start_worker(packs: bytes) -> None:
    global worker
    with collector_paused():
        worker = Replayer(*pickle.loads(packs))
    gc.freeze()


def changes_in_worker(conversation: Transcript) -> list[Change]:
    return list(worker.changes(conversation))


def left_behind(old: Pack, new: Pack) -> dict[str, list[str]]:
    return {
        name: rules
        for name, limit in old.rulebook.thresholds.items()
        if new.rulebook.thresholds.get(name, limit).value != limit.value
        if (rules := spelling_out(new, limit))
    }


def gravity(change: Change) -> tuple[int, int, int, int]:
    before, after = (URGENCIES.index(a.urgency) for a in (change.before, change.after))
    return list(KINDS).index(change.kind), -max(before, after), after - before, -change.count


def example_transcripts(old: Pack, new: Pack) -> list[Transcript]:
    """Every example and conversation test of either pack, and every wording of only one."""
    found: dict[bytes, Transcript] = {}
    for pack in (new, old):
        examples = [exemplified(pack, example) for example in all_examples(pack)]
        talks = starmap(scripted, pack.assurance.conversations.items())
        for transcript in (*examples, *talks, *own_wordings(pack, old if pack is new else new)):
            found.setdefault(essence(transcript), transcript)
    return list(found.values())


def own_wordings(pack: Pack, other: Pack) -> Iterator[Transcript]:
    for name, rule in pack.rulebook.rules.items():
        theirs = other.rulebook.rules.get(name)
        shared = theirs.card.wordings if theirs and theirs.card else ()
        for text in rule.card.wordings if rule.card else ():
            if text not in shared:
                yield Transcript((text,), label=f"{name} 的问法")
