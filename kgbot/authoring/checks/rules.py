"""Rules that can never fire, and rules that override one another in a circle."""

from collections.abc import Collection, Iterator
from itertools import combinations

from kgbot.authoring.checks.situation import Situation
from kgbot.authoring.checks.solver import Solver
from kgbot.nlu.parsed import ASKABLE
from kgbot.pack.compiling.cycles import cycles
from kgbot.pack.logic import Guard, Has
from kgbot.pack.model import Pack, Rule
from kgbot.pack.problems import Problem

MAX_NAMED = 8  # conditions among which the guilty ones are looked for


def items_of(rule: Rule) -> dict[str, str]:
    """The first variable is the item that rules compete for; a second is the rule's own."""
    return {v: f"{rule.id}#{n}" if n else "#" for n, v in enumerate(rule.guard.variables)}


def required(rule: Rule) -> list[Has]:
    tests = (c.test for c in rule.guard.conditions if not c.blocks)
    return [*rule.guard.variables.values(), *(test for test in tests if isinstance(test, Has))]


def override_circles(pack: Pack, own: Collection[str]) -> Iterator[Problem]:
    """Of rules that rank alike and name one another outright; rank settles any other circle."""
    rules = pack.rulebook.rules
    equals = {
        name: [
            other.id
            for other in filter(None, map(rules.get, rule.override_patterns))
            if (other.urgency, other.specificity) == (rule.urgency, rule.specificity)
        ]
        for name, rule in rules.items()
    }
    for circle in cycles(equals):
        where = rules[min(circle, key=lambda name: name not in own)].where
        message = "overrides 绕成了圈：" + " → ".join(circle)
        yield Problem(where, message, "cycle", "请只在该听的那一条里写 overrides")


class DeadRules:
    def __init__(self, pack: Pack, solver: Solver) -> None:
        self.pack, self.solver, self.concepts = pack, solver, pack.ontology.concepts
        sayable = {concept for concept, _ in pack.lexicon.names.values()}
        sayable |= {p.target for p in pack.lexicon.patterns if not (p.blocks or p.mined)}
        sayable |= {name for concept in self.concepts.values() for name in concept.pair}
        sayable |= pack.settings.raised_by_reading
        self.sayable = sayable | {c.name for c in self.concepts.values() if c.scales}

    def problems(self, rule: Rule) -> Iterator[Problem]:
        if reason := self.wrong_verb(rule) or self.unsaid(rule) or self.contradiction(rule):
            why, advice = reason
            yield Problem(rule.where, f"规则“{rule.id}”永远用不上：{why}", "never-fires", advice)

    def wrong_verb(self, rule: Rule) -> tuple[str, str] | None:
        for has in required(rule):
            names = [str(wanted.name) for wanted in has.options]
            if any(n not in self.concepts or n in self.pack.rulebook.derived for n in names):
                continue
            things = [self.concepts[name] for name in self.solver.catalogue.selected(has)]
            listed = "、".join(names)
            if has.relation in ("reports", "latest") and not any(c.scales for c in things):
                return f"“{listed}”没有数值", "请改用“有”或“提到”，或给它写上 units"
            if has.relation == "asks_about" and not any(c.role in ASKABLE for c in things):
                return f"“{listed}”不是能被问到的东西", "问法用“问”，其他用“提到”"
        return None

    def unsaid(self, rule: Rule) -> tuple[str, str] | None:
        for need in rule.needs:
            names = sorted(key[1:] for key in need)
            if self.sayable.isdisjoint(self.solver.catalogue.under(names)):
                return f"“{'、'.join(names)}”没有任何说法", "请在 words 下写上患者会怎么说"
        return None

    def contradiction(self, rule: Rule) -> tuple[str, str] | None:
        def impossible(guard: Guard) -> bool:
            return self.solver.possible([(guard, items_of(rule))], Situation()) is False

        if not impossible(rule.guard):
            return None
        conditions = rule.guard.conditions
        few = (some for size in (1, 2) for some in combinations(conditions[:MAX_NAMED], size))
        guilty = next((c for c in few if impossible(Guard(rule.guard.variables, c))), conditions)
        listed = "和".join(f"“{'unless ' * c.blocks}{c.text}”" for c in guilty)
        why = f"{listed}不可能{'同时' * (len(guilty) > 1)}成立"
        return why, "请核对大于小于、数值和单位；任一条成立即可的条件要写在 any 下"
