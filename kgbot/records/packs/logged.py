"""The latest logged conversations, to replay."""

from collections import defaultdict
from datetime import UTC, datetime
from functools import cache

from sqlalchemy import Connection, select

from kgbot.authoring.changes.comparison import Transcript
from kgbot.dialogue.state import State
from kgbot.pack.model import Pack
from kgbot.records.health.profile import load_profile
from kgbot.records.packs.rehearsals import LOGGED
from kgbot.records.tables import conversations, turns

MOST_TURNS = 10_000


def logged_transcripts(connection: Connection, old: Pack, new: Pack) -> list[Transcript]:
    """A patient's start from their profile as it is today, without the diary."""

    @cache
    def known_of(patient: int) -> State:
        facts = load_profile(connection, patient, old, datetime.now(UTC)).facts()
        return State(facts=tuple(f for f in facts if f.concept in new.ontology.concepts))

    query = select(*turns.c["conversation_id", "text", "at"], conversations.c.patient_id)
    query = query.join_from(turns, conversations).order_by(turns.c.id.desc()).limit(MOST_TURNS)
    said = defaultdict(list)
    for row in reversed(connection.execute(query).all()):
        said[row.conversation_id, row.patient_id].append(row)
    return [
        Transcript(
            tuple(row.text for row in rows),
            tuple(row.at.timestamp() for row in rows),
            known_of(patient) if patient else State(),
            f"{LOGGED}{conversation}",
        )
        for (conversation, patient), rows in said.items()
    ]
