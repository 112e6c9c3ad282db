"""Attach tags to what they describe, and each question to what it asks about."""

from collections.abc import Iterable
from itertools import takewhile

from msgspec.structs import replace

from kgbot.nlu.parsed import ASKABLE, Clause, Mention, Parsed

LOOK_AROUND = 6  # clauses
BARE_ITEM = 2  # characters beside the names in a clause that only lists them


def attach_tags(parsed: Parsed) -> None:
    clauses = parsed.clauses
    for index, clause in enumerate(clauses):
        for tag in clause.with_role("tag"):
            if tag.status != "absent":
                for mention in described(tag, clauses, index):
                    mention.tags.append(tag.concept)


def described(tag: Mention, clauses: list[Clause], index: int) -> list[Mention]:
    def fitting(some: Iterable[Clause]) -> list[Mention]:
        kinds = tag.concept.describes
        mentions = (m for clause in some for m in clause.with_role(*ASKABLE))
        return [m for m in mentions if not (m.in_column or m.concept.kinds.isdisjoint(kinds))]

    clause = clauses[index]
    own, before = fitting([clause]), fitting(clauses[max(index - 1, 0) : index])
    after = fitting(clauses[index + 1 : index + 2])
    if not any(mention.concept.scales for mention in (*before, *own, *after)):
        things = [m for m in own if m.concept.role == "thing"]
        held = [m for m in things if m.concept.whole and tag.start <= m.start < tag.end]
        qualified = held or [m for m in things if m.start == tag.end]
        return qualified or own or before or after  # 无糖 is said of the next thing alone
    # Each reading has its own tag: the nearest before it, or else one that trails it.
    rivals = [m for m in clause.with_role("tag") if m.concept.family == tag.concept.family]
    until = min((m.start for m in rivals if m.start >= tag.end), default=clause.end)
    readings = [m for m in own if m.number and tag.start <= m.number[0] < until]
    if readings:
        return readings
    if index == 0 or clauses[index - 1].line != clause.line:
        before = []
        is_heading = not any(m.number for c in clauses if c.line == clause.line for m in c.mentions)
        if is_heading and clauses[-1].line != clause.line:
            return fitting(headed_by(tag, clauses[index + 1 :]))
    earlier = [m for m in (*before, *own) if m.number and m.number[0] < tag.start]
    if earlier and all(other.family != tag.concept.family for other in earlier[-1].tags):
        return earlier[-1:]
    following = clauses[index + 1 : index + 2]
    has_own = any(m.concept.family == tag.concept.family for c in following for m in c.mentions)
    return [m for m in own if not m.number] + ([] if has_own else after[:1])


def headed_by(tag: Mention, clauses: list[Clause]) -> Iterable[Clause]:
    """The rows under a heading such as 空腹血糖：, until one has a tag of its own."""
    return takewhile(
        lambda clause: all(m.concept.family != tag.concept.family for m in clause.mentions), clauses
    )


def attach_questions(parsed: Parsed, background: str) -> None:
    def subjects(clause: Clause) -> list[Mention]:
        mentions = clause.with_role(*ASKABLE)
        return [m for m in mentions if m.concept.name != background and not is_denied_finding(m)]

    clauses = parsed.clauses
    for index, clause in enumerate(clauses):
        aspects = [mention.concept.name for mention in clause.with_role("aspect")]
        if not aspects:
            continue
        first, last = max(index - LOOK_AROUND, 0), min(index + LOOK_AROUND, len(clauses))
        asked, origin = subjects(clause), index
        if not asked and not clause.unknown:
            around = [*range(index - 1, first - 1, -1), *range(index + 1, last)]
            origin = next((n for n in around if subjects(clauses[n])), index)
            asked = subjects(clauses[origin])
        for earlier in reversed(clauses[first:origin]):
            items = listed(earlier, asked[0]) if asked else []
            asked = [*items, *asked]
            if not items or items[0].start > earlier.start + BARE_ITEM:
                break
        if origin != index and any(m.cue.reach == "clause" for m in clause.with_effect("person")):
            asked = [borrowed(mention, clause) for mention in asked]
        nearby = [clause] if asked or clause.unknown else clauses[first : index + 2]
        setting = [m for c in nearby for m in c.mentions if m.concept.name == background]
        clause.asked = [*asked, *setting]
        for mention in clause.asked:
            mention.aspects += aspects


def borrowed(mention: Mention, clause: Clause) -> Mention:
    """In 我妈吃格列美脲，我能吃吗 she takes it, and the speaker only considers it."""
    asker = clause.mentions[-1].person
    if mention.person == asker or mention.concept.role not in ("thing", "treatment"):
        return mention
    own = replace(mention, person=asker, mode="considered", dose=None, aspects=[], cues=[])
    clause.mentions.insert(0, own)
    return own


def is_denied_finding(mention: Mention) -> bool:
    return mention.status == "absent" and mention.concept.role == "finding"


def listed(clause: Clause, other: Mention) -> list[Mention]:
    """The like things that end the clause, as in 家里有豆腐 粉条能吃吗."""
    items = [m for m in clause.mentions if m.concept.family == other.concept.family]
    if not items or clause.is_question or is_denied_finding(items[-1]):
        return []
    bare = clause.stop - clause.start - sum(m.end - m.start for m in items) <= BARE_ITEM
    continues = other.concept.role == "thing" and (items[-1].end, clause.end) == (
        clause.stop,
        other.start,
    )
    return items if bare or continues else []
