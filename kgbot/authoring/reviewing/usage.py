"""How often replies rest on each set of rules, cards and rows."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from kgbot.authoring.plain.describe import sources_of
from kgbot.authoring.signing import dependencies_of
from kgbot.pack.graph import Triple, rows_behind
from kgbot.pack.memo import per_pack
from kgbot.pack.model import ROW, Pack

Grounds = frozenset[str]  # the ids of all that one reply rests on
Usage = Mapping[Grounds, float]

JOIN = " + "
ENOUGH_REPLIES = 1000  # a clinic's shorter log is made up to this with the pack's counts


class Spoken(Struct, frozen=True):
    """As much of a rule's record in an explanation as tells what it rested on."""

    id: str
    paths: list[Triple] = []


def count_replies(pack: Pack, replies: Iterable[Sequence[Spoken]]) -> Counter[Grounds]:
    return Counter(grounds_of(pack, rules) for rules in replies if rules)


def grounds_of(pack: Pack, rules: Sequence[Spoken]) -> Grounds:
    rows = (ROW + name for rule in rules for name in rows_behind(pack.ontology, rule.paths))
    return frozenset([*(rule.id for rule in rules), *rows])


def usage_lines(counts: Counter[Grounds]) -> list[str]:
    """As a pack holds them: the commonest first, and in each the rules before the rows."""
    lines = (
        (-count, JOIN.join(sorted(grounds, key=lambda name: (name.startswith(ROW), name))))
        for grounds, count in counts.items()
    )
    return [f"{-count} × {ids}" for count, ids in sorted(lines)]


@per_pack
def courtesies(pack: Pack) -> set[str]:
    """The rules that state nothing clinical, by themselves or from a table or threshold."""
    sources, book, dependencies = pack.ontology.sources, pack.rulebook, dependencies_of(pack)
    return {
        name
        for name, rule in pack.reviewable.items()
        if all(sources[source].status == "convention" for source in sources_of(rule))
        and dependencies.of_rule(rule) <= book.derived.keys()
    }


def clinical(pack: Pack, usage: Usage) -> dict[Grounds, float]:
    """Without mere courtesies, and without replies that rested on something no longer there."""
    return {
        grounds: count
        for grounds, count in usage.items()
        if count and not grounds <= courtesies(pack) and grounds <= pack.signable.keys()
    }


def expected_usage(pack: Pack, logged: Usage) -> Usage:
    """The clinic's own replies, and the pack's counts in place of those that it lacks so far."""
    counted = {frozenset(ids.split(JOIN)): count for ids, count in pack.assurance.usage.items()}
    usage, shipped = clinical(pack, logged), clinical(pack, counted)
    if (lacking := ENOUGH_REPLIES - sum(usage.values())) > 0:
        total = sum(shipped.values())
        for grounds, count in shipped.items():
            usage[grounds] = usage.get(grounds, 0) + count * lacking / total
    return usage


def share_resting_on(usage: Usage, ids: set[str]) -> float:
    """Of all replies, those that rest on nothing else."""
    return sum(n for grounds, n in usage.items() if grounds <= ids) / (sum(usage.values()) or 1)


def share_by_entry(usage: Usage) -> dict[str, float]:
    """Of all replies, those that each entry has a part in."""
    shares: dict[str, float] = {}
    total = sum(usage.values())
    for grounds, count in usage.items():
        for name in grounds:
            shares[name] = shares.get(name, 0) + count / total
    return shares
