"""The last question as the patient would have put it, knowing what this message puts right."""

from collections.abc import Collection, Iterator

from kgbot.dialogue.state import Fact
from kgbot.nlu.parsed import ASKABLE, Mention, Parsed
from kgbot.nlu.text import Span

Change = tuple[Span, str]  # a stretch of the question, and what stands there now


def rewritten(
    question: Parsed, message: Parsed, retracted: list[Fact], dismissed: Collection[str]
) -> str:
    """Each right item takes the place of the wrong one, and what is denied is left out."""
    denials = (m for m in message.mentions if m.status == "absent" and m.person == message.person)
    denied = {*dismissed, *(mention.concept.name for mention in denials)}
    changes = dict(replacements(question, message, retracted, denied))
    for mention in question.mentions:
        if mention.concept.name in denied and mention.concept.role in ASKABLE:
            changes.setdefault((mention.start, mention.end), "")
    if message.person != question.person:
        people = (m for m in question.with_effect("person") if m.cue.person == question.person)
        changes.update(((match.start, match.end), message.person) for match in people)
    text, done = question.text.original, len(question.text.original)
    for place, words in sorted(changes.items(), reverse=True):
        start, end = question.text.span(*place)
        if end <= done:
            text, done = text[:start] + words + text[end:], start
    return text


def replacements(
    question: Parsed, message: Parsed, retracted: list[Fact], denied: Collection[str]
) -> Iterator[Change]:
    wrong = {(fact.concept, fact.amount) for fact in retracted}
    asked = {(mention.concept.name, mention.amount) for mention in question.mentions}
    for right in message.mentions:
        if right.status != "present" or (right.concept.name, right.amount) in asked:
            continue
        kin = [mention for mention in question.mentions if is_kin(mention, right)]
        named = [m for m in kin if (m.concept.name, m.amount) in wrong or m.concept.name in denied]
        if len(found := named or kin * ("correction" in message.effects)) == 1:
            yield place_of(found[0]), message.text.quote(*place_of(right))


def is_kin(old: Mention, new: Mention) -> bool:
    """Two values of one measure, or two drugs, foods, types or times."""
    first, second = old.concept, new.concept
    if old.amount or new.amount:
        return first is second and bool(old.number and new.number)
    if first.role == "finding":
        return not set(first.parents).isdisjoint(second.parents)
    is_named = first.role in (*ASKABLE, "tag") and first.name != first.family
    return is_named and first.family == second.family and second.name != second.family


def place_of(mention: Mention) -> Span:
    return mention.number or (mention.start, mention.end)
