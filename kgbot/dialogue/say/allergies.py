"""Whatever rule names a food or drug, say so if this person is allergic to it."""

from collections.abc import Iterator

from kgbot.dialogue.decide.decision import Firing
from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.decide.lookup import name_of
from kgbot.dialogue.decide.values import members
from kgbot.dialogue.say.wording import message
from kgbot.dialogue.state import Fact
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Pack

ALLERGEN, CROSS_REACTING = "过敏原", "交叉过敏"


def allergy_warnings(pack: Pack, text: str, spoke: list[Firing]) -> list[str]:
    """A rule that has read the allergy has dealt with it."""
    warnings = []
    read = {e.name for firing in spoke for e in firing.evidence if isinstance(e, Fact)}
    for evaluator in dict.fromkeys(firing.evaluator for firing in spoke):
        for allergy in evaluator.person.related("has", pack.settings.allergy):
            named = [word for word in words_for(pack, evaluator, allergy) if word in text]
            named = [word for word in named if not any(word in o for o in named if o != word)]
            if named and allergy.name not in read:
                warnings.append(
                    message(pack, "allergy_named", 名称=allergy.name, 原话=tuple(named))
                )
    return list(dict.fromkeys(warnings))


def words_for(pack: Pack, evaluator: Evaluator, allergy: Fact) -> Iterator[str]:
    allergens = evaluator.property(allergy, ALLERGEN, [])
    related = evaluator.property(allergens, CROSS_REACTING, [])
    yield from filter(None, [allergy.allergen])
    for kind in (*members(allergens), *members(related)):
        yield from names_under(pack, name_of(kind))


@per_pack
def names_under(pack: Pack, kind: str) -> list[str]:
    concepts = pack.ontology.concepts
    names = pack.lexicon.names.items()
    return sorted(word for word, (name, _) in names if name and kind in concepts[name].kinds)
