"""Decide between matches that claim the same words."""

from collections import defaultdict
from collections.abc import Mapping, Set

from kgbot.nlu.parsed import CueMatch, Match, Mention
from kgbot.nlu.text import places

Blocked = Mapping[int, Set[str]]  # a place, and the targets that are not meant there

DENYING = ("denied", "act", "correction")  # cues inside which a denial still denies
RIVAL_EFFECTS = {"above": "below", "habitual": "time", "taken": "considered"}


def is_blocked(match: Match, kinds: Set[str], blocked: Blocked) -> bool:
    unmeant = filter(None, map(blocked.get, places(match.pieces)))
    return not all(map(kinds.isdisjoint, unmeant))


def surviving_mentions(mentions: list[Mention], blocked: Blocked) -> list[Mention]:
    """Drop look-alikes, and mentions that a longer or more specific one accounts for."""
    if blocked:
        mentions = [m for m in mentions if not is_blocked(m, m.concept.kinds, blocked)]
    if len(mentions) < 2:
        return mentions
    mentions.sort(key=lambda m: (-m.concept.depth, m.pieces[-1][0] - m.end, m.end - m.start))
    claims: dict[int, list[Mention]] = defaultdict(list)
    for mention in mentions:
        for place in places(mention.pieces):
            claims[place].append(mention)
    kept = []
    for mention in mentions:
        rivals = claims[mention.end - 1]
        if len(rivals) == 1 or not is_accounted_for(mention, rivals):
            kept.append(mention)
    return sorted(kept, key=lambda m: (m.pieces[-1][0], m.start, m.concept.name))


def is_accounted_for(mention: Mention, rivals: list[Mention]) -> bool:
    ahead = True  # the rivals are in order of preference, the mention among them
    for rival in rivals:
        if rival is mention:
            ahead = False
        elif (ahead and mention.concept.name in rival.concept.kinds) or swallows(rival, mention):
            return True
    return False


def swallows(rival: Mention, mention: Mention) -> bool:
    """Whether one word of the rival holds all of the mention, as 吐字不清 holds 吐."""
    concept = mention.concept
    if concept.role == "signal":  # signals describe the same words from different sides
        return False
    if rival.concept.family != concept.family or rival.concept.name in concept.kinds:
        return False
    span = (mention.start, mention.end)
    return any(p[0] <= span[0] and span[1] <= p[1] and p != span for p in rival.pieces)


def surviving_cues(
    cues: list[CueMatch], mentions: list[Mention], blocked: Blocked
) -> list[CueMatch]:
    """The longest of rival cues wins. A denial inside another match denies nothing: 叫不醒."""
    if blocked:
        cues = [match for match in cues if not is_blocked(match, {match.name}, blocked)]
    if denials := [match for match in cues if match.cue.effect == "denied"]:
        others = [*mentions, *(m for m in cues if m.cue.effect not in DENYING)]
        spoken_for = set(places([piece for match in others for piece in match.pieces]))
        idle = {match for match in denials if spoken_for.issuperset(places(match.pieces))}
        cues = [match for match in cues if match not in idle]
    if len(cues) < 2:
        return cues
    claimed: dict[object, set[int]] = defaultdict(set)
    kept = []
    for match in sorted(cues, key=lambda m: (-len(places(m.pieces)), m.end - m.start, m.name)):
        cue, own = match.cue, places(match.pieces)
        backward = cue.reach in ("previous", "before", "earlier")
        group = claimed[RIVAL_EFFECTS.get(cue.effect, cue.effect), cue.speaker, backward]
        if group.isdisjoint(own):
            group.update(own)
            kept.append(match)
    return sorted(kept, key=lambda m: (m.start, m.name))
