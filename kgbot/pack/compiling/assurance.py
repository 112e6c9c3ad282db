"""Compile what vouches for the rules: conversation tests, accepted changes and reviews."""

import re

from pydantic import BaseModel

from kgbot.pack.compiling.fingerprints import Dependencies
from kgbot.pack.compiling.inquiry_sheets import inquiry_sheets
from kgbot.pack.files.draft import Draft, Placed
from kgbot.pack.files.entries import ConversationEntry
from kgbot.pack.inquiry_model import InquiryGraph
from kgbot.pack.model import (
    Assurance,
    Concept,
    Exchange,
    Ontology,
    Review,
    Rule,
    Rulebook,
    Written,
    signable,
)
from kgbot.pack.record_model import RecordPlan

USAGE_LINE = re.compile(r"(\d{1,9}) × (.+)")
# Their compiled entries keep both place and text, or no reply depends on them.
UNCOPIED = (
    "concepts",
    "thresholds",
    "facts",
    "vetoes",
    "rules",
    "conversations",
    "accepted",
    "reviews",
)


def compile_assurance(
    draft: Draft, ontology: Ontology, rulebook: Rulebook, inquiry: InquiryGraph, record: RecordPlan
) -> Assurance:
    inquiries = inquiry_sheets(inquiry)
    entries = signable(rulebook.rules | inquiries, ontology)
    conversations, is_signed = draft.sections["conversations"], bool(draft.sections["reviews"])
    return Assurance(
        conversations={name: exchanges(draft, placed) for name, placed in conversations.items()},
        accepted=frozenset(
            (tuple(answer.turns), answer.urgency, answer.reply)
            for placed in draft.sections["accepted"].values()
            for answer in placed.entry.replies
        ),
        reviews=reviews(draft, entries, Dependencies(rulebook, record)) if is_signed else {},
        subjects={word.text: word.owner for word in draft.words["subjects"]},
        usage=usage(draft),
        inquiries=inquiries,
        written=written(draft),
    )


def exchanges(draft: Draft, placed: Placed[ConversationEntry]) -> tuple[Exchange, ...]:
    compiled, rule_ids = [], draft.ids("rules")
    for n, turn in enumerate(placed.entry.turns):
        for key in ("fires", "silent"):
            for rule_id in getattr(turn, key):
                draft.problems.require(placed.where("turns", n, key), "规则", rule_id, rule_ids)
        fields = {key: tuple(v) if isinstance(v, list) else v for key, v in turn}
        compiled.append(Exchange(**fields, where=placed.where("turns", n)))  # type: ignore[arg-type]
    return tuple(compiled)


def reviews(
    draft: Draft, entries: dict[str, Rule | Concept], dependencies: Dependencies
) -> dict[str, Review]:
    """For each rule or row, its latest review that still stands, or else its latest."""
    signed = sorted((p.entry for p in draft.sections["reviews"].values()), key=lambda e: e.date)
    reviewed = entries.keys() & {name for review in signed for name in review.rules}
    current = {name: dependencies.signed_as(entries[name]) for name in reviewed}
    found: dict[str, Review] = {}
    for review in signed:
        for name in sorted(reviewed.intersection(review.rules)):
            seen, earlier, entry = review.rules[name], found.get(name), entries[name]
            if seen != current[name] and isinstance(entry, Rule):
                in_format_1 = dependencies.fingerprint(entry, review.cited.get(name, entry.sources))
                seen = current[name] if seen == in_format_1 else seen
            lapsed = seen != current[name]
            if not (lapsed and earlier and not earlier.lapsed):
                others = earlier.signers if earlier and earlier.fingerprint == seen else ()
                signers = tuple(dict.fromkeys([*others, review.by]))
                found[name] = Review(review.by, review.date.isoformat(), lapsed, seen, signers)
    return found


def usage(draft: Draft) -> dict[str, int]:
    """The last file to hold counts gives them all. Their ids are not checked: rules come and go."""
    lines, counts = draft.words["usage"], {}
    for word in (word for word in lines if word.where.file == lines[-1].where.file):
        if line := USAGE_LINE.fullmatch(word.text):
            counts[line[2]] = int(line[1])
        else:
            advice = "应该写成“12 × 规则的 id + 另一个 id”的样子"
            draft.problems.add(word.where, "这一行读不懂", "syntax", advice)
    return counts


def written(draft: Draft) -> dict[str, dict[str, Written]]:
    return {
        section: {name: Written(p.where(), fields_of(p.entry)) for name, p in members.items()}
        for section, members in draft.sections.items()
        if section not in UNCOPIED
    } | {"disable": {word.text: Written(word.where, {}) for word in draft.words["disable"]}}


def fields_of(entry: BaseModel) -> dict[str, str]:
    """Each row of a table is a field of its own."""
    fields = entry.model_dump(by_alias=True, exclude_unset=True, exclude={"override", "based_on"})
    rows = {f"第 {n} 行": row for n, row in enumerate(fields.pop("rows", ()), start=1)}
    return {key: as_text(value) for key, value in (fields | rows).items()}


def as_text(value: object) -> str:
    if isinstance(value, dict):
        return "；".join(f"{key}: {as_text(inner)}" for key, inner in value.items())
    if isinstance(value, tuple | list):
        return "、".join(map(as_text, value))
    if isinstance(value, float):
        return f"{value:.10g}"
    return "" if value is None or value is False else str(value)
