"""Whether a person has a concept: by what was said, by a derived fact, or by assumption."""

from collections.abc import Callable

from kgbot.dialogue.decide.evidence import Assumed, Evidence, Membership
from kgbot.dialogue.decide.lookup import Bindings, Lookups
from kgbot.dialogue.decide.person import MESSAGE_RELATIONS
from kgbot.dialogue.decide.values import Truth
from kgbot.dialogue.state import Fact
from kgbot.pack.logic import Relation
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Derived, Pack

# A test that is ready to run on one person. It adds what it reads to the evidence.
Trial = Callable[[Lookups, Bindings, Evidence], Truth]

MAX_WITNESSES = 3  # facts kept as evidence for one test


@per_pack
def has_kind(
    pack: Pack, relation: Relation, kind: str, tags: tuple[str, ...], exact: bool
) -> Trial:
    if relation == "relative_had":
        return relative_had(kind)
    concept, derived = pack.ontology.concepts.get(kind), pack.rulebook.derived.get(kind)
    derive = derivation(derived, exact) if derived and not tags else None
    of_message = relation in MESSAGE_RELATIONS
    if derive and not concept and not of_message:
        return derive

    def trial(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
        person = view.person
        if kind in person.kinds:
            facts = person.related(relation, kind, tags)
            if relation == "asks" and bindings:
                facts = asked_of(bindings, facts)
            if facts:
                for fact in facts[-MAX_WITNESSES:]:
                    evidence += (fact, Membership(fact.concept, kind))
                return True
        if derive and derive(view, bindings, evidence):
            return True
        if of_message:
            return False
        if concept and person.denials and (denial := person.denial(kind)):
            evidence.append(denial)
            return False
        if concept and concept.assumed_absent:
            evidence.append(Assumed(kind))
            return False
        return None

    return trial


def asked_of(bindings: Bindings, aspects: list[Fact]) -> list[Fact]:
    """Those aspects that are asked of a bound fact, if any fact is bound."""
    bound = [value.aspects for value in bindings.values() if isinstance(value, Fact)]
    asked = set().union(*bound)
    return [fact for fact in aspects if fact.concept in asked] if bound else aspects


def relative_had(kind: str) -> Trial:
    def trial(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
        evidence += (theirs := view.person.of_relatives(kind)[-1:])
        return True if theirs else None

    return trial


def derivation(derived: Derived, exact: bool) -> Trial:
    key = (derived.name, exact)
    if derived.guard.each:
        return lambda view, _, evidence: bool(view.from_list(derived, None, evidence)) or None

    def trial(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
        if (outcome := view.derivations.get(key)) is None:
            found: Evidence = [derived]
            possible = exact or view.person.meets(derived.needs)
            holds = view.holds(derived.guard, {}, found, exact) if possible else None
            outcome = view.derivations[key] = (holds, found)
        holds, found = outcome
        if holds:
            evidence += found
        return holds

    return trial
