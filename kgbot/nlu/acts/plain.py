"""Acts and slots from the curated lexicons alone: what the rules read."""

from collections.abc import Sequence

from kgbot.nlu.acts.model import Speaker
from kgbot.nlu.acts.phrases import Phrase, apart, is_denied, read_phrases
from kgbot.nlu.parsed import Clause, Parsed
from kgbot.pack.model import Concept

Asking = tuple[int, int, Concept]  # where an ask is, and its aspect

STATEMENTS = {"patient": "Inform", "doctor": "Explanation"}
YES_OR_NO = "AskForSure"


def plain_acts(
    parsed: Parsed, speaker: Speaker, asks: Sequence[Asking]
) -> tuple[dict[Phrase, str], list[str]]:
    """The act of each phrase that has a slot, and the acts that hold no phrase."""
    phrases = apart(p for p in read_phrases(parsed).values() if not is_denied(p))
    filled: dict[Phrase, str] = {}
    bare = []
    for clause in parsed.clauses:
        own = [phrase for phrase in phrases if clause.start <= phrase.start < clause.end]
        asked = [ask for ask in asks if clause.start <= ask[0] < clause.end]
        cued = [] if asked else cued_acts(clause, speaker)
        act = cued.pop() if own and cued and speaker == "doctor" else STATEMENTS[speaker]
        filled |= dict.fromkeys(own, act)
        bare += cued
        for start, end, aspect in asked:
            act = aspect.act or YES_OR_NO
            filled |= {phrase: act for phrase in own if start <= phrase.start < end}
            bare += [act, *[f"{act}:{aspect.slot}"] * bool(aspect.slot)]
    return filled, list(dict.fromkeys(bare))


def cued_asks(parsed: Parsed) -> list[Asking]:
    """By question words alone."""
    return [(c.start, c.end, cued_aspect(c)) for c in parsed.clauses if c.with_role("aspect")]


def question_act(clause: Clause) -> str:
    return cued_aspect(clause).act or YES_OR_NO if clause.with_role("aspect") else ""


def cued_aspect(clause: Clause) -> Concept:
    """An open question outweighs the 吗 that ends it."""
    cues = (mention.concept for mention in clause.with_role("aspect"))
    return min(cues, key=lambda cue: (cue.act in ("", YES_OR_NO), not cue.slot))


def cued_acts(clause: Clause, speaker: Speaker) -> list[str]:
    cued = [m.cue.act for m in clause.with_effect("act") if m.cue.speaker in ("", speaker)]
    return cued + [m.concept.act for m in clause.with_role("signal") if m.concept.act]
