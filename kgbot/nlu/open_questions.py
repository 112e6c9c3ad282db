"""A question with no subject of its own is about the person: 往后咋整, 有啥要留心的."""

from collections.abc import Iterator

from kgbot.nlu.parsed import ASKABLE, Clause, Mention, Parsed
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Concept, Pack

REQUESTS = "<讨主意>"
PARTICULARS = "<另有所问>"
GENERALITIES = "<泛指的词>"


def open_questions(pack: Pack, parsed: Parsed) -> list[tuple[Mention, int]]:
    """The kinds that each clause asks for. There are none beside a particular question."""
    asking = [
        (clause, n)
        for n, clause in enumerate(parsed.clauses)
        if clause.is_question or parsed.says(REQUESTS, clause.start, clause.stop)
    ]
    if any(has_subject(pack, parsed, clause) for clause, _ in asking):
        return []
    return [(mention, n) for clause, n in asking for mention in kinds_in(pack, parsed, clause)]


def kinds_in(pack: Pack, parsed: Parsed, clause: Clause) -> Iterator[Mention]:
    """Each kind is known by the words in the list of its name."""
    for kind in kinds_of_question(pack):
        if parsed.says(f"<{kind.name}>", clause.start, clause.stop):
            yield Mention(((clause.start, clause.stop),), kind.where, kind, person=parsed.person)


def has_subject(pack: Pack, parsed: Parsed, clause: Clause) -> bool:
    general = parsed.places_of(GENERALITIES, REQUESTS)
    general |= parsed.places_of(*(f"<{kind.name}>" for kind in kinds_of_question(pack)))
    named = [
        (mention.start, mention.end)
        for mention in clause.with_role(*ASKABLE)
        if pack.settings.background not in mention.concept.kinds
        if mention.concept.name != pack.settings.default_measure
    ]
    particular = (s for s in parsed.hits.get(PARTICULARS, ()) if clause.start <= s[0] < clause.stop)
    return any(mention.amount for mention in clause.mentions) or any(
        not general.issuperset(range(*span)) for span in (*named, *clause.unknown, *particular)
    )


@per_pack
def kinds_of_question(pack: Pack) -> list[Concept]:
    concepts = pack.ontology.concepts.values()
    return [concept for concept in concepts if pack.settings.open_question in concept.parents]
