"""Turn a test into a function, in Kleene's three-valued logic, once for each pack.

False and unknown differ only under 并非, 可能 and 已知. There a trial is `exact`; elsewhere it
may stop as soon as it cannot be true.
"""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from kgbot.dialogue.decide.concept_tests import Trial, has_kind
from kgbot.dialogue.decide.evidence import Assumed, Evidence, Membership, leading_to
from kgbot.dialogue.decide.lookup import Bindings, Lookups, name_of
from kgbot.dialogue.decide.person import MESSAGE_RELATIONS
from kgbot.dialogue.decide.values import Truth, Value, compare, members
from kgbot.dialogue.state import Fact
from kgbot.pack.logic import (
    TURN_NAMES,
    AllOf,
    AnyOf,
    Compare,
    Has,
    Is,
    Known,
    Name,
    Not,
    Possibly,
    Relation,
    Test,
    Wanted,
)
from kgbot.pack.model import Pack

FEW_ALTERNATIVES = 3  # quicker to try than to choose among


class Preparer(Struct):
    pack: Pack
    variables: Collection[str]
    exact: bool

    def trial(self, test: Test) -> Trial:
        match test:
            case Has():
                return self.has(test)
            case AllOf():
                parts = list(map(self.trial, test.operands))
                return at_least(len(parts), parts, exact=True) if self.exact else all_of(parts)
            case AnyOf():
                return self.any_of(test)
            case Compare():
                return comparison(test)
            case Is(subject, (option,)) if self.is_list(option):
                return among(subject, option)
            case Is():
                return self.is_a(test)
            case Known():
                return self.known(test.subject)
            case Not():
                return negated(replace(self, exact=True).trial(test.operand))
            case Possibly():
                return possibly(replace(self, exact=True).trial(test.operand))

    def is_plain(self, name: Name) -> bool:
        return not name.properties and name.head not in self.variables

    def is_list(self, name: Name) -> bool:
        """Whether it names things that were gathered, and not a class."""
        last = (name.head, *name.properties)[-1]
        if last in self.variables or last in self.pack.ontology.concepts:
            return False
        derived = self.pack.rulebook.derived.get(last)
        return last in TURN_NAMES or bool(
            derived and (derived.guard.variables or derived.guard.each)
        )

    def is_only_stated(self, name: Name) -> bool:
        """Whether it can neither hold nor fail without being said."""
        concept = self.pack.ontology.concepts.get(name.head)
        if not concept or concept.assumed_absent or name.head in self.pack.rulebook.derived:
            return False
        return self.is_plain(name)

    def must_be_said(self, test: Test) -> frozenset[str]:
        """Concepts of which the test cannot hold without one; empty if there are none such."""
        if isinstance(test, AllOf):
            return next(filter(None, map(self.must_be_said, test.operands)), frozenset())
        if isinstance(test, Has) and test.relation != "relative_had":
            names = [wanted.name for wanted in test.options]
            if all(map(self.is_only_stated, names)):
                return frozenset(name.head for name in names)
        return frozenset()

    def any_of(self, test: AnyOf) -> Trial:
        parts = list(map(self.trial, test.operands))
        if self.exact or len(parts) <= FEW_ALTERNATIVES:
            return at_least(1, parts, self.exact)
        return among_those_said(1, parts, list(map(self.must_be_said, test.operands)), None)

    def has(self, test: Has) -> Trial:
        parts = [self.has_option(test.relation, wanted) for wanted in test.options]
        if self.exact or len(parts) == test.at_least == 1 or not self.must_be_said(test):
            return at_least(test.at_least, parts, self.exact)
        kinds = [frozenset([wanted.name.head]) for wanted in test.options]
        unsaid = False if test.relation in MESSAGE_RELATIONS else None
        return among_those_said(test.at_least, parts, kinds, unsaid)

    def has_option(self, relation: Relation, wanted: Wanted) -> Trial:
        name, tags, exact = wanted.name, wanted.tags, self.exact
        if self.is_plain(name):
            return has_kind(self.pack, relation, name.head, tags, exact)

        def has_value(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
            path: Evidence = []
            for kind in map(name_of, members(view.value(name, bindings, path))):
                if kind not in view.concepts and kind not in view.rulebook.derived:
                    continue  # a property may be any text, even the patient's words
                if has_kind(view.pack, relation, kind, tags, exact)(view, bindings, evidence):
                    evidence += leading_to(kind, path)
                    return True
            return None

        return has_value

    def known(self, name: Name) -> Trial:
        def has_value(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
            return view.value(name, bindings, evidence) is not None

        concept = self.pack.ontology.concepts.get(name.head)
        if not self.is_plain(name) or not concept or concept.scales:
            return has_value
        has = has_kind(self.pack, "has", name.head, (), True)

        def is_settled(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
            found: Evidence = []
            return has(view, bindings, found) is not None and Assumed not in map(type, found)

        return is_settled

    def is_a(self, test: Is) -> Trial:
        subject, concepts = test.subject, self.pack.ontology.concepts
        options = [(option, self.is_plain(option)) for option in test.options]

        def trial(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
            own: Evidence = []
            names = names_and_tags(view.value(subject, bindings, own))
            person, unknown = view.person, not names
            for option, is_plain in options if names else ():
                path: Evidence = []
                kinds = (option.head,) if is_plain else members(view.value(option, bindings, path))
                unknown |= not kinds
                for kind in map(name_of, kinds):
                    for name in names:
                        if name == kind or person.is_a(name, kind):
                            evidence += leading_to(name, own)
                            evidence += (Membership(name, kind), *leading_to(kind, path))
                            return True
                    wanted = concepts.get(kind)
                    if wanted and wanted.role == "tag":  # an untimed reading may yet be fasting
                        unknown |= not person.any_is(names, wanted.family)
            evidence += own
            return None if unknown else False

        return trial


def among(subject: Name, gathered: Name) -> Trial:
    """A reading is in a list only as itself; anything else by its name."""

    def key(thing: Value) -> object:
        return (
            thing.key if isinstance(thing, Fact) and thing.amount else name_of(thing) or id(thing)
        )

    def trial(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
        ours = members(view.value(subject, bindings, evidence))
        theirs = members(view.value(gathered, bindings, []))
        return not set(map(key, ours)).isdisjoint(map(key, theirs)) if ours else None

    return trial


def names_and_tags(value: Value) -> list[str]:
    names: list[str] = []
    for thing in members(value):
        names += (thing.concept, *thing.tags) if isinstance(thing, Fact) else (name_of(thing),)
    return names


def all_of(parts: Sequence[Trial]) -> Trial:
    """The first part that does not hold decides, and alone leaves evidence."""

    def trial(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
        supporting: Evidence = []
        for part in parts:
            found: Evidence = []
            if not (holds := part(view, bindings, found)):
                evidence += found
                return holds
            supporting += found
        evidence += supporting
        return True

    return trial


def at_least(needed: int, parts: Sequence[Trial], exact: bool) -> Trial:
    """Whether so many of the parts hold. Only those that decide it leave evidence."""
    if len(parts) == needed == 1:
        return parts[0]

    def trial(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
        held, spare, unknown = 0, len(parts) - needed, False
        supporting: Evidence = []
        refuting: Evidence = []
        for part in parts:
            found: Evidence = []
            if holds := part(view, bindings, found):
                held += 1
                supporting += found
                continue
            refuting += found
            if holds is None:
                if exact:
                    continue
                unknown = True
            if (spare := spare - 1) < 0:
                evidence += refuting
                return None if unknown else False
        evidence += supporting
        return True if held >= needed else None

    return trial


def among_those_said(
    needed: int, parts: Sequence[Trial], kinds: Sequence[frozenset[str]], otherwise: Truth
) -> Trial:
    """As `at_least`, but a part that has kinds is tried only if one of them has been said."""
    pairs = list(zip(parts, kinds, strict=True))
    every = frozenset().union(*kinds) if all(kinds) else None

    def trial(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
        lacks = view.person.kinds.isdisjoint
        if every and lacks(every):
            return otherwise
        worth_trying = [part for part, own in pairs if not (own and lacks(own))]
        return at_least(needed, worth_trying, exact=False)(view, bindings, evidence) or otherwise

    return trial


def negated(part: Trial) -> Trial:
    def trial(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
        holds = part(view, bindings, evidence)
        return None if holds is None else not holds

    return trial


def possibly(part: Trial) -> Trial:
    return lambda view, bindings, evidence: part(view, bindings, evidence) is not False


def comparison(test: Compare) -> Trial:
    def trial(view: Lookups, bindings: Bindings, evidence: Evidence) -> Truth:
        left = view.value(test.left, bindings, evidence)
        return compare(test.operator, left, view.value(test.right, bindings, evidence))

    return trial
