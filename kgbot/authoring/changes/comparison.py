"""Play one conversation under two packs, turn by turn."""

from collections.abc import Iterable, Iterator
from copy import copy
from datetime import UTC, datetime
from itertools import accumulate, islice
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kgbot.authoring.changes.causes import Causes, Pair
from kgbot.authoring.changes.edits import Edit, edits_between
from kgbot.authoring.examples import NOON
from kgbot.dialogue.remember.recall import state_of
from kgbot.dialogue.state import State
from kgbot.dialogue.turn import Dialogue, Outcome, Turn, take_turn
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import URGENCIES, Example, Exchange, Pack, Status, Urgency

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


def exemplified(pack: Pack, example: Example) -> Transcript:
    start = state_of(pack, example.record, NOON.timestamp())
    return Transcript(example.turns, start=start, label=f"{example.rule} 的例句")


def scripted(name: str, exchanges: Iterable[Exchange]) -> Transcript:
    turns, pauses = zip(*((e.patient, e.minutes_later * 60) for e in exchanges), strict=True)
    times = tuple(NOON.timestamp() + seconds for seconds in accumulate(pauses))
    return Transcript(turns, times, label=f"对话测试“{name}”")


def work_alike(one: Pack, other: Pack) -> bool:
    """Whether they differ at most in their manifests, signatures and conversation tests."""
    labels = ("name", "hash", "build", "extends", "waived", "assurance")
    return replace(one, **{key: getattr(other, key) for key in labels}) == other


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
