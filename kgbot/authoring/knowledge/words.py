"""The words and patterns of each concept, read back from the compiled lexicon."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field

from kgbot.authoring.changes.edits import spelling_sets, spelt
from kgbot.pack.model import Pack
from kgbot.pack.patterns import is_literal


@dataclass
class Words:
    names: list[str] = field(default_factory=list)
    patterns: list[str] = field(default_factory=list)


def vocabulary(pack: Pack, concepts: Container[str]) -> dict[str, Words]:
    """Mined words are left out, since no rule hears them."""
    found: dict[str, Words] = defaultdict(Words)
    for word, (concept, _) in pack.lexicon.names.items():
        if concept in concepts:
            found[concept].names.append(word)
    sets = spelling_sets(pack.lexicon.spellings)
    for pattern in pack.lexicon.patterns:
        if pattern.target in concepts and not (pattern.blocks or pattern.mined):
            words, symbols = found[pattern.target], pattern.steps[0].symbols
            if len(pattern.steps) == 1 and all(is_literal(s) and s not in sets for s in symbols):
                words.names += sorted(symbols.difference(words.names))
            else:
                words.patterns.append(spelt(pattern, sets))
    return found
