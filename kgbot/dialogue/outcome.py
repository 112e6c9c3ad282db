"""What a turn gives back: the reply with its record, and the conversation's next state."""

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.answer.choosing import Answer
from kgbot.dialogue.consult.blocks import Block
from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.explain.explanation import AskRecord, Explanation
from kgbot.dialogue.remember.tracking import Tracked
from kgbot.dialogue.repair.queries import (
    Query,
)
from kgbot.dialogue.say.referral import Referral
from kgbot.dialogue.state import State
from kgbot.nlu.acts import Act, Understood
from kgbot.nlu.parsed import Parsed
from kgbot.nlu.text import Span
from kgbot.pack.model import Status, Urgency


class Turn(Struct, frozen=True, omit_defaults=True):
    text: str
    reply: str
    urgency: Urgency
    status: Status
    understood: Understood
    acts: list[Act]
    explanation: Explanation
    choices: list[str]  # ready answers to the question that the reply ends with
    unread: list[Span] | None = None  # words and numbers with no place; None in old records
    failure: str = ""  # the kind of error, if kgbot itself failed on this message
    asks: list[AskRecord] | None = None  # None in old records
    blocks: list[Block] = []  # the whole reply for a page, if it has sections
    abridged: bool = False  # as stored, it lists only part of what was read in a long message
    referral: Referral = ""

    def with_line(self, line: str, place: int | None = None) -> "Turn":
        """With one more paragraph: last, first (0), or before the last (-1)."""
        lines, blocks = self.reply.split("\n"), list(self.blocks)
        lines.insert(len(lines) if place is None else place, line)
        if blocks:
            blocks.insert(len(blocks) if place is None else place, Block(line))
        return replace(self, reply="\n".join(lines), blocks=blocks)


class Dialogue(Struct, frozen=True):
    """A conversation's state, with the record of its last reply for 为什么."""

    state: State = State()
    last: Explanation | None = None
    choices: tuple[str, ...] = ()
    rest: str = ""  # what its plain text had no room for
    gist: str = ""  # it in short
    query: Query | None = None  # the message that a correction would have answered anew
    missed: bool = False  # the last message got no answer


class Outcome(Struct, frozen=True):
    turn: Turn
    dialogue: Dialogue
    evaluators: list[Evaluator]
    firings: list[Firing]  # every rule that fired, those that lost included
    heard: tuple[Parsed, Tracked] | None = None  # for the record to learn from
    answers: list[Answer] = []

    @property
    def is_unanswered(self) -> bool:
        """To offer the nearest questions is no answer either."""
        status = self.turn.status
        return status == "unknown" or (status == "asked" and bool(self.dialogue.state.offers))
