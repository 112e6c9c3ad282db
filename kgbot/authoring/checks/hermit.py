"""Run as a program: N-Triples in, and out one line of JSON with what HermiT found.

It is a process of its own so that it runs beside the other checks, and can be stopped.
"""

import io
import json
import sys

import owlready2

MEMORY_MB = 512


def reason(triples: bytes) -> dict[str, object]:
    owlready2.reasoning.JAVA_MEMORY = MEMORY_MB
    world = owlready2.World()
    ontology = world.get_ontology("urn:kgbot")
    ontology.load(only_local=True, fileobj=io.BytesIO(triples), format="ntriples")
    try:
        owlready2.sync_reasoner_hermit(world, debug=0, ignore_unsupported_datatypes=True)
    except owlready2.OwlReadyInconsistentOntologyError:
        return {"consistent": False, "empty": [], "classes": {}}
    empty = [kind.iri for kind in world.inconsistent_classes() if kind is not owlready2.Nothing]
    possible = (kind for kind in world.classes() if kind.iri not in empty)
    classes = {kind.iri: [wider.iri for wider in kind.ancestors()] for kind in possible}
    return {"consistent": True, "empty": empty, "classes": classes}


if __name__ == "__main__":
    print(json.dumps(reason(sys.stdin.buffer.read())))
