"""A message, and its answer when the database has not kept the conversation.

No worker remembers anything, so the sender repeats what was said before. After chest pain,
能去跑步吗 must not be answered as if it stood alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import msgspec
from msgspec.structs import replace

from kgbot.bot import Bot
from kgbot.dialogue.say.wording import message as wording
from kgbot.dialogue.turn import Dialogue, Turn, take_turn
from kgbot.pack.model import DANGERS, Pack
from kgbot.records.talk.abridging import abridged
from kgbot.records.talk.conversations import Exchange

MOST_EARLIER, LONGEST_EARLIER, OLDEST_EARLIER = 12, 1000, timedelta(days=1)
LONG = 500  # characters, which may take a tenth of a second to read


@dataclass(frozen=True)
class Earlier:
    text: str
    at: datetime
    saved: bool


@dataclass(frozen=True)
class Message:
    conversation: str  # started by its first message
    id: str  # the same on a retry
    text: str
    earlier: Sequence[Earlier] = ()  # oldest first
    after: int | None = None  # the number of the last turn that its sender has seen, or 0

    def is_long(self) -> bool:
        return len(self.text) + sum(len(said.text) for said in self.missed()) > LONG

    def missed(self) -> Sequence[Earlier]:
        """Those since the last saved one, whose stored state took in all before it."""
        last_saved = max((n for n, said in enumerate(self.earlier) if said.saved), default=-1)
        return self.earlier[last_saved + 1 :]


def caught_up(bot: Bot, dialogue: Dialogue, earlier: Sequence[Earlier], now: datetime) -> Dialogue:
    """Hear them again. They change the conversation, but not the record."""
    for said in earlier[-MOST_EARLIER:]:
        if now - said.at < OLDEST_EARLIER:
            dialogue = replace(dialogue, state=replace(dialogue.state, record=None))
            text = said.text[:LONGEST_EARLIER]
            dialogue = take_turn(bot.reader, dialogue, text, min(said.at, now)).dialogue
    return dialogue


def answer_alone(bot: Bot, message: Message, now: datetime | None = None) -> tuple[Exchange, bool]:
    """The reply without the database, and whether it tells of a danger."""
    now = (now or datetime.now(UTC)).astimezone(UTC)
    dialogue = caught_up(bot, Dialogue(), message.earlier, now)
    turn = abridged(take_turn(bot.reader, dialogue, message.text, now), message.text).turn
    return unsaved(bot.pack, message, turn, "not_recalled", now), turn.urgency in DANGERS


def unsaved(pack: Pack, message: Message, turn: Turn, notice: str, at: datetime) -> Exchange:
    """With nothing known of what came before, a calm reply must not cancel earlier first aid."""
    is_blind = not message.earlier and turn.urgency not in DANGERS
    if is_blind:
        turn = turn.with_line(wording(pack, "first_aid_stands"), 0)
    record = msgspec.Raw(msgspec.json.encode(turn.with_line(wording(pack, notice))))
    return Exchange(message.conversation, None, message.id, at, None, record, saved=False)
