"""Clinicians' labels on logged dialogues: each side of a turn has its acts, and their slots."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import msgspec
from sqlalchemy import Connection, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from kgbot.bot import Bot
from kgbot.dialogue.turn import MAX_MESSAGE
from kgbot.nlu.acts import Speaker
from kgbot.nlu.acts.model import ASKED
from kgbot.pack.model import Ontology
from kgbot.records.errors import ConflictError, RecordError
from kgbot.records.tables import conversations, turns
from kgbot.records.workbench_tables import labels

LabelStatus = Literal["untouched", "confirmed", "corrected"]

PAGE = 20  # dialogues, or turns of one
HISTORY = 2  # the utterances before one that its reading may lean on


@dataclass(frozen=True)
class SlotLabel:
    domain: str
    slot: str
    value: str  # the words between `start` and `end`; without them, empty or a question mark
    start: int | None = None
    end: int | None = None


@dataclass(frozen=True)
class ActLabel:
    act: str
    slots: list[SlotLabel]


@dataclass(frozen=True)
class Utterance:
    turn: int
    speaker: Speaker
    text: str
    acts: list[ActLabel]
    status: LabelStatus = "untouched"
    revision: int = 0
    clinician: str | None = None
    at: datetime | None = None


@dataclass(frozen=True)
class ListedDialogue:
    turn: int  # its first
    at: datetime
    opening: str
    length: int  # in turns, each of two utterances
    labelled: int  # utterances


class Reply(msgspec.Struct):
    """Of a stored turn, only this is read."""

    reply: str


def list_dialogues(connection: Connection, only_labelled: bool, page: int) -> list[ListedDialogue]:
    """The latest first: to have started, or to have been labelled."""
    tally = (
        select(
            turns.c.conversation_id, func.count().label("labels"), func.max(labels.c.at).label("at")
        )
        .join_from(labels, turns)
        .group_by(turns.c.conversation_id)
        .subquery()
    )
    labelled = func.coalesce(tally.c.labels, 0)
    query = (
        select(turns.c.id, turns.c.at, turns.c.text, conversations.c.length, labelled)
        .join_from(turns, conversations)
        .join(tally, tally.c.conversation_id == conversations.c.id, isouter=not only_labelled)
        .where(turns.c.number == 1)
        .order_by(tally.c.at.desc() if only_labelled else turns.c.id.desc())
    )
    rows = connection.execute(query.limit(PAGE).offset((page - 1) * PAGE))
    return [ListedDialogue(*row) for row in rows]


def stored_utterances(
    connection: Connection, conversation: str, numbers: range | None = None
) -> list[Utterance]:
    """Both sides of the turns, in order. An untouched one has no acts."""
    chosen = turns.c.conversation_id == conversation
    if numbers is not None:
        chosen &= turns.c.number.between(numbers.start, numbers.stop - 1)
    found = connection.execute(select(labels).join(turns).where(chosen))
    saved = {(row.turn_id, row.speaker): row for row in found}
    said = select(*turns.c["id", "text", "record"]).where(chosen).order_by(turns.c.number)
    utterances = []
    for turn, text, record in connection.execute(said):
        reply = msgspec.json.decode(record, type=Reply).reply
        sides: dict[Speaker, str] = {"patient": text, "doctor": reply}
        for speaker, words in sides.items():
            if row := saved.get((turn, speaker)):
                acts = msgspec.convert(row.acts, list[ActLabel])
                signature = (row.status, row.revision, row.clinician, row.at)
                utterances.append(Utterance(turn, speaker, words, acts, *signature))
            else:
                utterances.append(Utterance(turn, speaker, words, []))
    return utterances


def guess(bot: Bot, utterances: list[Utterance]) -> list[ActLabel]:
    """kgbot's reading of the last of these, as `kgbot eval nlu` would score it."""
    *history, text = (utterance.text[:MAX_MESSAGE] for utterance in utterances[-HISTORY - 1 :])
    acts = bot.parse(text, utterances[-1].speaker, history).acts
    return [
        ActLabel(a.act, [SlotLabel(s.domain, s.slot, s.value, s.start, s.end) for s in a.slots])
        for a in acts
    ]


def require_valid(ontology: Ontology, text: str, acts: list[ActLabel]) -> None:
    domains = {name.partition(".")[0] for name in ontology.slots}
    for act in acts:
        if act.act not in ontology.acts:
            raise RecordError("有一个对话行为不在 Diachat 的清单里。")
        for slot in act.slots:
            if f"{slot.domain}.{slot.slot}" not in ontology.slots and (
                slot.slot or slot.domain not in domains
            ):
                raise RecordError("有一个槽位不在 Diachat 的清单里。")
            if not is_quoted(slot, text):
                raise RecordError("槽位的值必须是这句话里的原文。")


def is_quoted(slot: SlotLabel, text: str) -> bool:
    if slot.start is None or slot.end is None:
        return slot.start is slot.end and slot.value in ("", ASKED)
    return 0 <= slot.start < slot.end <= len(text) and text[slot.start : slot.end] == slot.value


def save_label(connection: Connection, label: Utterance) -> None:
    """Only over the revision before its own, so that nobody's work is lost unseen."""
    values = {
        "turn_id": label.turn,
        "speaker": label.speaker,
        "acts": msgspec.to_builtins(label.acts),
        "status": label.status,
        "revision": label.revision,
        "clinician": label.clinician,
        "at": label.at,
    }
    overtaken = ConflictError("别人刚保存了这句话的标注，您的改动还没有保存。")
    if label.revision > 1:
        this = (labels.c.turn_id == label.turn) & (labels.c.speaker == label.speaker)
        change = update(labels).where(this, labels.c.revision == label.revision - 1)
        if not connection.execute(change, values).rowcount:
            raise overtaken
        return
    try:
        connection.execute(insert(labels), values)
    except IntegrityError:
        raise overtaken from None
