"""Put the winning parts in order: danger first, verdict first, nothing twice, one question."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from msgspec import Struct

from kgbot.dialogue.decide.decision import LEADS, Firing, speaking
from kgbot.dialogue.decide.values import shown
from kgbot.dialogue.say.allergies import allergy_warnings
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import RECALLED, Fact
from kgbot.nlu.acts import Act, Slot
from kgbot.nlu.reading import ASKABLE, Clause, Reading
from kgbot.pack.model import DANGERS, PARTS, URGENCIES, Pack, Part, Status, Urgency

DANGER_LENGTH = 380  # characters that a frightened person can act on
ROUTINE_LENGTH = 700
MAX_QUOTE = 24
SENTENCE = re.compile(r"[^。！？]+[。！？]*”?")
PART_ACTS: dict[Part, str] = {"first_aid": "Advice", "next_step": "Advice", "question": "AskFor"}


class Reply(Struct, frozen=True):
    text: str
    urgency: Urgency
    status: Status
    spoke: list[Firing]
    asking: Firing | None
    offers: tuple[str, ...] = ()


def compose(pack: Pack, firings: list[Firing], reading: Reading, facts: list[Fact]) -> Reply:
    chosen = sorted(speaking(firings), key=order)
    urgency = chosen[0].rule.urgency if chosen else "routine"
    in_danger = urgency in DANGERS
    trim(chosen, urgency)
    drop_calls_made(pack, chosen)
    chosen = speaking(chosen)
    status = status_of(chosen)
    questions = [] if in_danger or status == "unknown" else reading.clauses
    questions = list(filter(is_clear_question, questions))
    missed = [c for c in questions if not is_addressed(pack, c, reading, chosen)]
    if missed and missed == questions:
        status = "unknown"
        hold_back_asides(chosen)
        chosen = speaking(chosen)
    lines = paragraphs(pack, chosen, DANGER_LENGTH if in_danger else ROUTINE_LENGTH)
    spoke = speaking(chosen)
    if in_danger and not any(firing.fresh for firing in spoke if firing.is_danger):
        lines[0] = message(pack, "still_open") + lines[0]
    used = {id(fact) for firing in spoke for fact in firing.fresh}
    for written, word in dict(f.read_as for f in facts if f.read_as and id(f) in used).items():
        note = message(pack, "read_as", 原话=written, 名称=word)
        lines.insert(len(lines) if in_danger else 0, note)
    if missed and spoke:
        admission = message(pack, "partly_unknown", 原话=quoted(missed[-1], reading))
        lines.insert(0 if status == "unknown" else len(lines), admission)
    elif not in_danger and any(firing.silence == "no_room" for firing in chosen):
        lines.append(message(pack, "more_to_say"))
    lines += allergy_warnings(pack, "".join(lines), spoke)
    asking = next((firing for firing in spoke if "question" in firing.parts), None)
    if asking:
        lines.append(asking.parts["question"])
    return Reply("\n".join(lines), urgency, status, spoke, asking)


def hold_back_asides(chosen: list[Firing]) -> None:
    """With the question unanswered, say only warnings, and what the patient's figures mean."""
    for firing in chosen:
        if firing.rule.urgency == "routine" and not any(fact.amount for fact in firing.fresh):
            firing.mute("aside")


def order(firing: Firing) -> tuple[int, float, bool, int, int]:
    """The more urgent first, dangers by their precedence, and the rest as they were raised."""
    rule = firing.rule
    subjects = list(firing.bindings.values())[:1] or firing.fresh
    position = min((fact.spans[0][0] for fact in subjects), default=0)
    precedence = math.inf if rule.precedence is None else rule.precedence
    leads = not firing.parts.keys().isdisjoint(LEADS)
    return -URGENCIES.index(rule.urgency), precedence, not leads, position, -firing.rank[2]


def trim(chosen: list[Firing], urgency: Urgency) -> None:
    """Leave out what would delay or contradict the most urgent advice, and all but one question."""
    emergencies = {firing.person for firing in chosen if firing.rule.urgency == "emergency"}
    has_question = bool(emergencies)
    for firing in chosen:
        dropped: set[Part] = {"question"} if has_question else set()
        if firing.person in emergencies and firing.rule.urgency != "emergency":
            cannot_wait = firing.rule.precedence is not None
            dropped |= {"verdict", "reason", "next_step"} if cannot_wait else set(PARTS)
        if firing.is_danger and not firing.fresh:
            dropped |= {"reason", "question"}
        for part in dropped:
            firing.parts.pop(part, None)
        has_question |= "question" in firing.parts
        if not firing.parts:
            firing.mute("urgent" if urgency == "emergency" else "outranked", chosen[0].rule.id)


def drop_calls_made(pack: Pack, chosen: list[Firing]) -> None:
    """Once help has been called, first aid no longer opens by saying to call."""
    call, called = message(pack, "emergency_call"), pack.settings.help_called
    for firing in chosen if called and any(f.is_danger for f in chosen) else ():
        first, *rest = SENTENCE.findall(firing.parts.get("first_aid", "")) or [""]
        if call in first and rest and firing.evaluator.has(called, []):
            firing.parts["first_aid"] = "".join(rest)


