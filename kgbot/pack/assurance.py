"""Compile what vouches for the rules: conversation tests, accepted changes and reviews."""

from kgbot.pack.draft import Draft, Placed
from kgbot.pack.entries import ConversationEntry
from kgbot.pack.fingerprints import Dependencies
from kgbot.pack.model import Assurance, Exchange, Review, Rulebook

PLACELESS = ("tables", "messages", "sources", "cues", "units", "values")


def compile_assurance(draft: Draft, rulebook: Rulebook) -> Assurance:
    conversations = draft.sections["conversations"]
    return Assurance(
        conversations={name: exchanges(draft, placed) for name, placed in conversations.items()},
        accepted=frozenset(
            (tuple(answer.turns), answer.urgency, answer.reply)
            for placed in draft.sections["accepted"].values()
            for answer in placed.entry.replies
        ),
        reviews=reviews(draft, rulebook),
        places={f"disable/{word.text}": word.where for word in draft.words["disable"]}
        | {f"{s}/{name}": p.where() for s in PLACELESS for name, p in draft.sections[s].items()},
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


def reviews(draft: Draft, rulebook: Rulebook) -> dict[str, Review]:
    """For each rule, its latest review that still stands, or else its latest."""
    signed = sorted(draft.sections["reviews"].values(), key=lambda placed: placed.entry.date)
    if not signed:
        return {}
    reviewed = rulebook.rules.keys() & {name for p in signed for name in p.entry.rules}
    dependencies = Dependencies(rulebook)
    current = {name: dependencies.fingerprint(rulebook.rules[name]) for name in reviewed}
    found: dict[str, Review] = {}
    for placed in signed:
        for name in sorted(reviewed.intersection(placed.entry.rules)):
            lapsed = placed.entry.rules[name] != current[name]
            if not lapsed or name not in found or found[name].lapsed:
                found[name] = Review(placed.entry.by, placed.entry.date.isoformat(), lapsed)
    return found
