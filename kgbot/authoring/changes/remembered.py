"""Digests of what a pack replied when it was tested, so that a diff need not replay it again.

Only a pack's own examples are kept: never what a patient said.
"""

import hashlib
import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, msgpack

from kgbot.authoring.changes.comparison import Transcript
from kgbot.authoring.examples import NOON
from kgbot.dialogue.clock import patients_zone
from kgbot.dialogue.state import State
from kgbot.dialogue.turn import Outcome
from kgbot.pack.layers import content_hash
from kgbot.pack.loader import CACHED_PACKS, cache_folder, engine
from kgbot.pack.model import Pack

Replies = dict[bytes, bytes]  # by the `essence` of a conversation, the `digest` of its replies


def hashed(content: object) -> bytes:
    return hashlib.blake2b(msgpack.encode(content), digest_size=16).digest()


def essence(conversation: Transcript) -> bytes:
    """Alike for conversations that replay alike. With no past, only the pauses matter."""
    times = conversation.times
    if times and conversation.start == State():
        times = tuple(NOON.timestamp() + time - times[0] for time in times)
    at_once = (NOON.timestamp(),) * len(conversation.turns)
    return hashed((conversation.turns, times or at_once, conversation.start))


def is_at_noon(conversation: Transcript) -> bool:
    """As every example is. A patient's words may get another reply at their own hour."""
    return conversation.times[:1] in ((), (NOON.timestamp(),))


def digest(outcomes: Iterable[Outcome]) -> bytes:
    return hashed([(o.turn.reply, o.turn.urgency, o.turn.status) for o in outcomes])


def file_of(pack: Pack) -> Path:
    name = hashed((content_hash([engine()]), pack.hash, str(patients_zone()))).hex()
    return cache_folder() / f"{name}.replies"


def recall(pack: Pack) -> Replies:
    with suppress(OSError, DecodeError):
        return msgpack.decode(file_of(pack).read_bytes(), type=Replies)
    return {}


def remember(pack: Pack, replies: Replies) -> None:
    path = file_of(pack)
    with suppress(OSError):  # a read-only home only costs time
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(msgpack.encode(replies))
        Path(file.name).replace(path)
        for old in sorted(path.parent.glob("*.replies"), key=os.path.getmtime)[:-CACHED_PACKS]:
            old.unlink()
