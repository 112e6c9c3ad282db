"""All that a pack knows of one concept, found by any of its names."""

from collections.abc import Iterator

from msgspec import Struct

from kgbot.authoring.knowledge.edges import all_edges
from kgbot.authoring.knowledge.words import vocabulary
from kgbot.nlu.understanding import Reader
from kgbot.pack import graph
from kgbot.pack.folding import fold_word
from kgbot.pack.model import URGENCIES, Concept, Pack, Role, Urgency, Value, Verification
from kgbot.pack.problems import MAX_NAME, nearest

SUGGESTIONS = 5


class UnknownNameError(LookupError):
    def __init__(self, name: str, near: list[str]) -> None:
        self.near = near
        advice = f"是否想查：{'、'.join(near)}？" if near else ""
        super().__init__(f"知识包里没有“{name[:MAX_NAME]}”。{advice}")


class Statement(Struct, frozen=True):
    property: str
    value: Value
    stated_on: str  # the concept itself, or the class or ingredient that passes it on
    sources: tuple[str, ...]


class Citation(Struct, frozen=True):
    id: str
    citation: str
    status: Verification


class Neighbour(Struct, frozen=True):
    """A triple with the concept at one end."""

    head: str
    relation: str
    tail: str
    sources: tuple[str, ...]
    weight: float | None = None


class ReadingRule(Struct, frozen=True):
    id: str
    title: str
    urgency: Urgency
    place: str
    through: str  # the concept itself, or the nearest of its classes that the rule reads


class Profile(Struct, frozen=True):
    name: str
    role: Role
    place: str
    classes: list[str]  # nearest first
    members: list[str]
    units: list[str]
    words: list[str]
    patterns: list[str]
    statements: list[Statement]
    neighbours: list[Neighbour]
    sources: list[Citation]
    rules: list[ReadingRule]


def find_concept(pack: Pack, name: str) -> Concept:
    """Raises UnknownNameError, with the nearest names."""
    concepts, names = pack.ontology.concepts, pack.lexicon.names
    word = fold_word(pack.lexicon.folding, name[:MAX_NAME])
    if found := concepts.get(name.strip()) or concepts.get(names.get(word, [""])[0]):
        return found
    found_in = Reader(pack).scanner.scan(word, False).mentions
    mentions = [m for m in found_in if not m.misspelt]
    if whole := [m.concept for m in mentions if (m.start, m.end) == (0, len(word))]:
        return min(whole, key=lambda concept: concept.role == "signal")
    owners = {w: owner for w, (owner, _) in names.items() if owner} | {n: n for n in concepts}
    near = [mention.concept.name for mention in found_in if mention.misspelt]
    near += [owners[w] for w in nearest(word, owners, 20)]
    near += [mention.concept.name for mention in mentions if mention.concept.role != "signal"]
    raise UnknownNameError(name, list(dict.fromkeys(near))[:SUGGESTIONS])


def describe(pack: Pack, name: str) -> Profile:
    """Raises UnknownNameError."""
    concept, ontology = find_concept(pack, name), pack.ontology
    statements = [
        Statement(key, holder.properties[key], holder.name, holder.sources_of(key))
        for key in ontology.properties
        for holder in graph.holders(ontology, concept.name, key)
    ]
    statements.sort(key=lambda statement: kinds_of(concept).index(statement.stated_on))
    near = list(neighbours(pack, concept))
    cited = [*concept.sources, *(s for each in statements for s in each.sources)]
    cited += (source for neighbour in near for source in neighbour.sources)
    words = vocabulary(pack, [concept.name])[concept.name]
    return Profile(
        name=concept.name,
        role=concept.role,
        place=str(concept.where),
        classes=list(concept.lineage[1:]),
        members=[c.name for c in ontology.concepts.values() if concept.name in c.parents],
        units=list(dict.fromkeys(scale.unit for scale in concept.scales)),
        words=words.names,
        patterns=words.patterns,
        statements=statements,
        neighbours=near,
        sources=[
            Citation(source, ontology.sources[source].citation, ontology.sources[source].status)
            for source in dict.fromkeys(cited)
        ],
        rules=reading_rules(pack, concept),
    )


def kinds_of(concept: Concept) -> list[str]:
    return [*concept.lineage, *sorted(concept.kinds.difference(concept.lineage))]


def neighbours(pack: Pack, concept: Concept) -> Iterator[Neighbour]:
    name = concept.name
    for other in pack.ontology.concepts.values():
        links = [(graph.IS_A, other.parents), *other.properties.items()]
        for relation, targets in links:
            for target in targets if isinstance(targets, tuple) else ():
                if name in (other.name, target) and target in pack.ontology.concepts:
                    sources = () if relation == graph.IS_A else other.sources_of(relation)
                    yield Neighbour(other.name, relation, target, sources)
    for edge in all_edges(pack):
        if name in (edge.head, edge.tail):
            yield Neighbour(edge.head, edge.relation, edge.tail, edge.sources, edge.weight)


def reading_rules(pack: Pack, concept: Concept) -> list[ReadingRule]:
    """Those that read the nearest class come first, and among them the most urgent."""
    kinds = kinds_of(concept)
    found = [
        ReadingRule(rule.id, rule.title, rule.urgency, str(rule.where), through)
        for rule in pack.rulebook.rules.values()
        for read in [rule.card.concepts if rule.card else rule.reads]
        if (through := next((kind for kind in kinds if kind in read), None))
    ]
    return sorted(found, key=lambda r: (kinds.index(r.through), -URGENCIES.index(r.urgency)))