def paragraphs(pack: Pack, chosen: list[Firing], limit: int) -> list[str]:
    """One paragraph for each person and item, for as long as there is room."""
    groups: dict[object, list[Firing]] = defaultdict(list)
    for firing in chosen:
        subject = firing.rule.about if firing.is_danger or not firing.item else firing.item
        groups[firing.person, subject].append(firing)
    lines: dict[str, list[Firing]] = {}
    heard: dict[str, set[str]] = defaultdict(set)  # the sentences said of each person
    several = len({firing.person for firing in chosen if firing.is_danger}) > 1
    for group in groups.values():
        said = heard[group[0].person if several else ""]
        texts = [f.parts[part] for part in PARTS[:-1] for f in group if part in f.parts]
        sentences = unsaid(chain.from_iterable(map(SENTENCE.findall, texts)), said)
        line = "".join(sentences)
        if lines and len(line) + sum(map(len, lines)) > limit:
            for firing in group:
                firing.mute("no_room")
        elif line:
            whose = message(pack, "for_person", 名称=group[0].person) if several else ""
            lines[whose + line] = group
            said.update(sentences)
    if len(lines) < 2:
        return list(lines)
    return sorted(lines, key=lambda line: all(map(is_aside, lines[line])))


def unsaid(sentences: Iterable[str], said: set[str]) -> list[str]:
    """Those not yet heard, either alone or after a heading such as 脑卒中：."""
    new: list[str] = []
    heard = said | {old.partition("：")[2] for old in said}
    for sentence in sentences:
        if sentence not in heard:
            new.append(sentence)
            heard.update((sentence, sentence.partition("：")[2]))
    return new


def is_aside(firing: Firing) -> bool:
    """A general reminder about something that was only told follows the answer."""
    answers = any(fact.aspects for fact in firing.fresh) or not firing.parts.keys().isdisjoint(
        LEADS
    )
    return firing.rule.fallback == "general" and not firing.is_danger and not answers


def status_of(spoke: list[Firing]) -> Status:
    statuses = {"asked" if set(f.parts) == {"question"} else f.rule.status for f in spoke}
    return "answered" if "answered" in statuses else "asked" if "asked" in statuses else "unknown"


def is_clear_question(clause: Clause) -> bool:
    """It has a subject of its own, and more than a stray question word (换药什么的)."""
    aspects = clause.with_role("aspect")
    marked = any(m.concept.name != m.concept.family or m.end >= clause.stop for m in aspects)
    return marked and bool(clause.unknown or clause.with_role(*ASKABLE))


def is_addressed(pack: Pack, clause: Clause, reading: Reading, spoke: list[Firing]) -> bool:
    """Whether some rule spoke to this question, or to what it asks about."""
    index, background = reading.clauses.index(clause), pack.settings.background
    aspects = [m.concept for m in clause.with_role("aspect") if m.concept.name != m.concept.family]
    kinds = {kind for aspect in aspects for kind in aspect.kinds}
    fitting = [f for f in spoke if not (kinds and f.rule.answers) or kinds & f.rule.answers]
    concepts = {mention.concept.name for mention in clause.asked}
    if concepts == {background} and not clause.unknown:
        return any(firing.fresh for firing in fitting)
    used = [fact for firing in fitting for fact in firing.fresh if fact.concept != background]
    start, end = reading.text.span(clause.start, clause.end)
    # A bare question word asks whatever the words that run on from it do: 血糖高是不是…
    return any(
        fact.clause in (index, RECALLED)
        or fact.concept in concepts
        or (not kinds and start <= fact.spans[0][0] < end)
        for fact in used
    )


def quoted(clause: Clause, reading: Reading) -> str:
    words = reading.text.quote(clause.start, max(clause.stop, clause.start + 1))
    return words if len(words) <= MAX_QUOTE else f"…{words[-MAX_QUOTE:]}"


def acts_of(pack: Pack, spoke: list[Firing]) -> list[Act]:
    """The doctor-side acts of the parts that were said."""
    acts = []
    for firing in spoke:
        rule, slots = firing.rule, []
        for fact in firing.bindings.values():
            concept = pack.ontology.concepts[fact.concept]
            name = concept.value_slot if fact.amount else concept.slot
            slots += [slot(name, shown(fact))] if name else []
        slots += [slot(name, value) for name, value in rule.slots.items()]
        lead = next(iter(firing.parts))
        for part in firing.parts:
            name = (rule.act if part == lead else "") or PART_ACTS.get(part, "Explanation")
            if (act := Act(name, slots)) not in acts:
                acts.append(act)
    return acts


def slot(name: str, value: str) -> Slot:
    domain, _, label = name.partition(".")
    return Slot(domain, label, value, None, None)
