"""Look up inherited properties and class membership, with the triples that justify them."""

from collections.abc import Sequence

from kgbot.pack.model import Concept, Ontology, Value

Triple = tuple[str, str, str]
IS_A = "属于"


def path_to(ontology: Ontology, name: str, kind: str) -> list[Triple]:
    """The edges from a concept up to a kind that it counts as."""
    path = []
    while name != kind:
        concept = ontology.concepts[name]
        edges = [(IS_A, parent) for parent in concept.parents] + [
            (key, target)
            for key, value in concept.properties.items()
            if ontology.properties[key].counts_as and isinstance(value, tuple)
            for target in value
        ]
        onward = [(k, c) for k, t in edges if (c := ontology.concepts.get(t)) and kind in c.kinds]
        key, nearer = min(onward, key=lambda edge: len(edge[1].kinds))
        path.append((name, key, nearer.name))
        if len(path) > len(ontology.concepts):  # ingredients that contain each other
            break
        name = nearer.name
    return path


def rows_behind(ontology: Ontology, paths: Sequence[Triple]) -> list[str]:
    """The concepts whose values these edges give, and those through which they were inherited."""
    rows = {head for head, key, _ in paths if key in ontology.properties}
    while below := {head for head, key, tail in paths if key == IS_A and tail in rows} - rows:
        rows |= below
    return list(dict.fromkeys(head for head, _, _ in paths if head in rows))


def holders(ontology: Ontology, name: str, key: str) -> list[Concept]:
    """The concepts from which this one has the property: all, or the nearest."""
    concept = ontology.concepts[name]
    if ontology.properties[key].adds_up:
        kinds = (*concept.lineage, *sorted(concept.kinds.difference(concept.lineage)))
        return [c for kind in kinds if key in (c := ontology.concepts[kind]).properties]
    return [c for kind in concept.lineage if key in (c := ontology.concepts[kind]).properties][:1]


def combined(values: list[Value]) -> Value:
    if len(values) == 1:
        return values[0]
    if isinstance(values[0], tuple):
        return tuple(dict.fromkeys(n for v in values if isinstance(v, tuple) for n in v))
    return "".join(dict.fromkeys(map(str, values)))
