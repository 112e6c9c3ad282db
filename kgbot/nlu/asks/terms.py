"""The terms by which an ask is compared with a card: characters, pairs of them, and concepts."""

from collections.abc import Iterator
from operator import add

from msgspec.structs import replace

from kgbot.nlu.asks.pieces import SHORTEST_QUESTION, Piece, is_entity, tokens
from kgbot.nlu.parsed import Parsed
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Concept, Pack

CONCEPT, CLASS, MEANING, ASPECT = "＝", "＜", "≈", "？"  # such terms begin so
SYNONYMS = f"<{MEANING}"  # so begins a list of words that mean the same
NEAREST_CLASSES = 3
STANDING = 24 * 30  # hours


def terms_of(pack: Pack, parsed: Parsed, piece: Piece) -> set[str]:
    """A name counts as its concept, however it is spelt; a described symptom keeps its words."""
    background = pack.settings.background
    names = [
        (m, "" if background in m.concept.kinds else f"[{m.concept.family}]")
        for m in piece.entities
        if m.concept.whole and m.entry and not (m.number and m.number[0] == m.start)
    ]
    cells = tokens(parsed, piece, names)
    terms = {*(cell for cell in cells if len(cell) == 1), *map(add, cells, cells[1:])}
    for mention in piece.mentions:
        terms.update(concept_terms(mention.concept))
        if background in mention.concept.kinds:
            terms.add(CONCEPT + background)
    meant = parsed.hits.keys() & synonym_lists(pack)
    terms.update(name[1:-1] for name in meant if piece.holding(parsed.hits[name]))
    return terms


@per_pack
def synonym_lists(pack: Pack) -> set[str]:
    return {
        name for held in pack.lexicon.lists.values() for name in held if name.startswith(SYNONYMS)
    }


def without_figures(piece: Piece) -> Piece:
    """What follows its last figure, if the question does: 空腹5.6餐后8.2可以减药吗."""
    ends = [m.number[1] for m in piece.mentions if m.number and piece.start < m.number[1]]
    if not ends or piece.stop - max(ends) < SHORTEST_QUESTION:
        return piece
    start = max(ends)
    return replace(piece, start=start, mentions=[m for m in piece.mentions if m.start >= start])


def concept_terms(concept: Concept) -> Iterator[str]:
    if is_entity(concept) or concept.role == "tag" or is_standing(concept):
        yield CONCEPT + concept.name
        yield from (CLASS + kind for kind in concept.lineage[:NEAREST_CLASSES])


def is_standing(concept: Concept) -> bool:
    """Who the patient is: a child, or pregnant."""
    return concept.role == "signal" and concept.lasts >= STANDING
