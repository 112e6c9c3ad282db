"""The Python API: load a pack once, then hold any number of conversations with it."""

import os
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kgbot.dialogue.diachat import DiachatView, Move, diachat_view
from kgbot.dialogue.explain.why import why, why_no_inquiry, why_not
from kgbot.dialogue.remember.tracking import expectation, expectation_after
from kgbot.dialogue.state import State
from kgbot.dialogue.suggestions import Remark, Suggester
from kgbot.dialogue.turn import MAX_MESSAGE, Dialogue, Outcome, Turn, take_turn
from kgbot.nlu.acts import Speaker, Understood
from kgbot.nlu.parsed import Parsed
from kgbot.nlu.understanding import Reader
from kgbot.pack.layers import Layer, builtin_layers, find_layers
from kgbot.pack.loader import builtin_pack, load_pack
from kgbot.pack.model import Pack, Where
from kgbot.pack.problems import PackError, Problem, not_found
from kgbot.reasoning.paths import Suggestion

if TYPE_CHECKING:
    from spacy.tokens import Doc

    from kgbot.nlu.labelling.labeller import Labeller

__all__ = ["Bot", "Conversation", "PackError", "Turn", "load"]


def load(pack: str | os.PathLike[str] | None = None) -> "Bot":
    """Load the built-in pack, or a clinic's folder laid over it. May raise PackError."""
    return load_layers(find_layers(None if pack is None else Path(pack)))


def load_layers(layers: list[Layer]) -> "Bot":
    def vet(changed: Pack) -> None:
        from kgbot.authoring.changes.safeguard import require_dangers_heard  # imports the compiler

        if changed.extends == "diabetes":
            require_dangers_heard(builtin_pack(), changed)

    if tuple(layers) == builtin_layers():
        return Bot(builtin_pack())
    return Bot(load_pack(layers, vet))


def load_for_patients(layers: list[Layer]) -> "Bot":
    """As `load_layers`, but a pack with no danger rules beneath it is refused."""
    bot = load_layers(layers)
    if len(layers) > len(builtin_layers()) and bot.pack.extends != "diabetes":
        reason = "这个知识包不含危险情况的规则，只能用于研究，不能用来回答患者"
        raise PackError(Problem(Where(file, 1), reason) for file in layers[-1].manifest)
    return bot


class Bot:
    """Immutable, and safe to share between threads."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.reader = Reader(pack)

    def conversation(self, state: Dialogue | None = None) -> "Conversation":
        """A new conversation, or one resumed from an earlier conversation's `state`."""
        return Conversation(self, state or Dialogue())

    def parse(
        self, text: str, role: Speaker = "patient", history: Sequence[str] = ()
    ) -> Understood:
        """The acts, slots and findings of one utterance; `history` is oldest first."""
        if any(len(utterance) > MAX_MESSAGE for utterance in (text, *history)):
            raise ValueError(f"an utterance is longer than {MAX_MESSAGE} characters")
        expected = expectation_after(self.reader, history)
        return self._labeller.label(self.reader.read(text, expected, mined=True), role)

    @cached_property
    def _labeller(self) -> "Labeller":
        from kgbot.nlu.labelling.labeller import Labeller  # a chat needs neither it nor numpy

        return Labeller(self.pack)

    @cached_property
    def _suggester(self) -> Suggester:
        return Suggester(self.reader)

    def suggest(self, turns: Sequence[Remark]) -> list[Suggestion]:
        """For clinicians: what the doctor's next turn should raise, each with its path."""
        return self._suggester.after(turns, datetime.now(UTC))

    def review(self, dialogue: Dialogue, now: datetime | None = None) -> list[Suggestion]:
        """For clinicians: as `suggest`, from the state of a conversation with kgbot."""
        return self._suggester.review(dialogue.state, now or datetime.now(UTC))

    def follow_ups(
        self, dialogue: Dialogue, said: Collection[str] = (), now: datetime | None = None
    ) -> list[Suggestion]:
        """For the patient: questions that kgbot would answer next, other than those `said`."""
        return self._suggester.follow_ups(dialogue, said, now or datetime.now(UTC))

    def diachat(self, turns: Sequence[Turn | Remark]) -> DiachatView:
        """Diachat's states and goal, for a conversation's turns or a transcript's remarks."""
        moves: list[Move] = []
        history: list[str] = []
        for turn in turns:
            if isinstance(turn, Remark):
                moves.append((turn.role, self.parse(turn.text, turn.role, history[-2:]).acts))
                history.append(turn.text)
            else:
                moves += [("patient", turn.understood.acts), ("doctor", turn.acts)]
        return diachat_view(moves)

    def doc(self, text: str) -> "Doc":
        """The text as a spaCy Doc, with kgbot's words, entities and mentions."""
        from kgbot.nlu.spacy_doc import to_doc

        return to_doc(text, self._read_document(text, None))

    def annotate(self, doc: "Doc") -> "Doc":
        """Add the entities and mentions to a Doc that has its tokens."""
        from kgbot.nlu.spacy_doc import annotate

        return annotate(doc, self._read_document(doc.text, doc._.written_at))

    def _read_document(self, text: str, written_at: str | None) -> list[Parsed]:
        from kgbot.nlu.spacy_doc import passages

        now = datetime.fromisoformat(written_at) if written_at else datetime.now(UTC)
        expected = expectation(self.pack, State(), now.timestamp())
        if len(text) <= MAX_MESSAGE:
            return [self.reader.read(text, expected)]
        return [self.reader.read(text, expected, only=[p]) for p in passages(text, MAX_MESSAGE)]


class Conversation:
    def __init__(self, bot: Bot, state: Dialogue) -> None:
        self.bot, self.state = bot, state
        self._last: Outcome | None = None

    def say(self, text: str, now: datetime | None = None) -> Turn:
        self._last = take_turn(self.bot.reader, self.state, text, now or datetime.now(UTC))
        self.state = self._last.dialogue
        return self._last.turn

    def why(self) -> str:
        """The last reply's record, in plain Chinese."""
        return why(self.bot.pack, self._outcome().turn.explanation)

    def why_not(self, rule_id: str) -> str:
        """Why this rule did not speak in the last reply. Raises KeyError for an unknown id."""
        rules, outcome = self.bot.pack.reviewable, self._outcome()
        if rule_id not in rules:
            raise KeyError(not_found("规则", rule_id, rules))
        if rule_id in self.bot.pack.assurance.inquiries:
            return why_no_inquiry(rules[rule_id], outcome.evaluators, outcome.turn.explanation)
        return why_not(rules[rule_id], outcome.evaluators, outcome.firings)

    def _outcome(self) -> Outcome:
        if self._last is None:
            raise ValueError("nothing has been said yet")
        return self._last
