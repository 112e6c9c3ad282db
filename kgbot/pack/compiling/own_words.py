"""Which words a clinic has given to concepts, so that they never cost a message its danger."""

from collections.abc import Collection

from kgbot.pack.folding import fold_word
from kgbot.pack.model import DANGERS, OwnWords, Pack, Role


def danger_signs(
    pack: Pack, roles: Collection[Role] = ("finding", "signal", "measure")
) -> set[str]:
    """What danger rules read, short of whole families and lasting illnesses."""
    rules = (r for r in pack.rulebook.rules.values() if r.urgency in DANGERS)
    read = (pack.ontology.concepts[name] for rule in rules for name in rule.reads)
    signs = (c for c in read if c.role in roles and not c.lifelong)
    families = {c.family for c in pack.ontology.concepts.values() if c.family != c.name}
    return {concept.name for concept in signs} - families


def own_words(pack: Pack, builtin: Pack) -> OwnWords | None:
    """A name that the pack waives is meant to cover what it holds."""
    own, beneath, concepts = pack.lexicon, builtin.lexicon, pack.ontology.concepts
    names = {w for w, named in own.names.items() if named[0] and named != beneath.names.get(w)}
    names -= {fold_word(own.folding, word) for word in pack.waived}
    patterns = {p.where for p in own.patterns if p.target in concepts and not (p.blocks or p.mined)}
    patterns -= {pattern.where for pattern in beneath.patterns}
    respells = own.respellings != beneath.respellings
    if not (names or patterns or respells):
        return None
    return OwnWords(
        names=frozenset(names),
        patterns=frozenset(patterns),
        respells=respells,
        signs=frozenset(danger_signs(builtin, ("finding", "treatment"))),
        builtin_lexicon=beneath,
    )
