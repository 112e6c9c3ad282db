"""The cues that the other speaker's last utterance lends to a reply."""

from kgbot.nlu.parsed import Parsed
from kgbot.pack.model import Concept

ASKING, TELLING = "上句=提问", "上句=陈述"


def concept_prompts(concept: Concept) -> list[str]:
    if concept.role == "aspect":
        return [f"上句问={concept.act}", f"上句问={concept.name}"]
    if concept.role == "signal":
        return [f"上句说={concept.name}"] if concept.act else []
    slot = concept.value_slot or concept.slot
    return ["上句有=" + slot] if slot else []


def utterance_prompts(parsed: Parsed) -> tuple[str, ...]:
    prompts = [prompt for m in parsed.mentions for prompt in concept_prompts(m.concept)]
    asked = any(clause.is_question for clause in parsed.clauses)
    return tuple(dict.fromkeys([*prompts, ASKING if asked else TELLING]))


def question_prompts(wanted: Concept | None) -> tuple[str, ...]:
    """The same for kgbot's own open question, which asks for a value, or for yes or no."""
    if wanted is None:
        return ()
    act = "AskFor" if wanted.scales or wanted.role == "tag" else "AskForSure"
    return (f"上句问={act}", *concept_prompts(wanted), ASKING)
