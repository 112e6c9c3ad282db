"""Replay conversations through two packs, and report the replies that changed."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from datetime import UTC, datetime
from itertools import accumulate, islice, starmap
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kgbot.authoring.causes import Causes, Pair
from kgbot.authoring.edits import Edit, edits_between
from kgbot.authoring.examples import NOON, all_examples
from kgbot.authoring.search import spelling_out
from kgbot.dialogue.recall import state_of
from kgbot.dialogue.state import State
from kgbot.dialogue.turn import Dialogue, Outcome, Turn, take_turn
from kgbot.nlu.acts import Understood
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import URGENCIES, Example, Exchange, Pack, Status, Urgency

Progress = Callable[[int, int], None]  # turns done, of how many
Kind = Literal["lowered", "unanswered", "raised", "reworded"]
KINDS: dict[Kind, str] = {
    "lowered": "紧急程度降低",
    "unanswered": "不再能回答",
    "raised": "紧急程度提高",
    "reworded": "回复内容改变",
}


class Transcript(Struct, frozen=True):
    """A patient's side of a conversation."""

    turns: tuple[str, ...]
    times: tuple[float, ...] = ()  # of each turn, in seconds since the epoch; default: all at once
    start: State = State()  # what was known of the patient beforehand
    label: str = ""  # where it came from


class Answer(Struct, frozen=True):
    reply: str
    urgency: Urgency
    status: Status
    rules: tuple[str, ...]


class Change(Struct, frozen=True):
    kind: Kind
    turns: tuple[str, ...]  # up to the message whose reply changed
    before: Answer
    after: Answer
    causes: list[Edit]
    label: str  # of the first conversation in which it happened
    count: int = 1


class Diff(Struct, frozen=True):
    conversations: int
    turns: int
    edits: list[Edit]
    changes: list[Change]  # lowered urgency first
    left_behind: dict[str, list[str]]  # a changed threshold, and rules that print its old figure


def diff_packs(
    old: Pack, new: Pack, conversations: Iterable[Transcript], progress: Progress | None = None
) -> Diff:
    """Neither pack need be fit to go live. Identical conversations are replayed once."""
    counts: Counter[Transcript] = Counter()
    labels: dict[Transcript, str] = {}
    for conversation in conversations:
        counts[key := essence(conversation)] += 1
        labels.setdefault(key, conversation.label)
    comparison, total, done = Comparison(old, new), sum(len(c.turns) for c in counts), 0
    changes: dict[object, Change] = {}
    for conversation, count in counts.items():
        for change in comparison.changes(replace(conversation, label=labels[conversation])):
            same = change.turns, change.before, change.after
            first = changes.get(same, replace(change, count=0))
            changes[same] = replace(first, count=first.count + count)
        done += len(conversation.turns)
        if progress:
            progress(done, total)
    turns = sum(len(conversation.turns) * count for conversation, count in counts.items())
    ranked = sorted(changes.values(), key=gravity)
    return Diff(counts.total(), turns, comparison.edits, ranked, left_behind(old, new))


def left_behind(old: Pack, new: Pack) -> dict[str, list[str]]:
    return {
        name: rules
        for name, limit in old.rulebook.thresholds.items()
        if new.rulebook.thresholds.get(name, limit).value != limit.value
        if (rules := spelling_out(new, limit))
    }


def essence(conversation: Transcript) -> Transcript:
    """Without its label; and where nothing is known beforehand, only the pauses matter."""
    times = conversation.times
    if times and conversation.start == State():
        times = tuple(NOON.timestamp() + time - times[0] for time in times)
    at_once = (NOON.timestamp(),) * len(conversation.turns)
    return replace(conversation, times=times or at_once, label="")


def gravity(change: Change) -> tuple[int, int, int, int]:
    before, after = (URGENCIES.index(a.urgency) for a in (change.before, change.after))
    return list(KINDS).index(change.kind), -max(before, after), after - before, -change.count


