"""A reading as a spaCy Doc, for displaCy, Matcher and other tools of that ecosystem."""

from itertools import pairwise

from spacy.tokens import Doc
from spacy.vocab import Vocab

from kgbot.nlu.parsed import Parsed


def to_doc(parsed: Parsed) -> Doc:
    """Tokens slice the original text; `doc.spans["mentions"]` is labelled with concepts."""
    text = parsed.text
    spans = [(text.span(m.start, m.end), m.concept.name) for m in parsed.mentions]
    edges = {0, len(text.original), *(edge for span, _ in spans for edge in span)}
    edges.update(edge for word in pairwise(parsed.edges) for edge in text.span(*word))
    words = [text.original[start:end] for start, end in pairwise(sorted(edges))]
    doc = Doc(Vocab(), words=words, spaces=[False] * len(words))
    mentions = (doc.char_span(*span, label=name) for span, name in spans)
    doc.spans["mentions"] = [mention for mention in mentions if mention is not None]
    return doc
