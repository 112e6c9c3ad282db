"""Read each Diachat utterance as kgbot would, and place its labels in that reading."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from kgbot.dialogue.remember.tracking import expectation_after
from kgbot.nlu.acts import Speaker
from kgbot.nlu.acts.model import ASKED
from kgbot.nlu.labelling.lattice import Lattice
from kgbot.nlu.text import Span, Text
from kgbot.nlu.understanding import Reader
from kgbot.pack.compiling.tallies import valid_labels
from kgbot.pack.folding import fold_word
from kgbot.pack.model import FILLED
from kgbot.research.learning.corpus import DiachatDialogue, SlotValue, Utterance

ROLES: dict[str, Speaker] = {"User": "patient", "Doctor": "doctor"}


@dataclass(eq=False)
class Example:
    dialogue: int
    lattice: Lattice
    slots: dict[Span, str] = field(default_factory=dict)
    acts: dict[Span, str] = field(default_factory=dict)
    turn: set[str] = field(default_factory=set)  # as Chitchat, AskFor:治疗.药品 or Inform:有值


def with_history(dialogue: DiachatDialogue) -> Iterator[tuple[Utterance, Speaker, list[str]]]:
    """The labelled utterances. The others are only their history."""
    texts = [utterance.text for utterance in dialogue.utterances]
    for n, utterance in enumerate(dialogue.utterances):
        if utterance.is_labelled:
            yield utterance, ROLES[utterance.role], texts[:n]


def read_examples(reader: Reader, dialogues: Iterable[DiachatDialogue]) -> Iterator[Example]:
    """Labels that the schema lacks, and values that the text lacks, are passed over."""
    valid, folding = valid_labels(reader.pack.ontology), reader.pack.lexicon.folding
    for n, dialogue in enumerate(dialogues):
        for utterance, speaker, history in with_history(dialogue):
            parsed = reader.read(utterance.text, expectation_after(reader, history))
            example = Example(n, Lattice(parsed, speaker))
            for act in utterance.acts:
                for slot in act.slot_values or [SlotValue()]:
                    name = ".".join(filter(None, (slot.domain, slot.slot)))
                    value = fold_word(folding, slot.value or "")
                    label = f"{act.act_label}:{name}" if name else act.act_label
                    if label not in valid:
                        continue
                    if value in ("", ASKED):
                        example.turn.add(label)
                    elif slot.slot and (span := locate(value, slot.pos or "", parsed.text)):
                        example.slots[span], example.acts[span] = name, act.act_label
                        example.turn.add(f"{act.act_label}:{FILLED}")
            yield example


def locate(value: str, position: str, text: Text) -> Span | None:
    """The occurrence nearest to the stated position, which is often a little off."""
    stated = re.match(r"\d{1,6}", position)
    start = int(stated[0]) if stated else 0
    spans = (match.span() for match in re.finditer(re.escape(value), text.folded))
    return min(spans, key=lambda span: abs(text.offsets[span[0]] - start), default=None)
