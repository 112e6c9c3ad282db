"""What the reasoner found: impossible classes, and where it and the compiler agree or differ."""

from collections.abc import Iterable, Iterator

from rdflib import URIRef

from kgbot.authoring.checks.reasoner import Outcome
from kgbot.authoring.checks.schema import Schema
from kgbot.authoring.knowledge import rdf
from kgbot.pack.model import Pack
from kgbot.pack.problems import Problem


def names(addresses: Iterable[str]) -> set[str]:
    return {rdf.name_of(URIRef(address)) for address in addresses}


class Conclusions:
    def __init__(self, pack: Pack, schema: Schema, outcome: Outcome) -> None:
        self.concepts, self.schema, self.defined = pack.ontology.concepts, schema, schema.defined()
        self.consistent, self.empty = outcome.consistent, names(outcome.empty)
        self.classes = {
            name: self.concepts.keys() & names(wider)
            for address, wider in outcome.classes.items()
            if (name := rdf.name_of(URIRef(address))) in self.concepts
        }

    def problems(self) -> Iterator[Problem]:
        if not self.consistent:
            advice = "请检查 .ttl 文件里的个体、owl:disjointWith 和各种限制"
            yield Problem(self.schema.last, "本体自相矛盾", "inconsistent", advice)
        yield from self.contradictions()
        yield from self.differences()

    def confirmed(self) -> int:
        found = ((self.concepts[name], classes) for name, classes in self.classes.items())
        return sum(len(classes & one.kinds.difference(one.lineage)) for one, classes in found)

    def contradictions(self) -> Iterator[Problem]:
        """Only the topmost: whatever lies under an impossible class is impossible too."""
        for found in sorted(self.empty):
            name = found.removeprefix("as-stated:")
            parents = self.concepts[name].parents if name in self.concepts else ()
            if name != found and name not in self.empty:
                message = f"“{name}”的属性不符合 .ttl 文件里对这些属性的规定"
            elif name == found and self.empty.isdisjoint(parents):
                classes = f"（它属于 {'、'.join(parents)}）" if parents else ""
                message = f"按 .ttl 文件里的规定，不可能有“{name}”这一类{classes}"
            else:
                continue
            advice = "请改掉它的 is 或属性，或改掉那条规定"
            yield Problem(self.schema.place_of(name), message, "inconsistent", advice)

    def disputed(self, name: str) -> set[str]:
        """An ingredient counts in rules, but is a class only where an axiom makes it one."""
        if name not in self.classes:
            return set()
        inferred, kinds = self.classes[name], self.concepts[name].kinds
        return (inferred - kinds) | ((self.defined & kinds) - inferred)

    def differences(self) -> Iterator[Problem]:
        """Only for the topmost concept, and the narrowest class."""
        for name in self.classes:
            concept = self.concepts[name]
            own = self.disputed(name).difference(*map(self.disputed, concept.parents))
            for kind in own.difference(*(self.concepts[one].lineage[1:] for one in own)):
                if kind in concept.kinds:
                    message = f"规则按成分把“{name}”当作“{kind}”，但从 .ttl 文件推不出这一点"
                    advice = f"请核对它的成分，或补全 .ttl 文件里“{kind}”的规定"
                else:
                    message = f"按 .ttl 文件里的规定，“{name}”属于“{kind}”，但规则不会这样看它"
                    advice = "规则只认 is 和成分；请给它写上，或改掉那条规定"
                where = self.schema.place_of(name)
                yield Problem(where, message, "inference-differs", advice, "warning")
