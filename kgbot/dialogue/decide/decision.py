"""Try the rules, and settle which of those that fire may speak."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from kgbot.dialogue.decide.evaluation import Evaluator, identity, support
from kgbot.dialogue.decide.evidence import Check, Evidence, Membership, Worked
from kgbot.dialogue.decide.lookup import Bindings
from kgbot.dialogue.decide.person import Person
from kgbot.dialogue.decide.values import Truth
from kgbot.dialogue.say.wording import UnknownValueError, fill
from kgbot.dialogue.state import Fact, State
from kgbot.pack.memo import per_pack
from kgbot.pack.model import DANGERS, URGENCIES, Pack, Part, Rule, Status

LEADS: tuple[Part, ...] = ("first_aid", "verdict")
STRICTNESS = {"AdviceNot": 2, "Advice": 1}
MAX_FIRINGS = 12  # of one rule in one turn

Silence = Literal[
    "stale", "unknown_value", "vetoed", "overridden", "outranked", "urgent", "fallback",
    "aside", "no_room", "unearned", "consulted", "no_lines",
]  # fmt: skip


class Firing(Struct, eq=False):
    """A rule whose conditions hold for one person and one binding of its variables."""

    rule: Rule
    evaluator: Evaluator
    bindings: dict[str, Fact]
    checks: list[Check]
    evidence: Evidence
    fresh: list[Fact]  # the facts of this message that it rests on
    person: str
    item: object  # what its first variable is bound to
    is_danger: bool
    names: Bindings = {}  # those, and what `each` has bound
    parts: dict[Part, str] = {}
    silence: Silence | None = None
    silenced_by: str = ""
    tied_with: str = ""

    @property
    def rank(self) -> tuple[int, tuple[int, int], int]:
        rule = self.rule
        return URGENCIES.index(rule.urgency), rule.specificity, STRICTNESS.get(rule.act, 0)

    def mute(self, silence: Silence, by: str = "") -> None:
        self.silence, self.silenced_by = silence, by


def speaking(firings: list[Firing]) -> list[Firing]:
    return [firing for firing in firings if firing.silence is None]


def decide(
    pack: Pack, evaluators: list[Evaluator], state: State, held: Sequence[Firing] = ()
) -> list[Firing]:
    """`held` are the open emergencies, which speak unless their rule fires by itself."""
    firings = [
        firing
        for evaluator in evaluators
        for rule in candidates(pack, evaluator.person, state)
        if rule.fallback not in ("last", "net")
        for firing in fire(evaluator, rule)
    ]
    fired_anew = {(firing.person, firing.rule.id) for firing in firings} if held else ()
    firings += (firing for firing in held if (firing.person, firing.rule.id) not in fired_anew)
    return settle(pack, firings, state)


def last_resorts(pack: Pack, evaluators: list[Evaluator], state: State) -> list[Firing]:
    """The rules that speak only if nothing else does, for the first person who has any."""
    firings: list[Firing] = []
    for evaluator in evaluators:
        rules = (r for r in candidates(pack, evaluator.person, state) if r.fallback == "last")
        firings += settle(pack, [f for rule in rules for f in fire(evaluator, rule)], state)
        if speaking(firings):
            break
    return firings


def settle(pack: Pack, firings: list[Firing], state: State) -> list[Firing]:
    if not firings:
        return firings
    in_force: dict[tuple[str, str], Truth] = {}  # by person and veto
    for firing in firings:
        is_open = (firing.person, firing.rule.id) in state.dangers
        follows = firing.is_danger and firing.person in state.emergencies
        if not (is_open or follows or is_news(pack, firing)):
            firing.mute("stale")
        else:
            apply_vetoes(pack, firing, firing.evaluator, in_force)
    put_urgent_first(speaking(firings))
    for firing in speaking(firings):
        word(firing, state.asked)
    for contest in (hold_back_guesses, apply_overrides, hold_back_fallbacks, settle_parts):
        if len(rivals := speaking(firings)) < 2:
            break
        contest(rivals)
    return firings


def candidates(pack: Pack, person: Person, state: State) -> list[Rule]:
    """The rules that this message touches and whose needs are met, and the open dangers."""
    if not state.dangers:
        return person.rules
    rules, found = pack.rulebook.rules, person.rules if person.message else []
    ids = {rule_id for name, rule_id in state.dangers if name == person.name and rule_id in rules}
    if person.name in state.emergencies:  # one that has passed may leave another: 小中风
        ids.update(danger_rules(pack))
    return [rules[rule_id] for rule_id in sorted(ids.union(rule.id for rule in found))]


@per_pack
def danger_rules(pack: Pack) -> list[str]:
    rules = pack.rulebook.rules.values()
    return [
        rule.id for rule in rules if rule.urgency in DANGERS and not (rule.fallback or rule.card)
    ]


def fire(evaluator: Evaluator, rule: Rule) -> list[Firing]:
    """One firing for each set of things that the rule's conditions hold for."""
    fired: dict[frozenset[object], Firing] = {}
    for bindings in evaluator.matches(rule.guard):
        passes, checks = evaluator.checks(rule.guard, bindings)
        if passes and len(fired) < MAX_FIRINGS:
            things = frozenset(map(identity, bindings.values()))
            if things not in fired:
                fired[things] = firing_of(evaluator, rule, bindings, checks)
    return [*fired.values()]


