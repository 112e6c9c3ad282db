"""Keep what an emergency rests on, passing words included, for as long as it is open."""

from collections.abc import Sequence

from kgbot.dialogue.state import HOUR, Fact, State
from kgbot.nlu.parsed import Parsed
from kgbot.pack.model import Pack

OPEN_HOURS = 6


def standing_grounds(
    pack: Pack, state: State, memory: Sequence[Fact], parsed: Parsed, now: float
) -> tuple[Fact, ...]:
    """None stand once the message takes something back, or ends or replaces one in the memory."""

    def is_held(ground: Fact, facts: Sequence[Fact]) -> bool:
        return any(
            (fact.person, fact.concept, fact.status)
            == (ground.person, ground.concept, ground.status)
            and not (fact.ended or fact.superseded)
            and fact.time >= ground.time
            and fact.amount == ground.amount
            for fact in facts
        )

    grounds = state.grounds
    if not grounds or not parsed.effects.isdisjoint(("withdrawn", "correction")):
        return ()
    if any(pack.settings.ruled_out in mention.concept.kinds for mention in parsed.mentions):
        return ()
    is_recent = now - max(ground.time for ground in grounds) < OPEN_HOURS * HOUR
    is_intact = all(is_held(ground, memory) for ground in grounds if is_held(ground, state.facts))
    return grounds if is_recent and is_intact else ()
