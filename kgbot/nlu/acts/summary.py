"""Put a reading's phrases into acts, each time beside its own reading."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby

from kgbot.nlu.acts.model import ANSWERS, ASKED, Act, Finding, Slot, Speaker, Understood
from kgbot.nlu.acts.phrases import Phrase
from kgbot.nlu.acts.plain import Asking, plain_acts
from kgbot.nlu.acts.prompts import ASKING
from kgbot.nlu.parsed import Clause, Mention, Parsed


def as_read(parsed: Parsed, asks: Sequence[Asking]) -> Understood:
    """A patient's statements and asks, with no mined table."""
    return gathered(parsed, "patient", *plain_acts(parsed, "patient", asks))


def gathered(
    parsed: Parsed, speaker: Speaker, filled: dict[Phrase, str], bare: list[str]
) -> Understood:
    findings = [finding(parsed, m) for m in parsed.mentions if m.concept.role == "finding"]
    acts = grouped(parsed, filled)
    for label in short_answer(parsed, speaker) or bare:
        add_bare(acts, label)
    return Understood(acts, findings)


def short_answer(parsed: Parsed, speaker: Speaker) -> list[str]:
    """The yes or no that the dialogue takes for an answer prevails over all other cues."""
    if ASKING not in parsed.expected.prompts or len(parsed.clauses) != 1:
        return []
    (clause,) = parsed.clauses
    for match in clause.cues:
        if match.cue.act in ANSWERS:
            return [match.cue.act]
        alone = (match.start, match.end) == (clause.start, clause.stop)
        if alone and match.cue.act == "AdviceNot" and match.cue.speaker == speaker:
            return ["Deny"]  # a doctor's bare 不能
    return []


def finding(parsed: Parsed, mention: Mention) -> Finding:
    supposed = mention.mode == "supposed" and mention.status == "present"
    spans = [parsed.text.span(*piece) for piece in mention.pieces]
    return Finding(mention.concept.name, "unsure" if supposed else mention.status, spans)


def slot_of(parsed: Parsed, clause: Clause, phrase: Phrase) -> Slot:
    domain, _, name = phrase.slot.partition(".")
    start, end = parsed.text.span(phrase.start, phrase.end)
    concept, amount, entries = "", None, phrase.entries
    if mention := phrase.mention or main_mention(clause, phrase):
        concept, entries = mention.concept.name, (mention.entry, *entries)
        if mention.number and phrase.start <= mention.number[0] < phrase.end:
            amount = mention.amount
    lines = tuple(map(str, entries))
    return Slot(domain, name, parsed.text.original[start:end], start, end, concept, amount, lines)


def main_mention(clause: Clause, phrase: Phrase) -> Mention | None:
    """The mention that a longer phrase is about: the reading in 6.7左右, the drug in 拜糖平片."""
    for mention in clause.mentions:
        start, end = mention.number or (mention.start, mention.end)
        slot = mention.concept.value_slot if mention.number else mention.concept.slot
        if phrase.start <= start and end <= phrase.end and slot == phrase.slot:
            return mention
    return None


def grouped(parsed: Parsed, filled: dict[Phrase, str]) -> list[Act]:
    """A new act starts where a slot comes round again (空腹6餐后9), or a clause changes topic."""
    acts: list[Act] = []
    held: list[str] = []
    ends = [clause.end for clause in parsed.clauses]
    for n, in_clause in groupby(filled, lambda phrase: bisect(ends, phrase.start)):
        phrases = list(in_clause)
        domain = phrases[0].slot.partition(".")[0]
        if held and (not held[-1].startswith(domain) or any(p.slot in held for p in phrases)):
            held = []
        for phrase in phrases:
            if not held or acts[-1].act != filled[phrase] or phrase.slot in held[:-1]:
                acts.append(Act(filled[phrase], []))
                held = []
            acts[-1].slots.append(slot_of(parsed, parsed.clauses[n], phrase))
            if phrase.slot not in held:
                held.append(phrase.slot)
    return acts


def add_bare(acts: list[Act], label: str) -> None:
    """AskFor:治疗.药品 asks for a slot, and GeneralAdvice:饮食 names only a domain."""
    name, _, held = label.partition(":")
    domain, _, slot = held.partition(".")
    slots = [Slot(domain, slot, ASKED if slot else "", None, None)] if held else []
    same = [act for act in acts if act.act == name]
    if same:
        same[-1].slots.extend(slots)
    else:
        acts.append(Act(name, slots))
