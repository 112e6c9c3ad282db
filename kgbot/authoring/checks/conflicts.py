"""Pairs of rules that can both fire, one for a thing and one against, with nothing to settle it."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from kgbot.authoring.checks.rules import items_of, required
from kgbot.authoring.checks.situation import Situation
from kgbot.authoring.checks.solver import Solver, as_test
from kgbot.dialogue.decide.person import MESSAGE_RELATIONS
from kgbot.pack.logic import Condition, Guard
from kgbot.pack.model import DANGERS, URGENCIES, Pack, Rule
from kgbot.pack.problems import Problem

FOR, AGAINST = "Advice", "AdviceNot"
MAX_PAIRS = 3000  # that are searched in one check
MAX_UNDECIDED = 20  # after which no more are searched


@dataclass(frozen=True)
class Stand:
    """What a rule's verdict is about."""

    rule: Rule
    subjects: list[frozenset[str]]  # the message names one concept from each
    items: frozenset[str]  # the thing that is judged
    aspects: frozenset[str]  # empty where it speaks whatever is asked
    permits: bool  # it answers "may I?", which any plain warning also does
    of_pair: bool  # it compares or combines two things of one kind


class Conflicts:
    def __init__(self, pack: Pack, solver: Solver) -> None:
        self.pack, self.solver, self.catalogue = pack, solver, solver.catalogue
        self.undecided = 0

    def problems(self, own: Collection[str], skipped: Collection[str]) -> list[Problem]:
        """Among the pairs that hold one of the `own` rules; it is reported at that one."""
        rules = [r for r in self.pack.rulebook.rules.values() if r.id not in skipped]
        speaking = [r for r in rules if "verdict" in r.wording and not (r.fallback or r.card)]
        pros, cons = ([self.stand(r) for r in speaking if r.act == act] for act in (FOR, AGAINST))
        own_cons = [con for con in cons if con.rule.id in own]
        searched, rivals = 0, defaultdict(list)
        for pro in pros:
            for con in cons if pro.rule.id in own else own_cons:
                if not is_same_matter(pro, con) or is_settled(pro.rule, con.rule):
                    continue
                searched += 1
                in_time = searched <= MAX_PAIRS and self.undecided < MAX_UNDECIDED
                meet = self.can_meet(pro, con) if in_time else None
                self.undecided += meet is None
                if meet:
                    ours, theirs = (con, pro) if con.rule.id in own else (pro, con)
                    rivals[ours.rule.id].append(theirs.rule)
        return [clash(self.pack.rulebook.rules[name], others) for name, others in rivals.items()]

    def stand(self, rule: Rule) -> Stand:
        selected = self.catalogue.selected
        asks = [has for has in required(rule) if has.relation == "asks"]
        needed = [has for has in required(rule) if has.relation != "asks"]
        named = [has for has in needed if has.relation in MESSAGE_RELATIONS] or needed
        aspects = frozenset().union(*map(selected, asks))
        permits = not asks or self.pack.settings.permission in aspects
        bound = list(map(selected, rule.guard.variables.values()))
        subjects = list(map(selected, named))
        items = bound[0] if bound else frozenset().union(*subjects)
        of_pair = len(bound) == 2 and not bound[0].isdisjoint(bound[1])
        return Stand(rule, subjects, items, aspects, permits, of_pair)

    def can_meet(self, pro: Stand, con: Stand) -> bool | None:
        start: Situation | None = Situation()
        if pro.rule.guard.variables or con.rule.guard.variables:
            start = Situation().among("#", pro.items & con.items)
        guards = [(stand.rule.guard, items_of(stand.rule)) for stand in (pro, con)]
        for rule in (pro.rule, con.rule):
            for name in self.pack.rulebook.vetoes_of.get(rule.id, ()):
                veto = self.pack.rulebook.vetoes[name].guard
                if not veto.variables:
                    guards.append((Guard({}, (Condition(name, as_test(veto), blocks=True),)), {}))
        return start is not None and self.solver.possible(guards, start)


def is_same_matter(a: Stand, b: Stand) -> bool:
    """How to store a drug is no opposite of not taking it: both must answer one question."""
    if a.of_pair != b.of_pair or (a.aspects and b.aspects and a.aspects.isdisjoint(b.aspects)):
        return False
    if a.rule.slots.items() & b.rule.slots.items():
        return True
    if compete(a.rule, b.rule) and a.rule.about:
        return True
    same_question = (a.aspects and b.aspects) or (a.permits and b.permits)
    return bool(same_question and a.subjects) and covers(a, b) and covers(b, a)


def covers(a: Stand, b: Stand) -> bool:
    return all(any(not ours.isdisjoint(theirs) for ours in a.subjects) for theirs in b.subjects)


def compete(a: Rule, b: Rule) -> bool:
    """Whether only one of their verdicts can be said."""
    return a.about == b.about and bool(a.guard.variables) == bool(b.guard.variables)


def is_settled(pro: Rule, con: Rule) -> bool:
    """By the engine, `overrides` or urgency, or because one is plainly the more particular."""
    on_one_item = bool(pro.guard.variables) == bool(con.guard.variables)
    if pro.per_ask and con.per_ask and (con.aspects or on_one_item):
        return True  # an ask gets one verdict for each item
    if con.per_ask and is_aside(pro):
        return True
    lesser, greater = sorted((pro, con), key=lambda rule: URGENCIES.index(rule.urgency))
    level = pro.urgency == con.urgency
    if lesser.id in greater.overrides or (level and greater.id in lesser.overrides):
        return True
    if greater.urgency in DANGERS and lesser.urgency not in DANGERS:
        return True
    are_ranked = compete(pro, con) and not (pro.per_ask or con.per_ask)
    return are_ranked and not (level and pro.specificity == con.specificity)


def is_aside(rule: Rule) -> bool:
    """A routine comment on no figure, which keeps quiet about what an answer has covered."""
    on_a_figure = any(has.relation == "reports" for has in required(rule))
    return rule.urgency == "routine" and not (rule.per_ask or on_a_figure)


def clash(rule: Rule, rivals: list[Rule]) -> Problem:
    """The advice never is to silence a warning."""
    named = "、".join(f"“{other.id}”（{other.where}）" for other in rivals)
    message = f"规则“{rule.id}”和{named}可能同时用上，一边建议、一边劝阻，却没有写明听哪一边"
    if rule.act == AGAINST:
        remedy = f"如果应该听这一条，请给它加上 overrides: [{', '.join(r.id for r in rivals)}]"
    else:
        remedy = "如果应该听劝阻的，请给这一条写 fallback: general，让它只在没有别的话时才说"
    return Problem(rule.where, message, "opposite-advice", f"{remedy}；或用 unless 把情况分开")
