"""A card as its form shows it."""

from dataclasses import dataclass

from kgbot.authoring.editing.card_form import card_of
from kgbot.pack.files.amending import LOCAL_SOURCE
from kgbot.pack.loader import builtin_pack
from kgbot.pack.model import Pack, Urgency


@dataclass(frozen=True)
class CardFields:
    question: str
    answer: str
    source: str
    urgency: Urgency
    about: list[str]
    attach_to: list[str]
    wordings: list[str]  # the clinic's own, which it can take away again
    near_misses: list[str]
    builtin_wordings: list[str]
    builtin_near_misses: list[str]
    cases: int  # other answers, which the form leaves as they are


def fields_of(pack: Pack, name: str) -> CardFields:
    rule, card = card_of(pack, name)
    original = builtin_pack().rulebook.rules.get(name)
    theirs = original.card if original else None
    wordings, near_misses = (theirs.wordings, theirs.near_misses) if theirs else ((), ())
    sources = (pack.ontology.sources[key] for key in rule.sources if key != LOCAL_SOURCE)
    return CardFields(
        question=rule.title,
        answer=rule.written["verdict"].strip(),
        source="；".join(source.citation for source in sources),
        urgency=rule.urgency,
        about=["、".join(names) for names in card.about],
        attach_to=list(card.attach_to),
        wordings=[text for text in card.wordings[1:] if text not in wordings],
        near_misses=[text for text in card.near_misses if text not in near_misses],
        builtin_wordings=[text for text in card.wordings[1:] if text in wordings],
        builtin_near_misses=[text for text in card.near_misses if text in near_misses],
        cases=len(card.cases),
    )
