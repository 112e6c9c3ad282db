"""Put the winning parts in order: danger first, verdict first, nothing twice, one question."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.answer.choosing import Answer
from kgbot.dialogue.decide.decision import LEADS, Firing, speaking, status_of
from kgbot.dialogue.decide.values import shown
from kgbot.dialogue.say.allergies import allergy_warnings
from kgbot.dialogue.say.layout import AskLayout
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import Fact
from kgbot.nlu.acts import Act, Slot
from kgbot.nlu.parsed import Parsed
from kgbot.pack.model import DANGERS, PARTS, URGENCIES, Pack, Part, Status, Urgency, gravest

DANGER_LENGTH = 380  # characters that a frightened person can act on
ROUTINE_LENGTH = 700
SENTENCE = re.compile(r"[^。！？]+[。！？]*”?")
PART_ACTS: dict[Part, str] = {"first_aid": "Advice", "next_step": "Advice", "question": "AskFor"}


class Reply(Struct, frozen=True):
    text: str
    urgency: Urgency
    status: Status
    spoke: list[Firing]
    asking: Firing | None
    offers: tuple[str, ...] = ()

    @property
    def closing_lines(self) -> int:
        """How many lines its question or its offers take."""
        return len(self.offers) + bool(self.asking or self.offers)


def compose(
    pack: Pack, firings: list[Firing], facts: list[Fact], answers: Sequence[Answer] = ()
) -> Reply:
    chosen = sorted(speaking(firings), key=order)
    urgency = gravest(firing.rule.urgency for firing in chosen)
    in_danger = urgency in DANGERS
    trim(chosen, urgency)
    drop_calls_made(pack, chosen)
    layout = AskLayout(pack, [] if in_danger else answers, speaking(chosen))
    lines = paragraphs(pack, layout, DANGER_LENGTH if in_danger else ROUTINE_LENGTH)
    spoke = speaking(layout.firings)
    if in_danger and not any(firing.fresh for firing in spoke if firing.is_danger):
        lines[0] = message(pack, "still_open") + lines[0]
    used = {id(fact) for firing in spoke for fact in firing.fresh}
    facts = [*facts, *(fact for firing in spoke for fact in firing.fresh)]
    for written, word in dict(f.read_as for f in facts if f.read_as and id(f) in used).items():
        note = message(pack, "read_as", 原话=written, 名称=word)
        lines.insert(len(lines) if in_danger else 0, note)
    lines = layout.with_admission(lines)
    if not in_danger and any(firing.silence == "no_room" for firing in chosen):
        lines.append(message(pack, "more_to_say"))
    lines += allergy_warnings(pack, "".join(lines), spoke)
    asking = next((firing for firing in spoke if "question" in firing.parts), None)
    offers = layout.offers(may_offer=asking is None)
    if asking:
        lines.append(asking.parts["question"])
    elif offers:
        listed = "".join(f"\n{n}. {question}" for n, question in enumerate(offers, start=1))
        lines.append(message(pack, "offers", 候选=listed))
    status = "asked" if offers else layout.status(status_of(spoke))
    return Reply("\n".join(lines), urgency, status, sorted(spoke, key=order), asking, offers)


def not_understood(pack: Pack, parsed: Parsed, reply: Reply) -> Reply:
    """With no rule to speak, the miss is admitted before any offers."""
    text = parsed.text
    admission = "unknown" if text.is_chinese else "not_chinese" if text.folded else "empty"
    admission = "unsure" if reply.offers else admission
    return replace(reply, text=f"{message(pack, admission)}\n{reply.text}".strip())


def order(firing: Firing) -> tuple[float, ...]:
    """Danger rules first, then the more urgent, by precedence or as they were raised."""
    rule = firing.rule
    subjects = list(firing.bindings.values())[:1] or firing.fresh
    position = min((fact.spans[0][0] for fact in subjects), default=0)
    precedence = math.inf if rule.precedence is None else rule.precedence
    leads = not firing.parts.keys().isdisjoint(LEADS)
    can_wait = bool(rule.card) or not firing.is_danger
    gravity = URGENCIES.index(rule.urgency)
    return can_wait, -gravity, precedence, not leads, position, -firing.rank[2]


def trim(chosen: list[Firing], urgency: Urgency) -> None:
    """Leave out what would delay or contradict the most urgent advice, and all but one question."""
    emergencies = {f.person for f in chosen if f.rule.urgency == "emergency" and not f.rule.card}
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


def paragraphs(pack: Pack, layout: AskLayout, limit: int) -> list[str]:
    """One paragraph for each person and item, for as long as there is room."""
    groups: dict[object, list[Firing]] = defaultdict(list)
    for firing in (chosen := layout.firings):
        subject = firing.rule.about if firing.is_danger or not firing.item else firing.item
        groups[firing.person, layout.place_of(firing), subject].append(firing)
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
            lines[whose + layout.tied(line, group)] = group
            said.update(sentences)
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
    answers = firing.rule.per_ask or not firing.parts.keys().isdisjoint(LEADS)
    return firing.rule.fallback == "general" and not firing.is_danger and not answers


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