def firing_of(
    evaluator: Evaluator,
    rule: Rule,
    names: Bindings,
    checks: list[Check],
    reasons: Evidence | None = None,
) -> Firing:
    person = evaluator.person
    bindings = {variable: thing for variable, thing in names.items() if isinstance(thing, Fact)}
    evidence: Evidence = [*bindings.values(), *(reasons or ())]
    for variable, selector in rule.guard.variables.items():
        fact = bindings[variable]
        for wanted in selector.options:
            if person.is_a(fact.concept, wanted.name.head):
                evidence.append(Membership(fact.concept, wanted.name.head))
                break
    evidence += support(checks)
    fresh = [e for e in evidence if isinstance(e, Fact) and id(e) in person.fresh]
    item = next(map(identity, bindings.values()), None)
    is_danger = rule.urgency in DANGERS
    return Firing(
        rule, evaluator, bindings, checks, evidence, fresh, person.name, item, is_danger, names
    )


def is_news(pack: Pack, firing: Firing) -> bool:
    """Naming the background again does not reopen what an earlier turn has answered."""
    for fact in firing.fresh:
        if firing.is_danger or fact.concept != pack.settings.background:
            return True
    remembered = any(isinstance(e, Fact) and e not in firing.fresh for e in firing.evidence)
    return not (remembered or any(isinstance(e, Worked) and e.basis for e in firing.evidence))


def apply_vetoes(
    pack: Pack, firing: Firing, evaluator: Evaluator, in_force: dict[tuple[str, str], Truth]
) -> None:
    for name in pack.rulebook.vetoes_of.get(firing.rule.id, ()):
        key, veto = (firing.person, name), pack.rulebook.vetoes[name]
        if not evaluator.person.meets(veto.needs):
            continue
        if key not in in_force:
            in_force[key] = evaluator.holds(veto.guard, {}, [])
        if in_force[key]:
            firing.mute("vetoed", name)


def put_urgent_first(firings: list[Firing]) -> None:
    """An emergency silences all but other dangers; a new danger silences routine answers.

    A danger that is only a guess leaves the answers to questions.
    """
    urgent = [f for f in firings if f.rule.urgency == "emergency" or (f.is_danger and f.fresh)]
    if not urgent:
        return
    top = max(urgent, key=lambda firing: firing.rank)
    is_uncertain = all(firing.rule.fallback for firing in urgent)
    for firing in firings:
        spared = firing.rule.urgency == "see_doctor" and firing.rule.act == "AdviceNot"
        spared |= is_uncertain and firing.rule.per_ask and not any(f.amount for f in firing.fresh)
        if not firing.is_danger and (top.rule.urgency == "emergency" or not spared):
            firing.mute("urgent", top.rule.id)


def word(firing: Firing, asked: tuple[str, ...]) -> None:
    """Fill the rule's parts. One that would state something unknown is left out."""
    evaluator, rule = firing.evaluator, firing.rule
    for part, wording in rule.wording.items():
        if part == "question" and rule.id in asked:
            continue
        read: Evidence = []
        look_up = partial(evaluator.value, evidence=read)
        try:
            if text := fill(wording, firing.names, look_up).strip():
                firing.parts[part] = text
                firing.evidence += read
        except UnknownValueError:
            if part in LEADS and not firing.is_danger:
                firing.mute("unknown_value")
    if not firing.parts and not firing.is_danger:
        firing.mute("unknown_value")