def exemplified(pack: Pack, example: Example) -> Transcript:
    start = state_of(pack, example.record, NOON.timestamp())
    return Transcript(example.turns, start=start, label=f"{example.rule} 的例句")


def scripted(name: str, exchanges: Iterable[Exchange]) -> Transcript:
    turns, pauses = zip(*((e.patient, e.minutes_later * 60) for e in exchanges), strict=True)
    times = tuple(NOON.timestamp() + seconds for seconds in accumulate(pauses))
    return Transcript(turns, times, label=f"对话测试“{name}”")


def example_transcripts(old: Pack, new: Pack) -> list[Transcript]:
    """Every example and conversation test of either pack, once each."""
    found: dict[Transcript, Transcript] = {}
    for pack in (new, old):
        examples = [exemplified(pack, example) for example in all_examples(pack)]
        for transcript in (*examples, *starmap(scripted, pack.assurance.conversations.items())):
            found.setdefault(essence(transcript), transcript)
    return list(found.values())


def replay(reader: Reader, conversation: Transcript) -> Iterator[Outcome]:
    dialogue = Dialogue(conversation.start)
    times = conversation.times or (NOON.timestamp(),) * len(conversation.turns)
    for text, time in zip(conversation.turns, times, strict=True):
        outcome = take_turn(reader, dialogue, text, datetime.fromtimestamp(time, UTC))
        dialogue = outcome.dialogue
        yield outcome


def answer_of(turn: Turn) -> Answer:
    rules = tuple(dict.fromkeys(rule.id for rule in turn.explanation.rules))
    return Answer(turn.reply, turn.urgency, turn.status, rules)


def kind_of(before: Turn, after: Turn) -> Kind | None:
    if rise := URGENCIES.index(after.urgency) - URGENCIES.index(before.urgency):
        return "raised" if rise > 0 else "lowered"
    if before.status == "answered" != after.status:
        return "unanswered"
    return "reworded" if before.reply != after.reply else None


class Comparison:
    def __init__(self, old: Pack, new: Pack) -> None:
        self.readers = Reader(old), Reader(new)
        for reader in self.readers:  # no rule reads the acts and slots, so they are not worked out
            reader.summarise = lambda *_: Understood([], [])
        self.edits = edits_between(old, new)
        self.causes = Causes(self.readers, self.edits)

    def changes(self, conversation: Transcript) -> Iterator[Change]:
        pairs: list[Pair] = []
        old, new = (replay(reader, conversation) for reader in self.readers)
        for was, now in zip(old, new, strict=True):
            # 为什么 repeats the last record, with file names that differ between any two packs.
            repeats = bool(pairs) and now.turn.explanation is pairs[-1][1].turn.explanation
            pairs.append((was, now))
            if not repeats and (kind := kind_of(was.turn, now.turn)):
                answers = answer_of(was.turn), answer_of(now.turn)
                turns = conversation.turns[: len(pairs)]
                causes = self.causes.of(pairs)
                if len(causes) > 1:
                    causes = [
                        e for e in causes if not self.is_idle(e, conversation, pairs)
                    ] or causes
                yield Change(kind, turns, *answers, causes, conversation.label)

    def is_idle(self, edit: Edit, conversation: Transcript, pairs: list[Pair]) -> bool:
        """Whether this is a threshold that was read, but whose new value alone changes nothing."""
        if (edit.section, edit.action) != ("thresholds", "changed"):
            return False
        reader, new = copy(self.readers[0]), self.readers[1].pack
        book = reader.pack.rulebook
        thresholds = book.thresholds | {edit.name: new.rulebook.thresholds[edit.name]}
        reader.pack = replace(reader.pack, rulebook=replace(book, thresholds=thresholds))
        *_, alone = islice(replay(reader, conversation), len(pairs))
        return kind_of(pairs[-1][0].turn, alone.turn) is None
