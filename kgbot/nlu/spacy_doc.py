"""A reading as annotations on a spaCy Doc. A turn never imports this."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from kgbot.nlu.parsed import ASKABLE, OVER_HOURS, UNSTATED_HOURS, Mention, Parsed
from kgbot.nlu.text import Span as Stretch
from kgbot.nlu.text import Text, contains, places
from kgbot.pack.model import Concept

MENTIONS = "mentions"
# Each holds plain data, so that a Doc can be serialised. The first four are named as in medspaCy.
EXTENSIONS: dict[str, object] = {
    "is_negated": False,
    "is_uncertain": False,
    "is_hypothetical": False,
    "is_historical": False,
    "person": None,
    "time": None,
    "hours_ago": None,
    "value": None,
    "unit": None,
    "dose": None,
    "tags": (),
}

for extension, default in EXTENSIONS.items():
    if not Span.has_extension(extension):
        Span.set_extension(extension, default=default)
if not Doc.has_extension("written_at"):
    Doc.set_extension("written_at", default=None)


class Found(NamedTuple):
    stretch: Stretch  # in the original text
    mention: Mention
    text: Text


def passages(text: str, longest: int) -> list[Stretch]:
    """Each ends with a sentence, if one ends within it."""
    passage = rf"(?s).{{1,{longest}}}\Z|.{{0,{longest - 1}}}[。！？!?\n]|.{{{longest}}}"
    return [match.span() for match in re.finditer(passage, text)]


def to_doc(text: str, readings: Sequence[Parsed]) -> Doc:
    """With kgbot's own words as its tokens."""
    edges = {0, len(text)}
    for parsed in readings:
        for stretch in (*pairwise(parsed.edges), *((m.start, m.end) for m in parsed.mentions)):
            edges.update(parsed.text.span(*stretch))
    words = [text[start:end] for start, end in pairwise(sorted(edges))]
    return annotate(Doc(Vocab(), words=words, spaces=[False] * len(words)), readings)


def annotate(doc: Doc, readings: Sequence[Parsed]) -> Doc:
    """Add the entities for which the Doc's own leave room, and a group of all mentions."""
    taken = set(places((ent.start_char, ent.end_char) for ent in doc.ents))
    entities = [found for parsed in readings for found in choose_entities(parsed, taken)]
    split_tokens(doc, {edge for found in entities for edge in found.stretch})
    mentions = (Found(p.text.span(m.start, m.end), m, p.text) for p in readings for m in p.mentions)
    doc.spans[MENTIONS] = list(spans_of(doc, mentions, attrgetter("name")))
    # Spans of one extent share their extensions, so the entities' are set last.
    doc.set_ents([*doc.ents, *spans_of(doc, entities, attrgetter("family"))])
    return doc


def is_entity(mention: Mention) -> bool:
    return mention.concept.role in ASKABLE or bool(mention.allergen)


def choose_entities(parsed: Parsed, taken: set[int]) -> Iterator[Found]:
    """The fullest of those that overlap. One with another in its gap keeps only its last piece."""
    candidates = []
    for clause in parsed.clauses:
        found = list(filter(is_entity, clause.mentions))
        for mention in found:
            gaps = [(before[1], after[0]) for before, after in pairwise(mention.pieces)]
            encloses = any(contains(gap, (m.start, m.end)) for gap in gaps for m in found)
            stretch = mention.pieces[-1] if encloses else (mention.start, mention.end)
            candidates.append(Found(parsed.text.span(*stretch), mention, parsed.text))
    for candidate in sorted(candidates, key=lambda each: fullness(each.mention), reverse=True):
        if taken.isdisjoint(range(*candidate.stretch)):
            taken.update(range(*candidate.stretch))
            yield candidate


def fullness(mention: Mention) -> tuple[bool, int]:
    return mention.amount is not None, len(places(mention.pieces))


def split_tokens(doc: Doc, edges: Iterable[int]) -> None:
    """Cut each token that has one of these edges inside it. Its first piece heads the others."""
    owners = {place: t for t in doc for place in range(t.idx + 1, t.idx + len(t))}
    cuts = defaultdict(list)
    for edge in sorted(owners.keys() & edges):
        cuts[owners[edge]].append(edge - owners[edge].idx)
    if not cuts:
        return
    groups = {
        key: [(s.start_char, s.end_char, s.label, s.kb_id, s.id) for s in group]
        for key, group in doc.spans.items()
    }
    with doc.retokenize() as retokenizer:
        for token, inside in cuts.items():
            pieces = [token.text[a:b] for a, b in pairwise([0, *inside, len(token)])]
            head = (token, 0) if token.head == token else token.head
            retokenizer.split(token, pieces, heads=[head, *[(token, 0)] * len(inside)])
    for key, spans in groups.items():  # spaCy leaves them at the old tokens' numbers
        for index, (start, end, label, kb_id, span_id) in enumerate(spans):
            if span := doc.char_span(start, end, label, kb_id, span_id=span_id):
                doc.spans[key][index] = span


def spans_of(doc: Doc, found: Iterable[Found], label: Callable[[Concept], str]) -> Iterator[Span]:
    for stretch, mention, text in found:
        concept = mention.concept
        if span := doc.char_span(*stretch, label(concept), concept.name, alignment_mode="expand"):
            for name, value in context_of(text, mention).items():
                span._.set(name, value)
            yield span


def context_of(text: Text, mention: Mention) -> dict[str, object]:
    amount, hours = mention.amount, mention.hours_ago
    times = [text.quote(c.start, c.end) for c in mention.cues if c.cue.effect == "time"]
    value = amount and (amount.low if amount.low == amount.high else (amount.low, amount.high))
    return {
        "is_negated": mention.status == "absent",
        "is_uncertain": mention.status == "unsure",
        "is_hypothetical": mention.mode != "real",
        "is_historical": mention.ended or hours > mention.concept.lasts or hours >= OVER_HOURS,
        "person": mention.person,
        "time": times[-1] if times else None,
        "hours_ago": None if hours == UNSTATED_HOURS or hours >= OVER_HOURS else round(hours, 1),
        "value": mention.allergen or value,
        "unit": amount and amount.unit,
        "dose": mention.dose and mention.dose.words,
        "tags": tuple(tag.name for tag in mention.tags),
    }