def overrides(winner: Firing, loser: Firing) -> bool:
    """A rule silences those it names, unless they are more urgent or about another item."""
    if loser.rule.id not in winner.rule.overrides or loser.person != winner.person:
        return False
    items = [set(map(identity, firing.bindings.values())) for firing in (winner, loser)]
    return loser.rank[0] <= winner.rank[0] and not (all(items) and items[0].isdisjoint(items[1]))


def apply_overrides(firings: list[Firing]) -> None:
    ranked = sorted(firings, key=lambda firing: firing.rank, reverse=True)
    for n, winner in enumerate(ranked):
        for m, loser in enumerate(ranked if winner.rule.overrides else ()):
            mutual_and_behind = m < n and overrides(loser, winner)
            if not loser.silence and overrides(winner, loser) and not mutual_and_behind:
                loser.mute("overridden", winner.rule.id)
    if ranked and all(f.silence for f in ranked if f.rule.urgency == ranked[0].rule.urgency):
        ranked[0].silence = None  # overrides that go round in a circle must not silence a danger


def hold_back_guesses(firings: list[Firing]) -> None:
    """A general danger gives way to a particular one that is as new and as urgent."""
    particular = [f for f in firings if f.is_danger and not f.rule.fallback]
    for guess in (f for f in firings if f.is_danger and f.rule.fallback):
        as_new = (f for f in particular if f.fresh or not guess.fresh)
        if rival := next((f for f in as_new if f.rank[0] >= guess.rank[0]), None):
            guess.mute("fallback", rival.rule.id)


def hold_back_fallbacks(firings: list[Firing]) -> None:
    """A general answer speaks only for words that no other rule has used."""
    ordinary = [f for f in firings if not f.rule.fallback and (f.fresh or not f.is_danger)]
    leading = [f for f in ordinary if f.parts.keys() - {"caution", "question"}]
    users = {id(fact): firing for firing in leading for fact in firing.fresh}
    for firing in (f for f in firings if f.rule.fallback == "general" and not f.is_danger):
        bound = list(firing.bindings.values())[:1]
        aspects = [f for f in firing.fresh if any(f.concept in b.aspects for b in bound)]
        taken = [users[id(f)] for f in (*bound, *aspects) or firing.fresh if id(f) in users]
        if rival := next(iter(taken if bound else leading), None):
            firing.mute("fallback", rival.rule.id)


def settle_parts(firings: list[Firing]) -> None:
    """For each person, item and aspect, cautions add up and every other part has one winner."""
    topics: dict[object, list[Firing]] = defaultdict(list)
    for firing in firings:
        about = "" if firing.rule.fallback == "last" else firing.rule.about
        item = None if firing.is_danger or firing.rule.fallback == "last" else firing.item
        topics[firing.person, about, item].append(firing)
    for rivals in topics.values():
        winners: dict[Part, Firing] = {}
        for firing in sorted(rivals, key=lambda firing: firing.rank, reverse=True):
            lost = [p for p in firing.parts if p in winners and p != "caution"]
            # A rule speaks for each of its items, but gives first aid for only one reading.
            once = firing.is_danger and any(fact.amount for fact in firing.bindings.values())
            lost = [part for part in lost if once or winners[part].rule is not firing.rule]
            for part in lost:
                winner = winners[part]
                if winner.rank == firing.rank and winner.rule is not firing.rule:
                    firing.tied_with = winner.rule.id
            if any(part in LEADS for part in lost):
                firing.parts = {}
            firing.parts = {part: text for part, text in firing.parts.items() if part not in lost}
            if lost and not firing.parts:
                firing.mute("outranked", winners[lost[0]].rule.id)
            winners = dict.fromkeys(firing.parts, firing) | winners


def status_of(spoke: list[Firing]) -> Status:
    statuses = {"asked" if set(f.parts) == {"question"} else f.rule.status for f in spoke}
    return "answered" if "answered" in statuses else "asked" if "asked" in statuses else "unknown"
