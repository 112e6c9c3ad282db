"""Labelled dialogues as a spaCy DocBin, for `spacy train`."""

from collections.abc import Iterator

import spacy
from spacy.tokens import Doc, DocBin, Span
from spacy.util import filter_spans

from kgbot.records.review.labels import Utterance

SPANS = "sc"  # where spaCy's span categorizer looks


def write_docbin(dialogues: list[list[Utterance]]) -> bytes:
    """A Doc for each utterance that a clinician vouches for: slots are spans, acts categories."""
    nlp, docs = spacy.blank("zh"), DocBin(store_user_data=True)
    acts = sorted({act.act for dialogue in dialogues for one in dialogue for act in one.acts})
    for number, dialogue in enumerate(dialogues, start=1):
        for place, utterance in enumerate(dialogue, start=1):
            if utterance.status != "untouched":
                doc = nlp.make_doc(utterance.text)
                doc.spans[SPANS] = spans = list(dict.fromkeys(slot_spans(doc, utterance)))
                doc.set_ents(filter_spans(spans))
                doc.cats = dict.fromkeys(acts, 0.0) | {act.act: 1.0 for act in utterance.acts}
                doc.user_data = {"conversation": number, "place": place, "role": utterance.speaker}
                docs.add(doc)
    return docs.to_bytes()


def slot_spans(doc: Doc, utterance: Utterance) -> Iterator[Span]:
    """Without spaces at their edges, which spaCy cannot learn from."""
    for slot in (slot for act in utterance.acts for slot in act.slots):
        if slot.start is not None and (words := slot.value.strip()):
            start = slot.start + slot.value.index(words)
            label = f"{slot.domain}.{slot.slot}".rstrip(".")
            if span := doc.char_span(start, start + len(words), label, alignment_mode="expand"):
                yield span
